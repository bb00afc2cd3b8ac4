import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Options } from "../config/options.js";

// What the main step leaves for the post step, until it has done everything itself. The options go with it, because by
// then the config file in the workspace may be the agent's.

const fileIn = (folder: string): string => join(folder, "post-step-options");

export function savePostStepOptions(folder: string, options: Options): void {
  writeFileSync(fileIn(folder), serialize({ ...options, "github-token": undefined, "copilot-token": undefined }));
}

export function clearPostStepOptions(folder: string): void {
  rmSync(fileIn(folder), { force: true });
}

export function readPostStepOptions(folder: string, env: Record<string, string>): Options | undefined {
  if (!existsSync(fileIn(folder))) return undefined;
  const token = (name: string): string | undefined => env[`INPUT_${name}`]?.trim() || undefined;
  return {
    ...deserialize(readFileSync(fileIn(folder))),
    "github-token": token("GITHUB-TOKEN"),
    "copilot-token": token("COPILOT-TOKEN"),
  };
}
