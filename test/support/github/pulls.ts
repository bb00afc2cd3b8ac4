// Keeps pull requests in step with the real branches.
import { announce, changeIssue, type IssueChange, logEvent, type NewIssue, newIssue } from "./conversation.js";
import { git, isAncestor, listRefs, runGit } from "./git.js";
import { invalid } from "./http.js";
import { ACTIONS_BOT, type Issue, isPull, NO_COMMIT, type Pull, type Repo, track } from "./model.js";
import { emit } from "./render.js";

export type NewPull = NewIssue & { head: string; base: string; draft?: boolean; fork?: { owner: string; sha: string } };

/** Runs work that depends on the branches, one piece at a time, after catching up with any push. */
export function withBranches<T>(repo: Repo, work: () => T | Promise<T>): Promise<T> {
  const result = repo.queue.then(() => noticePushes(repo, repo.owner)).then(work);
  repo.queue = result.catch(() => {});
  return track(repo.world, result);
}

async function pushPayload(repo: Repo, login: string, branch: string, before: string, after: string) {
  const [created, deleted] = [before === NO_COMMIT, after === NO_COMMIT];
  const forced = !created && !deleted && !(await isAncestor(repo, before, after));
  const range = created ? ["-1", after] : ["-20", `${before}..${after}`];
  const log = deleted ? "" : await git(repo, ["log", "-z", "--reverse", "--format=%H%n%cI%n%an%n%ae%n%B", ...range]);
  const commits = log
    .split("\0")
    .filter(Boolean)
    .map((entry) => {
      const [id, timestamp, name, email, ...message] = entry.trimEnd().split("\n");
      return { id, timestamp, author: { name, email }, message: message.join("\n") };
    });
  const rest = { commits, head_commit: commits.at(-1) ?? null, pusher: { name: login } };
  return { ref: `refs/heads/${branch}`, before, after, created, deleted, forced, ...rest };
}

/** Notices the branches that have moved. Call it inside `withBranches`. */
export async function noticePushes(repo: Repo, login: string): Promise<void> {
  const old = repo.branches;
  const heads = (await listRefs(repo)).filter(({ ref }) => ref.startsWith("refs/heads/"));
  repo.branches = new Map(heads.map(({ ref, sha }) => [ref.slice("refs/heads/".length), sha]));
  for (const pull of repo.pulls) if (pull.state === "open") await follow(repo, login, pull);
  if (repo.eventListeners.length + repo.world.subscribers.length === 0) return;
  for (const branch of new Set([...old.keys(), ...repo.branches.keys()])) {
    const [before, after] = [old.get(branch) ?? NO_COMMIT, repo.branches.get(branch) ?? NO_COMMIT];
    if (before === after) continue;
    const payload = await pushPayload(repo, login, branch, before, after);
    emit(repo, "push", login, () => payload);
  }
}

const headOf = (repo: Repo, { head }: Pull) => (head.owner === repo.owner ? repo.branches.get(head.ref) : head.sha);

async function follow(repo: Repo, login: string, pull: Pull): Promise<void> {
  const [before, head, base] = [pull.head.sha, headOf(repo, pull), repo.branches.get(pull.base.ref)];
  if (!head || !base) return changeIssue(repo, login, pull, { state: "closed" });
  if (head === before && base === pull.base.sha) return;
  pull.head.sha = head;
  pull.base.sha = base;
  if (head !== before) {
    await git(repo, ["update-ref", `refs/pull/${pull.number}/head`, head]);
    announce(repo, login, pull, "synchronize", { before, after: head });
  }
  if (!(await isAncestor(repo, head, base))) return;
  // GitHub counts a head that was pushed into the base as merged, and closes one that was reset to the base.
  if (head === before) markMerged(repo, login, pull, base);
  else changeIssue(repo, login, pull, { state: "closed" });
}

export function markMerged(repo: Repo, login: string, pull: Pull, sha: string): void {
  pull.merged = true;
  pull.mergeCommitSha = sha;
  logEvent(repo, login, pull, "merged", { commit_id: sha });
  changeIssue(repo, login, pull, { state: "closed" });
}

/** Moves a branch, or with no `sha` deletes it. Call it inside `withBranches`. */
export async function moveBranch(repo: Repo, login: string, branch: string, sha: string | undefined): Promise<void> {
  const expected = repo.branches.get(branch) ?? NO_COMMIT;
  await git(repo, ["update-ref", `refs/heads/${branch}`, sha ?? NO_COMMIT, expected]);
  await noticePushes(repo, login);
}

