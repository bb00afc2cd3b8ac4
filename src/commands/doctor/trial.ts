import { posix } from "node:path";
import { type Check, type CheckRun, failuresOf, passedNames } from "../../core/model/check.js";
import type { Workspace } from "../../core/model/workspace.js";
import { RunnerError } from "../../errors/runner-error.js";
import { cost, dotted } from "../../report/figures.js";
import { examine, type Finding, type FindingResult, isHealthy } from "../../report/findings.js";
import { agentFor } from "../../session/agent.js";
import { prepareSandbox } from "../../session/sandbox.js";
import { howToAllow } from "../../session/sandbox-network.js";
import { kindOf, removeWorkerFiles, unseenScriptAdvice } from "../../session/sandbox-paths.js";
import { learnSecrets } from "../../session/secrets.js";
import { type ScratchSession, type Session, scratchRequest, type Uses } from "../../session/session.js";
import { openWorkspaces } from "../../session/workspaces.js";
import { tail } from "../../text/untrusted.js";
import { openOutsideBudget } from "../outside-spending.js";
import { runInAgentShell } from "./agent-shell.js";

// The part of the doctor that runs things: the sandbox, set-up, the checks and the agent, as a first run would.

const OUTPUT_CHARS = 2000;

async function login(session: ScratchSession, cwd: string, request: boolean): Promise<FindingResult> {
  const { options, host } = session;
  const agent = agentFor(session);
  await agent.prepare();
  const unseen = unseenScriptAdvice(session, options["agent-command"] ?? "");
  if (unseen) return { status: "problem", text: unseen };
  if (options["agent-command"])
    return {
      status: "unknown",
      text: "`agent-command` is not run by the doctor.",
      fix: "Try it with `ralph run --once`.",
    };
  if (!request)
    return {
      status: "unknown",
      text: `${options.agent} is installed. Its login was not tried.`,
      fix: "Run `ralph doctor` without --no-request.",
    };
  const prompt = "This only tests the connection. Use no tool, and answer with the one word: ready";
  const { failure, usage } = await agent.run({
    ...scratchRequest(session, "doctor", 1),
    cwd,
    prompt,
    timeoutMs: 180_000,
    onActivity: () => {},
  });
  (await openOutsideBudget(session)).note(usage.credits, agent.billsPlan);
  if (failure) throw new RunnerError("auth", host.secrets.redact(failure.message));
  return { status: "ok", text: dotted(`${options.agent} answered a request`, cost(usage)) };
}

/** One finding for each check that failed or rewrote files, and one for all that passed. */
function checkResults({ baseName, repository }: Uses<"baseName" | "repository">, run: CheckRun): FindingResult[] {
  const config = posix.join(repository.directory, ".agent/ralph.yml");
  const results = failuresOf(run).map((failed): FindingResult => {
    const setUp = failed.service ? `the service "${failed.service}"` : `the set-up command "${failed.command}"`;
    const what = failed === run.setup ? setUp : `the check "${failed.name}"`;
    return {
      status: "problem",
      text: `On ${baseName} ${what} failed:\n${tail(failed.output.trim(), OUTPUT_CHARS)}`,
      fix: failed.obstacle ?? "Fix that first, or the night begins with a repair job.",
    };
  });
  for (const { name } of run.results.filter(({ rewrote }) => rewrote)) {
    const text = `On ${baseName} the check "${name}" rewrote tracked files. Those changes would join a task's commit.`;
    results.push({ status: "warning", text, fix: `Commit them, or list a command that only looks in ${config}.` });
  }
  const passed = passedNames(run.results);
  if (passed.length > 0) results.push({ status: "ok", text: `On ${baseName} these pass: ${passed.join(", ")}` });
  if (run.results.length === 0) {
    const text = "There are none, so every commit will be unverified.";
    results.push({ status: "warning", text, fix: `List them under "checks" in ${config}.` });
  }
  return results;
}

