import { join, posix } from "node:path";
import { CONFIG_FILES } from "../config/file.js";
import type { Options } from "../config/options.js";
import { resolveOptions } from "../config/resolve.js";
import { type CheckRun, failuresOf, passedNames } from "../core/model/check.js";
import { partBranch } from "../core/model/parts.js";
import { stateBranch, workBranch } from "../core/model/state.js";
import type { Files } from "../core/model/task.js";
import { messageOf, RunnerError } from "../errors/runner-error.js";
import { commitFiles } from "../git/commit-files.js";
import { originUrl } from "../git/transport.js";
import { localAccess } from "../github/api/access.js";
import { canSign } from "../github/api/signing.js";
import { takeLock } from "../process/lock.js";
import { cost, dotted, plural } from "../report/figures.js";
import type { Finding } from "../report/findings.js";
import { agentFor } from "../session/agent.js";
import type { Host } from "../session/host.js";
import { LOCKS } from "../session/locate.js";
import { prepareSandbox } from "../session/sandbox.js";
import { openScratchSession, scratchRequest } from "../session/scratch-session.js";
import { learnSecrets } from "../session/secrets.js";
import type { Uses } from "../session/session.js";
import { openLedger, openSession, type Session } from "../session/session.js";
import { openWorkspaces } from "../session/workspaces.js";
import { ralphWorkflows, workflowFindings } from "../setup/workflow-findings.js";
import { diskFiles } from "../tasks/common/disk.js";
import { tail } from "../text/untrusted.js";
import { preflight } from "./preflight.js";
import { warnOfUncommittedTasks } from "./uncommitted-tasks.js";

type Result = Omit<Finding, "topic">;

const OUTPUT_CHARS = 2000;

/** A RunnerError's message already names its fix. */
async function examine(topic: string, look: () => Promise<Result | Result[]>): Promise<Finding[]> {
  const found = await look().catch((error: unknown): Result => ({ status: "problem", text: messageOf(error) }));
  return [found].flat().map((result) => ({ topic, ...result }));
}

async function list(options: Options, host: Host): Promise<Result[]> {
  const results: Result[] = [];
  const report: Host["report"] = (progress) =>
    void (progress.type === "warning" && results.push({ status: "warning", text: progress.text }));
  const session = await openSession(options, { ...host, report }, { fromOwnBranch: true });
  try {
    const { tasks } = await openLedger(session);
    await preflight(session, undefined);
    await warnOfUncommittedTasks(session);
    const open = tasks.filter(({ done }) => !done).length;
    const text = `${session.source.path} has ${plural(open, "open task")}.`;
    const isIdle = open === 0 && options.prompt === undefined;
    if (isIdle) return [{ status: "warning", text, fix: 'Add some: `ralph plan "what you want"`.' }, ...results];
    return [{ status: "ok", text: options.prompt === undefined ? text : "A prompt takes its place." }, ...results];
  } finally {
    session.close();
  }
}

async function login(session: Session, cwd: string, request: boolean): Promise<Result> {
  const { options, host } = session;
  const agent = agentFor(session);
  await agent.prepare();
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
  if (failure) throw new RunnerError("auth", host.secrets.redact(failure.message));
  return { status: "ok", text: dotted(`${options.agent} answered a request`, cost(usage)) };
}

