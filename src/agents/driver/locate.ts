import { existsSync, realpathSync, statSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { messageOf, RunnerError } from "../../errors/runner-error.js";
import { isExecutable, onPath } from "../../process/programs.js";
import { runProcess } from "../../process/spawn.js";
import type { AgentSettings } from "./cli.js";
import { Excerpt } from "./transcript.js";

const INSTALL_TIMEOUT_MS = 10 * 60_000;
const MAX_PLACEHOLDER = 10_000;

/** What npm needs to reach the machine's registry. Everything else, and so every token, stays behind. */
const NPM_VARIABLE =
  /^(PATH|HOME|TMPDIR|(https?|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|npm_config_(registry|cache|cafile))$/i;

/** An agent CLI that is published on npm. */
export interface Program {
  title: string;
  bin: string;
  package: string;
  testedVersion: string;
  /** The file to run for an executable that was found, or nothing if that one cannot be used. Without this, it is run itself. */
  resolve?(found: string): string | undefined;
}

/** From `agent-path`, else from PATH, else installed where that is allowed. */
export async function locateProgram(program: Program, settings: AgentSettings): Promise<string> {
  const version = settings.version ?? program.testedVersion;
  const byHand = `Install it with \`npm install -g ${program.package}@${version}\``;
  const found = findProgram(program, byHand, settings);
  if (found) return found;
  if (!settings.installDir) {
    throw new RunnerError("environment", `${program.title} is not on PATH. ${byHand}, or set \`agent-path\`.`);
  }

  const dir = resolve(settings.installDir, `${program.bin}-${version}`);
  const installed = (): string | undefined => firstUsable(program, [join(dir, "node_modules", ".bin", program.bin)]);
  let problem = "npm installed no program for this platform.";
  if (!installed()) {
    settings.onInfo(`Installing ${program.package}@${version}`);
    await install(`${program.package}@${version}`, dir, settings).catch((error: unknown) => {
      problem = messageOf(error);
    });
  }
  const file = installed();
  if (file) return file;
  throw new RunnerError(
    "environment",
    `Could not install ${program.title}. ${byHand}, or set \`agent-path\`.\n${problem}`,
  );
}

type Findable = Pick<Program, "title" | "bin" | "resolve">;

/** From `agent-path`, which must then work, else from PATH. */
export function findProgram(program: Findable, byHand: string, { path, env }: AgentSettings): string | undefined {
  const file = firstUsable(program, candidates(path || program.bin, env));
  if (file || !path) return file;
  throw new RunnerError(
    "environment",
    `\`agent-path\` is "${path}", which is not a working ${program.title}. ${byHand}, or correct the path.`,
  );
}

function firstUsable(program: Findable, files: string[]): string | undefined {
  const found = files.filter(isExecutable);
  return (program.resolve ? found.map(program.resolve) : found).find(Boolean);
}

export const hasMusl = (): boolean =>
  existsSync(`/lib/ld-musl-${process.arch === "arm64" ? "aarch64" : "x86_64"}.so.1`);

/** Such as `linux-x64` or `linux-arm64-musl`. `variant` goes after the architecture. */
export function platformName(variant = ""): string {
  const libc = hasMusl() && !existsSync("/etc/debian_version") ? "-musl" : "";
  return `${process.platform}-${process.arch}${variant}${libc}`;
}

/** Without its install script, a package may hold only a small `.exe` placeholder. The program is then in a package near it. */
export function pastPlaceholder(found: string, natives: string[]): string | undefined {
  const file = realpathSync(found);
  return file.endsWith(".exe") && statSync(file).size <= MAX_PLACEHOLDER ? nativeNear(file, natives) : found;
}

/** The first of these programs in a `node_modules` folder at or above `file`. */
export function nativeNear(file: string, natives: string[]): string | undefined {
  for (let dir = dirname(file); ; dir = dirname(dir)) {
    const native = natives.map((path) => join(dir, "node_modules", path)).find(isExecutable);
    if (native || dir === dirname(dir)) return native;
  }
}

/** Refuses what npm would read as a URL, a folder or an alias. */
export function validateVersion(version: string | undefined): void {
  if (version === undefined || /^[a-z\d][\w.+-]*(?<!\.tgz|\.tar|\.gz)$/i.test(version)) return;
  throw new RunnerError(
    "invalid",
    `\`agent-version\` is "${version}". Give a version such as 1.2.3, or a tag such as latest.`,
  );
}

const candidates = (name: string, env: Record<string, string>): string[] =>
  name.includes("/") ? [resolve(name)] : onPath(name, env.PATH);

async function install(spec: string, dir: string, settings: AgentSettings): Promise<void> {
  await mkdir(resolve(dir, ".."), { recursive: true });
  // Renamed when whole, so that an install that was cut short is never taken for a finished one.
  const draft = await mkdtemp(`${dir}.`);
  try {
    // With a package.json of its own, npm reads no .npmrc from the folders above.
    await writeFile(join(draft, "package.json"), "{}\n");
    const output = new Excerpt(2000, settings.secrets);
    const onOutput = (text: string): void => output.add(text);
    const flags = ["--ignore-scripts", "--include=optional", "--no-audit", "--no-fund", "--no-update-notifier"];
    const { code, ended } = await runProcess(
      {
        file: "npm",
        args: ["install", `--prefix=${draft}`, ...flags, spec],
        cwd: draft,
        env: Object.fromEntries(Object.entries(settings.env).filter(([name]) => NPM_VARIABLE.test(name))),
      },
      { timeoutMs: INSTALL_TIMEOUT_MS, onStdout: onOutput, onStderr: onOutput },
    );
    if (ended !== "exit") throw new Error("npm timed out.");
    if (code !== 0) throw new Error(`npm failed:\n${output.end(2000).trim()}`);
    if (existsSync(dir)) throw new Error(`${dir} holds a broken install: remove it.`);
    await rename(draft, dir);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
