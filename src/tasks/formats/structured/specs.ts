import { posix } from "node:path";
import type { Files } from "../../../core/model/task.js";
import { withLineFeeds } from "../../../text/decode.js";
import { fromRoot } from "../../common/disk.js";
import { readText } from "../../common/file-source.js";
import type { Reference } from "../../common/graph.js";
import { type Fields, field, wrongType } from "../../common/value.js";
import { parseJson } from "./json-syntax.js";
import { parseYaml } from "./yaml-syntax.js";

export interface Spec {
  path?: string;
  byName?: boolean;
  object?: Fields;
  prose?: string;
  /** The dependencies that a Markdown spec states. */
  needs?: Reference[];
  warning?: string;
}

export interface ListLocation {
  /** The list's path. */
  path: string;
  directory: string;
  files: Files;
}

/** The first say outright that they name a spec. The rest are also used for prose, or for the file to edit. */
const SURE_KEYS = ["specFilePath", "specFile", "specPath", "taskFile"];
const LOOSE_KEYS = ["spec", "file"];
const EXTENSIONS = [".json", ".md", ".yaml", ".yml"];

function namedSpec(object: Fields): { text: string; where: string } | undefined {
  for (const key of [...SURE_KEYS, ...LOOSE_KEYS]) {
    const value = field(object, key);
    const sure = SURE_KEYS.includes(key);
    if (sure && value && value.kind !== "text" && value.kind !== "null") throw wrongType(value, `"${key}"`, "a path");
    const text = value?.kind === "text" ? value.text.trim() : "";
    const isSpec =
      /^\S+\.(jsonc?|md|ya?ml)$/i.test(text) && (key !== "file" || /(^|[\\/])(tasks|specs?|stories)[\\/]/i.test(text));
    if (value && text !== "" && (sure || isSpec)) return { text, where: value.where };
  }
  return undefined;
}

/** "Depends on: T1, T2", or a list of ids under a heading such as "Dependencies". */
function statedNeeds(prose: string, path: string): Reference[] {
  const label = "(?:depends[ -]on|dependencies|blocked[ -]by)";
  const inline = new RegExp(`^[-*> \\t]*${label}[*_]*:[*_]*(.+)$`, "gim");
  const section = new RegExp(`^#+ *${label}:? *\\n((?:(?!#).*\\n?)*)`, "gim");
  return [...prose.matchAll(inline), ...prose.matchAll(section)].flatMap((match) => {
    const where = `${path}:${prose.slice(0, match.index).split("\n").length}`;
    const ids = match[1]?.match(/(?<=^[-* \t[`]*|(?:,|\band) +[[`]?)[A-Z][A-Z-]*\d+[a-z]?\b/gim) ?? [];
    return ids.map((id) => ({ id, where, loose: true }));
  });
}

function parseSpec(bytes: Buffer, path: string): Spec {
  const { text } = readText(bytes, path);
  const parse = /\.jsonc?$/i.test(path) ? parseJson : /\.ya?ml$/i.test(path) ? parseYaml : undefined;
  if (!parse) return { path, prose: withLineFeeds(text).trim(), needs: statedNeeds(withLineFeeds(text), path) };
  const object = parse(text, path);
  if (object.kind !== "object") throw wrongType(object, "a spec", "an object");
  return { path, object };
}

export const foreignSpec = (path: string, id: string): string =>
  `${path} was written for an earlier task with this id, so task ${id} does not get it. Delete it, or name it in "specFilePath".`;

/** Whether the spec has a title of its own that shares no word with the task's. */
function isAnothers({ object: spec }: Spec, task: Fields): boolean {
  const [its = [], own = []] = [spec, task].map((object): string[] | undefined => {
    const title = object && field(object, "title");
    return title?.kind === "text" ? (title.text.toLowerCase().match(/(?<!\p{L})\p{L}{4}/gu) ?? undefined) : undefined;
  });
  return its.length > 0 && own.length > 0 && !own.some((word) => its.includes(word));
}

/** Gives each entry's spec: the one that it names, or else `ID` or `TASK-ID` in one of these folders beside the list. */
export async function specReader(
  { path: list, directory, files }: ListLocation,
  folders: readonly string[],
): Promise<(id: string, object: Fields) => Promise<Spec>> {
  const listings = folders.map(async (written) => {
    const folder = posix.join(posix.dirname(list), written);
    return (await files.list(folder)).map((name) => [name.toLowerCase(), posix.join(folder, name)] as const);
  });
  const beside = new Map((await Promise.all(listings)).flat());
  // Many tasks may name one spec.
  const parsed = new Map<string, Promise<Spec | undefined>>();
  return async (id, object) => {
    const named = namedSpec(object);
    const conventional = [id, `task-${id}`].flatMap((stem) =>
      EXTENSIONS.flatMap((ending) => beside.get(`${stem}${ending}`.toLowerCase()) ?? []),
    );
    const candidates = named
      ? [directory, posix.dirname(list)].flatMap((from) => fromRoot(from, named.text) ?? [])
      : conventional;
    for (const path of new Set(candidates)) {
      if (path !== list && !parsed.has(path))
        parsed.set(
          path,
          files.read(path).then((bytes) => bytes && parseSpec(bytes, path)),
        );
      const spec = await parsed.get(path);
      if (spec && !named && isAnothers(spec, object)) return { warning: `${object.where}: ${foreignSpec(path, id)}` };
      if (spec) return { ...spec, byName: !named };
    }
    if (!named) return {};
    const path = fromRoot(directory, named.text);
    const cause = path === undefined ? "is not a relative path inside the repository" : "is missing";
    return {
      warning: `${named.where}: the spec ${JSON.stringify(path ?? named.text)} ${cause}, so task ${id} has only what the list says.`,
    };
  };
}
