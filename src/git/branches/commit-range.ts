import { RunnerError } from "../../errors/runner-error.js";
import { quote } from "../../text/decode.js";
import { trailersOf } from "../../text/trailers.js";
import type { Git } from "../git.js";

export interface ListedCommit {
  sha: string;
  parents: string[];
  /** As its trailer claims. */
  task: string | undefined;
  subject: string;
}

const FORMAT = "%H%x1f%P%x1f%s%x1f%B";

/** Oldest first. `range` is as git spells it; a single revision stands for its commits that `base` lacks. */
export async function listCommits(git: Git, range: string, base: string): Promise<ListedCommit[]> {
  const revisions = /\.\.|\^[!-]/.test(range) ? [range] : [range, `^${base}`];
  const options = ["-z", "--reverse", "--topo-order", "--no-show-signature", `--format=${FORMAT}`];
  const { code, stdout } = await git.try(["log", ...options, "--end-of-options", ...revisions, "--"]);
  if (code !== 0)
    throw new RunnerError(
      "invalid",
      `${quote(range)} names no commits here. Give a branch, or a range such as main..ralph/main, and fetch it first.`,
    );
  return stdout
    .toString()
    .split("\0")
    .filter(Boolean)
    .map((line) => {
      const [sha = "", parents = "", subject = "", message = ""] = line.split("\x1f");
      return { sha, parents: parents.split(" ").filter(Boolean), task: trailersOf(message).Task, subject };
    });
}
