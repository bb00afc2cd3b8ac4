import { posix } from "node:path";
import picomatch from "picomatch";
import { z } from "zod";
import { parseJson } from "../../text/json.js";
import { shellQuote } from "../../text/untrusted.js";
import type { Check } from "../model/check.js";
import type { Ports } from "../model/ports.js";
import { isLint } from "./run-tests.js";

// Rewrites a check so that it runs only some test files. Where that is not sure to mean the same, the check runs whole.

interface Runner {
  /** Matches the command up to the end of the runner's name. */
  command: RegExp;
  /** The options that take no value. The word after any other may be its value. */
  switches?: RegExp;
  /** The files that it runs when it is given none. */
  finds: RegExp;
  select?(files: string[]): string[];
}

const SCRIPT = /\.[cm]?[jt]sx?$/;
const RUNNERS: Runner[] = [
  {
    command: /^(?:.* )?vitest(?: run)?(?= |$)/,
    switches: /^--(run|typecheck|coverage|silent|globals)$/,
    finds: SCRIPT,
  },
  { command: /^(?:.* )?jest(?= |$)/, switches: /^--(ci|coverage|runInBand|silent|verbose)$/, finds: SCRIPT },
  {
    command: /^(?:.* )?mocha(?= |$)/,
    switches: /^--(recursive|exit|bail|check-leaks|parallel)$/,
    finds: /^test\/[^/]+$/,
  },
  {
    command: /^(?:.* )?(?:node|tsx)(?: \S+)*? --test(?= |$)/,
    finds: /(?:(?:^|\/)test\/.*|(?:^|\/)test-[^/]*|(?:^|[/._-])test)\.[cm]?js$/,
  },
  { command: /^(?:.*[ /])?pytest(?= |$)/, switches: /^-[qvxs]+$/, finds: /(?:^|\/)(?:test_[^/]*|[^/]*_test)\.py$/ },
  {
    command: /^(?:\w+=\S* )*go test(?= |$)/,
    switches: /^-(v|race|short|cover|failfast)$/,
    finds: /_test\.go$/,
    select: (files) => files.map((path) => `./${posix.dirname(path)}`),
  },
  {
    command: /^cargo test(?!.* --(?:lib|doc|tests?\b|all-targets|bins?\b))(?= |$)/,
    switches: /^--(locked|workspace|all|all-features|verbose|offline)$/,
    finds: /^tests\/[^/]+\.rs$/,
    select: (files) => files.map((path) => `--test=${posix.parse(path).name}`),
  },
  {
    command: /^(?:\.\/)?mvnw?(?!.* -Dtest=) .*\b(?:test|verify|package)\b.*$/,
    finds: /Tests?\.java$/,
    select: (files) => [
      `-Dtest=${files.map((path) => posix.parse(path).name).join(",")}`,
      "-Dsurefire.failIfNoSpecifiedTests=false",
    ],
  },
];

function covers(written: string, path: string): boolean {
  const pattern = posix.normalize(written.replace(/["']/g, "").replace(/\.\.\.$/, "")).replace(/\/$/, "");
  return pattern === "." || picomatch.isMatch(path, [pattern, `${pattern}/**`]);
}

function withFiles(
  { command, switches, finds, select }: Runner,
  step: string,
  files: readonly string[],
): string | undefined {
  const start = command.exec(step)?.[0] ?? "";
  // What follows `--` is for the test program.
  const [own = "", ...passedOn] = step.slice(start.length).split(select ? /(?<= )(?=-- )/ : /$^/);
  const words = own.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  const isValue = (index: number): boolean =>
    /^-[^=]*$/.test(words[index - 1] ?? "") && !switches?.test(words[index - 1] ?? "");
  const named = words.filter((word, index) => !word.startsWith("-") && !isValue(index));
  const isRun = (path: string): boolean =>
    named.length > 0 ? named.some((written) => covers(written, path)) : finds.test(path);
  if (!files.every(isRun) || (select && !files.every((path) => finds.test(path)))) return undefined;
  // A few tests never reach a threshold for coverage.
  const options = words.filter((word) => !named.includes(word) && word !== "--coverage");
  return [start, ...options, ...[...new Set(select?.([...files]) ?? files)].map(shellQuote), ...passedOn].join(" ");
}

/** A package's scripts are opened up, so that the runner inside can be given the files. */
function stepsOf(command: string, scripts: Readonly<Record<string, string>>, depth = 0): string[] {
  return command.split("&&").flatMap((written) => {
    const step = written.trim();
    const name = /^(?:npm|pnpm)(?: run)?(?: --silent| -s)? ([\w:.-]+)$/.exec(step)?.[1] ?? "";
    if (depth > 4 || !Object.hasOwn(scripts, name)) return step;
    return [scripts[`pre${name}`], scripts[name]].flatMap((script) =>
      script ? stepsOf(script, scripts, depth + 1) : [],
    );
  });
}

/** `files` are from the working directory, and `scripts` are those of its package.json. */
export function narrowedCommand(
  command: string,
  files: readonly string[],
  scripts: Readonly<Record<string, string>>,
): string {
  const yarnScript = scripts[/^yarn(?: run)? ([\w:.-]+)$/.exec(command)?.[1] ?? ""];
  const steps =
    yarnScript && /^(vitest|jest|mocha)\b[^&]*$/.test(yarnScript)
      ? [`yarn run ${yarnScript}`]
      : stepsOf(command, scripts);
  if (files.length === 0 || steps.some((step) => /[|;&`$<>(\n]|^cd /.test(step))) return command;
  const runnerOf = (step: string): Runner | undefined => RUNNERS.find((runner) => runner.command.test(step));
  const narrowed = steps
    .filter((step) => runnerOf(step) || !isLint(step))
    .map((step) => {
      const runner = runnerOf(step);
      return runner ? withFiles(runner, step, files) : step;
    });
  if (!steps.some(runnerOf) || narrowed.includes(undefined)) return command;
  const path = steps.join(" && ") === command || yarnScript ? "" : 'export PATH="$PWD/node_modules/.bin:$PATH"; ';
  return path + narrowed.join(" && ");
}

/** The checks for just these test files, which are given from the repository's root. */
export async function narrowedChecks<T extends Check>(
  { repo, project: { directory } }: Pick<Ports, "repo" | "project">,
  commit: string,
  checks: readonly T[],
  paths: readonly string[],
): Promise<T[]> {
  const manifest = await repo.files(commit).read(posix.join(directory, "package.json"));
  const scripts = z.object({ scripts: z.record(z.string(), z.string()) }).safeParse(parseJson(String(manifest)))
    .data?.scripts;
  const files = paths.map((path) => posix.relative(`/${directory}`, `/${path}`));
  return checks.map((check) => ({ ...check, command: narrowedCommand(check.command, files, scripts ?? {}) }));
}
