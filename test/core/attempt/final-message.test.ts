import { expect, test } from "vitest";
import { readProposals } from "../../../src/core/attempt/final-message.js";

test.each([
  '<lesson file="a.js">Use `npm ci`.</lesson>',
  "<Lesson file='a.js' >\n  Use `npm ci`.\n</Lesson>",
  "<lesson file=a.js>Use `npm ci`.</lesson>",
  "<lesson file=“a.js”>Use `npm ci`.</lesson>",
])("%j is a lesson, and no part of the summary", (tag) => {
  expect(readProposals(`Did it.\n${tag}\n<subject>fix: it</subject>\nBye`)).toEqual({
    proposals: { subject: "fix: it", lessons: [{ file: "a.js", text: "Use `npm ci`." }] },
    rest: "Did it.\nBye",
  });
});

test("a tag in code, as in an echoed prompt, proposes nothing", () => {
  const echo = '`<subject>type: what</subject>`\n```\n<lesson file="PATH">one sentence</lesson>\n```';
  expect(readProposals(echo)).toEqual({ proposals: { subject: undefined, lessons: [] }, rest: echo });
});
