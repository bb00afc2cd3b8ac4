import { posix } from "node:path";
import type { Check } from "../core/model/check.js";
import { MAKEFILES } from "../text/makefile.js";
import { oneLine } from "../text/untrusted.js";
import { type Diff, type GuardFinding, jsonField, oldPath, readText } from "./diff.js";
import { compareMakefiles } from "./makefile.js";
import { type Call, callsOf } from "./shell-commands.js";
import { isTest } from "./tests.js";

const SHELL_SCRIPT = /\.(?:ba|z)?sh$|(?:^|\/)[^./]+$/;
const RUNNABLE = /\.(?:[cm]?[jt]s|py|rb|pl|php|ps1|mk)$|(?:^|\/)package\.json$/;
/** A check may start the product itself, which is the agent's to change. */
const PRODUCT = /(?:^|\/)(?:src|lib|app|dist)\/.*\.(?:[cm]?[jt]s|py|rb)$/;
/** What `npm init` writes. */
const PLACEHOLDER = /^echo "[^"]*" && exit 1$/;

const mayBeScript = (path: string): boolean =>
  SHELL_SCRIPT.test(path) || (RUNNABLE.test(path) && !PRODUCT.test(path) && !isTest(path));

interface Step {
  /** The parts that changed, by file. No parts: the whole file. */
  changed: { path: string; parts: string[] }[];
  next: Call[];
}

const touches = ({ files }: Diff, path: string): boolean =>
  files.some((file) => file.path === path || file.from === path);

async function followFile(diff: Diff, { path, cwd }: Extract<Call, { kind: "file" }>): Promise<Step> {
  const edited = mayBeScript(path) && diff.files.some((file) => file.status !== "added" && oldPath(file) === path);
  const next = SHELL_SCRIPT.test(path) ? callsOf((await readText(diff.before, path)).slice(0, 100_000), cwd) : [];
  return { changed: edited ? [{ path, parts: [] }] : [], next };
}

async function followManifest(diff: Diff, path: string, names: readonly string[]): Promise<Step> {
  const sides = [diff.before, touches(diff, path) ? diff.after : diff.before];
  const [old = {}, now = {}] = await Promise.all(
    sides.map(async (files) => jsonField(await readText(files, path), "scripts")),
  );
  const matches = (name: string, key: string): boolean =>
    name.includes("*") ? key.startsWith(name.slice(0, name.indexOf("*"))) : key === name;
  const reached = Object.keys(old)
    .filter((key) => names.some((name) => matches(name, key)) && !PLACEHOLDER.test(String(old[key])))
    .flatMap((key) => [`pre${key}`, key, `post${key}`]);
  const parts = reached.filter((key) => JSON.stringify(old[key]) !== JSON.stringify(now[key]));
  return {
    changed: parts.length > 0 ? [{ path, parts }] : [],
    next: reached.flatMap((key) => callsOf(String(old[key] ?? ""), posix.dirname(path))),
  };
}

async function followPackage(diff: Diff, { cwd, names, members }: Extract<Call, { kind: "package" }>): Promise<Step> {
  const own = posix.join(cwd, "package.json");
  const below = diff.files
    .filter(({ path, status }) => members && status === "modified" && posix.basename(path) === "package.json")
    .map(({ path }) => path)
    .filter((path) => path !== own && !posix.relative(`/${cwd}`, `/${path}`).startsWith("../"));
  const steps = await Promise.all([own, ...below].map((path) => followManifest(diff, path, names)));
  return { changed: steps.flatMap(({ changed }) => changed), next: steps.flatMap(({ next }) => next) };
}

async function followMake(diff: Diff, { cwd, file, targets }: Extract<Call, { kind: "make" }>): Promise<Step> {
  const paths = (file === undefined ? MAKEFILES : [file]).map((name) => posix.join(cwd, name));
  const path = paths.find((candidate) => touches(diff, candidate));
  const [before = "", after = ""] = await Promise.all(
    [diff.before, path ? diff.after : diff.before].map(async (files) =>
      (await Promise.all(paths.map((candidate) => readText(files, candidate)))).find(Boolean),
    ),
  );
  const { commands, changed } = compareMakefiles(before, after, targets);
  return {
    changed: path && changed.length > 0 ? [{ path, parts: changed }] : [],
    next: commands.flatMap((command) => callsOf(command, cwd)),
  };
}

function follow(diff: Diff, call: Call): Promise<Step> {
  if (call.kind === "file") return followFile(diff, call);
  return call.kind === "make" ? followMake(diff, call) : followPackage(diff, call);
}

/** Changes to what the checks run, found by following each command through the files as they were. */
export async function inspectScripts(diff: Diff, checks: readonly Check[], directory: string): Promise<GuardFinding[]> {
  const suspect = diff.files.some((file) =>
    file.status === "added" ? MAKEFILES.includes(posix.basename(file.path)) : mayBeScript(oldPath(file)),
  );
  if (!suspect) return [];
  const findings = new Map<string, GuardFinding>();
  const seen = new Set<string>();
  async function visit(check: Check, call: Call): Promise<void> {
    const key = JSON.stringify(call);
    // A script that changes directory and runs itself would never repeat a call.
    if (seen.has(key) || seen.size > 500) return;
    seen.add(key);
    const { changed, next } = await follow(diff, call);
    for (const { path, parts } of changed) {
      const what = parts.length > 0 ? `${parts.map((part) => `"${part}"`).join(", ")} in ${path}` : path;
      const message = `The check "${oneLine(check.name, 80)}" runs ${what}. Undo your change to that, and make the check pass as it was.`;
      findings.set(what, { guard: "weakened", path, message, flag: `changes ${what}, which a check runs` });
    }
    await Promise.all(next.map((inner) => visit(check, inner)));
  }
  const start = posix.join(directory, ".");
  await Promise.all(checks.flatMap((check) => callsOf(check.command, start).map((call) => visit(check, call))));
  return [...findings.values()];
}
