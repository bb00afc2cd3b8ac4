import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { messageOf, RunnerError } from "../errors/runner-error.js";
import { decode, quote, refuseStrayLines, withLineFeeds } from "../text/decode.js";
import type { Fields, Raw } from "./kinds.js";
import { optionNamed } from "./names.js";
import { type OptionName, rowOf } from "./options.js";

export const CONFIG_FILES = [".agent/ralph.yml", ".agent/ralph.yaml"];

export interface Setting {
  name: OptionName;
  raw: Raw;
  /** How an error about the value begins. */
  subject: string;
}

export function readConfigFile(cwd: string, directory: string, named: string | undefined): Setting[] {
  const usual = CONFIG_FILES.map((name) => join(directory, name)).filter((path) => existsSync(resolve(cwd, path)));
  const [file, other] = named === undefined ? usual : [named];
  if (file === undefined) return [];
  if (other !== undefined) throw new RunnerError("invalid", `Both ${file} and ${other} exist. Keep one of them.`);
  let bytes: Buffer;
  try {
    bytes = readFileSync(resolve(cwd, file));
  } catch (error) {
    throw new RunnerError("invalid", `${file} cannot be read: ${messageOf(error)}`);
  }
  return parseConfigFile(bytes, file);
}

export const parseConfigFile = (bytes: Buffer, file: string): Setting[] =>
  parseConfig(withLineFeeds(decode(bytes, file).text), file);

function parseConfig(text: string, file: string): Setting[] {
  const lineCounter = new LineCounter();
  // The failsafe schema keeps every value as text: version 1.10 is not 1.1, and `true` can be a command.
  const document = parseDocument(text, { schema: "failsafe", lineCounter, prettyErrors: false });
  const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);
  const lineOf = (offset: number): number => lineCounter.linePos(offset).line;
  const parseError = (offset: number, cause: string): RunnerError => {
    refuseStrayLines(text, file);
    const line = text.split("\n")[lineOf(offset) - 1] ?? "";
    const shown = /token/i.test(line) ? "this line" : quote(line.trim());
    return new RunnerError("invalid", `${file}:${lineOf(offset)}: cannot read ${shown}. ${cause}`);
  };

  const follow = (node: unknown): unknown => {
    const target = isAlias(node) ? node.resolve(document) : node;
    if (target === undefined) throw parseError(startOf(node), 'Put a value that starts with "*" in quotes.');
    // YAML would drop the "!" of `! grep TODO`, which turns the check around.
    if (isNode(target) && target.tag) throw parseError(startOf(node), 'Put a value that starts with "!" in quotes.');
    return target;
  };
  const scalar = (given: unknown): string => {
    const node = follow(given);
    if (node === null) return "";
    if (!isScalar(node))
      throw parseError(startOf(given), 'Text belongs here. Put it in quotes if it has ": " or brackets.');
    if (node.type !== "PLAIN") return String(node.value);
    if (text.slice(startOf(node), node.range?.[1]).trim().includes("\n")) {
      throw parseError(
        startOf(node),
        'YAML joins it with the next line. Line up the items of a list, each after "- ".',
      );
    }
    return /^(~|null)$/i.test(String(node.value)) ? "" : String(node.value ?? "");
  };
  const entryOf = (given: unknown, fields: readonly string[]): string | Fields => {
    const node = follow(given);
    if (!isMap(node) || !fields.some((field) => node.has(field))) return scalar(given);
    const fieldOf = (value: unknown): string | string[] => {
      const list = follow(value);
      return isSeq(list) ? list.items.map(scalar) : scalar(value);
    };
    return new Map(node.items.map(({ key, value }) => [scalar(key), fieldOf(value)]));
  };
  const rawOf = (given: unknown, fields: readonly string[] = []): Raw => {
    const node = follow(given);
    if (isSeq(node)) return node.items.map((item) => entryOf(item, fields));
    // One entry, written without its dash.
    if (isMap(node) && fields.some((field) => isSeq(node.get(field)))) return [entryOf(node, fields)];
    if (isMap(node)) return new Map(node.items.map(({ key, value }) => [scalar(key), entryOf(value, fields)]));
    return scalar(node);
  };

  const [error] = document.errors;
  if (error?.code === "MULTIPLE_DOCS") throw parseError(error.pos[0], "The file must hold one YAML document.");
  if (error) {
    const hint = /SCALAR|IMPLICIT_KEY/.test(error.code) ? " Check the indentation, or put the value in quotes." : "";
    throw parseError(error.pos[0], `${error.message}.${hint}`);
  }
  const root = document.contents;
  if (root === null || (isScalar(root) && !root.value)) return [];
  if (!isMap(root)) throw parseError(startOf(root), 'Write each option as "name: value".');
  return root.items.map(({ key, value }) => {
    const where = `${file}:${lineOf(startOf(key))}`;
    const name = optionNamed(scalar(key), "file", where);
    const isStructure = rowOf(name).kind.structured && isMap(value);
    return {
      name,
      raw: isStructure ? JSON.stringify(value.toJS(document)) : rawOf(value, rowOf(name).kind.fields),
      subject: `${where}: "${name}"`,
    };
  });
}
