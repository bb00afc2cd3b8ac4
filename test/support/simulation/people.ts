import { liveParts, type Pull, partBranch } from "../../../src/core/model/parts.js";
import { BASE_QUESTION, openQuestions, recordOf } from "../../../src/core/model/state.js";
import { parseCommand } from "../../../src/core/replies/parse-command.js";
import { isAncestor, isMerge } from "../../../src/core/series/commits.js";
import { task } from "../core.js";
import {
  contentOf,
  LIST,
  listLine,
  ownerOf,
  SECTIONS,
  SHARED_FILES,
  textOf,
  WORK_LINE,
  withLine,
  withoutLine,
} from "./project.js";
import { BASE, type Simulation, WORK } from "./simulation.js";
import { pick, type Random } from "./timeline.js";
import type { WorkRecord } from "./work-record.js";

export const MERGE_METHODS = ["merge", "squash", "rebase"] as const;
type MergeMethod = (typeof MERGE_METHODS)[number];

/** What maintainers and reviewers do. An action that makes no sense at the moment does nothing. */
export class People {
  /** Set once each merge comes after a run that has seen all that people did. */
  trustRunner = false;
  /** Whether reviews and red CI are among the actions. */
  givesFeedback = true;
  /** The commit of each line that was dropped by a force-push since the last merge. */
  private readonly dropped = new Map<string, string>();

  constructor(
    private readonly sim: Simulation,
    private readonly record: WorkRecord,
    private readonly random: Random,
  ) {}

  say(words: string, place?: number): void {
    const { inbox } = this.sim.github;
    this.sim.note(`/ralph ${words}${place ? ` on ${place}` : ""}`);
    const reply = { key: `k${inbox.length}`, by: "maintainer", at: this.sim.now(), commands: [parseCommand(words)] };
    inbox.push({ ...reply, place: { number: place ?? 0 } });
  }

  /** Also `drop`, and `retry`, which undoes an amend. */
  revert(id: string | undefined, command = "revert"): void {
    if (!id) return;
    const { reverted, removed, delivered, optional } = this.record;
    reverted.add(id);
    // They ask for the commit's earlier version, with any line of it that the base has removed since.
    for (const line of command === "retry" && recordOf(this.sim.state, id)?.commit ? removed.keys() : [])
      if (ownerOf(line) === id && delivered.has(line)) optional.add(line);
    this.say(`${command} ${id}`);
  }

  async write(branch: string | undefined): Promise<void> {
    if (!branch) return;
    const line = this.sim.newLine("person");
    const path = this.random() < 0.5 ? this.pick(SHARED_FILES) : `notes-${line.slice(7)}`;
    const text = await textOf(this.sim.repo.files(this.head(branch)), path);
    this.sim.note(`a person writes "${line}" in ${path} on ${branch}`);
    this.record.written.add(line);
    await this.sim.commit(branch, { [path]: withLine(text, line, this.pick(SECTIONS)) }, `Add ${line}`);
  }

  /** Takes one line of work out, or with `rewrite` puts a line of their own in its place. Gives the line. */
  async remove(branch: string | undefined, rewrite = false): Promise<string | undefined> {
    const lines = [...(await this.record.linesAt(this.head(branch)))];
    const line = this.pick(lines.filter((one) => branch === BASE || !this.record.delivered.has(one)));
    if (!line) return undefined;
    const content = await contentOf(this.sim.repo, this.head(branch));
    const [path, text] = [...content].find(([, one]) => one.split("\n").includes(line));
    const own = rewrite && this.sim.newLine("person");
    this.sim.note(`a person removes "${line}" on ${branch}${own ? ` for "${own}"` : ""}`);
    if (own) this.record.written.add(own);
    this.record.remove(line);
    const edits = { [path]: own ? text.replace(line, own) : withoutLine(text, line) };
    this.record.remove(line, await this.sim.commit(branch, edits, `Remove ${line}`));
    return line;
  }

