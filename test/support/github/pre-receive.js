// The pre-receive hook. It refuses a push as GitHub does, by the policy that the server puts in its environment.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const { rules, secrets, queued, workflowRefusal, htmlUrl, reasonFile } = JSON.parse(process.env.PUSH_POLICY);
const run = (...args) => spawnSync("git", args, { encoding: "utf8", maxBuffer: Infinity });
const lines = (...args) =>
  run(...args)
    .stdout.split(/[\n\0]/)
    .filter(Boolean);
const absent = (sha) => /^0+$/.test(sha);
const blobAt = (commit, path) => run("rev-parse", "--verify", "--quiet", `${commit}:${path}`).stdout;
const changedIn = (commit, ...paths) =>
  lines("diff-tree", "-r", "-c", "-z", "--root", "--no-commit-id", "--name-only", commit, "--", ...paths);
const isSigned = (commit) => /^gpgsig/m.test(run("cat-file", "commit", commit).stdout.split("\n\n")[0]);

const RULES = {
  creation: ({ before }) => absent(before) && "Cannot create ref due to creations being restricted.",
  update: ({ moved }) => moved && "Cannot update this protected ref.",
  deletion: ({ after }) => absent(after) && "Cannot delete this branch",
  pull_request: ({ moved }) => moved && "Changes must be made through a pull request.",
  non_fast_forward: ({ moved, before, after }) =>
    moved && run("merge-base", "--is-ancestor", before, after).status !== 0 && "Cannot force-push to this branch",
  required_linear_history: ({ newCommits }) =>
    newCommits("--merges").length > 0 && "This branch must not contain merge commits.",
  required_signatures: ({ newCommits }) => {
    const unsigned = newCommits().filter((commit) => !isSigned(commit));
    const count = `Found ${unsigned.length} violation${unsigned.length === 1 ? "" : "s"}:`;
    return unsigned.length > 0 && `Commits must have verified signatures.\n  ${count}\n\n  ${unsigned.join("\n  ")}`;
  },
};

function brokenRules(update) {
  if (rules.length === 0 || !update.ref.startsWith("refs/heads/")) return [];
  const picomatch = createRequire(import.meta.url)("picomatch");
  const branch = update.ref.slice("refs/heads/".length);
  const applying = rules.filter(({ pattern }) => picomatch.isMatch(branch, pattern, { dot: true }));
  const binding = applying.filter(({ bypass }) => bypass !== "always" && bypass !== "exempt");
  return binding.map(({ type }) => RULES[type](update)).filter(Boolean);
}

function leakedSecrets({ newCommits }) {
  if (secrets.length === 0) return [];
  const locations = newCommits().flatMap((commit) => {
    const paths = changedIn(commit);
    const hits =
      paths.length > 0 ? lines("grep", "-FnIo", ...secrets.flatMap((it) => ["-e", it]), commit, "--", ...paths) : [];
    return hits.map((hit) => `       - commit: ${commit}\n         path: ${/^\w+:(.*?:\d+):/.exec(hit)[1]}`);
  });
  if (locations.length === 0) return [];
  return [
    `GITHUB PUSH PROTECTION
    Resolve the following violations before pushing again

    - Push cannot contain secrets

     locations:
${locations.join("\n")}

     (?) To push, remove secret from commit(s) or follow this URL to allow the secret.
     ${htmlUrl}/security/secret-scanning/unblock-secret/1`,
  ];
}

function changedWorkflow({ ref, newCommits }) {
  for (const commit of newCommits("--full-history", "--", ".github/workflows")) {
    const others = lines("for-each-ref", "--format=%(refname)", "refs/heads").filter((other) => other !== ref);
    for (const path of changedIn(commit, ".github/workflows")) {
      const blob = blobAt(commit, path);
      if (!blob || !others.some((other) => blobAt(other, path) === blob)) return path;
    }
  }
}

function refuse(reason) {
  writeFileSync(reasonFile, reason);
  process.exitCode = 1;
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [before, after, ref] = line.split(" ");
  const newCommits = (...more) => (absent(after) ? [] : lines("rev-list", after, "--not", "--branches", ...more));
  const update = { before, after, ref, newCommits, moved: !absent(before) && !absent(after) };
  const violations = [...brokenRules(update), ...leakedSecrets(update)];
  const workflow = workflowRefusal && changedWorkflow(update);
  if (queued.some((branch) => ref === `refs/heads/${branch}`)) {
    console.error(`error: GH006: Protected branch update failed for ${ref}.
error: A pull request for this branch has been added to a merge queue. Branches that
are queued for merging cannot be updated. To modify this branch, dequeue the
associated pull request.`);
    refuse("protected branch hook declined");
  } else if (violations.length > 0) {
    console.error(`error: GH013: Repository rule violations found for ${ref}.`);
    console.error(`Review all repository rules at ${htmlUrl}/rules?ref=${encodeURIComponent(ref)}\n`);
    for (const violation of violations) console.error(`- ${violation}\n`);
    refuse("push declined due to repository rule violations");
  } else if (workflow) {
    refuse(workflowRefusal.replace("PATH", () => workflow));
  }
}
