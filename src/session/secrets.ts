import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { secretValues } from "../process/environment.js";
import type { Uses } from "./session.js";

/** A value that the repository already holds, such as the password `postgres`, is no secret, whatever its variable's name. */
export async function learnSecrets({
  host,
  own,
  branches,
  options,
  repository,
}: Uses<"host" | "own" | "branches" | "repository", "copy">): Promise<void> {
  const dotenvs = options.copy.filter((path) => /(^|[/.])env(\.|$)/.test(path));
  const files = dotenvs.map((path) => join(repository.root, repository.directory, path));
  const copied = await Promise.all(files.map((file) => readFile(file, "utf8").catch(() => "")));
  const values = [host.env, ...copied.map((content) => parseEnv(content) as NodeJS.ProcessEnv)].flatMap(secretValues);
  const oneLiners = values.filter((value) => !value.includes("\n") && value.length >= 8);
  const args = ["grep", "--fixed-strings", "--only-matching", "-h", "-I", "-f", "-", branches.base];
  const found = oneLiners.length === 0 ? "" : (await own.git.try(args, `${oneLiners.join("\n")}\n`)).stdout.toString();
  const open = new Set(found.split("\n"));
  for (const value of values) if (!open.has(value)) host.secrets.add(value);
}
