import { lstatSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { FileChange, Violation } from "../../core/model/change.js";
import { REDACTED, type Secrets } from "../../text/secrets.js";

/** GitHub warns of files above this size, and refuses them at twice as much. */
const MAX_FILE_MB = 50;
/** A file is read whole, to look for secrets in it. */
const MAX_LFS_MB = 500;

/** Takes out of the changed files what may be in no commit and in no saved patch, and says what it took. */
export function scrub(
  root: string,
  changes: readonly FileChange[],
  secrets: Secrets,
  inLfs: (path: string) => boolean,
): Violation[] {
  return changes.flatMap(({ path, status }): Violation[] => {
    const file = join(root, path);
    const stat = status === "deleted" ? undefined : lstatSync(file, { throwIfNoEntry: false });
    if (!stat || stat.isDirectory()) return [];
    const shown = secrets.redact(path);
    const limit = inLfs(path) ? MAX_LFS_MB : MAX_FILE_MB;
    if (stat.size > limit * 1024 * 1024) {
      rmSync(file);
      const message = `${shown} is larger than ${limit} MB, and was removed. Ignore such files, or do not make them.`;
      return [{ guard: "protected", path: shown, message }];
    }
    if (shown !== path || (stat.isSymbolicLink() && secrets.foundIn(readlinkSync(file)))) {
      rmSync(file);
      return [{ guard: "secret", path: shown, message: `${shown} had a secret in its name or link, and was removed.` }];
    }
    const content = stat.isFile() ? readFileSync(file) : undefined;
    if (!content || !secrets.foundIn(content)) return [];
    // A new file, so that a hard link to one outside the checkout is not written through.
    rmSync(file);
    writeFileSync(file, secrets.redactBytes(content), { mode: stat.mode });
    const message = `${path} held a secret, which now reads "${REDACTED}". Take it out, and read secrets from the environment.`;
    return [{ guard: "secret", path, message }];
  });
}