  /** Force-pushes the branch without its last commit, if that only added work which is nowhere else. */
  async dropLast(branch: string | undefined): Promise<void> {
    const [last] = branch ? await this.sim.repo.log([this.head(branch)], { only: true }) : [];
    // A finished part's commits have all gone to other branches.
    if (
      this.sim.state.parts.some(({ status, number }) => status === "finished" && partBranch("main", number) === branch)
    )
      return;
    if (last?.parents.length !== 1 || (branch === BASE && !last.message.startsWith("Add person"))) return;
    const [before, after] = await Promise.all([last.parents[0], last.sha].map((one) => this.record.linesAt(one)));
    const added = [...after].filter((line) => !before.has(line));
    const isElsewhere = (line: string) => branch !== BASE && this.record.delivered.has(line);
    if (added.length === 0 || after.size !== before.size + added.length || added.some(isElsewhere)) return;
    this.sim.note(`a person force-pushes ${branch} without ${added}`);
    for (const line of added) this.record.remove(line);
    for (const line of branch === BASE ? [] : added) this.dropped.set(line, last.sha);
    // Without GitHub, a merge that is forced out again before a run has seen it leaves no trace.
    if (branch === BASE && this.sim.mode === "local")
      for (const line of await this.record.linesOnLoop()) if (added.includes(line)) this.record.optional.add(line);
    await this.sim.setBranch(branch, last.parents[0]);
  }

  /** The commit that the target would be at. Undefined if they conflict, or if there is nothing to merge. */
  private async merged(head: string, onto: string, method: MergeMethod, title: string): Promise<string | undefined> {
    const { repo } = this.sim;
    const fork = await repo.mergeBase(onto, head);
    if (fork === head) return undefined;
    const commits = (await repo.log([head], { not: [onto] })).filter((commit) => !isMerge(commit));
    if (method === "rebase") {
      let tip = onto;
      for (const { sha, parents, message, author } of commits) {
        const { tree, conflicts } = await repo.merge(parents[0], tip, sha);
        if (conflicts.length > 0) return undefined;
        if (tree !== (await repo.treeOf(tip))) tip = await repo.commit({ tree, parents: [tip], message, author });
      }
      return tip === onto ? undefined : tip;
    }
    const { tree, conflicts } = await repo.merge(fork, onto, head);
    if (conflicts.length > 0) return undefined;
    // A repository's settings decide whether a squash keeps the commits' messages.
    const body = method === "squash" && this.random() < 0.5 ? commits.map(({ message }) => `* ${message}`) : [];
    return this.sim.personsCommit(tree, method === "merge" ? [onto, head] : [onto], [title, ...body].join("\n\n"));
  }

  /** Whoever merges a branch that still has a removed line brings it back themselves, unless the runner has had its turn. */
  private async noteMerge(onto: string, commit: string): Promise<void> {
    const before = await this.record.linesAt(onto);
    const onWork = await this.record.linesAt(this.sim.tip);
    // GitHub may have refused to close the pull request of a task that was taken out.
    const isOut = (line: string) =>
      this.record.removed.has(line) || (this.record.reverted.has(ownerOf(line)) && !onWork.has(line));
    for (const line of await this.record.linesAt(commit))
      if (!before.has(line) && isOut(line) && !this.trustRunner) this.record.optional.add(line);
  }

  /** Once its branch is gone, a commit that no run saw in the pull request cannot be told from one that was pushed too late. */
  private async excuseUnseenDrops({ number }: Pull): Promise<void> {
    const { github, parts } = this.sim.state;
    const shown = [github, ...parts].find(({ pull }) => pull === number)?.shown;
    for (const [line, commit] of this.dropped)
      if (!shown || !(await isAncestor(this.sim.repo, commit, shown))) this.record.optional.add(line);
    this.dropped.clear();
  }

