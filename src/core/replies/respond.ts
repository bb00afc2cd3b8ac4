import { code, head, inline, oneLine } from "../../text/untrusted.js";
import { landedDependents } from "../jobs/dependencies.js";
import { traitsOf } from "../jobs/kinds.js";
import { closeQuestions, withRecord, withRequest } from "../jobs/records.js";
import { halted, stopCondition } from "../jobs/stop-conditions.js";
import { liveParts } from "../model/parts.js";
import type { Reply, ReplyCommand } from "../model/reply.js";
import {
  type Decision,
  type JobRecord,
  openQuestions,
  type Part,
  type Question,
  recordOf,
  type State,
} from "../model/state.js";
import { addressee, knownJobs, leadingId, separateAnswers, unknownId } from "./addressee.js";
import { COMMANDS, type CommandName, usageOf } from "./parse-command.js";

export interface Response {
  state: State;
  /** `none` also covers help and status. `talk` is not meant for the runner at all. */
  effect: "talk" | "none" | "mistake" | "recorded" | "work";
  /** Markdown. */
  message: string;
  /** The message is not worth a comment, because the effect shows elsewhere. */
  quiet?: boolean;
}

const freshStart = (record: JobRecord): Partial<JobRecord> => ({
  status: "open",
  forgiven: record.attempts,
  chore: undefined,
});

/** After a failure, `tried` is mostly output, which the record has anyway. */
function decisionOn(
  { failure }: JobRecord,
  { text, tried }: Pick<Question, "text" | "tried">,
  answer: string,
  by: string,
): Decision {
  return { question: text, ...(tried && failure === undefined && { context: tried }), answer, by };
}

function forget(state: State, numbers: readonly number[]): Response {
  const unknown = numbers.find((number) => !state.lessons.some((lesson) => lesson.number === number));
  if (unknown !== undefined) {
    const known = state.lessons.map(({ number }) => number).join(", ");
    const hint = known ? `The lessons are ${known}.` : "None is kept at present.";
    return { state, effect: "mistake", message: `There is no lesson ${unknown}. ${hint}` };
  }
  const lessons = state.lessons.filter(({ number }) => !numbers.includes(number));
  return { state: { ...state, lessons }, effect: "recorded", message: `Forgot lesson ${numbers.join(" and ")}.` };
}

function answer(state: State, command: Extract<ReplyCommand, { kind: "answer" }>, by: string): Response {
  const found = addressee(state, command);
  if (found === "talk") return { state, effect: "talk", message: "" };
  if ("mistake" in found) return { state, effect: "mistake", message: found.mistake };
  const { job } = found.question;
  const decided = withRecord(state, job, (record) => ({
    ...freshStart(record),
    decisions: [...record.decisions, decisionOn(record, found.question, found.text, by)],
  }));
  const next = closeQuestions(decided, job, { by, text: found.text });
  return { state: next, effect: "work", message: `Answered ${code(job)}.`, quiet: true };
}

/** What a maintainer who reverts this job has to know. Markdown, or "". */
export function dependentsNote(state: State, id: string): string {
  const ids = landedDependents(state, id);
  if (ids.length === 0) return "";
  const named = `${ids
    .slice(0, 30)
    .map((other) => code(other))
    .join(", ")}${ids.length > 30 ? ` and ${ids.length - 30} more` : ""}`;
  const undo = code(`/ralph revert ${ids.at(-1)}`);
  return ids.length === 1
    ? `${named} depends on ${code(id)}, and stays on the branch. ${undo} undoes it too.`
    : `${named} depend on ${code(id)}, and stay on the branch. To undo them too, start with ${undo}.`;
}

