import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { orEmpty } from "../checks/detect/project.js";
import { Git } from "../git/git.js";
import { MAJOR_TAG } from "../text/version.js";

// The Action's address, OWNER/REPO@REF, which a workflow needs for `uses`.

const PACKAGE = "ralph-runner";
export const ADDRESS_FORM = "OWNER/REPO@REF, such as acme/ralph-runner@v1";

/** The placeholder in the manual's examples is not an address. */
export const isAddress = (text: string): boolean => /^(?!OWNER\/)\w[\w-]*\/[\w.-]+@\w[\w./+-]*$/.test(text);

/** Git's URLs for GitHub, and npm's short forms `github:acme/tool#v1` and `acme/tool#v1`. */
const ON_GITHUB =
  /^(?:github:|(?:[\w+]+:\/\/)?(?:[^@/]+@)?(?:www\.|ssh\.)?github\.com(?::\d+(?=\/))?[:/])?(\w[\w-]*\/[\w.-]+?)(?:\.git)?\/?(?:#(.*))?$/i;

function addressAt(url: string | undefined, defaultRef = ""): string | undefined {
  const [, repository, ref = defaultRef] = ON_GITHUB.exec(url ?? "") ?? [];
  return [`${repository}@${ref}`].find(isAddress);
}

const specs = z.record(z.string(), z.string()).catch({});
const Manifest = z.object({ name: z.string().catch(""), dependencies: specs, devDependencies: specs });
const Lockfile = z.object({ packages: z.record(z.string(), z.object({ resolved: z.string().optional() })).catch({}) });
const readJson = (file: string): object => orEmpty(() => JSON.parse(readFileSync(file, "utf8")));

/** The major tag if the clone has it. A repository that has made no release does not, so its pushed commit is used. */
async function addressOfClone(git: Git): Promise<string | undefined> {
  const commitOf = (name: string): Promise<string | undefined> => git.maybe(["rev-parse", "--verify", "--quiet", name]);
  const isReleased = await commitOf(`refs/tags/${MAJOR_TAG}`);
  const commit = isReleased ? undefined : ((await commitOf("@{upstream}")) ?? (await commitOf("HEAD")));
  const url = await git.maybe(["ls-remote", "--get-url"]);
  return url?.includes(":") ? addressAt(url, commit ?? MAJOR_TAG) : undefined;
}

/**
 * Where the package in `folder` was installed from: a clone's remote, or the git URL that a project or `npx` recorded.
 * `npm install --global` records no URL.
 */
export async function installedAddress(folder: string, env: Record<string, string>): Promise<string | undefined> {
  if (Manifest.parse(readJson(join(folder, "package.json"))).name !== PACKAGE) return undefined;
  if (existsSync(join(folder, ".git"))) return addressOfClone(new Git(folder, env));
  const [owner = ""] = folder.split(/[\\/]node_modules[\\/]/);
  const { dependencies, devDependencies } = Manifest.parse(readJson(join(owner, "package.json")));
  const { packages } = Lockfile.parse(readJson(join(owner, "node_modules/.package-lock.json")));
  const spec = dependencies[PACKAGE] ?? devDependencies[PACKAGE];
  return addressAt(spec) ?? addressAt(packages[`node_modules/${PACKAGE}`]?.resolved) ?? addressAt(spec, MAJOR_TAG);
}

export function schemaUrl(address: string, name: "config" | "tasks"): string {
  return `https://raw.githubusercontent.com/${address.replace("@", "/")}/schemas/${name}.json`;
}