/** `checks` have passed for the runner, so a failure here lies in what the agent's shell lacks. */
async function shellResults(
  session: Session,
  workspace: Workspace,
  checks: readonly Check[],
): Promise<FindingResult[]> {
  const { cwd } = await workspace.begin(session.branches.base, "with-setup");
  const results = await workspace.withServices(async ({ outOfReach }) =>
    outOfReach ? undefined : runInAgentShell(session, cwd, checks),
  );
  if (!results)
    return [
      { status: "warning", text: "With `network: any` it cannot reach the services.", fix: "List the hosts instead." },
    ];
  const failed = results.filter(({ passed }) => !passed);
  if (failed.length === 0) return [{ status: "ok", text: "The checks pass there too." }];
  return failed.map(({ name, output }) => ({
    status: "problem",
    text: `The check "${name}" passes for the runner, but not there:\n${tail(output.trim(), OUTPUT_CHARS)}`,
    fix: "Have `setup` install what it needs, or put the tool's own `bin` folder on PATH.",
  }));
}

/** A host is an obstacle only if something failed: many tools try hosts that they can do without. */
function networkResults(session: Session, hasFailure: boolean): FindingResult[] {
  const [refused, unreachable] = [[...session.networks.refused], [...session.networks.unreachable]];
  const status = hasFailure ? "problem" : "warning";
  const results: FindingResult[] = [];
  if (refused.length > 0) {
    const fix = `${hasFailure ? "To allow that" : "Nothing failed for it. If the work needs it"}, ${howToAllow(session, refused)}`;
    results.push({ status, text: `The sandbox refused ${refused.join(", ")}.`, fix });
  }
  if (unreachable.length > 0) {
    const text = `The sandbox allows ${unreachable.join(", ")}, but this machine cannot get there.`;
    results.push({ status, text, fix: "Check its connection. If it needs a proxy, set https_proxy." });
  }
  return results;
}

async function inTheSandbox(session: ScratchSession, request: boolean): Promise<Finding[]> {
  const { ports, branches, host } = session;
  const opened = await openWorkspaces(session, host.signal);
  try {
    const [workspace] = opened.workspaces;

    const { cwd } = await workspace.begin(branches.base);
    const agent = await examine("Agent", () => login(session, cwd, request));
    // Agents also call hosts for telemetry and updates.
    if (isHealthy(agent)) for (const hosts of [session.networks.refused, session.networks.unreachable]) hosts.clear();
    let passed: Check[] = [];
    const checks = await examine("Checks", async () => {
      const { checks } = await ports.project.context(branches.base);
      const run = await workspace.verifier.check(branches.base, checks, { nameRewriters: true });
      if (run.setup.passed) passed = run.results.filter((result) => result.passed);
      return checkResults(session, run);
    });
    const hasShell = kindOf(session) === "bwrap" && passed.length > 0;
    const shell = hasShell ? await examine("Agent's shell", () => shellResults(session, workspace, passed)) : [];
    // The agent's program and its sandbox are needed for both, and a fault in them is told once.
    const found = [
      ...agent,
      ...checks,
      ...shell.filter(({ text }) => !agent.some((other) => other.text.includes(text))),
    ];
    return [...found, ...(await examine("Network", async () => networkResults(session, !isHealthy(found))))];
  } finally {
    opened.close();
  }
}

/** Starts with no checkout, cache or home of an earlier trial, and leaves none. */
export async function tryWorkspace(session: ScratchSession, request: boolean): Promise<Finding[]> {
  removeWorkerFiles(session);
  await learnSecrets(session);
  const sandbox = await examine("Sandbox", () => prepareSandbox(session).then(() => []));
  if (sandbox.length === 0) return inTheSandbox(session, request).finally(() => removeWorkerFiles(session));
  const program = await examine("Agent", () =>
    agentFor(session)
      .locate()
      .then(() => []),
  );
  return [
    ...sandbox,
    ...program,
    { topic: "Checks", status: "unknown", text: "They were not run, for lack of a sandbox." },
  ];
}
