import { posix } from "node:path";
import { oneLine, printable } from "../../text/untrusted.js";
import type { Criterion } from "../model/state.js";

const TAG = /<criterion\s((?:"[^"\n]*"|[^<>"]){0,600}?)(?:\/>|>((?:(?!<\/?criterion[\s>])[\s\S])*)(<\/criterion>)?)/gi;
const ATTRIBUTE = /(\w+)\s*=\s*(?:["“]([^"”]*)["”]|'([^']*)'|(\S+))/g;
const MAX_NOTE_CHARS = 600;

export interface Verdicts {
  /** By the criterion's number. */
  said: Map<number, Omit<Criterion, "text">>;
  /** How many findings cited no real criterion or no real file. */
  dropped: number;
}

export interface Citable {
  /** The criteria are numbered from 1 to this. */
  count: number;
  /** The agent's directory: as it sees it, and from the repository's root. */
  cwd: string;
  directory: string;
  /** For a path from the repository's root. */
  exists(path: string): Promise<boolean>;
}

/** The path from the repository's root, however the agent spelled it. */
async function realFile(cited: string, { cwd, directory, exists }: Citable): Promise<string | undefined> {
  const written = cited.trim().replace(/^`|`$/g, "");
  const spellings = [written, written.replace(/(?::\d+(?:[-:]\d+)?|#L\d+(?:-L?\d+)?)$/, "")];
  const paths = spellings.flatMap((path) =>
    posix.isAbsolute(path)
      ? [posix.join(directory, posix.relative(cwd, path))]
      : [posix.join(directory, path), posix.normalize(path)],
  );
  for (const path of new Set(paths)) if (await exists(path)) return path;
  return undefined;
}

function verdictOf(word: string): Criterion["verdict"] {
  if (/^\s*met\s*$/i.test(word)) return "met";
  return /^\s*(not[ _-]?|un)met\s*$/i.test(word) ? "not met" : "not judged";
}

/** Reads the agent's final message. Its last word on a criterion counts. */
export async function readVerdicts(message: string, citable: Citable): Promise<Verdicts> {
  const tags = [...printable(message).matchAll(TAG)].map(([, attributes = "", inner = "", closed]) => {
    const pairs = [...attributes.matchAll(ATTRIBUTE)].map(([, name = "", ...values]) => [
      name.toLowerCase(),
      values.find((value) => value !== undefined),
    ]);
    const { id = "", verdict = "", file = "" }: Record<string, string> = Object.fromEntries(pairs);
    const note = oneLine(closed ? inner : (inner.split("\n", 1)[0] ?? ""), MAX_NOTE_CHARS) || undefined;
    return { id: id.trim().replace(/^C?0*/i, ""), verdict: verdictOf(verdict), file, note };
  });
  const result: Verdicts = { said: new Map(), dropped: 0 };
  for (const { id, verdict, file: cited, note } of new Map(tags.map((tag) => [tag.id, tag])).values()) {
    const isReal = /^\d+$/.test(id) && Number(id) <= citable.count;
    const file = isReal && verdict === "not met" ? await realFile(cited, citable) : undefined;
    if (verdict === "not met" && !file) result.dropped++;
    else if (isReal) result.said.set(Number(id), verdict === "met" ? { verdict } : { verdict, file, note });
  }
  return result;
}