function refuseDuplicate(repo: Repo, { head, base }: Pick<Pull, "head" | "base">): void {
  const same = (it: Pull) => it.head.owner === head.owner && it.head.ref === head.ref && it.base.ref === base.ref;
  if (repo.pulls.some((it) => it.state === "open" && same(it))) {
    throw invalid("PullRequest", { message: `A pull request already exists for ${head.owner}:${head.ref}.` });
  }
}

export const openPull = (repo: Repo, login: string, fields: NewPull): Promise<Pull> =>
  withBranches(repo, async () => {
    const refuse = (message: string) => invalid("PullRequest", { message });
    const [headSha, baseSha] = [fields.fork?.sha ?? repo.branches.get(fields.head), repo.branches.get(fields.base)];
    if (!baseSha) throw invalid("PullRequest", { field: "base", code: "invalid" });
    if (!headSha) throw invalid("PullRequest", { field: "head", code: "invalid" });
    const head = { owner: fields.fork?.owner ?? repo.owner, ref: fields.head, sha: headSha };
    const base = { ref: fields.base, sha: baseSha };
    refuseDuplicate(repo, { head, base });
    const common = await runGit(repo, ["merge-base", headSha, baseSha]);
    if (!common.ok) throw refuse(`The ${head.ref} branch has no history in common with ${base.ref}`);
    if (common.stdout.toString().trim() === headSha) throw refuse(`No commits between ${base.ref} and ${head.ref}`);
    const draft = fields.draft ?? false;
    if (draft && !repo.settings.draftsSupported) {
      throw refuse("Draft pull requests are not supported in this repository.");
    }
    const pull = {
      ...newIssue(repo, login, "PR", fields),
      head,
      base,
      draft,
      reviewers: [],
      merged: false,
      mergeCommitSha: null,
    };
    repo.pulls.push(pull);
    await git(repo, ["update-ref", `refs/pull/${pull.number}/head`, headSha]);
    announce(repo, login, pull, "opened");
    return pull;
  });

export const mayOpenPulls = (repo: Repo, login: string) => login !== ACTIONS_BOT || repo.settings.actionsCanCreatePulls;

/** Changes an issue or a pull request, with the extra rules for reopening the latter. */
export async function update(repo: Repo, login: string, issue: Issue, change: IssueChange): Promise<void> {
  if (!isPull(issue)) return changeIssue(repo, login, issue, change);
  await withBranches(repo, async () => {
    const reopening = change.state === "open" && issue.state === "closed";
    if (reopening && (issue.merged || !headOf(repo, issue))) {
      const why = issue.merged ? "The pull request is merged." : `The ${issue.head.ref} branch has been deleted.`;
      throw invalid("PullRequest", { field: "state", message: `state cannot be changed. ${why}` });
    }
    if (reopening) refuseDuplicate(repo, issue);
    changeIssue(repo, login, issue, change);
    if (reopening) await follow(repo, login, issue);
  });
}

export function markReady(repo: Repo, login: string, pull: Pull): void {
  if (!pull.draft) return;
  pull.draft = false;
  logEvent(repo, login, pull, "ready_for_review");
  announce(repo, login, pull, "ready_for_review");
}

/** Call it inside `withBranches`. */
export function retarget(repo: Repo, login: string, pull: Pull, ref: string): void {
  const changes = { base: { ref: { from: pull.base.ref }, sha: { from: pull.base.sha } } };
  pull.base = { ref, sha: repo.branches.get(ref) ?? NO_COMMIT };
  announce(repo, login, pull, "edited", { changes });
}

export const changeBase = (repo: Repo, login: string, pull: Pull, ref: string): Promise<void> =>
  withBranches(repo, async () => {
    const refuse = (message: string) => invalid("PullRequest", { field: "base", message });
    const sha = repo.branches.get(ref);
    if (pull.state !== "open") throw refuse("Cannot change the base branch of a closed pull request.");
    if (pull.stack) throw refuse("Cannot change the base branch because the pull request is part of a stack.");
    if (!sha) throw refuse(`Proposed base branch '${ref}' was not found`);
    if (await isAncestor(repo, pull.head.sha, sha))
      throw refuse(`There are no new commits between base branch '${ref}' and head branch '${pull.head.ref}'`);
    refuseDuplicate(repo, { head: pull.head, base: { ref, sha } });
    retarget(repo, login, pull, ref);
  });
