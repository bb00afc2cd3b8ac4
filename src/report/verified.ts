import { nameOf, type VerifiedCommit } from "../core/model/check.js";
import { inline, oneLine, printable, tail } from "../text/untrusted.js";
import { plural } from "./figures.js";

const passed = ({ failed }: VerifiedCommit): boolean => failed.length === 0;
const failedNames = ({ failed }: VerifiedCommit): string[] => failed.map(nameOf);

export const allPassed = (commits: readonly VerifiedCommit[]): boolean => commits.every(passed);

/** A public format: add fields, and never rename or remove one. */
export function verifiedJson(commits: readonly VerifiedCommit[]): {
  commits: { sha: string; task: string | null; passed: boolean; failed: string[] }[];
} {
  return {
    commits: commits.map((commit) => ({
      sha: commit.sha,
      task: commit.task ?? null,
      passed: passed(commit),
      failed: failedNames(commit),
    })),
  };
}

function resultOf(commit: VerifiedCommit): string {
  if (!passed(commit)) return `fails ${failedNames(commit).join(", ")}`;
  return commit.checks === 0 ? "has no checks" : `passes ${plural(commit.checks, "check")}`;
}

/** A commit's result, with the end of what each failed check printed. */
export function verifiedLine(commit: VerifiedCommit): string {
  const line = `${commit.sha.slice(0, 7)} ${oneLine(commit.subject, 72)}: ${oneLine(resultOf(commit), 300)}`;
  const outputs = commit.failed.flatMap((check) => [
    ...(commit.failed.length > 1 ? [`  ${oneLine(nameOf(check), 200)}:`] : []),
    printable(tail(check.output.trim(), 1500)).replace(/^/gm, "    "),
  ]);
  return [line, ...outputs].join("\n");
}

export function verifiedTotal(commits: readonly VerifiedCommit[]): string {
  if (commits.length === 0) return "There is no commit to verify.";
  const failing = commits.filter((commit) => !passed(commit)).map(({ sha }) => sha.slice(0, 7));
  const unchecked = commits.filter((commit) => passed(commit) && commit.checks === 0).length;
  return [
    `${commits.length - failing.length - unchecked} of ${plural(commits.length, "commit")} passed from nothing.`,
    unchecked > 0 && `${unchecked} had no checks.`,
    failing.length > 0 && `Failed: ${oneLine(failing.join(", "), 500)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function verifiedMarkdown(commits: readonly VerifiedCommit[]): string {
  const rows = commits.map(
    (commit) =>
      `| ${passed(commit) ? "✅" : "❌"} \`${commit.sha.slice(0, 7)}\` | ${inline(commit.subject, 100)} | ${inline(resultOf(commit))} |`,
  );
  const table = rows.length === 0 ? [] : ["", "| Commit | Subject | Result |", "|---|---|---|", ...rows];
  return ["## Ralph Runner: verify", "", verifiedTotal(commits), ...table].join("\n");
}