  /** Gives the target's new commit. GitHub retargets the pull requests above a branch that is deleted after its merge. */
  async merge(pull: Pull | undefined, method = this.pick(MERGE_METHODS), deleteBranch = this.random() < 0.5) {
    const onto = pull && this.head(pull.target);
    const commit = onto && (await this.merged(pull.head, onto, method, `Merge pull request ${pull.number}`));
    if (!commit) return undefined;
    this.sim.note(
      `a person merges ${pull.number} (${method}) into ${pull.target}${deleteBranch ? " and deletes" : ""}`,
    );
    await this.noteMerge(onto, commit);
    this.record.unseenMerge = { commit, target: pull.target };
    if (deleteBranch) await this.excuseUnseenDrops(pull);
    if (deleteBranch && this.sim.mode === "local") this.record.githubUnread();
    this.sim.github.end(pull, "merged");
    await this.sim.setBranch(pull.target, commit);
    if (!deleteBranch) return commit;
    for (const above of this.sim.github.open) if (above.target === pull.branch) above.target = pull.target;
    await this.sim.setBranch(pull.branch, undefined);
    return commit;
  }

  /** On their own machine, so that no pull request tells of it. */
  async squashByHand(): Promise<void> {
    const [pull, onto] = [this.lowestPull(), this.head(BASE)];
    const commit = pull && (await this.merged(pull.head, onto, "squash", "Take the night's work"));
    if (!commit) return;
    this.sim.note(`a person squashes ${pull.branch} into the base by hand`);
    await this.noteMerge(onto, commit);
    await this.sim.setBranch(BASE, commit);
  }

  /** The runner opens no pull request for a work branch that holds only people's commits. */
  async openOwnPull(): Promise<void> {
    const { github, repo, state } = this.sim;
    const head = this.head(WORK);
    if (github.open.length > 0 || !head || state.jobs.some(({ commit }) => commit)) return;
    if (!(await isAncestor(repo, head, this.head(BASE)))) github.add(WORK, BASE, false);
  }

  /** Without GitHub, what stands for a pull request is a branch that a person looks at. The runner knows nothing of it. */
  async lookAtBranches(): Promise<void> {
    const { github, repo, state } = this.sim;
    for (const pull of github.open) pull.status = "closed";
    let target = BASE;
    for (const branch of [...liveParts(state).map(({ number }) => partBranch("main", number)), WORK]) {
      if (!this.head(branch) || (await isAncestor(repo, this.head(branch), this.head(target)))) continue;
      github.add(branch, target, false);
      target = branch;
    }
  }

  /** A reviewer removes a line, squashes the pull request and deletes its branch, all in a moment. */
  async trimAndSquash(): Promise<void> {
    const pull = this.lowestPull();
    const line = await this.remove(pull?.branch);
    const commit = line && (await this.merge(pull, "squash", true));
    if (commit) this.record.remove(line, commit);
  }

  /** GitHub's "Update branch". */
  async updateBranch(): Promise<void> {
    const pull = this.lowestPull();
    const title = `Merge branch '${BASE}' into ${pull?.branch}`;
    const commit = pull && (await this.merged(this.head(BASE), pull.head, "merge", title));
    if (!commit) return;
    this.sim.note(`a person merges the base into ${pull.branch}`);
    // Git takes a task and its revert for no change, so if the base has the task, the merge undoes the revert.
    for (const line of await this.record.linesAt(commit))
      if (this.record.reverted.has(ownerOf(line))) this.record.optional.add(line);
      // Nor does their merge take out a line that the base never had.
      else if (this.record.removed.has(line)) this.record.optionalOnLoop.add(line);
    await this.sim.setBranch(pull.branch, commit);
  }

  /** GitHub's "Update with rebase". */
  async rebaseBranch(): Promise<void> {
    const pull = this.lowestPull();
    const isBehind = pull && !(await isAncestor(this.sim.repo, this.head(BASE), pull.head));
    const commit = isBehind && (await this.merged(pull.head, this.head(BASE), "rebase", ""));
    if (!commit) return;
    this.sim.note(`a person rebases ${pull.branch} on the base`);
    await this.noteMerge(this.head(BASE), commit);
    await this.sim.setBranch(pull.branch, commit);
  }

