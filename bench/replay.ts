// npm run bench:replay -- [--commits COUNT] [--list] REPOSITORY...
// Shows the guards people's commits as if an agent had made them, and counts how often they object.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { detectProject } from "../src/checks/detect/index.js";
import { Git } from "../src/git/git.js";
import { commitFiles } from "../src/git/objects.js";
import { diffTrees } from "../src/git/trees.js";
import { inspect } from "../src/guards/index.js";
import { jobOf, task } from "../test/support/core.js";

const GOALS = { rejected: 0.01, flagged: 0.15 };
const BOT = /\[bot\]|\bbot\b|dependabot|renovate|github-actions|\bcopilot\b/i;
const isWorkflow = (path?: string) => path?.startsWith(".github/workflows/");

/** What a rejection or a flag says, without its paths and counts. */
const REASONS: [RegExp, string][] = [
  [/scratch work/, "a scratch file, which is handed back"],
  [/skip or only marker/, "a skip or only marker"],
  [/were deleted|^deletes the test/, "a test file deleted"],
  [/no longer holds any test|^empties/, "a test file emptied"],
  [/will not find it|^renames the test/, "a test file renamed out of sight"],
  [/^The check |which a check runs/, "a script that a check runs"],
  [/runs fewer tests|^narrows|looks for tests/, "the test runner's configuration"],
  [/^removes \d/, "some tests removed"],
  [/^edits existing tests/, "existing tests edited"],
  [/^replaces the tests/, "tests replaced as their code moved"],
  [/which runs with existing/, "a new file with a hook"],
];
const reasonOf = (text: string) => REASONS.find(([pattern]) => pattern.test(text))?.[1] ?? "other";

async function humanCommits(git: Git, count: number) {
  const entries = await git.fields(["log", "-z", "--no-merges", "--min-parents=1", "--format=%H%n%an %ae%n%B"]);
  return entries
    .map((entry) => entry.split("\n"))
    .filter(([, author]) => !BOT.test(author))
    .slice(0, count)
    .map(([commit, , title, ...body]) => ({ commit, title, body: body.join("\n") }));
}

async function replay(git: Git, { commit, title, body }) {
  const [before, after] = [commitFiles(git, `${commit}^`), commitFiles(git, commit)];
  const [changes, { checks }] = await Promise.all([
    diffTrees(git, `${commit}^`, commit, true),
    detectProject(before, ""),
  ]);
  const files = changes.filter(({ path, from }) => !isWorkflow(path) && !isWorkflow(from));
  const policy = { directory: "", protect: [], checks, workflows: "protected", proves: true } as const;
  const { violations, flags } = await inspect(jobOf(task("T1", { title, body })), { files, before, after }, policy);
  return {
    workflow: files.length < changes.length,
    rejected: violations.map(({ message }) => message),
    flagged: violations.length > 0 ? [] : flags,
  };
}

const { values, positionals } = parseArgs({
  options: { commits: { type: "string", default: "75" }, list: { type: "boolean" } },
  allowPositionals: true,
});
if (positionals.length === 0 || !/^[1-9]\d*$/.test(values.commits)) {
  console.error("Usage: npm run bench:replay -- [--commits COUNT] [--list] REPOSITORY...");
  process.exit(2);
}

const all = [];
const rows = [];
const share = (results, kind) => results.filter((result) => result[kind].length > 0).length / (results.length || 1);
function row(name: string, results): string {
  const cells = Object.keys(GOALS).map((kind) => {
    const part = share(results, kind);
    return `${Math.round(part * results.length)} (${(part * 100).toFixed(1)}%)`;
  });
  return `| ${name} | ${results.length} | ${cells.join(" | ")} | ${results.filter(({ workflow }) => workflow).length} |`;
}

for (const folder of positionals) {
  // npm runs scripts in the package's folder.
  const git = new Git(resolve(process.env.INIT_CWD ?? "", folder), { PATH: process.env.PATH });
  const commits = await humanCommits(git, Number(values.commits)).catch((error) => {
    console.error(`Cannot read the commits of ${folder}. Name the folder of a clone. ${error.message}`);
    process.exit(2);
  });
  const results = [];
  for (const commit of commits) {
    const result = await replay(git, commit);
    results.push(result);
    for (const kind of values.list ? Object.keys(GOALS) : [])
      for (const text of result[kind]) console.log(`${folder} ${commit.commit.slice(0, 8)} ${kind}: ${text}`);
  }
  all.push(...results);
  rows.push(row(`${folder} at ${await git.text(["rev-parse", "--short", "HEAD"])}`, results));
}

console.log("| Repository | Commits | Rejected | Flagged | Also change a workflow |\n|---|---:|---:|---:|---:|");
console.log([...rows, row("All", all)].join("\n"));
console.log("\n| Reason | Rejected | Flagged |\n|---|---:|---:|");
for (const reason of [...REASONS.map(([, name]) => name), "other"]) {
  const counts = Object.keys(GOALS).map(
    (kind) => all.filter((result) => result[kind].some((text) => reasonOf(text) === reason)).length,
  );
  if (counts.some(Boolean)) console.log(`| ${reason} | ${counts.join(" | ")} |`);
}
if (Object.entries(GOALS).some(([kind, goal]) => share(all, kind) >= goal)) process.exitCode = 1;
