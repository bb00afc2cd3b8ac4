import { lessonsAt } from "../attempt/lessons.js";
import { buildPrompt } from "../attempt/prompt.js";
import { apply } from "../events/apply.js";
import type { Ledger } from "../events/ledger.js";
import { nextJob } from "../jobs/pick.js";
import { withRecord } from "../jobs/records.js";
import { unfinished } from "../jobs/stop-conditions.js";
import type { Event, SinglePrompt } from "../model/event.js";
import type { Job } from "../model/job.js";
import { liveParts } from "../model/parts.js";
import type { Ports } from "../model/ports.js";
import type { Part } from "../model/state.js";
import { takeList } from "../series/edits.js";
import { follow, type SeriesPorts } from "../series/follow.js";
import { attemptsUsed } from "./leasing.js";

/** The tip that a run would start from, with the base's task list, and the parts that it would find merged. Nothing is pushed. */
export async function tipWithBase(ledger: Ledger, ports: SeriesPorts): Promise<{ tip: string; delivered: Part[] }> {
  const { state } = ledger;
  const following = { state, layout: state.resume, withBase: true, resolutions: [], rewrites: [] };
  const { result } = await follow(ports, ledger.tip, following);
  if ("paths" in result) return { tip: await takeList(ports, ledger.tip), delivered: [] };
  const left = liveParts(result);
  // A closed part may only have gone back into the work branch.
  const isDelivered = ({ number, status }: Part): boolean =>
    status === "open" && !left.some((part) => part.number === number);
  return { tip: result.tip, delivered: ledger.state.parts.filter(isDelivered) };
}

/** What a run would do, with nothing started or pushed. */
export async function preview(
  ledger: Ledger,
  ports: SeriesPorts & Pick<Ports, "project" | "secrets">,
  settings: {
    prompt: SinglePrompt | undefined;
    append: string | undefined;
    parallel: number;
    maxAttempts: number;
    timeoutMs: number;
  },
): Promise<{ jobs: Job[]; prompt: string | undefined }> {
  const { project, secrets } = ports;
  const { tip } = await tipWithBase(ledger, ports);
  const described = await ledger.describe(tip, false);
  const prompted: Event = { type: "prompted", prompt: settings.prompt };
  const listed = [...described.events, prompted].reduce(apply, ledger.state);
  const start =
    unfinished(listed).length === 0
      ? listed
      : apply(listed, { type: "steering", versions: (await project.steering(tip)).versions });

  const jobs: Job[] = [];
  const picking = { chainsFirst: settings.parallel > 1 };
  // A skipped job releases its dependents, as a landed one does.
  for (
    let state = start, job = nextJob(state, described.tasks, picking);
    job;
    job = nextJob(state, described.tasks, picking)
  ) {
    jobs.push(job);
    state = withRecord(state, job.id, () => ({ status: "skipped" }));
  }
  const [job] = jobs;
  if (!job) return { jobs, prompt: undefined };
  const context = await project.context(tip);
  const parts = {
    ...context,
    job,
    state: start,
    checks: [...context.checks, ...job.checks],
    append: settings.append,
    workspaceNote: undefined,
    limits: { timeoutMs: settings.timeoutMs, hosts: undefined },
    habit: await project.habit(),
    attemptsLeft: settings.maxAttempts - attemptsUsed(job) - 1,
    lessons: await lessonsAt(project, tip, start.lessons),
  };
  return { jobs, prompt: secrets.redact(buildPrompt(parts)) };
}
