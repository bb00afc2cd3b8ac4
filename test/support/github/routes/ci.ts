// Check runs, commit statuses, and the workflow runs behind the former.
import { resolveCommit } from "../git.js";
import { found, need, ok, page, Refusal, type Reply, type RepoCall, type Request, type Routes } from "../http.js";
import { ACTIONS_BOT, type Check, nextId, type Repo, type World } from "../model.js";
import { withBranches } from "../pulls.js";
import { emit, htmlUrl } from "../render.js";

export const LOG_PATH = /^\/job-logs\/(\d+)$/;

/**
 * `ref` is a branch or a commit. The same name and ref again is a later result of that check, in its present attempt.
 * With `newRun`, the workflow has started again on that commit, and GitHub lists the checks of both runs.
 */
export type NewCheck = Partial<Pick<Check, "name" | "from" | "workflow" | "text" | "neverStarted">> &
  Pick<Check, "result"> & { ref: string; newRun?: boolean };

const isRunning = ({ result }: Check) => result === "pending";
const inRun = (repo: Repo, run: number) => repo.checks.filter((check) => check.run === run);
const branchesAt = (repo: Repo, sha: string) =>
  [...repo.branches].filter(([, tip]) => tip === sha).map(([name]) => name);

function runJson(repo: Repo, run: number) {
  const checks = inRun(repo, run);
  const [{ sha, workflow }] = checks;
  const running = checks.some(isRunning);
  const conclusion = checks.find(({ result }) => result !== "success")?.result ?? "success";
  return {
    ...{ id: run, check_suite_id: run, path: `.github/workflows/${workflow}`, event: "pull_request", head_sha: sha },
    ...{ status: running ? "in_progress" : "completed", conclusion: running ? null : conclusion },
    run_attempt: Math.max(...checks.map(({ attempt }) => attempt)),
    head_branch: repo.pulls.find(({ head }) => head.sha === sha)?.head.ref ?? branchesAt(repo, sha)[0],
  };
}

function announceCheck(repo: Repo, { sha, from, result, name, run }: Check): void {
  const branches = branchesAt(repo, sha).map((branch) => ({ name: branch, commit: { sha } }));
  if (from === "status")
    return void emit(repo, "status", ACTIONS_BOT, () => ({ sha, state: result, context: name, branches }));
  const json = runJson(repo, run);
  if (json.status !== "completed") return;
  emit(repo, "check_suite", ACTIONS_BOT, () => ({ action: "completed", check_suite: json }));
  const workflow_run = { ...json, head_repository: { id: repo.id } };
  if (from === "actions") emit(repo, "workflow_run", ACTIONS_BOT, () => ({ action: "completed", workflow_run }));
}

export const setCheck = (repo: Repo, { ref, newRun, ...given }: NewCheck): Promise<Check> =>
  withBranches(repo, async () => {
    const sha = found(await resolveCommit(repo, ref));
    const fields = { name: "test", from: "actions" as const, workflow: "ci.yml", text: "", ...given };
    const last = repo.checks.findLast(
      (it) => it.sha === sha && it.from === fields.from && it.workflow === fields.workflow,
    );
    const suite = last && !newRun ? inRun(repo, last.run) : [];
    const known = suite.find(({ name }) => name === fields.name);
    const id = nextId(repo.world);
    const check = Object.assign(known ?? { sha, id, run: suite[0]?.run ?? id, attempt: 1 }, fields);
    if (!known) repo.checks.push(check);
    announceCheck(repo, check);
    return check;
  });

/** Anyone may read these of a public repository. */
function needToRead({ repo, caller }: RepoCall, scope: string): void {
  if (repo.settings.private) need(caller, scope, "read");
}

async function checksOn(call: RepoCall, scope: "checks" | "statuses"): Promise<Check[]> {
  needToRead(call, scope);
  const sha = found(await resolveCommit(call.repo, call.params.ref));
  return call.repo.checks.filter((check) => check.sha === sha && (check.from === "status") === (scope === "statuses"));
}

export const ciRoutes: Routes = {
  "checks/list-for-ref": async (call) => {
    const checks = await checksOn(call, "checks");
    const reply = page(call, checks, (check) => ({
      ...{ id: check.id, name: check.name, head_sha: check.sha, check_suite: { id: check.run } },
      ...(isRunning(check) ? { status: "in_progress" } : { status: "completed", conclusion: check.result }),
      details_url: htmlUrl(call.repo, `/actions/runs/${check.run}/job/${check.id}`),
      app: { slug: check.from === "actions" ? "github-actions" : "other-ci" },
      output: { summary: check.from === "actions" ? null : check.text },
    }));
    return { ...reply, json: { total_count: checks.length, check_runs: reply.json } };
  },
  "repos/get-combined-status-for-ref": async (call) => {
    const checks = await checksOn(call, "statuses");
    const statuses = checks.map(({ name, result, text }) => ({ context: name, state: result, description: text }));
    return ok({
      state: checks.find(({ result }) => result !== "success")?.result ?? checks[0]?.result ?? "pending",
      statuses,
    });
  },
  "actions/list-workflow-runs-for-repo": (call) => {
    needToRead(call, "actions");
    const jobs = call.repo.checks.filter(({ from, sha }) => from === "actions" && sha === call.query.head_sha);
    const runs = [...new Set(jobs.map(({ run }) => run))].map((run) => runJson(call.repo, run));
    return ok({ total_count: runs.length, workflow_runs: runs });
  },
  "actions/re-run-workflow-failed-jobs": ({ repo, caller, params }) => {
    need(caller, "actions", "write");
    const checks = inRun(repo, params.run_id);
    if (checks.some(isRunning)) throw new Refusal(403, "This workflow is already running");
    for (const check of checks.filter(({ result }) => result !== "success"))
      Object.assign(check, { result: "pending", attempt: check.attempt + 1 });
    return ok({}, 201);
  },
  "actions/download-job-logs-for-workflow-run": (call) => {
    needToRead(call, "actions");
    found(call.repo.checks.find(({ id, neverStarted }) => id === call.params.job_id && !neverStarted));
    return { status: 302, headers: { location: `${call.world.url}/job-logs/${call.params.job_id}` } };
  },
};

/** The storage that a log's address redirects to. It is no part of GitHub's API, and must see no token. */
export function serveLog(world: World, { path, headers }: Request): Reply {
  if (headers.authorization) throw new Error("a token was sent to the logs' storage");
  const checks = [...world.repos.values()].flatMap((repo) => repo.checks);
  return { status: 200, raw: Buffer.from(found(checks.find(({ id }) => path.endsWith(`/${id}`))).text) };
}
