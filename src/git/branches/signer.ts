import { randomUUID } from "node:crypto";
import type { NewIds, PushResult, StoredCommit } from "../../core/model/repo.js";
import { type Commit, described } from "../../core/series/commits.js";
import { RunnerError } from "../../errors/runner-error.js";
import { log } from "../git-repo.js";
import type { OwnGit } from "../own-git.js";
import { commitTree } from "../trees.js";
import type { Refusal } from "./refusals.js";

// GitHub signs a commit that it makes itself. The tree gets there by a push to a ref that is no branch, which no rule on
// signatures covers and which starts no workflow.

export type CommitContent = Pick<StoredCommit, "tree" | "parents" | "message">;

/** What is asked of GitHub's API. */
export interface Signing {
  isWanted(branch: string): Promise<boolean>;
  /** Gives the id of a commit that GitHub has verified, or throws. */
  create(content: CommitContent): Promise<string>;
}

/** What is asked of the remote. `fetch` and `upload` try again by themselves. */
export interface SigningRemote {
  /** Commits that the remote is known to have. */
  readonly known: ReadonlySet<string>;
  fetch(commits: readonly string[]): Promise<void>;
  upload(commit: string, ref: string): Promise<PushResult>;
}

const TEMPORARY = "refs/ralph-signing/";
/** No run takes this long over its signing, so such a ref was left by one that was killed. */
const STALE_MS = 6 * 3_600_000;

export class Signer {
  private readonly made = new Set<string>();
  private readonly refused = new Map<string, Refusal>();
  private swept = false;

  constructor(
    private readonly own: OwnGit,
    private readonly remote: SigningRemote,
    private readonly signing: Signing,
  ) {}

  /** Set for a commit that stayed unsigned because the remote refused its content. It must not be pushed. */
  refusalOf(commit: string | undefined): Refusal | undefined {
    return this.refused.get(commit ?? "");
  }

  /** Signs each commit in these tips' history that the remote does not have yet. */
  async sign(branch: string, tips: readonly string[], base: string): Promise<NewIds> {
    const fresh = tips.filter((tip) => !this.remote.known.has(tip));
    if (fresh.length === 0 || !(await this.signing.isWanted(branch))) return new Map();
    const commits = await log(this.own.git, fresh, { not: [base, ...this.remote.known, ...this.made] });
    return this.signInOrder(commits.map(described));
  }

  private async signInOrder(commits: readonly Commit[]): Promise<NewIds> {
    const last = commits.at(-1);
    const ids = new Map<string, string>();
    if (!last) return ids;
    const ref = `${TEMPORARY}${Date.now()}-${randomUUID()}`;
    const contents = new Map<string, CommitContent>();
    try {
      // One push uploads all commits, unless the remote refuses one or they have several tips.
      const isLine = commits.slice(1).every(({ parents }, index) => parents.includes(commits[index]?.sha ?? ""));
      const together = isLine ? await this.upload(last.sha, ref) : undefined;
      const oneByOne = !isLine || (together !== undefined && commits.length > 1);
      let refusal = oneByOne ? undefined : together;
      for (const commit of commits) {
        if (oneByOne) refusal ??= await this.upload(commit.sha, ref);
        const parents = commit.parents.map((parent) => ids.get(parent) ?? parent);
        if (refusal) {
          await this.fetch(contents);
          const unsigned = await commitTree(this.own.git, commit.tree, parents, `${commit.message}\n`);
          this.refused.set(unsigned, refusal);
          ids.set(commit.sha, unsigned);
        } else {
          const content = { tree: commit.tree, parents, message: await this.withCoAuthor(commit) };
          const signed = await this.signing.create(content);
          contents.set(signed, content);
          ids.set(commit.sha, signed);
        }
      }
      await this.fetch(contents);
      return ids;
    } finally {
      await this.cleanUp(ref);
    }
  }

  /** Returns a refusal of the commit's content, so that its job is told as usual. Other failures throw. */
  private async upload(commit: string, ref: string): Promise<Refusal | undefined> {
    const result = await this.remote.upload(commit, ref);
    if (result.kind === "pushed") return undefined;
    if (result.kind === "refused" && result.cause !== "rules") return result;
    throw new RunnerError(
      "environment",
      `Could not send a commit to be signed. ${"message" in result && result.message}`,
    );
  }

  /** GitHub signs only as the token's own bot, so a person's commit has to name its author in the message. */
  private async withCoAuthor({ message, author: { name, email }, ours }: Commit): Promise<string> {
    if (ours || email === this.own.identity.email) return message;
    const args = ["interpret-trailers", "--no-divider", "--if-exists=addIfDifferent"];
    return this.own.git.text([...args, `--trailer=Co-authored-by: ${name} <${email}>`], `${message}\n`);
  }

  /** Fetches GitHub's commits, and checks that each has the tree, parents and message that were asked for. */
  private async fetch(contents: ReadonlyMap<string, CommitContent>): Promise<void> {
    const wanted = [...contents.keys()].filter((commit) => !this.made.has(commit));
    if (wanted.length === 0) return;
    await this.remote.fetch(wanted);
    const found = await log(this.own.git, wanted, { only: true });
    for (const id of wanted) {
      const [asked, got] = [contents.get(id), found.find(({ sha }) => sha === id)];
      const fields = ["tree", "parents", "message"] as const;
      const wrong = fields.filter((field) => String(asked?.[field]) !== String(got?.[field]));
      if (wrong.length > 0) {
        const what = `The commit that GitHub signed, ${id}, differs from the one that was checked in its ${wrong.join(" and ")}`;
        throw new RunnerError("environment", `${what}, so it was not pushed. Run again, or set "sign: false".`);
      }
      this.made.add(id);
    }
  }

  /** What cannot be deleted now is left for a later run. */
  private async cleanUp(ref: string): Promise<void> {
    const { online } = this.own;
    const listing = this.swept ? "" : ((await online.maybe(["ls-remote", "origin", `${TEMPORARY}*`])) ?? "");
    this.swept = true;
    const stale = [...listing.matchAll(new RegExp(`\\t(${TEMPORARY}(\\d+)-[\\w-]+)$`, "gm"))]
      .filter(([, , time]) => Number(time) < Date.now() - STALE_MS)
      .map(([, name]) => name);
    await online.try(["push", "--no-verify", "origin", ...[ref, ...stale].map((name) => `:${name}`)]);
  }
}
