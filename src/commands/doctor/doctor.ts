import { join, posix } from "node:path";
import { CONFIG_FILES } from "../../config/file.js";
import type { Options } from "../../config/options.js";
import { resolveOptions } from "../../config/resolve.js";
import { openRequests } from "../../core/jobs/pick.js";
import { partBranch, workBranch } from "../../core/model/parts.js";
import { stateBranch } from "../../core/model/state-commit.js";
import { commitFiles } from "../../git/objects.js";
import { originUrl } from "../../git/transport.js";
import { localAccess } from "../../github/api/access.js";
import { canSign } from "../../github/api/signing.js";
import { takeLock } from "../../process/lock.js";
import { plural } from "../../report/figures.js";
import { examine, type Finding, type FindingResult } from "../../report/findings.js";
import type { Host } from "../../session/host.js";
import { LOCKS } from "../../session/locate.js";
import { openLedger, openScratchSession, openSession, type Session, type Uses } from "../../session/session.js";
import { iterationsFor } from "../../setup/starter-files.js";
import { ralphWorkflows, workflowFindings } from "../../setup/workflow-findings.js";
import { diskFiles } from "../../tasks/common/disk.js";
import { listTasks } from "../list-tasks.js";
import { preflight } from "../preflight.js";
import { differingFiles, warnOfUncommittedTasks } from "../uncommitted-tasks.js";
import { tryWorkspace } from "./trial.js";

/** Counts the tasks as `ralph tasks` does, and says whether one run's iterations are enough for them. */
async function countTasks(options: Options, host: Host): Promise<FindingResult[]> {
  if (options.prompt !== undefined) return [{ status: "ok", text: "A prompt takes its place." }];
  const { tasks, state } = await listTasks(options, host);
  const open = tasks.filter(({ done }) => !done).length;
  const text = `It has ${plural(open, "open task")}, of ${tasks.length}.`;
  if (open === 0) return [{ status: "warning", text, fix: 'Add some: `ralph plan "what you want"`.' }];
  const [needed, allowed] = [open + openRequests(state).length, options["max-iterations"]];
  if (needed <= allowed) return [{ status: "ok", text }];
  return [
    {
      status: "warning",
      text: `${text} One night cannot finish them: that takes at least ${needed} agent runs, and "max-iterations" is ${allowed}.`,
      fix: `Set "max-iterations: ${iterationsFor(needed)}", or let it take ${Math.ceil(needed / allowed)} nights or more.`,
    },
  ];
}

/** Opens the list and the branches as a run does. */
async function openAsARun(options: Options, host: Host): Promise<FindingResult[]> {
  const session = await openSession(options, host, { fromOwnBranch: true });
  try {
    await warnOfUncommittedTasks(session);
    await preflight(session, undefined);
    await openLedger(session);
    return [];
  } finally {
    session.close();
  }
}

async function taskList(options: Options, given: Host): Promise<Finding[]> {
  const topic = "Task list";
  const warnings: Finding[] = [];
  const report: Host["report"] = (progress) =>
    void (progress.type === "warning" && warnings.push({ topic, status: "warning", text: progress.text }));
  const host = { ...given, report };
  const found = [
    ...(await examine(topic, () => countTasks(options, host))),
    ...(await examine(topic, () => openAsARun(options, host))),
    ...warnings,
  ];
  // Counting and opening both read the list, so they may report the same fault.
  return [...new Map(found.map((finding) => [finding.text, finding])).values()];
}

/** Warns of uncommitted edits to the workflows or the config, which the doctor sees and a workflow run does not. */
async function uncommitted(
  { repository, own, branches, baseName }: Uses<"repository" | "own" | "branches" | "baseName">,
  workflows: string[],
): Promise<Finding[]> {
  const paths = [...workflows, ...CONFIG_FILES.map((path) => posix.join(repository.directory, path))];
  const differing = await differingFiles(diskFiles(repository.root), commitFiles(own.git, branches.base), paths);
  if (differing.length === 0) return [];
  const found = `What is here differs from what is committed on ${baseName}: ${differing.join(", ")}.`;
  return [{ topic: "Files", status: "warning", text: found, fix: "Commit and push: a workflow sees nothing else." }];
}

/** The options of a workflow job with no inputs. This command's own flags and defaults do not apply to it. */
function workflowOptions({ config, ...options }: Options, { cwd }: Host): Options {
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
    import("../../github/api/client.js"),
    import("../../github/api/settings.js"),
  ]);
  const client =
    access && connect(access, { retryWaitMs: options["retry-wait"], signal: host.signal, mayWrite: () => false });
  const name = options.name ?? baseName;
  // A workflow run has a job's token, which can sign, whatever token is used here.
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

/** Looks for what would make a run fail, and writes nothing. `request` spends about a cent to try the login. */
export async function doctor(options: Options, host: Host, request: boolean): Promise<Finding[]> {
  const tasks = await taskList(options, host);
  const session = await openScratchSession(options, host, "doctor", { fromOwnBranch: true });
  let release = (): void => {};
  try {
    release = takeLock(join(session.folder, LOCKS.run), session.name);
    const workflows = await ralphWorkflows(diskFiles(session.repository.root));
    const { findings, opensPulls } = workflowFindings(workflows, workflowOptions(options, host));
    const loop = { opensPulls: opensPulls && !options.app, workflows: [...workflows.keys()] };
    const files = await examine("Files", () => uncommitted(session, loop.workflows));
    return host.secrets.redactData([
      ...tasks,
      ...(await examine("Workspace", () => tryWorkspace(session, request))),
      ...findings,
      ...files,
      ...(await examine("App", () => appToken(options, host))),
      ...(await examine("GitHub", () => onGitHub(session, options, loop))),
    ]);
  } finally {
    release();
    session.close();
  }
}
