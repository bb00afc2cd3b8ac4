import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { printable } from "../../../text/untrusted.js";

function descendants(root: Nodes): Nodes[] {
  const found = [root];
  for (const node of found) if ("children" in node) for (const child of node.children) found.push(child);
  return found;
}

const spanOf = ({ position }: Nodes): [number, number] => [position?.start.offset ?? 0, position?.end.offset ?? 0];

/** Without control characters, or the invisible copy of ASCII that models can read. */
export const legible = (text: string): string => printable(text).replace(/[\u{e0000}-\u{e007f}]/gu, "");

/** An issue's body without what GitHub does not show: HTML comments outside code, and unused link definitions. */
export function visibleBody(body: string): string {
  const text = legible(body);
  if (!/<!--|\]:/.test(text)) return text.trim();
  const nodes = descendants(fromMarkdown(text));
  const used = new Set(nodes.map((node) => ("referenceType" in node ? node.identifier : undefined)));
  // In a table, a bar ends a code span.
  const code = nodes
    .filter((node) => node.type === "code" || (node.type === "inlineCode" && !node.value.includes("|")))
    .map(spanOf);
  const hidden = nodes.filter((node) => node.type === "definition" && !used.has(node.identifier)).map(spanOf);
  for (let start = text.indexOf("<!--"); start >= 0; ) {
    let end = code.find(([from, to]) => from <= start && start < to)?.[1];
    if (end === undefined) {
      const close = text.indexOf("-->", start + 2);
      end = close < 0 ? text.length : close + 3;
      hidden.push([start, end]);
    }
    start = text.indexOf("<!--", end);
  }
  let [shown, at] = ["", 0];
  for (const [from, to] of hidden.sort((a, b) => a[0] - b[0])) {
    shown += text.slice(at, from);
    at = Math.max(at, to);
  }
  return (shown + text.slice(at)).trim();
}
