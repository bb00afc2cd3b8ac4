import { expect, test } from "vitest";
import { typedFences, withoutCode, withoutComments, withoutHidden } from "../../src/text/markdown.js";

test.each([
  ["a `b` c `` ` `` d ` e ` f", "a     c         d       f"],
  ["a ` b\nc ` d", "a ` b\nc ` d"],
  ["<tag>\n```\nb\n```\nc", "<tag>\n   \n \n   \nc"],
  ["a\n      ~~~\n      b\n      ~~~\n    c", `a\n${" ".repeat(9)}\n${" ".repeat(7)}\n${" ".repeat(9)}\n    c`],
  ["> ```\n> b\nc", "     \n   \nc"],
])("code is blanked out, and the rest keeps its offsets: %j", (text, blanked) => {
  expect(withoutCode(text)).toBe(blanked);
});

test("a fence says whether it is closed", () => {
  const closed = (text) => typedFences(text).map((fence) => fence.closed);
  expect(["```\n```", "```\n\n```\n", "```", "```\na\n", "````\n```"].flatMap(closed)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test.each([
  ["> - a `x`\n>   b `<!-- c -->` <!-- d -->", "> - a `x`\n>   b `<!-- c -->` "],
  ["`a | <!-- b -->`", "`a | <!-- b -->`"],
  ["a | b\n-|-\n`c | <!-- d -->`", "a | b\n-|-\n`c | `"],
  ["[a](<`>) <!-- b --> `", "[a](<`>)  `"],
])("a comment is kept only where GitHub shows it: %j", (text, shown) => {
  expect(withoutComments(text)).toBe(shown);
});

test("an unused link definition is hidden, whatever it points to and whatever stands above it", () => {
  const deep = `${"- ".repeat(5000)}a\n\n`;
  expect(withoutHidden(`${deep}[b]: javascript:c\n`)).toBe(`${deep}\n`);
});
