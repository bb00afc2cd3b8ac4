import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "jsonc-parser";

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
