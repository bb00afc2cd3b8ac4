import { head, oneLine } from "../../text/untrusted.js";
import { judgeFailure } from "../attempt/judge.js";
import { runWithServices } from "../attempt/services.js";
import { taskText } from "../attempt/task-text.js";
import { JOB_KINDS } from "../jobs/kinds.js";
import { stopCondition } from "../jobs/stop-conditions.js";
import { type AgentResult, NO_USAGE } from "../model/agent.js";
import type { EventOf } from "../model/event.js";
import type { Rejection } from "../model/outcome.js";
import { ACCEPTANCE, newRecord, type State } from "../model/state.js";
import type { Task } from "../model/task.js";
import type { Workspace } from "../model/workspace.js";
import type { RunContext } from "../run/context.js";
import { charge, reservation } from "../run/reserve.js";
import { criteriaOf } from "./criteria.js";
import { acceptancePrompt, type Judged } from "./prompt.js";
import { readVerdicts, type Verdicts } from "./verdicts.js";

/** What one agent can answer for. Tasks beyond it are not judged. */
const MAX_CRITERIA = 500;
/** An agent that crashes, or gives no verdict, gets another try. */
const TRIES = 2;
const TASK_CHARS_IN_A_JOB = 6000;

/** The done tasks whose commits are on the work branch. */
function onBranch<T extends { id: string }>(state: State, tasks: readonly T[]): T[] {
  const landed = new Set(state.jobs.filter(({ commit, request }) => commit && !request).map(({ id }) => id));
  return tasks.filter(({ id }) => landed.has(id));
}

/** Whether the list is finished, with work that nobody has judged or is judging. */
export function awaitsJudge({ settings }: Pick<RunContext, "settings">, state: State): boolean {
  if (!settings.accept || state.paused !== undefined || onBranch(state, state.tasks).length === 0) return false;
  const { judge, outdated = true } = state.acceptance ?? {};
  const isTaken = state.runners.some(({ id }) => id === judge && id !== settings.runId);
  return (outdated || judge !== undefined) && !isTaken && stopCondition(state, "continue")?.outcome === "complete";
}

function toJudge(state: State, tasks: readonly Task[]): Judged[] {
  let count = 0;
  return onBranch(state, tasks).flatMap((task) => {
    const texts = criteriaOf(task).slice(0, MAX_CRITERIA);
    if (count + texts.length > MAX_CRITERIA) return [];
    const criteria = texts.map((text) => ({ number: ++count, text }));
    return { id: task.id, title: task.title, text: taskText(task), criteria };
  });
}

/** One fresh agent run on the tip. Nothing is collected from its files. */
async function ask(
  run: RunContext,
  workspace: Workspace,
  { tip, tasks }: { tip: string; tasks: readonly Judged[] },
): Promise<AgentResult & Verdicts> {
  const { ledger, ports, settings } = run;
  const { project, clock, secrets, signal, report } = ports;
  const [{ state }, { worker }] = [ledger, workspace];
  const record = { ...newRecord(ACCEPTANCE, ACCEPTANCE), usage: state.acceptance?.usage ?? NO_USAGE };
  const job = { ...JOB_KINDS.accept, id: ACCEPTANCE, title: ACCEPTANCE, body: "", checks: [], record };
  const { cwd } = await workspace.begin(tip, { job, patch: undefined });
  const { diff, fork } = await project.changes(tip);
  const leaveFile = (name: string, text: string): string => workspace.leaveFile(name, secrets.redact(text));
  const result = await runWithServices(run, workspace, ACCEPTANCE, (services) => ({
    role: "review",
    prompt: secrets.redact(acceptancePrompt({ state, tasks, diff, services, leaveFile })),
    cwd,
    jobId: "acceptance",
    attempt: (state.acceptance?.rounds ?? 0) + 1,
    worker,
    label: `acceptance-${clock.now().toString(36)}`,
    timeoutMs: settings.iterationTimeoutMs,
    signal,
    onActivity: (text) => report({ type: "activity", worker, text }),
    onWarning: (text) => report({ type: "warning", text }),
  }));
  const { refusedHosts: hosts = [] } = result;
  charge(run, worker, ACCEPTANCE, result);
  ledger.stage({ type: "reserved", runner: settings.runId, worker, job: ACCEPTANCE, credits: 0 });
  if (hosts.length > 0) ledger.stage({ type: "hosts-refused", hosts });
  const verdicts = await readVerdicts(result.failure ? "" : secrets.redact(result.finalMessage), {
    count: tasks.flatMap(({ criteria }) => criteria).length,
    cwd,
    directory: project.directory,
    // A file that the branch deletes can be the fault.
    exists: async (path) => ((await project.hashOf(tip, path)) ?? (await project.hashOf(fork, path))) !== undefined,
  });
  return { ...result, ...verdicts };
}

