import { fence, oneLine } from "../../text/untrusted.js";
import type { Check } from "../model/check.js";
import type { Job } from "../model/job.js";
import { openQuestions, type State } from "../model/state.js";
import { contract, DEFAULT_PROMPT } from "./contract.js";

export interface PromptParts {
  job: Job;
  state: State;
  checks: readonly Check[];
  /** The user's PROMPT.md and SUMMARY.md. */
  instructions: string | undefined;
  summary: string | undefined;
  append?: string | undefined;
  /** What the workspace holds besides the branch. */
  workspaceNote: string | undefined;
  /** What is running. */
  services?: string | undefined;
}

const REFUSED =
  "The sandbox refused these hosts in the previous attempt. Do without them, or ask the maintainers to add one to `network`.";

function section(heading: string, body: string | undefined, max: number): string {
  const text = body?.trim();
  if (!text) return "";
  const shown =
    text.length <= max ? text : `${text.slice(0, max)}\n\n[Cut here: the rest is too long for this prompt.]`;
  return `# ${heading}\n\n${shown}`;
}

/** The newest items that fit, in their order. */
function newest(items: readonly string[], max: number): string {
  let room = max;
  const fitting = items.toReversed().filter((item, index) => {
    room -= item.length + 3;
    return room >= 0 || index === 0;
  });
  return fitting
    .toReversed()
    .map((item) => `- ${item}`)
    .join("\n");
}

/** Every part has a cap, so the prompt does not grow with the list or its history. */
export function buildPrompt(parts: PromptParts): string {
  const { job, state, checks, instructions, summary, append, workspaceNote, services } = parts;
  const { decisions, failure, refusedHosts = [] } = job.record;
  const decided = decisions.map(
    ({ question, answer, by }) => `Asked: ${oneLine(question, 2000)}\n  ${by} answered: ${answer}`,
  );
  const recent = state.recent.map(({ subject, summary }) => (summary ? `${subject}\n  ${summary}` : subject));
  const parked = openQuestions(state).map(
    (asked) => `${asked.job}: ${oneLine(asked.title, 100)} (${oneLine(asked.text, 150)})`,
  );
  const sections = [
    section("Instructions", instructions?.trim() || DEFAULT_PROMPT, 24_000),
    section("The project", summary, 12_000),
    section(`Your task: ${job.id}`, `${job.title}\n\n${job.body}`, 40_000),
    section("Also", append, 12_000),
    section("The maintainers' decisions on this task", newest(decided, 16_000), 16_000),
    section("Standing guidance from the maintainers", newest(state.steering, 12_000), 12_000),
    section("Standing guidance in STEERING.md", job.steers ? undefined : state.steeringFile?.text, 16_000),
    section("The last few commits", newest(recent, 3000), 3000),
    section("Parked until a maintainer answers: leave these alone", newest(parked, 2000), 2000),
    section("The previous attempt failed", failure && `Fix the cause of this.\n\n${fence(failure)}`, 10_000),
    section("The network", refusedHosts.length > 0 ? `${REFUSED}\n\n${fence(refusedHosts.join("\n"))}` : "", 8000),
    section("The workspace", workspaceNote, 16_000),
    section("Services", services, 12_000),
    section("The runner's contract", contract(job, checks), 16_000),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