/** One for each check that failed or rewrote files, and one for those that passed. */
function checkResults({ baseName, repository }: Uses<"baseName" | "repository">, run: CheckRun): Result[] {
  const config = posix.join(repository.directory, ".agent/ralph.yml");
  const results = failuresOf(run).map((failed): Result => {
    const setUp = failed.service ? `the service "${failed.service}"` : `the set-up command "${failed.command}"`;
    const what = failed === run.setup ? setUp : `the check "${failed.name}"`;
    return {
      status: "problem",
      text: `On ${baseName} ${what} failed:\n${tail(failed.output.trim(), OUTPUT_CHARS)}`,
      fix: "Fix that first, or the night begins with a repair job.",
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

async function onTheBase(session: Session, request: boolean): Promise<Finding[]> {
  const { ports, branches, host } = session;
  await Promise.all([learnSecrets(session), prepareSandbox(session)]);
  const opened = await openWorkspaces(session, host.signal);
  try {
    const [workspace] = opened.workspaces;
    if (!workspace) return [];
    const { cwd } = await workspace.begin(branches.base);
    const agent = await examine("Agent", () => login(session, cwd, request));
    const checks = await examine("Checks", async () => {
      const { checks } = await ports.project.context(branches.base);
      return checkResults(session, await workspace.verifier.check(branches.base, checks, { nameRewriters: true }));
    });
    return [...agent, ...checks];
  } finally {
    opened.close();
  }
}

/** The doctor reads these from the folder, and the night from the base. */
async function uncommitted(
  { repository, own, branches, baseName }: Uses<"repository" | "own" | "branches" | "baseName">,
  workflows: string[],
): Promise<Finding[]> {
  const paths = [...workflows, ...CONFIG_FILES.map((path) => posix.join(repository.directory, path))];
  const [disk, base] = [diskFiles(repository.root), commitFiles(own.git, branches.base)];
  const text = async (files: Files, path: string): Promise<string | undefined> =>
    (await files.read(path))?.toString().replaceAll("\r\n", "\n");
  const differing: string[] = [];
  for (const path of paths) if ((await text(disk, path)) !== (await text(base, path))) differing.push(path);
  if (differing.length === 0) return [];
  const found = `What is here differs from what is committed on ${baseName}: ${differing.join(", ")}.`;
  return [{ topic: "Files", status: "warning", text: found, fix: "Commit and push: a workflow sees nothing else." }];
}

/** The options of a job with no inputs. This command's own flags, inputs and defaults say nothing about the night's. */
function ofTheNight({ config, ...options }: Options, { cwd }: Host): Options {
  const given = { config, "working-directory": options["working-directory"] };
  return resolveOptions({ given, givenAs: "input", cwd, inActions: true });
}

async function onGitHub(
  session: Session,
  options: Options,
  loop: { opensPulls: boolean; workflows: string[] },
): Promise<Finding[]> {
  const { repository, host, baseName } = session;
  const url = originUrl(repository);
  const access = session.access ?? (url === undefined ? undefined : await localAccess(url, host.env));
  const [{ connect }, { settingsFindings }] = await Promise.all([
    import("../github/api/client.js"),
    import("../github/api/settings.js"),
  ]);
  const client =
    access && connect(access, { retryWaitMs: options["retry-wait"], signal: host.signal, mayWrite: () => false });
  const name = options.name ?? baseName;
  // At night the token is a job's, whatever it is here.
  const byGitHub = host.actions ? await canSign(options, access) : options.sign !== false;
  const signed = byGitHub || (host.actions !== undefined && session.own.git.signs);
  const branches = [
    { name: workBranch(name), exists: false, signed },
    { name: stateBranch(name), exists: false, signed: byGitHub },
    ...(options.pulls === "stack" ? [{ name: partBranch(name, 1), exists: false, signed }] : []),
  ];
  return settingsFindings(client, { base: baseName, branches, ...loop });
}

/** Only a job has the OIDC token that the App asks for. */
async function appToken({ "app-url": url }: Options, { actions }: Host): Promise<Finding[]> {
  if (url === undefined) return [];
  const [topic, app] = ["App", actions?.access?.app];
  if (!app) return [{ topic, status: "unknown", text: "Only a job that pushes can ask the App for a token." }];
  if (await app.current()) return [{ topic, status: "ok", text: `${app.login} gives this job its tokens.` }];
  return [{ topic, status: "problem", text: app.failure ?? `The token from ${url} had already expired.` }];
}

/** Looks at what would otherwise fail in the night. It writes nothing. `request` spends about a cent on the agent's login. */
export async function doctor(options: Options, host: Host, request: boolean): Promise<Finding[]> {
  const tasks = await examine("Task list", () => list(options, host));
  const session = await openScratchSession(options, host, "doctor", { fromOwnBranch: true });
  let release = (): void => {};
  try {
    release = takeLock(join(session.folder, LOCKS.run), session.name);
    const workflows = await ralphWorkflows(diskFiles(session.repository.root));
    const { findings, opensPulls } = workflowFindings(workflows, ofTheNight(options, host));
    const files = await uncommitted(session, [...workflows.keys()]);
    const base = await onTheBase(session, request).catch((error: unknown) =>
      examine("Workspace", () => Promise.reject(error)),
    );
    const settings = await onGitHub(session, options, {
      opensPulls: opensPulls && !options.app,
      workflows: [...workflows.keys()],
    });
    return host.secrets.redactData([
      ...tasks,
      ...base,
      ...findings,
      ...files,
      ...(await appToken(options, host)),
      ...settings,
    ]);
  } finally {
    release();
    session.close();
  }
}