function aboutJob(state: State, command: Extract<ReplyCommand, { id: string }>, { by, place }: Reply): Response {
  const { kind, id: typed } = command;
  const mistake = (message: string): Response => ({ state, effect: "mistake", message });
  const found = leadingId(knownJobs(state), typed);
  if (!found) return mistake(unknownId(state, typed));
  if (leadingId(knownJobs(state), found.rest.replace(/^(and|&|,)\s*/i, "")))
    return mistake("Name one task in each command, each on a line of its own.");
  const { id } = found.item;
  const name = code(id);
  const record = recordOf(state, id);
  const change = (edit: (record: JobRecord) => Partial<JobRecord>, message: string): Response => ({
    state: closeQuestions(withRecord(state, id, edit), id, { by, text: `/ralph ${kind} ${id}` }),
    effect: "work",
    message,
  });

  if ((kind === "revert" || kind === "ship") && !record?.commit)
    return mistake(`${name} has no commit on the work branch.`);
  if (kind === "ship") {
    const shipping = [...state.shipping.filter(({ job }) => job !== id), { job: id, place }];
    return {
      state: { ...state, shipping },
      effect: "recorded",
      message: `Shipping the commits up to ${name}.`,
      quiet: true,
    };
  }
  if (kind === "revert") {
    // A comment is answered before the revert is checked, and the revert then speaks for itself.
    const message = [!place && `Reverted ${name}, and parked it.`, dependentsNote(state, id)].filter(Boolean).join(" ");
    const reason = head([found.rest, command.more].filter(Boolean).join("\n"), 4000);
    return { ...change(() => ({ chore: { kind, by, ...(reason && { reason }) } }), message), effect: "recorded" };
  }
  if (record?.status === "landed" || state.tasks.some((task) => task.id === id && task.done)) {
    return mistake(`${name} is already done. ${code(`/ralph revert ${id}`)} undoes it.`);
  }
  // "retry T1 with the new API" holds a hint for the agent. "retry T1 please" does not.
  const asked = openQuestions(state).find(({ job }) => job === id) ?? {
    text: "How should the next attempt go?",
    tried: "",
  };
  const again = (job: JobRecord): Partial<JobRecord> => ({
    ...freshStart(job),
    decisions: [...job.decisions, ...(/\s/.test(found.rest) ? [decisionOn(job, asked, found.rest, by)] : [])],
  });
  if (kind === "retry") return change(again, `${name} gets fresh attempts.`);
  if (kind === "allow") {
    return change((job) => ({ ...again(job), allowed: true }), `${name} may now change protected files and tests.`);
  }
  if (kind === "done" && !record?.request) return change(() => ({ chore: { kind, by } }), `Marked ${name} done.`);
  const skipped = change(() => ({ status: "skipped", chore: undefined }), `Skipped ${name}.`);
  if (!record || !traitsOf(record).fixesBranch) return skipped;
  const advisory = kind === "skip" ? [...new Set([...state.advisory, ...(state.red?.checks ?? [])])] : state.advisory;
  const message =
    kind === "skip"
      ? `Skipped ${name}. The failing checks are advisory until they next pass.`
      : "The checks will run again.";
  return { ...skipped, state: { ...skipped.state, advisory, red: undefined }, message };
}

function waitingFor(state: State): string {
  const waiting = openQuestions(state).map((asked) => code(asked.job));
  return waiting.length > 0 ? `Waiting for an answer: ${waiting.slice(0, 20).join(", ")}.` : "";
}

