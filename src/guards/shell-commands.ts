import { posix } from "node:path";

/** Something in the repository that a shell command runs. Paths are relative to the repository's root. */
export type Call =
  | { kind: "file"; path: string; cwd: string }
  /** `names` may hold `*`. With `members`, the packages below `cwd` run them. */
  | { kind: "package"; cwd: string; names: string[]; members: boolean }
  | { kind: "make"; cwd: string; file: string | undefined; targets: string[] };

const TOKEN = /(?<=^|\s)#.*|(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s;&|()`"'\\])+|\$?\(|&&|\|\||[;&|)`\n]/g;
const WRAPPER =
  /^(?:\w+=.*|-.*|\d+[smh]?|[!{]|if|then|else|do|env|exec|time|timeout|command|npx|bunx|cross-env|c8|nyc|xvfb-run|uv|poetry|pipenv|corepack|run)$/;
const SHELL = /^(?:(?:ba|z|da)?sh|source|\.)$/;
const INTERPRETER = /^(?:node|tsx|ts-node|deno|python[\d.]*|ruby|perl|php|pwsh)$/;
const MEMBERS = /^(?:-r|--recursive|-ws?|--workspaces?|workspaces?|--filter|-F)(?:=|$)/;
/** A program whose output these read is the thing under test, and not the test. */
const JUDGE = /^(?:grep|diff|cmp|jq)$/;

const unquote = (word: string): string => word.replace(/"((?:\\.|[^"\\])*)"|'([^']*)'/g, "$1$2");
const operands = (args: string[]): string[] => args.filter((arg) => !/^-|=|^\d*[<>]/.test(arg));

function option(args: string[], name: RegExp): string | undefined {
  const words = args.flatMap((arg) => (arg.startsWith("--") ? arg.split("=") : arg));
  const at = words.findIndex((word) => name.test(word));
  return at < 0 ? undefined : words[at + 1];
}

function callsOfProgram([program = "", ...args]: string[], cwd: string): Call[] {
  const name = posix.basename(program);
  const file = (path: string): Call => ({ kind: "file", path: posix.join(cwd, path), cwd });
  if (/^(?:npm|pnpm|yarn|bun|turbo|lerna|nx)$/.test(name) || (name === "node" && args.includes("--run"))) {
    const folder = option(args, /^(?:--prefix|--dir|--cwd|-C)$/);
    const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
    const names = operands(own).map((word) => (word === "t" ? "test" : word));
    const members = /^(?:turbo|lerna|nx)$/.test(name) || own.some((arg) => MEMBERS.test(arg));
    const rest = args.slice(args.indexOf("exec") + 1);
    return [{ kind: "package", cwd: posix.join(cwd, folder ?? ""), names, members }, ...callsOfProgram(rest, cwd)];
  }
  if (/^(?:run-[sp]|npm-run-all2?)$/.test(name))
    return [{ kind: "package", cwd, names: operands(args), members: false }];
  if (name === "concurrently")
    return operands(args).flatMap((arg) => callsOf(arg.replace(/^(npm|pnpm|yarn):/, "$1 run "), cwd));
  if (/^g?make$/.test(name)) {
    const [folder, makefile] = [option(args, /^(?:-C|--directory)$/), option(args, /^(?:-f|--file)$/)];
    const targets = operands(args).filter(
      (word, at) => !/^\d+$/.test(word) && word !== makefile && !(at === 0 && word === folder),
    );
    return [{ kind: "make", cwd: posix.join(cwd, folder ?? ""), file: makefile, targets }];
  }
  if (SHELL.test(name)) {
    const inline = option(args, /^-\w*c$/);
    if (inline !== undefined) return callsOf(inline, cwd);
    return operands(args)
      .filter((arg) => arg !== "pipefail")
      .slice(0, 1)
      .map(file);
  }
  if (INTERPRETER.test(name)) {
    if (args.some((arg) => /^(?:-[mcep]|--check|--eval|--test)$/.test(arg))) return [];
    return operands(args)
      .filter((arg) => /\.\w+$|\//.test(arg))
      .slice(0, 1)
      .map(file);
  }
  return /^[^/].*\//.test(program) ? [file(program)] : [];
}

/** What a shell command or script runs, as far as its text shows. */
export function callsOf(script: string, start: string): Call[] {
  const calls: Call[] = [];
  const outer: string[] = [];
  let cwd = start;
  let words: string[] = [];
  const tokens = [...(script.replaceAll("\\\n", " ").match(TOKEN) ?? []), "\n"];
  for (const [at, token] of tokens.entries()) {
    if (token.startsWith("#")) continue;
    if (!/^(?:\$?\(|&&|\|\||[;&|)`\n])$/.test(token)) {
      if (words.length > 0 || !WRAPPER.test(unquote(token))) words.push(unquote(token));
      continue;
    }
    const judged = token === "|" && JUDGE.test(tokens[at + 1] ?? "");
    if (words[0] === "cd") cwd = words[1]?.includes("$") ? cwd : posix.join(cwd, words[1] ?? "");
    else calls.push(...callsOfProgram(words, cwd).filter((call) => !(judged && call.kind === "file")));
    if (token.endsWith("(")) outer.push(cwd);
    if (token === ")") cwd = outer.pop() ?? cwd;
    words = [];
  }
  return calls;
}