  /** Picks one job's commit onto the base. One that was done again would be there twice without its revert. */
  async cherryPick(): Promise<void> {
    const { repo, state } = this.sim;
    const { id, commit: sha } =
      this.pick(
        state.jobs.filter(({ commit, reverted, request }) => commit && !reverted && request?.kind !== "conflict"),
      ) ?? {};
    const [picked] = sha ? await repo.log([sha], { only: true }) : [];
    if (picked?.parents.length !== 1) return;
    const onto = this.head(BASE);
    const { tree, conflicts } = await repo.merge(picked.parents[0], onto, sha);
    if (conflicts.length > 0 || tree === (await repo.treeOf(onto))) return;
    const commit = await repo.commit({ tree, parents: [onto], message: picked.message, author: picked.author });
    this.sim.note(`a person picks ${id} onto the base`);
    await this.noteMerge(onto, commit);
    await this.sim.setBranch(BASE, commit);
  }

  /** GitHub refuses that once the branch has been rewritten, or has another pull request. */
  async reopen(): Promise<void> {
    const { github, repo } = this.sim;
    const pull = github.pulls.findLast(({ status }) => status === "closed");
    const [head, target] = [this.head(pull?.branch), this.head(pull?.target)];
    if (this.sim.mode === "local" || !head || !target || github.open.some(({ branch }) => branch === pull.branch))
      return;
    if (!(await isAncestor(repo, pull.head, head)) || (await isAncestor(repo, head, target))) return;
    this.sim.note(`a person reopens ${pull.number}`);
    Object.assign(pull, { status: "open", head, closedAt: undefined });
  }

  /** Ticks a task by hand: if it can, one that waits in the queue or that an agent is at. */
  async tick(branch: string): Promise<void> {
    const list = await textOf(this.sim.repo.files(this.head(branch) ?? this.head(BASE)), LIST);
    const { queue, leases, tasks } = this.sim.state;
    const ids = [...queue, ...leases].map(({ job }) => job).concat(this.pick(tasks)?.id);
    const id = ids.find((one) => list.includes(`[ ] ${one}\n`));
    if (!id) return;
    this.sim.note(`a person ticks ${id} on ${branch}`);
    this.record.ticked.add(id);
    await this.sim.commit(branch, { [LIST]: list.replace(`[ ] ${id}\n`, `[x] ${id}\n`) }, `Tick ${id}`);
  }

  async addTask(): Promise<void> {
    const { tasks } = this.sim;
    tasks.push(task(`T${tasks.length + 1}`, { dependsOn: this.random() < 0.3 ? [this.pick(tasks).id] : [] }));
    this.sim.note(`a person adds ${tasks.at(-1).id}`);
    await this.sim.commitList();
  }

  /** At the end of the work branch's list, where the base's new tasks go too. */
  async addTaskToWork(): Promise<void> {
    const { sim } = this;
    if (!sim.github.open.some(({ branch }) => branch === WORK)) return;
    const id = `W${this.record.listedOnWork.length + 1}`;
    const list = await textOf(sim.repo.files(this.head(WORK)), LIST);
    sim.note(`a person adds ${id} on ${WORK}`);
    this.record.listedOnWork.push(id);
    await sim.commit(WORK, { [LIST]: list + listLine({ id }) }, `List ${id}`);
  }

  /** CI fails on the pull request's head, and on up to three later ones. Its log names one of the files. */
  async breakCi(pull: Pull | undefined): Promise<void> {
    if (!pull) return;
    const path = this.pick([...(await contentOf(this.sim.repo, pull.head)).keys()]);
    this.sim.note(`CI fails in ${path} on pull request ${pull.number}`);
    const more = this.pick([0, 0, 1, 3]);
    this.sim.github.red.set(pull.number, { log: `Error in ${path}`, heads: new Set([pull.head]), more });
  }

  /** A review with comments on two lines of work. */
  async review(pull: Pull | undefined): Promise<void> {
    if (!pull) return;
    const lines = [...(await contentOf(this.sim.repo, pull.head))].flatMap(([path, text]) =>
      (text.match(WORK_LINE) ?? []).map((line) => ({ path, hunk: `@@ -0,0 +1 @@\n+${line}`, text: "Change it" })),
    );
    if (lines.length === 0) return;
    const { inbox } = this.sim.github;
    const comments = [0, 1].map((at) => ({ ...this.pick(lines), thread: inbox.length * 2 + at + 1 }));
    this.sim.note(`a person reviews ${comments.map(({ hunk }) => hunk.split("\n")[1])} on ${pull.number}`);
    const commands = [{ kind: "fix", title: "Review", text: "", comments }] as const;
    inbox.push({
      key: `k${inbox.length}`,
      by: "maintainer",
      at: this.sim.now(),
      commands,
      place: { number: pull.number },
    });
  }

