import { stateBranch, workBranch } from "../core/model/state.js";
import { RunnerError } from "../errors/runner-error.js";
import { branchInTheWay } from "../git/branches/remote.js";
import type { GitHubForge } from "../github/forge.js";
import type { Uses } from "../session/session.js";

async function checkNames({ branches }: Uses<"branches">, names: readonly string[]): Promise<void> {
  const folders = names.flatMap((name) => [...name.matchAll(/\//g)].map((slash) => name.slice(0, slash.index)));
  const found = await branches.remote.heads([...folders, ...names.map((name) => `${name}/*`)]);
  const clash = [...found.keys()].find(
    (branch) => folders.includes(branch) || names.some((name) => branch.startsWith(`${name}/`)),
  );
  if (clash)
    throw new RunnerError(
      "environment",
      branchInTheWay(`there is a branch named "${clash}", and the runner needs ${names.join(" and ")}`),
    );
}

/** Throws a RunnerError for whatever is known to stop a push, before any credit is spent. */
export async function preflight(
  session: Uses<"name" | "branches" | "ports" | "own", "push">,
  forge: GitHubForge | undefined,
): Promise<void> {
  const { name, branches, ports, own, options } = session;
  await checkNames(session, [workBranch(name), stateBranch(name)]);
  await branches.origin?.probe(stateBranch(name), branches.base);
  // A rule on the state branch shows by itself, at the push that records the first attempt.
  const work = {
    name: workBranch(name),
    exists: ports.store.heads.work !== undefined,
    signed: own.git.signs,
  };
  if (options.push) await forge?.checkRules(work);
}
