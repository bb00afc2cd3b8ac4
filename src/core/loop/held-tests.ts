import type { Attempt } from "../attempt/attempt.js";
import { withPasses } from "../checking/verdicts.js";
import { findJob } from "../jobs/pick.js";
import { land } from "../landing/land.js";
import type { AgentRequest } from "../model/agent.js";
import { failuresOf } from "../model/check.js";
import type { Job } from "../model/job.js";
import type { Verdict } from "../model/outcome.js";
import type { JobRecord, State } from "../model/state.js";
import type { Workspace } from "../model/workspace.js";
import { narrowedChecks } from "../proof/narrow-tests.js";
import { testChecks } from "../proof/run-tests.js";
import type { RunContext } from "../run/context.js";

// Tests that were asked to fail are kept off the branch, and land as their task's own commit once they pass.

const holding = ({ jobs }: State): JobRecord[] =>
  jobs.filter(({ heldTests, status }) => heldTests && status === "open");

/** The other tasks' held tests, as one patch. */
export async function heldTestsFor({ ledger }: RunContext, job: Job): Promise<string | undefined> {
  const patches = await Promise.all(
    holding(ledger.state).flatMap(({ id }) => (id === job.id ? [] : ledger.savedWork(id))),
  );
  return patches.map((patch) => patch?.subarray(Math.max(0, patch.indexOf("diff --git "))) ?? "").join("") || undefined;
}

async function tryHeldTests(run: RunContext, workspace: Workspace, job: Job): Promise<Verdict | undefined> {
  const { ledger, ports, settings } = run;
  const { tip } = ledger;
  const { proof, summary = "", subject } = job.record.heldTests ?? {};
  const { cwd } = await workspace.begin(tip, { job, patch: await ledger.savedWork(job.id) });
  const change = await workspace.collect(job);
  if (change.violations.length > 0) return undefined;
  // Most tries fail, so the held tests go first by themselves.
  const { tests } = await workspace.prover.testChanges(change.files);
  const all = testChecks(withPasses(run.checks.of(job)).results);
  const quick = await narrowedChecks(ports, tip, all, tests);
  if (quick.some(({ command }, index) => command !== all[index]?.command)) {
    const commit = (await workspace.candidate.commit("test: try the held tests\n", job)) ?? tip;
    if (failuresOf(await workspace.prover.verifier.check(commit, quick, { job: job.id })).length > 0) return undefined;
  }
  const request: AgentRequest = {
    role: "work",
    prompt: "",
    cwd,
    jobId: job.id,
    attempt: job.record.attempts,
    worker: workspace.worker,
    label: `held-${job.id.replace(/\W+/g, "_")}-${ports.clock.now().toString(36)}`,
    timeoutMs: settings.iterationTimeoutMs,
    maxCredits: 0,
    signal: ports.signal,
    onActivity: () => {},
    onWarning: () => {},
  };
  const said = {
    claim: { kind: "done" },
    summary,
    proposals: { subject, lessons: [] },
    model: undefined,
  } satisfies Partial<Attempt>;
  const attempt = {
    job,
    workspace,
    tip,
    change,
    request,
    ...said,
    proof: settings.proof === "off" ? undefined : proof,
  };
  // The record has not counted an attempt for this, and no lease is held.
  return land(
    { ...run, settings: { ...settings, review: false } },
    { ...attempt, started: { kind: "tip", commit: tip }, ending: (_, events) => events },
  );
}

/** Tries each task's held tests on the tip, if something has landed since they were last tried. Says whether any landed. */
export async function landHeldTests(run: RunContext, free: () => Promise<Workspace | undefined>): Promise<boolean> {
  const { ledger, ports } = run;
  let anyLanded = false;
  for (const { id, heldTests } of holding(ledger.state)) {
    const job = findJob(ledger.state, ledger.tasks, id);
    const workspace = job && !heldTests?.tried && !ports.signal.aborted && (await free());
    if (!job || !workspace) continue;
    await run.checks.learn(ledger.tip);
    ports.report({ type: "info", text: `Trying the held tests of ${id}.` });
    const verdict = await tryHeldTests(run, workspace, job);
    workspace.release();
    ledger.stage({ type: "unqueued", runner: run.settings.runId, worker: workspace.worker, job: id });
    if (verdict?.kind === "land") ports.report({ type: "info", text: `They pass, so ${id} has landed.` });
    else if (!ports.signal.aborted) ledger.stage({ type: "held-tests-tried", job: id });
    anyLanded ||= verdict?.kind === "land";
  }
  return anyLanded;
}
