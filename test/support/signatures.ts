import type { World } from "./world.js";

/** The subjects of the commits that are on the runner's branches, not on the base, and have no signature. */
export async function unsigned({ repo }: World, branches = "--branches=ralph*"): Promise<string[]> {
  const commits = (await repo.git("rev-list", "--header", branches, "^main")).split("\0").filter(Boolean);
  if (commits.length === 0) throw new Error(`${branches} has no commits.`);
  return commits
    .map((text) => text.split("\n\n"))
    .flatMap(([head, body]) => (/^gpgsig /m.test(head) ? [] : body.trim()));
}
