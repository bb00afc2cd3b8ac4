import { isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument, type YAMLMap } from "yaml";
import { quote, refuseStrayLines } from "../config/text.js";
import { LIMITS } from "./file-source.js";
import { type Fields, faultAt, type Value } from "./value.js";

/** How many values aliases may add: a few lines of them can otherwise stand for billions. */
const MOST_ALIASED = 200_000;

export function parseYaml(text: string, file: string): Value {
  const lineCounter = new LineCounter();
  const at = (offset: number): { where: string } => ({ where: `${file}:${lineCounter.linePos(offset).line}` });
  const tooDeep = `this is nested more than ${LIMITS.depth} levels deep.`;
  const deep = new RegExp(`([[{][ \\t]*){${LIMITS.depth}}|(- +){${LIMITS.depth}}`).exec(text);
  if (deep) throw faultAt({ where: `${file}:${text.slice(0, deep.index).split("\n").length}` }, tooDeep);
  const document = parseDocument(text, { lineCounter, prettyErrors: false, uniqueKeys: false });
  const [error] = document.errors;
  if (error) {
    refuseStrayLines(text, file);
    throw faultAt(at(error.pos[0]), `broken YAML: ${error.message}.`);
  }
  const anchors = new Map<string, Node>();
  let aliased = 0;

  function fieldsOf(map: YAMLMap, depth: number, copy: boolean): Fields["fields"] {
    const own: Fields["fields"] = new Map();
    const merged: Fields["fields"] = new Map();
    for (const pair of map.items) {
      const key = convert(pair.key, depth, copy);
      const value = convert(pair.value, depth, copy, key.end);
      if (!("text" in key)) throw faultAt(key, "a key must be plain text. Put it in quotes.");
      if (own.has(key.text)) throw faultAt(value, `${quote(key.text)} is given twice. Keep one of them.`);
      if (key.text !== "<<") own.set(key.text, value);
      for (const source of key.text !== "<<" ? [] : value.kind === "list" ? value.items : [value]) {
        if (source.kind !== "object") throw faultAt(source, '"<<" must name a mapping.');
        for (const [name, inner] of source.fields)
          if (!merged.has(name)) merged.set(name, { ...inner, inherited: true });
      }
    }
    return new Map([...[...merged].filter(([name]) => !own.has(name)), ...own]);
  }

  function convert(node: unknown, depth: number, copy: boolean, fallback = 0): Value {
    const [start = fallback, end = fallback] = (node as Node | null)?.range ?? [];
    const place = { ...at(start), start, end };
    if (depth > LIMITS.depth) throw faultAt(place, tooDeep);
    if (copy && ++aliased > MOST_ALIASED)
      throw faultAt(place, `its aliases stand for more than ${MOST_ALIASED} values. Write them out, or use fewer.`);
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (!target) throw faultAt(place, `there is no anchor ${quote(node.source)} before this alias.`);
      return { ...convert(target, depth + 1, true), ...place };
    }
    const anchor = (node as Node | null)?.anchor;
    if (anchor && !copy) anchors.set(anchor, node as Node);
    if (isSeq(node)) return { kind: "list", items: node.items.map((item) => convert(item, depth + 1, copy)), ...place };
    if (isMap(node)) return { kind: "object", fields: fieldsOf(node, depth + 1, copy), ...place };
    const value: unknown = isScalar(node) ? node.value : null;
    if (typeof value === "string") return { kind: "text", text: value, ...place };
    const kind = value === null ? "null" : typeof value === "boolean" ? "boolean" : "number";
    return { kind, text: text.slice(start, end), ...place };
  }

  if (document.contents === null) throw faultAt(at(0), "the file is empty, but it should hold a list of tasks.");
  return convert(document.contents, 0, false);
}
