// A repository as a test holds it: what people do there, and what can be seen.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import * as talk from "./conversation.js";
import { commitFiles, diffHunk, type Files, git, gitEnv, readBlob, resolveCommit } from "./git.js";
import { deleteMergedBranch, type MergeMethod, merge } from "./merge.js";
import {
  ACTIONS_BOT,
  findRepo,
  nextId,
  type Repo,
  type Review,
  type Role,
  type Settings,
  type World,
} from "./model.js";
import { moveBranch, openPull, update, withBranches } from "./pulls.js";
import { emit, htmlUrl } from "./render.js";
import { type NewCheck, setCheck } from "./routes/ci.js";

export type RepoOptions = { owner?: string; name?: string; defaultBranch?: string; settings?: Partial<Settings> };
export type RepoHandle = ReturnType<typeof createRepo>;
type NewCommit = { files: Files; branch?: string; from?: string | null; message?: string };
type NewReview = {
  state?: Review["state"];
  body?: string;
  comments?: { path: string; body: string; line?: number; diffHunk?: string }[];
};
type PullFields = { head: string; base?: string; title?: string; body?: string; draft?: boolean };
type Run = { workflow?: string; branch?: string; conclusion?: string; event?: string; id?: number };

function newRepo(world: World, options: RepoOptions): Repo {
  const { owner = "acme", name = "widgets", defaultBranch = "main" } = options;
  if (findRepo(world, owner, name)) throw new Error(`${owner}/${name} exists already. Give another name.`);
  const gitDir = join(world.root, "repos", owner, `${name}.git`);
  execFileSync("git", ["init", "-q", "--bare", "--template=", "-b", defaultBranch, gitDir], { env: gitEnv() });
  const allowed = {
    actionsCanCreatePulls: true,
    draftsSupported: true,
    hasIssues: true,
    disabledWorkflows: [],
    queued: [],
    stacks: false,
    autoMerge: "off" as const,
  };
  const repo: Repo = {
    ...{ world, id: nextId(world), owner, name, fullName: `${owner}/${name}`, defaultBranch, gitDir },
    ...{ issues: [], pulls: [], comments: [], reviews: [], reviewComments: [], dispatches: [], checks: [] },
    ...{ eventListeners: [], dispatchListeners: [], pushFaults: [], beforePush: [] },
    settings: { ...allowed, private: false, deleteBranchOnMerge: false, rules: [], secrets: [], ...options.settings },
    roles: new Map([[owner.toLowerCase(), "admin"]]),
    branches: new Map(),
    queue: Promise.resolve(),
  };
  world.repos.set(repo.fullName.toLowerCase(), repo);
  return repo;
}

