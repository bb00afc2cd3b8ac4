import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { LIMITS, refuseTooMany } from "./file-source.js";
import { faultAt } from "./value.js";

export interface Heading {
  depth: number;
  text: string;
  line: number;
  start: number;
  /** Where its text ends. */
  textEnd: number;
  /** Where its section ends. */
  end: number;
}

export interface Box {
  /** What stands between the brackets, and where. */
  mark: string;
  markAt: number;
  /** The rest of its first paragraph. */
  text: string;
  line: number;
  /** The whole list item. */
  start: number;
  end: number;
  /** Whether it is inside another box's item. */
  nested: boolean;
  /** The headings that it stands under, outermost first. */
  under: Heading[];
}

/** Only the blocks matter here, and inline syntax is where a parser can be made slow. */
const INLINE = [
  "attention",
  "autolink",
  "characterReference",
  "codeText",
  "definition",
  "htmlText",
  "labelEnd",
  "labelStartImage",
  "labelStartLink",
];
const BOX = /^\[( *|[xX✓✔~/>!-]| [xX] ?|[xX] )\](?![([])/;

function refuseUnreadable(text: string, path: string): void {
  const lineOf = (offset: number): { where: string } => ({
    where: `${path}:${text.slice(0, offset).split("\n").length}`,
  });
  const deep = new RegExp(
    `^(?:(?:[ \\t]*(?:>|[-*+] |\\d+[.)] )){${LIMITS.depth}}|[ \\t]{${LIMITS.depth * 4},}[-*+] )`,
    "m",
  ).exec(text);
  if (deep) throw faultAt(lineOf(deep.index), `this is nested more than ${LIMITS.depth} levels deep.`);
  const conflict = /^<{7}( .*)?\r?$/m.exec(text);
  if (conflict && /^>{7}( |\r?$)/m.test(text))
    throw faultAt(lineOf(conflict.index), "this is a merge conflict marker. Finish the merge.");
  refuseTooMany(text.match(/^[-*+] +\[[ xX]\]/gm)?.length ?? 0, path);
}

/** The headings and checkboxes of a Markdown file. Those in fences and comments are not part of it. */
export function outline(text: string, path: string): { headings: Heading[]; boxes: Box[] } {
  refuseUnreadable(text, path);
  const headings: Heading[] = [];
  const boxes: Box[] = [];
  let under: Heading[] = [];
  const span = (node: Nodes | undefined): [number, number] => [
    node?.position?.start.offset ?? 0,
    node?.position?.end.offset ?? 0,
  ];

  function walk(node: Nodes, nested: boolean): void {
    const [start, end] = span(node);
    const line = node.position?.start.line ?? 1;
    if (node.type === "heading" && !nested) {
      for (const open of under) if (open.depth >= node.depth) open.end = start;
      const [from, textEnd] = [span(node.children[0])[0], span(node.children.at(-1))[1]];
      const heading = { depth: node.depth, text: text.slice(from, textEnd), line, start, textEnd, end: text.length };
      under = [...under.filter(({ depth }) => depth < node.depth), heading];
      headings.push(heading);
      return;
    }
    const [from, to] =
      node.type === "listItem" && /^(paragraph|heading)$/.test(node.children[0]?.type ?? "")
        ? span(node.children[0])
        : [0, 0];
    const box = BOX.exec(text.slice(from, to));
    if (box)
      boxes.push({
        mark: box[1] ?? "",
        markAt: from + 1,
        text: text.slice(from + box[0].length, to),
        line,
        start,
        end,
        nested,
        under,
      });
    if ("children" in node && node.type !== "paragraph")
      for (const child of node.children) walk(child, nested || box !== null);
  }

  walk(fromMarkdown(text, { extensions: [{ disable: { null: INLINE } }] }), false);
  return { headings, boxes };
}
