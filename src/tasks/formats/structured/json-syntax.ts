import { printParseErrorCode, visit } from "jsonc-parser";
import { quote, refuseStrayLines } from "../../../text/decode.js";
import { LIMITS, tooDeep, tooLong, tooManyParts } from "../../common/limits.js";
import { errorAt, type Fields, type List, type Value } from "../../common/value.js";

const CAUSES: Record<string, string> = {
  CommaExpected: "a comma is missing before",
  ColonExpected: "a colon is missing before",
  ValueExpected: "a value is missing before",
  PropertyNameExpected: "a key in double quotes is missing before",
  CloseBraceExpected: 'a "}" is missing before',
  CloseBracketExpected: 'a "]" is missing before',
  EndOfFileExpected: "the data has already ended before",
  InvalidSymbol: "text needs straight double quotes, and true and false are lower case, unlike",
  InvalidEscapeCharacter: "a backslash must be doubled in",
  InvalidUnicode: "a backslash must be doubled in",
  InvalidCharacter: "a tab or control character must be escaped in",
  UnexpectedEndOfString: "the closing quote is missing from",
  UnexpectedEndOfComment: 'the closing "*/" is missing from',
};

/** Reads JSON as people write it, with comments and trailing commas. */
export function parseJson(text: string, file: string): Value {
  const root: List = { kind: "list", items: [], where: `${file}:1`, start: 0, end: 0 };
  const open: (List | Fields)[] = [];
  let key = "";
  let count = 0;

  const at = (line: number): { where: string } => ({ where: `${file}:${line + 1}` });
  const add = (value: Value): void => {
    const parent = open.at(-1) ?? root;
    if (++count > LIMITS.parts) throw tooManyParts(value);
    if (parent.kind === "list" && parent.items.length >= LIMITS.tasks) throw tooLong(value);
    if (parent.kind === "list") parent.items.push(value);
    else if (parent.fields.has(key)) throw errorAt(value, `${quote(key)} is given twice. Keep one of them.`);
    else parent.fields.set(key, value);
  };
  const begin = (value: List | Fields): void => {
    if (open.length >= LIMITS.depth) throw tooDeep(value);
    add(value);
    open.push(value);
  };
  const close = (offset: number): void => {
    const value = open.pop();
    if (value) value.end = offset + 1;
  };

  visit(
    text,
    {
      onArrayBegin: (start, _, line) => begin({ kind: "list", items: [], ...at(line), start, end: start }),
      onObjectBegin: (start, _, line) => begin({ kind: "object", fields: new Map(), ...at(line), start, end: start }),
      onArrayEnd: close,
      onObjectEnd: close,
      onObjectProperty(name: string): void {
        key = name;
      },
      onLiteralValue(value: unknown, start, length, line): void {
        const position = { ...at(line), start, end: start + length };
        if (typeof value === "string") add({ kind: "text", text: value, ...position });
        else {
          const kind = value === null ? "null" : typeof value === "number" ? "number" : "boolean";
          add({ kind, text: text.slice(start, position.end), ...position });
        }
      },
      onError(code, start, length, line): void {
        refuseStrayLines(text, file);
        const found = length === 0 ? "the end of the file" : quote(text.slice(start, start + length));
        throw errorAt(at(line), `broken JSON: ${CAUSES[printParseErrorCode(code)] ?? "cannot read"} ${found}.`);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  const [value] = root.items;
  if (!value) throw errorAt(root, "the file is empty, but it should hold JSON.");
  return value;
}
