import { partBranch, workBranch } from "../core/model/parts.js";
import { stateBranch } from "../core/model/state-commit.js";
import { messageOf, RunnerError } from "../errors/runner-error.js";
import { branchInTheWay, branchInUse } from "../git/branches/refusals.js";
import { checkedOutOf } from "../git/repository.js";
import { commitTree } from "../git/trees.js";
import { canSign } from "../github/api/signing.js";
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

async function checkSigner({ own, branches }: Uses<"own" | "branches">): Promise<void> {
  if (!own.git.signs) return;
  await commitTree(own.git, branches.base, [], "Can this be signed?\n").catch((error: unknown) => {
    const fix = "Unlock or repair the signing key, or run `git config commit.gpgsign false` in this repository.";
    throw new RunnerError("environment", `Git is set to sign commits, and cannot. ${fix}\n${messageOf(error)}`);
  });
}

/** Throws a RunnerError for whatever is known to stop a push, before any credit is spent. */
export async function preflight(
  session: Uses<"name" | "repository" | "branches" | "ports" | "own" | "host", "push" | "pulls" | "sign">,
  forge: GitHubForge | undefined,
): Promise<void> {
  const { name, branches, ports, own, options } = session;
  await checkSigner(session);
  await checkNames(session, [
    workBranch(name),
    stateBranch(name),
    ...(options.pulls === "stack" ? [partBranch(name, 1)] : []),
  ]);
  const [inUse] =
    options.push || session.host.actions ? [] : await checkedOutOf(session.repository, [workBranch(name)]);
  if (inUse) throw new RunnerError("environment", branchInUse(inUse));
  await branches.origin?.probe(stateBranch(name), branches.base);
  // Rules on the state branch need no check: the push that records the first attempt fails before any credit is spent.
  if (!options.push) return;
  const signed = own.git.signs || (await canSign(options, session.host.actions?.access));
  await forge?.checkRules({ name: workBranch(name), exists: ports.store.heads.work !== undefined, signed });
  if (options.pulls === "stack") await forge?.checkRules({ name: partBranch(name, 1), exists: false, signed });
}
