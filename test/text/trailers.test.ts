import { expect, test } from "vitest";
import { markReader } from "../../src/text/trailers.js";

const landed = (id: number) => `feat: thing ${id}\n\n* A list\n* in the body\n\nRalph-Task: ${id}\n`;
const revert = (subject: string, verb = "Revert") => `${verb} "${subject}"\n\nThis reverts commit abc.\n`;
const onGitHub = (...messages: string[]) => `Things (#9)\n\n${messages.map((text) => `* ${text}`).join("\n")}`;
const byGit = (...messages: string[]) =>
  `Things (#9)\n\n${messages
    .map((text) => `commit ${"a".repeat(40)}\nAuthor: A\nDate: Today\n\n${text.replace(/^(?=.|\n)/gm, "    ")}`)
    .reverse()
    .join("\n")}`;

const doneAfter = (...messages: string[]) => Object.fromEntries(messages.flatMap(markReader()));

test("a person's revert opens a task, until they reapply it", () => {
  const reverted = [landed(1), landed(2), revert("feat: thing 1")];
  expect(doneAfter(...reverted)).toEqual({ 1: false, 2: true });
  expect(doneAfter(...reverted, revert("feat: thing 1", "Reapply"))).toEqual({ 1: true, 2: true });
});

test.each([
  ["GitHub", onGitHub],
  ["git", byGit],
])("a person's revert counts in a squash by %s, and so does a revert of that squash", (_, squash) => {
  const reverted = [landed(1), landed(2), revert("feat: thing 1")];
  expect(doneAfter(squash(...reverted))).toEqual({ 1: false, 2: true });
  expect(doneAfter(squash(...reverted, landed(1)))).toEqual({ 1: true, 2: true });
  expect(doneAfter(squash(...reverted), revert("Things (#9)"))).toEqual({ 1: false, 2: false });
});
