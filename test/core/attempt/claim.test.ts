import { expect, test } from "vitest";
import { contract } from "../../../src/core/attempt/contract.js";
import { readClaim } from "../../../src/core/attempt/final-message.js";
import { DEFAULT_HABIT } from "../../../src/core/message/habit.js";
import { jobOf, task } from "../../support/core.js";

test.each([
  ["<promise>DONE</promise>", { kind: "done" }],
  ["**<Promise> complete </Promise>**", { kind: "done" }],
  ["<promise>TASK-007:DONE</promise>", { kind: "done", id: "TASK-007" }],
  [
    "<promise>DONE</promise> or rather <promise>BLOCKED: no `db`\nat all</promise>",
    { kind: "blocked", text: "no `db`\nat all" },
  ],
  ["<promise>DECIDE:is it:DONE</promise>", { kind: "decide", text: "is it:DONE" }],
  ["<promise>NO_CHANGE:there already</promise>", { kind: "no-change", text: "there already" }],
  ["<promise>WAITS:T2</promise>", { kind: "waits", text: "T2" }],
  ["<promise>SOON</promise>", { kind: "unknown", text: "SOON" }],
  ["I will say `<promise>DONE</promise>` later", { kind: "none" }],
  ["``a ` <promise>DONE</promise>``", { kind: "none" }],
  ["````\n```\n<promise>DONE</promise>\n````", { kind: "none" }],
  ["~~~\r\n<promise>BLOCKED:x</promise>\r\n~~~\r\n<promise>DONE</promise>", { kind: "done" }],
  ["A stray ` and a <promise> tag.\n<promise>DONE</promise>", { kind: "done" }],
  ["Everything is done and complete.", { kind: "none" }],
])("the last tag outside code counts: %j", (message, claim) => {
  expect(readClaim(message).claim).toEqual(claim);
});

test("the summary is the message without its tags", () => {
  expect(readClaim("Added it.\n\n<promise>DONE</promise>\n").summary).toBe("Added it.");
});

test("an agent that echoes the contract claims nothing", () => {
  const text = contract(jobOf(task("T1")), [], { shown: [task("T2")], count: 1 }, { habit: DEFAULT_HABIT });
  expect(text).toContain("<promise>DONE</promise>");
  expect(readClaim(text).claim).toEqual({ kind: "none" });
});

test.each([
  "\x1b[1m<promise>\x1b[32mDONE\x1b[0m</promise>",
  "<prom\x1b[0mise>DONE</\x1b[2Kpromise>\r\n",
  "<promise>\x1b]8;;file:///a\x07DONE\x1b]8;;\x07</promise>",
])("terminal escapes do not hide the tag in %j", (message) => {
  expect(readClaim(message)).toEqual({ claim: { kind: "done" }, summary: "" });
});
