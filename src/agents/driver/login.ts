import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { clearPath } from "../../files/folders.js";
import { parseJson } from "../../text/json.js";
import type { Secrets } from "../../text/secrets.js";

type Env = Record<string, string>;

/** The folder that `variable` names, or else `usual` in the user's home. */
export const userFolder = (env: Env, variable: string, usual: string): string =>
  env[variable] || join(env.HOME || homedir(), usual);

/** One of the user's own JSON files. It may have comments, or be missing. */
export const readUserJson = (file: string): unknown =>
  existsSync(file) ? parse(readFileSync(file, "utf8")) : undefined;

/** Those of the variables that are set. */
export const variablesIn = (env: Record<string, string | undefined>, names: readonly string[]): Env =>
  Object.fromEntries(names.flatMap((name) => (env[name]?.trim() ? [[name, env[name].trim()]] : [])));

/** The JSON file in which an agent keeps a subscription's tokens. */
export interface Login {
  /** The user's own. */
  file: string;
  /** Where the agent looks for it, from the home folder. */
  path: string;
  /** The one key of the file that holds this login, if the file holds others too. */
  section?: string;
  /** The URLs that the agent reaches with it, to ask the model and to refresh the tokens. */
  urls: string[];
}

type Json = Record<string, unknown>;

const TOKEN_FIELD = /^((access|refresh|id)_?token|access|refresh)$/i;
const EXPIRY_FIELD = /^(expires(At)?|expiry_date|last_refresh)$/;
const TOKEN = /^[\w.~+/=:-]{8,16384}$/;
const SYNC_MS = 250;
const MAX_BYTES = 1_000_000;

const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function tokensIn(value: unknown): string[] {
  return Object.entries(isObject(value) ? value : {}).flatMap(([name, inner]) =>
    typeof inner === "string" && inner && TOKEN_FIELD.test(name) ? [inner] : tokensIn(inner),
  );
}

function readLogin({ file, section }: Login): Json {
  const all = readUserJson(file);
  if (!isObject(all)) return {};
  return section === undefined ? all : { [section]: all[section] };
}

export const tokensOf = (login: Login): string[] => tokensIn(readLogin(login));

/** Returns `own` with the tokens and expiry times of `copy`, and nothing else: an agent can write to the copy. */
function withNewTokens(own: Json, copy: unknown): Json {
  const entries = Object.entries(own).map(([name, value]) => {
    const next = isObject(copy) ? copy[name] : undefined;
    if (isObject(value)) return [name, withNewTokens(value, next)];
    const isRenewed = (TOKEN_FIELD.test(name) || EXPIRY_FIELD.test(name)) && typeof next === typeof value;
    return [name, isRenewed && (typeof next === "number" || TOKEN.test(String(next))) ? next : value];
  });
  return Object.fromEntries(entries);
}

/** Uses the copy only if it is a small, plain file at its own path: the agent may have put a link anywhere on the way. */
function withCopy<T>(path: string, use: (descriptor: number) => T): T | undefined {
  let descriptor: number;
  try {
    descriptor = openSync(path, constants.O_RDWR | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  } catch {
    return undefined;
  }
  try {
    const stat = fstatSync(descriptor);
    const isCopy = stat.isFile() && stat.size < MAX_BYTES && readlinkSync(`/proc/self/fd/${descriptor}`) === path;
    return isCopy ? use(descriptor) : undefined;
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Puts a copy of the login in a sandbox's home, until the result is called. A refresh makes the old refresh token
 * worthless, so new tokens are passed on at once: from the agent to the user's file, and from there to other workers' agents.
 */
export function lendLogin(login: Login, home: string, secrets: Secrets, onError: (error: unknown) => void): () => void {
  const path = clearPath(realpathSync(home), login.path);
  let lent = readLogin(login);
  writeFileSync(path, JSON.stringify(lent), { flag: "wx", mode: 0o600 });
  const differs = (other: Json): boolean => tokensIn(other).join() !== tokensIn(lent).join();

  function sync(): void {
    const own = readLogin(login);
    const copy = withCopy(path, (descriptor) => parseJson(readFileSync(descriptor, "utf8")));
    const renewed = withNewTokens(own, copy);
    for (const token of [...tokensIn(own), ...tokensIn(renewed)]) secrets.add(token);
    // The user has logged out, or their own CLI is writing the file just now.
    if (tokensIn(own).length === 0) return;
    if (differs(own)) {
      withCopy(path, (descriptor) => {
        ftruncateSync(descriptor);
        writeSync(descriptor, JSON.stringify(own));
      });
      lent = own;
    } else if (differs(renewed)) {
      const file = realpathSync(login.file);
      const draft = join(file, "..", `.ralph-login-${process.pid}`);
      writeFileSync(draft, JSON.stringify({ ...(readUserJson(file) as Json), ...renewed }, null, 2), { mode: 0o600 });
      renameSync(draft, file);
      lent = renewed;
    }
  }
  function trySync(): void {
    try {
      sync();
    } catch (error) {
      onError(error);
    }
  }
  const timer = setInterval(trySync, SYNC_MS);
  return () => {
    clearInterval(timer);
    trySync();
    clearPath(realpathSync(home), login.path);
  };
}