function status(state: State): string {
  const done = state.tasks.filter((task) => task.done).length;
  const { run } = state;
  return [
    `${done} of ${state.tasks.length} tasks are done.`,
    state.paused && inline(state.paused),
    halted(state),
    waitingFor(state),
    // A run with no iteration may be the one that this very command started.
    run?.url &&
      run.iterations > 0 &&
      `[The latest run](${run.url})${run.outcome ? ` ended as \`${run.outcome}\`.` : " has not ended."}`,
  ]
    .filter(Boolean)
    .join(" ");
}

function help(): string {
  const lines = (Object.keys(COMMANDS) as CommandName[]).map((name) => `- ${usageOf(name)}: ${COMMANDS[name][1]}`);
  return [...lines, "- `/ralph plan [TEXT]`: On any issue, draft tasks from it, as a pull request."].join("\n");
}

function runCommand(state: State, command: ReplyCommand, reply: Reply): Response {
  const { by, place } = reply;
  switch (command.kind) {
    case "answer":
      return answer(state, command, by);
    case "steer": {
      const clear = /^clear[.!]?[ \t]*(\n\s*\n|$)/i.test(command.text);
      const message = clear ? "The standing guidance is cleared." : "Every task from now on gets this guidance.";
      return {
        state: { ...state, steering: clear ? [] : [...state.steering, command.text] },
        effect: "recorded",
        message,
      };
    }
    case "add":
    case "fix": {
      const { kind, text } = command;
      const threads = (kind === "fix" && command.threads) || [];
      const tell =
        place && (threads.length > 0 ? threads.map((thread) => ({ number: place.number, thread })) : [place]);
      const title = oneLine(text.split("\n", 1)[0] ?? "", 100);
      const part =
        kind === "fix" && place ? liveParts(state).find(({ pull }) => pull === place.number)?.number : undefined;
      const added = withRequest(state, title, { kind, body: `Asked for by ${by}:\n\n${text}`, tell, part });
      return { state: added.state, effect: "work", message: `Added as ${code(added.id)}.`, quiet: kind === "fix" };
    }
    case "pause":
      return {
        state: { ...state, paused: `Paused by ${by}.` },
        effect: "recorded",
        message: "Paused. `/ralph resume` goes on.",
      };
    case "resume": {
      const allowance = command.iterations ?? state.allowance;
      // A part that was closed gets a new pull request.
      const parts = state.parts.map(
        (part): Part =>
          part.status === "closed" && state.paused ? { ...part, status: "open", pull: undefined } : part,
      );
      const next = { ...state, parts, paused: undefined, parkedInARow: 0 };
      if (!stopCondition(next, "continue") || state.jobs.some((job) => job.chore))
        return { state: { ...next, allowance }, effect: "work", message: "Resumed.", quiet: true };
      // Still work, because a run may find new tasks on the base.
      return { state: next, effect: "work", message: `Resumed, but no task can start. ${waitingFor(next)}`.trim() };
    }
    case "forget":
      return forget(state, command.numbers);
    case "status":
      return { state, effect: "none", message: status(state) };
    case "help":
      return { state, effect: "none", message: help() };
    case "mistake":
      return { state, effect: "mistake", message: command.text };
    default:
      return aboutJob(state, command, reply);
  }
}

const MAX_MESSAGE_CHARS = 6000;
const STRONGEST_FIRST: Response["effect"][] = ["work", "recorded", "mistake", "none", "talk"];

/** What a maintainer's reply does. The App calls it too, to know whether to start a run. */
export function respond(before: State, reply: Reply): Response {
  let state = before;
  const commands = reply.commands.flatMap((command): ReplyCommand[] =>
    command.kind === "answer" ? separateAnswers(before, command) : [command],
  );
  const responses = commands.map((command) => {
    const response = runCommand(state, command, reply);
    state = response.state;
    return response;
  });
  let effect = STRONGEST_FIRST.find((kind) => responses.some((response) => response.effect === kind)) ?? "talk";
  if (effect === "work" || effect === "recorded") {
    // Any reply that changes something shows that a maintainer is back, which ends a halt.
    state = { ...state, parkedInARow: 0 };
    if (halted(before) && !halted(state)) effect = "work";
  }
  if (effect === "work") state = { ...state, wake: reply.key };
  const spoken = responses.filter((response) => response.message && !(response.quiet && reply.place));
  const messages = spoken.map((response) => response.message);
  if (effect === "work" && before.paused !== undefined && state.paused === before.paused)
    messages.push("The loop is paused. `/ralph resume` goes on.");
  return { state, effect, message: head([...new Set(messages)].join("\n\n"), MAX_MESSAGE_CHARS) };
}
