import { posix } from "node:path";
import { parse as parseToml } from "smol-toml";
import * as z from "zod";
import { openProject, orEmpty } from "../checks/detect/project.js";
import type { Files } from "../core/model/task.js";

/** A file that the tool's set-up action reads, or a version. */
export type Pin = { file: string } | { version: string };

const OWN_FILES: Record<string, string[]> = {
  node: [".nvmrc", ".node-version"],
  python: [".python-version"],
  java: [".java-version"],
  bun: [".bun-version"],
  dotnet: ["global.json"],
};
/** These give a range or a minimum version, so they are tried last. */
const MANIFESTS: Record<string, [file: string, says: RegExp]> = {
  node: ["package.json", /"(volta|engines)"\s*:\s*\{[^}]*"node"/],
  python: ["pyproject.toml", /^requires-python *=/m],
  go: ["go.mod", /^/],
};
const MISE_FILES = ["mise.toml", ".mise.toml", ".config/mise.toml", ".mise/config.toml", ".config/mise/config.toml"];
const ALIASES: Record<string, string> = { nodejs: "node", golang: "go", "dotnet-core": "dotnet" };

const one = z.union([z.string(), z.object({ version: z.string() }).transform(({ version }) => version)]);
const Mise = z.object({
  tools: z.record(z.string(), z.union([one, z.array(one).transform(([first]) => first)]).catch(undefined)).catch({}),
});

/** What asdf's and mise's files say. */
async function managed(read: (path: string) => Promise<string>): Promise<Map<string, string | undefined>> {
  const [asdf = "", ...mise] = await Promise.all([".tool-versions", ...MISE_FILES].map(read));
  const entries = [
    ...[...asdf.matchAll(/^[ \t]*([\w-]+)[ \t]+([^\s#]+)/gm)].map(([, tool = "", version]) => [tool, version] as const),
    ...mise.flatMap((text) => Object.entries(Mise.parse(orEmpty(() => parseToml(text))).tools)),
  ];
  return new Map(entries.map(([tool, version]) => [ALIASES[tool] ?? tool, version]));
}

/** The tool's version by the project's files, from `directory` up to the root. */
export async function pinOf(files: Files, directory: string, tool: string): Promise<Pin | undefined> {
  const parts = directory.split("/").filter(Boolean);
  const folders = [...parts.map((_, up) => parts.slice(0, parts.length - up).join("/")), ""];
  const projects = await Promise.all(folders.map((folder) => openProject(files, folder)));
  for (const { directory: folder, names, read } of projects) {
    const file = OWN_FILES[tool]?.find((name) => names.includes(name));
    if (file) return { file: posix.join(folder, file) };
    // Java's versions start with the vendor's name, and `latest` and `system` pin nothing.
    const version = /(?<=^v?|-)\d+(\.\d+)*/.exec((await managed(read)).get(tool) ?? "")?.[0];
    if (version) return { version };
  }
  const [manifest = "", says] = MANIFESTS[tool] ?? [];
  for (const { directory: folder, names, read } of projects)
    if (names.includes(manifest) && says?.test(await read(manifest))) return { file: posix.join(folder, manifest) };
  return undefined;
}