  /** Does what each open question asks for. */
  async answerAll(): Promise<void> {
    const { state } = this.sim;
    if (state.paused !== undefined) this.say("resume");
    for (const { job } of openQuestions(state)) if (job !== BASE_QUESTION) this.say(`answer ${job} go on`);
    for (const { id } of state.withdrawn) this.say(`retry ${id}`);
    if (state.purged) return this.giveUpBranches();
    const base = await contentOf(this.sim.repo, this.head(BASE));
    const breaking = ["broken", "left", "right"].filter((path) => base.has(path));
    if (state.unmerged && breaking.length > 0)
      await this.sim.commit(BASE, Object.fromEntries(breaking.map((path) => [path, undefined])), "Mend the base");
  }

  private async giveUpBranches(): Promise<void> {
    this.sim.note("a person deletes the loop's branches");
    const onBase = await this.record.linesAt(this.head(BASE));
    for (const id of this.record.listedOnWork) this.record.ticked.add(id);
    for (const branch of this.record.loopBranches) {
      const lines = await this.record.linesAt(this.head(branch));
      for (const line of [...lines, ...this.record.removed.keys()])
        if (onBase.has(line) !== lines.has(line)) this.record.optional.add(line);
      await this.sim.setBranch(branch, undefined);
    }
  }

  lowestPull(): Pull | undefined {
    return this.sim.github.open.find(({ target }) => target === BASE);
  }

  /** Each thing that a week may bring, as often as it is named. */
  get actions(): (() => unknown)[] {
    const { sim, record } = this;
    const anyPull = () => this.pick(sim.github.open);
    const landed = () => this.pick(sim.state.jobs.filter(({ commit, request }) => commit && !request))?.id;
    const about = (id: string | undefined, words: string, noted?: Set<string>) => {
      if (id) noted?.add(id);
      if (id) this.say(`${words} ${id}`);
    };
    const often = [
      () => this.write(BASE),
      () => this.merge(this.lowestPull()),
      () => this.addTask(),
      () => this.answerAll(),
    ];
    const feedback = [() => this.review(anyPull()), () => this.breakCi(anyPull()), () => this.breakCi(anyPull())];
    return [
      ...often,
      ...often,
      () => this.remove(BASE),
      () => this.remove(BASE, true),
      () => this.write(anyPull()?.branch),
      () => this.remove(anyPull()?.branch),
      () => this.dropLast(anyPull()?.branch),
      () => this.dropLast(BASE),
      () => this.merge(anyPull()),
      () => this.squashByHand(),
      () => this.trimAndSquash(),
      () => this.updateBranch(),
      () => this.tick(this.pick([BASE, WORK])),
      () => sim.commit(BASE, { [this.pick(["left", "right"])]: "x\n" }),
      () => [anyPull()].filter(Boolean).map((pull) => sim.github.end(pull, "closed")),
      () => this.say("fix it", anyPull()?.number),
      ...(this.givesFeedback ? feedback : []),
      () => this.revert(landed()),
      () => this.revert(landed(), "drop"),
      () =>
        this.revert(this.pick(sim.state.tasks.filter(({ done }) => done))?.id, this.pick(["revert", "drop", "retry"])),
      () => landed() && this.say(`fix ${landed()} this too`),
      () => landed() && this.say(`fix ${landed()} and this`),
      () => about(landed(), "ok"),
      () => about(landed(), "ship only"),
      () => about(landed(), "ship"),
      () => about(this.pick(sim.tasks).id, "done", record.ticked),
    ];
  }

  private head(branch: string | undefined): string | undefined {
    return this.sim.branches.get(branch);
  }

  private pick<T>(items: readonly T[]): T | undefined {
    return pick(this.random, items);
  }
}
