import { RunnerError } from "../../errors/runner-error.js";
import { fence } from "../../text/untrusted.js";
import { describeFailures } from "../attempt/judge.js";
import { isAmendable } from "../jobs/kinds.js";
import { nextJob } from "../jobs/pick.js";
import { type Check, failuresOf, passedNames } from "../model/check.js";
import type { JobRecord } from "../model/state.js";
import type { Verifier } from "../model/workspace.js";
import { withBuilds } from "../proof/run-tests.js";
import type { RunContext } from "../run/context.js";
import { commitsOf } from "../series/commits.js";
import { checkCommit } from "./recheck-failures.js";
import { verdictsOn, withPasses } from "./verdicts.js";

type Context = Pick<RunContext, "ledger" | "checks" | "ports" | "peers">;

/** The job whose commit is the first to fail these checks, found by halving. Nothing if the base fails them too. */
async function culpritOf(
  { ledger, ports }: Context,
  verifier: Verifier,
  checks: readonly Check[],
): Promise<string | undefined> {
  const ahead = await commitsOf(ports.repo, [ledger.tip], { not: [await ports.base.head(false)], firstParent: true });
  const commits = ahead.filter(({ tree }, index) => tree !== ahead[index - 1]?.tree);
  const jobAt = (index: number): JobRecord | undefined =>
    ledger.state.jobs.find((job) => job.commit === commits[index]?.sha && isAmendable(job));
  const passes = async (commit = ""): Promise<boolean> => failuresOf(await verifier.check(commit, checks)).length === 0;
  if (!commits.some((_, index) => jobAt(index)) || !(await passes(commits[0]?.parents[0]))) return undefined;
  let [good, bad] = [-1, commits.length - 1];
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (await passes(commits[middle]?.sha)) good = middle;
    else bad = middle;
  }
  return ports.signal.aborted ? undefined : jobAt(bad)?.id;
}

/**
 * A failure becomes a repair job. Set-up runs in any case, since the agent needs it. With `again`, so do the checks that have a
 * pass.
 */
async function checkTip(
  { ledger, checks, ports, peers }: Context,
  verifier: Verifier,
  wanted: readonly Check[],
  { again = false, complete = false } = {},
): Promise<void> {
  const { signal } = ports;
  const [{ tip }, known] = [ledger, checks.all];
  const verdicts = await verdictsOn({ ledger, ports }, tip, { filesOnly: true });
  const due = again ? wanted : verdicts.due(wanted);
  const checking = { verifier, ledger, ports, signal };
  const result = await peers.timed(() =>
    checkCommit(checking, { commit: tip, verdicts, due }, { fromNothing: again && ledger.state.red !== undefined }),
  );
  if (signal.aborted) return;
  const run = withPasses(wanted, { due, result });
  if (again || !checks.everRan) checks.isTakenOnTrust = due.length < wanted.length;
  checks.noteRan(tip, known, complete || wanted.length === known.length);
  const failed = failuresOf(run).filter(({ name }) => !ledger.state.advisory.includes(name));
  // No agent may change the sandbox, so paying one for a repair would be useless.
  const barred = failed.find(({ obstacle }) => obstacle);
  if (barred) throw new RunnerError("environment", `${barred.obstacle}\n${describeFailures([barred])}`);
  if (failed.length > 0) {
    const causes = failed.includes(run.setup) ? [run.setup] : failed;
    ports.report({ type: "warning", text: `The branch fails before any task. ${describeFailures(causes)}` });
  }
  const wasRed = ledger.state.red !== undefined;
  if (failed.length === 0 && !wasRed && ledger.state.advisory.length === 0) return;
  const culprit =
    failed.length > 0 && run.setup.passed && !wasRed
      ? await culpritOf(
          { ledger, checks, ports, peers },
          verifier,
          withBuilds(wanted, ({ name }) => failed.some((one) => one.name === name)),
        )
      : undefined;
  // Another runner may have repaired it meanwhile.
  if (failed.length > 0) await peers.look();
  if (peers.others.length > 0 && ledger.tip !== tip) return;
  ledger.stage({
    type: "baseline",
    tip,
    failed: failed.map(({ name }) => name),
    passed: passedNames([run.setup, ...run.results]),
    output: fence(describeFailures(failed)),
    culprit,
  });
  // There may be no job whose push would take the news along.
  if (wasRed) await ledger.save();
}

/**
 * Runs on the branch itself each check that has not yet been run there: all at the start and after an outside change,
 * and otherwise only newly detected ones. So no task is blamed for what was broken before it.
 */
export async function checkBaseline(run: Context, verifier: Verifier): Promise<void> {
  const { ledger, checks, ports } = run;
  const { tip } = ledger;
  // What another runner has just landed, it has checked.
  const landed = ledger.state.jobs.some(
    (job) => job.commit === tip && job.checks.length > 0 && ledger.state.run?.landed.includes(job.id),
  );
  if (landed && checks.everRan && !checks.recheck && !checks.ranOn(tip)) checks.noteRan(tip, checks.all, false);
  await checks.learn(tip);
  checks.recheck = false;
  const due = checks.dueOn(tip);
  if (!due) return;
  if (checks.all.length === 0 && !checks.everRan)
    ports.report({
      type: "warning",
      text: "No checks were given or detected, so the work is unverified. Set `checks`.",
    });
  // A job that repeats until the checks pass may well be there to make them pass.
  if (nextJob(ledger.state, ledger.tasks)?.repeats) return checks.noteRan(tip, checks.all, false);
  await checkTip(run, verifier, ledger.state.red ? checks.all : due, { again: ledger.state.red !== undefined });
}

/** Runs the checks that the night's commits skipped or narrowed, because of their paths. Says whether there were any. */
export async function checkWhatWasSkipped(run: Context, verifier: Verifier): Promise<boolean> {
  const { ledger, checks, ports } = run;
  await checks.learn(ledger.tip);
  if (checks.ranInFull(ledger.tip)) return false;
  if ((await verdictsOn(run, ledger.tip, { filesOnly: true })).due(checks.all).length === 0) return false;
  ports.report({ type: "info", text: "Running the checks that the last commit did not call for." });
  await checkTip(run, verifier, checks.all, { complete: true });
  return true;
}

/** A pass from an earlier night says nothing of today's registry or toolchain. So the first failure has the tip checked too. */
export async function failsWithoutTheChange(run: Context, verifier: Verifier): Promise<boolean> {
  if (!run.checks.isTakenOnTrust) return false;
  run.ports.report({
    type: "info",
    text: "Checking the branch without the change, since it last passed on an earlier run.",
  });
  await checkTip(run, verifier, run.checks.all, { again: true });
  return run.ledger.state.red !== undefined;
}