function judgedEvent(runner: string, tasks: readonly Judged[], answer: AgentResult & Verdicts): EventOf<"judged"> {
  const { said, dropped, model, failure } = answer;
  const silent = said.size + dropped === 0 ? "The agent gave no verdict." : undefined;
  return {
    type: "judged",
    runner,
    tasks: tasks.map(({ id, title, text, criteria }) => ({
      id,
      title,
      text: head(text, TASK_CHARS_IN_A_JOB),
      criteria: criteria.map(({ number, text }) => ({ text, verdict: "not judged", ...said.get(number) })),
    })),
    dropped,
    model,
    failure: failure ? oneLine(`The agent did not finish. ${failure.message}`, 300) : silent,
  };
}

function summaryOf({ tasks, dropped, failure }: EventOf<"judged">): string {
  if (failure) return `No criterion was judged. ${failure}`;
  const all = tasks.flatMap(({ criteria }) => criteria);
  const unmet = tasks.flatMap(({ id, criteria }) =>
    criteria
      .filter(({ verdict }) => verdict === "not met")
      .map(({ text }) => `Not met: ${oneLine(`${id}, ${text}`, 200)}`),
  );
  return [
    `Criteria met, in a model's opinion: ${all.filter(({ verdict }) => verdict === "met").length} of ${all.length}.`,
    ...unmet.slice(0, 20),
    ...(dropped > 0 ? [`Findings dropped, since they cite no real file or criterion: ${dropped}.`] : []),
  ].join("\n");
}

/**
 * Has an agent compare the branch with its tasks' criteria, unless another runner is first. Gives what kept it from that,
 * if the run has to stop or wait for the agent's service. The branch then still awaits its judge.
 */
export async function judgeBranch(run: RunContext, workspace: Workspace): Promise<Rejection | undefined> {
  const { ledger, ports, settings, peers, budget } = run;
  const runner = settings.runId;
  let isOurs = false;
  await ledger.transact((state) => {
    isOurs = awaitsJudge(run, state);
    return isOurs
      ? [{ type: "judging", runner: peers.presence() }, reservation(run, state, workspace.worker, ACCEPTANCE)]
      : [];
  });
  if (!isOurs) return undefined;
  const branch = { tip: ledger.tip, tasks: toJudge(ledger.state, ledger.tasks) };
  ports.report({ type: "info", text: "Comparing the branch with the tasks' criteria." });
  for (let tries = 1; ; tries++) {
    const answer = await ask(run, workspace, branch);
    const rejection = answer.failure && judgeFailure(answer.failure);
    const event = judgedEvent(runner, branch.tasks, answer);
    const goesAgain = event.failure !== undefined && tries < TRIES && rejection?.kind !== "park";
    const held = rejection?.kind === "stop" || rejection?.kind === "wait" ? rejection : undefined;
    const isPutOff = held !== undefined || (goesAgain && budget.outOfTimeOrCredits(ledger.state) !== undefined);
    if (isPutOff) await ledger.save({ type: "not-judged", runner });
    else await ledger.save(goesAgain ? { type: "alive", runner: peers.presence() } : event);
    workspace.release();
    if (isPutOff) return held;
    if (goesAgain) continue;
    ports.report({ type: event.failure ? "warning" : "info", text: summaryOf(event) });
    return undefined;
  }
}
