import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { parseEnv } from "node:util";
import { childEnvironment, secretValues } from "../process/environment.js";
import { decodeLossy } from "../text/decode.js";
import type { Uses } from "./session.js";

type Context = Uses<"host" | "own" | "branches">;

/** `.env`, `.env.local`, `prod.env` and `.envrc`. */
const ENV_FILE = /(^|\.)env(rc)?(\.|$)/;
/** Folders of downloaded or compiled files, which are too large to search. */
const INSTALLED = /^(node_modules|\.?venv|target|vendor|\.git|\.next|\.gradle|\.tox|__pycache__)$/;
/** Passwords of development databases, and of examples. Honest code is full of these words. */
const WELL_KNOWN = /^(password|postgres|postgresql|changeme|development|rabbitmq|minioadmin)$/i;
const MAX_DEPTH = 4;
const MAX_BYTES = 1_000_000;

function envFilesAt(path: string, depth = 0): string[] {
  const name = basename(path);
  try {
    const stat = statSync(path);
    if (stat.isFile()) return ENV_FILE.test(name) && stat.size < MAX_BYTES ? [readFileSync(path)].map(decodeLossy) : [];
    if (!stat.isDirectory() || depth === MAX_DEPTH || INSTALLED.test(name)) return [];
    const entries = readdirSync(path, { withFileTypes: true });
    const worthALook = entries.filter((entry) => entry.isDirectory() || ENV_FILE.test(entry.name));
    return worthALook.flatMap((entry) => envFilesAt(join(path, entry.name), depth + 1));
  } catch {
    // No agent can read what the runner cannot.
    return [];
  }
}

/** Adds the values as secrets, except those that these commits already contain, such as a test database's password. */
async function learn({ host, own }: Context, given: string[], commits: string[]): Promise<void> {
  const values = given.filter((value) => value.length >= 8 && !WELL_KNOWN.test(value) && !host.secrets.has(value));
  const oneLiners = values.filter((value) => !value.includes("\n"));
  const args = ["grep", "--fixed-strings", "--only-matching", "-h", "-I", "-f", "-", ...new Set(commits)];
  const found = oneLiners.length === 0 ? "" : (await own.git.try(args, `${oneLiners.join("\n")}\n`)).stdout.toString();
  const open = new Set(found.split("\n"));
  for (const value of values) if (!open.has(value)) host.secrets.add(value);
}

const valuesAt = (paths: readonly string[]): string[] =>
  paths.flatMap((path) => envFilesAt(path)).flatMap((text) => secretValues(parseEnv(text) as NodeJS.ProcessEnv));

/** Learns the secrets in the environment, and in the `.env` files that `copy` brings in. */
export function learnSecrets(session: Context & Uses<"repository", "copy">): Promise<void> {
  const { host, repository, options, branches } = session;
  const copied = options.copy.map((path) => join(repository.root, repository.directory, path));
  return learn(session, [...secretValues(host.env), ...valuesAt(copied)], [branches.base]);
}

/**
 * Learns the secrets in the `.env` files at or below these paths, which are untracked files in a checkout of `commit`.
 */
export const learnEnvFiles = (session: Context, paths: readonly string[], commit: string): Promise<void> =>
  learn(session, valuesAt(paths), [session.branches.base, commit]);

/** The environment for agents and checks: without the runner's tokens, and without the keys in `drop`. */
export function environmentFor(
  { host, options, access }: Uses<"host" | "access", "github-token" | "copilot-token" | "pass-env">,
  drop: string[],
): Record<string, string> {
  const tokens = [access?.token, options["github-token"], options["copilot-token"]].filter(
    (token) => token !== undefined,
  );
  return childEnvironment(host.env, { pass: options["pass-env"], drop, tokens });
}
