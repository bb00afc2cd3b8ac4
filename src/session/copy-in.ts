import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { mirror } from "../files/mirror.js";
import { SECRET_NAME } from "../process/environment.js";
import { usersFiles } from "./folders.js";
import type { Uses } from "./session.js";

// What the checks and the agent get besides the commit and what set-up makes.

/** Copies into the checkout at `root`, and gives the paths. */
type CopyIn = (root: string) => string[];

function copy(from: string, root: string, path: string): void {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  mirror(from, join(root, path), { keepOthers: true });
}

/** For a private checkout: copies the paths that `copy` names. */
export function copyListed({ options, repository, host }: Uses<"repository" | "host", "copy">): CopyIn {
  const paths = options.copy
    .map((written) => posix.join(repository.directory, written).replace(/\/$/, ""))
    .filter((path) => {
      if (!path.startsWith("../") && existsSync(join(repository.root, path))) return true;
      host.report({ type: "warning", text: `"copy" names ${path}, which is not in the repository's folder.` });
      return false;
    });
  return (root) => {
    for (const path of paths) copy(realpathSync(join(repository.root, path)), root, path);
    return paths;
  };
}

/**
 * For the job's checkout: copies all untracked files that earlier steps put there, except key files. Call it before the
 * checkout is swapped out.
 */
export async function copyFromJob(
  session: Uses<"repository" | "folder" | "inPlace" | "host", "parallel" | "pass-env">,
): Promise<CopyIn> {
  const { root, git } = session.repository;
  const others = await git.with({ env: { GIT_WORK_TREE: root } }).fields(["ls-files", "-z", "--others", "--directory"]);
  // A log-in step may leave its key in the checkout, and name the file in a variable such as GOOGLE_APPLICATION_CREDENTIALS.
  const keyFiles = Object.entries(session.host.env)
    .filter(([name]) => SECRET_NAME.test(name) && !session.options["pass-env"].includes(name))
    .map(([, value]) => resolve(root, value));
  const paths = others.map((path) => path.replace(/\/$/, "")).filter((path) => !keyFiles.includes(join(root, path)));
  return (target) => {
    for (const path of paths) copy(join(usersFiles(session), path), target, path);
    return paths;
  };
}
