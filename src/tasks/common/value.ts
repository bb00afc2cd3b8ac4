import { RunnerError } from "../../errors/runner-error.js";
import { quote } from "../../text/decode.js";

interface SourceSpan {
  /** `file:line`, for errors. */
  where: string;
  /** Offsets in the decoded text, for splicing. */
  start: number;
  end: number;
  /** It comes from a YAML merge key, so its offsets are those of another entry. */
  inherited?: boolean;
  /** For a scalar that an alias or a merge key brought here: the offset at which it is written. */
  origin?: number;
  /** The inherited value that this one replaces. */
  shadows?: Value;
}

/** `text` is as the file spells it, so that the id 1.10 does not become 1.1. */
export type Scalar = SourceSpan & { kind: "text" | "number" | "boolean" | "null"; text: string };
export type List = SourceSpan & { kind: "list"; items: Value[] };
export type Fields = SourceSpan & {
  kind: "object";
  fields: Map<string, Value>;
  /** Where the mappings start that YAML's merge keys take fields from, at any remove. */
  bases?: number[];
};

/** Structured data that knows where it was written, whatever the syntax. */
export type Value = Scalar | List | Fields;

export function errorAt({ where }: { where: string }, cause: string): RunnerError {
  return new RunnerError("invalid", `${where}: ${cause}`);
}

export function wrongType(value: Value, subject: string, wanted: string): RunnerError {
  return errorAt(value, `${subject} must be ${wanted}, not ${describe(value)}.`);
}

function describe(value: Value): string {
  if (value.kind === "list") return "a list";
  if (value.kind === "object") return "an object";
  return value.kind === "text" ? `the text ${quote(value.text)}` : value.text;
}

/** Makes `specFilePath`, `spec_file_path` and `SpecFilePath` one key. */
export function foldKey(key: string): string {
  return key.toLowerCase().replace(/[-_\s]/g, "");
}

/** A list is searched for some thirty names in each entry, so each entry's keys are folded once. */
const folded = new WeakMap<Fields, Map<string, [string, Value][]>>();

const foldedNames = new Map<string, string>();

/** The field of this name, however it is cased. */
export function field(object: Fields, name: string): Value | undefined {
  let index = folded.get(object);
  if (!index) {
    index = new Map();
    for (const pair of object.fields) index.set(foldKey(pair[0]), [...(index.get(foldKey(pair[0])) ?? []), pair]);
    folded.set(object, index);
  }
  if (!foldedNames.has(name)) foldedNames.set(name, foldKey(name));
  const [first, second] = index.get(foldedNames.get(name) ?? name) ?? [];
  if (first && second) throw errorAt(second[1], `${quote(second[0])} repeats ${quote(first[0])}. Keep one of them.`);
  return first?.[1];
}
