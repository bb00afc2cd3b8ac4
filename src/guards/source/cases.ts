import { type Code, outerOffsets, type Span } from "./code.js";

/** Ends at the bracket that opens a list of cases. */
const LIST =
  /\bparametrize\(\s*(?:"+|\([^()]*\)|\[[^[\]]*\])\s*,\s*[[(]|\.(?:each|for)\(\s*\[|@(?:Value|Csv)Source\(\s*(?:\w+\s*=\s*)?\{/g;
/** Starts at an annotation that is one case. */
const SINGLE = /\[(?:InlineData|TestCase|DataRow)\(|#\[(?:test_)?case[(:]/g;

/** The cases of a parameterized test, each with its comma. `head` is what stands before the test's name. */
export function caseSpans(code: Code, head: Span): Span[] {
  const { shape, partners } = code;
  const text = shape.slice(head.start, head.end);
  const singles = [...text.matchAll(SINGLE)].map(({ index }): Span => {
    const start = head.start + index;
    return { start, end: (partners.get(shape.indexOf("[", start)) ?? start) + 1 };
  });
  const rows = [...text.matchAll(LIST)].flatMap(({ index, 0: { length } }): Span[] => {
    const start = head.start + index + length;
    const end = partners.get(start - 1) ?? start;
    const cuts = [...outerOffsets(code, { start, end })].filter((at) => shape[at] === ",").map((at) => at + 1);
    return [start, ...cuts].map((from, row) => ({ start: from, end: cuts[row] ?? end }));
  });
  return [...singles, ...rows]
    .filter(({ start, end }) => shape.slice(start, end).trim())
    .sort((a, b) => a.start - b.start);
}

/** Where the rows of tables are: `{…}` as an element of a list. An outer row comes before those inside it. */
function rowsIn(tokens: readonly string[]): Span[] {
  const rows: Span[] = [];
  const open: number[] = [];
  for (const [at, token] of tokens.entries()) {
    if (/^[([{]$/.test(token)) open.push(at);
    const start = /^[)\]}]$/.test(token) ? open.pop() : undefined;
    if (start === undefined || token !== "}") continue;
    const isElement = /^[[{,]$/.test(tokens[start - 1] ?? "") && /^[[{]$/.test(tokens[open.at(-1) ?? -1] ?? "");
    if (isElement) rows.push({ start, end: at + 1 });
  }
  return rows.sort((a, b) => a.start - b.start);
}

/** Whether the code is as it was, but for new rows in a table of cases. */
export function onlyGainsRows(old: readonly string[], now: readonly string[]): boolean {
  const textOf = (tokens: readonly string[]): string => tokens.filter((token) => token !== ",").join(" ");
  const known = new Set(rowsIn(old).map(({ start, end }) => textOf(old.slice(start, end))));
  const kept = [...now];
  for (const { start, end } of rowsIn(now)) if (!known.has(textOf(now.slice(start, end)))) kept.fill(",", start, end);
  return textOf(kept) === textOf(old);
}
