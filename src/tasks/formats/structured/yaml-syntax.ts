import {
  Composer,
  type CST,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type YAMLMap,
} from "yaml";
import { quote, refuseStrayLines } from "../../../text/decode.js";
import { LIMITS, tooDeep, tooLong, tooManyParts } from "../../common/limits.js";
import { errorAt, type Fields, type Value } from "../../common/value.js";

/** What aliases may add: a few lines of them can otherwise stand for billions of values. */
const MAX_ALIASED = { values: 250_000, characters: LIMITS.megabytes * 1024 * 1024 };
/** The lexer's sign that a plain or block scalar follows, and how the other values begin. */
const VALUE_STARTS = "\x1f\"'*[{";

/** The library's parser, fed piece by piece so that the limits can stop it. */
function* tokensOf(text: string, lines: LineCounter, at: (offset: number) => { where: string }): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  let count = 0;
  lines.addNewLine(0);
  for (const piece of new Lexer().lex(text)) {
    yield* parser.next(piece);
    const top = parser.stack.at(-1);
    // The exact checks follow on the values. The stack also holds the document and a scalar, and a list an empty item.
    if (parser.stack.length > LIMITS.depth + 2) throw tooDeep(at(parser.offset));
    if (top && "items" in top && top.items.length > LIMITS.tasks + 1) throw tooLong(at(parser.offset));
    if (VALUE_STARTS.includes(piece.charAt(0)) && ++count > LIMITS.parts) throw tooManyParts(at(parser.offset));
  }
  yield* parser.end();
}

export function parseYaml(written: string, file: string): Value {
  // The library takes no lone carriage return for a line end. Offsets stay as they are.
  const text = written.replace(/\r(?!\n)/g, "\n");
  const lines = new LineCounter();
  const at = (offset: number): { where: string } => ({ where: `${file}:${lines.linePos(offset).line}` });
  const documents = [...new Composer({ uniqueKeys: false }).compose(tokensOf(text, lines, at), true, text.length)];
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) {
    refuseStrayLines(text, file);
    throw errorAt(at(error.pos[0]), `broken YAML: ${error.message}.`);
  }
  const [contents, second] = documents.flatMap(({ contents }) =>
    contents === null || (isScalar(contents) && contents.value === null) ? [] : [contents],
  );
  if (second) throw errorAt(at(second.range[0]), 'a second YAML document starts here. Remove the "---" before it.');
  const anchors = new Map<string, Node>();
  const aliased = { values: 0, characters: 0 };

  function fieldsOf(map: YAMLMap, depth: number, copy: boolean): Pick<Fields, "fields" | "bases"> {
    let bases: number[] = [];
    const own: Fields["fields"] = new Map();
    const merged: Fields["fields"] = new Map();
    for (const pair of map.items) {
      const key = convert(pair.key, depth, copy);
      const value = convert(pair.value, depth, copy, key.end);
      if (!("text" in key)) throw errorAt(key, "a key must be plain text. Put it in quotes.");
      if (own.has(key.text)) throw errorAt(value, `${quote(key.text)} is given twice. Keep one of them.`);
      if (key.text !== "<<") own.set(key.text, value);
      for (const source of key.text !== "<<" ? [] : value.kind === "list" ? value.items : [value]) {
        if (source.kind !== "object") throw errorAt(source, '"<<" must name a mapping.');
        bases = bases.concat(source.start, source.bases ?? []);
        for (const [name, inner] of source.fields)
          if (!merged.has(name)) merged.set(name, { ...inner, inherited: true });
      }
    }
    if (merged.size === 0) return { fields: own };
    for (const [name, value] of own) {
      const shadows = merged.get(name);
      merged.delete(name);
      merged.set(name, shadows ? { ...value, shadows } : value);
    }
    return { fields: merged, bases };
  }

  function convert(node: unknown, depth: number, copy: boolean, fallback = 0): Value {
    const [start = fallback, end = fallback] = (node as Node | null)?.range ?? [];
    const position = { ...at(start), start, end };
    if (depth >= LIMITS.depth && (isSeq(node) || isMap(node))) throw tooDeep(position);
    if (copy) {
      aliased.values++;
      aliased.characters += isScalar(node) ? end - start : 0;
      if (aliased.values > MAX_ALIASED.values || aliased.characters > MAX_ALIASED.characters) {
        const max = `${MAX_ALIASED.values} values or ${LIMITS.megabytes} MB`;
        throw errorAt(position, `its aliases stand for more than ${max}. Use fewer of them.`);
      }
    }
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (!target) throw errorAt(position, `there is no anchor ${quote(node.source)} before this alias.`);
      const value = convert(target, depth, true);
      // A word is changed at its alias, and a field where the mapping is written.
      return "text" in value ? { ...value, ...position } : { ...value, where: position.where };
    }
    const anchor = (node as Node | null)?.anchor;
    if (anchor && !copy) anchors.set(anchor, node as Node);
    if (isSeq(node) && node.items.length > LIMITS.tasks)
      throw tooLong(at((node.items[LIMITS.tasks] as Node).range?.[0] ?? start));
    if (isSeq(node))
      return { kind: "list", items: node.items.map((item) => convert(item, depth + 1, copy)), ...position };
    if (isMap(node)) return { kind: "object", ...fieldsOf(node, depth + 1, copy), ...position };
    const value: unknown = isScalar(node) ? node.value : null;
    const origin = copy ? { origin: start } : {};
    if (typeof value === "string") return { kind: "text", text: value, ...position, ...origin };
    const kind = value === null ? "null" : typeof value === "boolean" ? "boolean" : "number";
    return { kind, text: text.slice(start, end), ...position, ...origin };
  }

  if (!contents) throw errorAt(at(0), "the file is empty, but it should hold a list of tasks.");
  return convert(contents, 0, false);
}