/** Methods that use git return promises. None checks that the person is allowed to do the thing. */
export function createRepo(world: World, options: RepoOptions = {}) {
  const repo = newRepo(world, options);
  const { id, owner, name, fullName, defaultBranch, gitDir, settings } = repo;
  const { issues, pulls, comments, reviews, reviewComments, dispatches } = repo;
  const issue = (number: number) => talk.getIssue(repo, number);
  const anyComment = (id: number) => talk.byId([...comments, ...reviewComments], id);
  const pullFields = (fields: PullFields) => ({ base: defaultBranch, title: fields.head, ...fields });

  return {
    ...{ id, owner, name, fullName, defaultBranch, gitDir, settings },
    ...{ issues, pulls, comments, reviews, reviewComments, dispatches },
    htmlUrl: htmlUrl(repo),
    cloneUrl: `${htmlUrl(repo)}.git`,
    cloneUrlWith: (token: string) => `${htmlUrl(repo)}.git`.replace("://", `://x-access-token:${token}@`),
    commentsOn: (number: number) => comments.filter((comment) => comment.number === number),
    git: (...args: string[]) => git(repo, args),
    sha: (ref: string) => resolveCommit(repo, ref),
    readFile: async (ref: string, path: string) => (await readBlob(repo, ref, path))?.toString(),
    /** Notices a push made straight to `gitDir`, as any request about pull requests also does. */
    refresh: () => withBranches(repo, () => {}),

    onEvent: (listener: Repo["eventListeners"][number]) => void repo.eventListeners.push(listener),
    onDispatch: (listener: Repo["dispatchListeners"][number]) => void repo.dispatchListeners.push(listener),
    /** With "drop", the push lands and the connection is cut before git hears so. A count of 0 ends the failures. */
    failPushes(count: number, fault: number | "drop" = 503): void {
      repo.pushFaults = Array(Math.min(count, 10_000)).fill(fault);
    },
    /** Runs once, after the next push has read the refs and before it is received: the way to win a race with it. */
    beforeNextPush: (work: () => unknown) => void repo.beforePush.push(work),

    setPermission: (login: string, role: Role) => void repo.roles.set(login.toLowerCase(), role),
    /** A new branch starts at `from`: the default branch unless given, or with null an orphan. */
    commit: (login: string, { files, branch = defaultBranch, from = defaultBranch, message }: NewCommit) =>
      withBranches(repo, async () => {
        const parent = repo.branches.get(branch) ?? (from === null ? undefined : await resolveCommit(repo, from));
        if (!parent && from !== null && from !== defaultBranch) throw new Error(`${fullName} has no ref ${from}.`);
        const sha = await commitFiles(repo, login, parent, files, message ?? `Update ${Object.keys(files)[0]}`);
        await moveBranch(repo, login, branch, sha);
        return sha;
      }),
    /** A push, forced if need be. */
    setBranch: (login: string, branch: string, sha: string) =>
      withBranches(repo, () => moveBranch(repo, login, branch, sha)),
    /** The button under a merged pull request, which retargets those that depend on it. */
    pressDeleteBranch: (login: string, number: number) =>
      withBranches(repo, () => deleteMergedBranch(repo, login, talk.getPull(repo, number))),
    /** As git or the API does it: pull requests that target the branch are closed. */
    deleteBranch: (login: string, branch: string) =>
      withBranches(repo, () => {
        if (!repo.branches.has(branch)) throw new Error(`${fullName} has no branch ${branch}.`);
        return moveBranch(repo, login, branch, undefined);
      }),

    openIssue: (login: string, fields: talk.NewIssue) => talk.openIssue(repo, login, fields),
    /** Edits an issue or a pull request. */
    edit: (login: string, number: number, change: Partial<talk.NewIssue>) =>
      talk.changeIssue(repo, login, issue(number), change),
    label: (login: string, number: number, ...labels: string[]) =>
      talk.changeIssue(repo, login, issue(number), { labels: [...issue(number).labels, ...labels] }),
    close: (login: string, number: number) => update(repo, login, issue(number), { state: "closed" }),
    lock: (number: number) => void Object.assign(issue(number), { locked: true }),
    reopen: (login: string, number: number) => update(repo, login, issue(number), { state: "open" }),
    comment: (login: string, number: number, body: string) => talk.addComment(repo, login, issue(number), body),
    /** Edits a comment, a review comment or a review. */
    editComment: (login: string, id: number, body: string) =>
      talk.editComment(repo, login, reviews.find((review) => review.id === id) ?? anyComment(id), body),
    deleteComment: (login: string, id: number) => talk.deleteComment(repo, login, anyComment(id)),
    react: (login: string, id: number, content: string) => talk.react(repo, login, anyComment(id), content).reaction,

    openPull: (login: string, fields: PullFields) => openPull(repo, login, pullFields(fields)),
    async openForkPull(login: string, { files = { "fork.txt": login }, ...fields }: PullFields & { files?: Files }) {
      const base = await resolveCommit(repo, fields.base ?? defaultBranch);
      const sha = await commitFiles(repo, login, base, files, "Change in a fork");
      return openPull(repo, login, { ...pullFields(fields), fork: { owner: login, sha } });
    },
    review: (login: string, number: number, { state = "COMMENTED", body = "", comments = [] }: NewReview) =>
      withBranches(repo, async () => {
        const pull = talk.getPull(repo, number);
        const inline = [];
        for (const { line = 1, ...comment } of comments) {
          const hunk =
            comment.diffHunk ?? (await diffHunk(repo, `${pull.base.sha}...${pull.head.sha}`, comment.path, line));
          inline.push({ ...comment, line, diffHunk: hunk });
        }
        return talk.addReview(repo, login, pull, state, body, inline);
      }),
    reply: (login: string, reviewCommentId: number, body: string) =>
      talk.addReply(repo, login, talk.byId(reviewComments, reviewCommentId), body),
    /** Gives the new commit on the base. A draft is marked ready first; a conflict is an error. In a stack, those below go too. */
    merge: (login: string, number: number, method: MergeMethod = "merge") =>
      merge(repo, login, talk.getPull(repo, number), method),

    checks: repo.checks,
    setCheck: (check: NewCheck) => setCheck(repo, check),

    /** Sends `workflow_run.completed`. */
    completeWorkflowRun: (run: Run = {}) =>
      withBranches(repo, () => {
        const { workflow = "ralph.yml", branch = defaultBranch, conclusion = "success", event = "schedule" } = run;
        const file = { name: workflow, path: `.github/workflows/${workflow}` };
        const runId = run.id ?? nextId(world);
        emit(repo, "workflow_run", ACTIONS_BOT, () => ({
          action: "completed",
          workflow: file,
          workflow_run: {
            ...{ ...file, id: runId, status: "completed", conclusion, event, pull_requests: [] },
            head_branch: branch,
            head_sha: repo.branches.get(branch),
            head_repository: { id, full_name: fullName },
            html_url: htmlUrl(repo, `/actions/runs/${runId}`),
          },
        }));
      }),
  };
}
