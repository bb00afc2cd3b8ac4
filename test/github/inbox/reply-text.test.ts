import { expect, test } from "vitest";
import { commandsIn } from "../../../src/github/inbox/reply-text.js";

const ORIGINAL = "Decide: T1\n\nA or B?\n\n/ralph skip T1\n\n—\nReply to this email directly, view it on GitHub.";
const QUOTED = ORIGINAL.replace(/^/gm, "> ");
const BOT = "github-actions[bot] ***@***.***>";
const GMAIL = `On Tue, Dec 1, 2026 at 9:14\u202fAM ${BOT} wrote:`;

const LAYOUTS = {
  "by itself": "TEXT",
  "under a quote": `${QUOTED}\n\nTEXT`,
  "right under a quote": `${QUOTED}\nTEXT`,
  "over a quote": `TEXT\n\n${QUOTED}`,
  "from Gmail": `TEXT\n\n${GMAIL}\n\n${QUOTED}`,
  "from Gmail, wrapped": `TEXT\n\n${GMAIL.replace(" ***@", " <\n***@")}\n\n${QUOTED}`,
  "from Gmail, with the last word wrapped": `TEXT\n\n${GMAIL.replace(" wrote", "\nwrote")}\n\n${QUOTED}`,
  "from Gmail, under the original": `${GMAIL}\n\n${QUOTED}\n\nTEXT\n\n-- \nmaintainer`,
  "from Gmail in Spanish": `TEXT\n\nEl mar, 1 dic 2026 a las 9:14, github-actions escribió:\n\n${QUOTED}`,
  "from Gmail in German": `TEXT\n\nAm Di., 1. Dez. 2026 um 09:14 Uhr schrieb github-actions[bot] <\n***@***.***>:\n\n${QUOTED}`,
  "from Gmail in Japanese": `TEXT\n\n2026年12月1日(火) 9:14 ${BOT}:\n\n${QUOTED}`,
  "from Apple Mail": `TEXT\n\nSent from my iPhone\n\n> On Dec 1, 2026, at 09:14, ${BOT} wrote:\n> \n> \ufeff\n${QUOTED}`,
  "from Apple Mail, with no quote marks": `TEXT\n\nOn 1 Dec 2026, at 09:14, ${BOT} wrote:\n\n${ORIGINAL}`,
  "from Outlook": `TEXT\n\n________________________________\nFrom: ${BOT}\nSent: Tuesday\n\n${ORIGINAL}`,
  "from Outlook, with no rule": `TEXT\n\nFrom: github-actions\nSent: Tuesday\nTo: acme/widgets\n\n${ORIGINAL}`,
  "from Outlook in German": `TEXT\n\nVon: github-actions\nGesendet: Dienstag\n\n${ORIGINAL}`,
  "from Outlook on a phone": `TEXT\n\nGet Outlook for iOS\n\n-----Original Message-----\n${ORIGINAL}`,
  "with a sign-off": "TEXT\n\nBest regards,\nmaintainer\nAcme",
  "with hidden text": "<!-- a note -->\nTEXT\n<!--\n/ralph skip T1\n-->",
};

test.each(Object.entries(LAYOUTS))("only what the person wrote is read from a reply %s", (_, layout) => {
  for (const end of ["\n", "\r\n"]) {
    const read = (text) => commandsIn(layout.replace("TEXT", text).replaceAll("\n", end), ["q"]);
    expect(read("Use B.\n\nIt is faster.")).toMatchObject([{ kind: "answer", text: "Use B.\n\nIt is faster." }]);
    expect(read("/Ralph RETRY t1")).toEqual([{ kind: "retry", id: "t1" }]);
    expect(read("")).toEqual([]);
  }
});

test.each([
  "Use this:\n```sh\n/ralph skip T1\n> out\n--\n```\nand no more.",
  "````md\n```\n/ralph skip T1\n```\n````",
  "Start the file with `<!--` and end it with `-->`.",
  "```html\n<!-- keep -->\n```",
  "From: noreply@example.com is the sender to use.",
  "On port 8080, as I wrote:\nit must be free.",
  "Thanks,\nB is fine.",
  "/api/v2 is the prefix",
  "/status is the route",
  "/graph shows it",
  "Say /ralph skip T1 only as a last resort.",
])("an answer is kept whole: %j", (text) => {
  expect(commandsIn(text, ["q"])).toMatchObject([{ kind: "answer", text }]);
});

test("several commands count in order, and a text runs to the next command", () => {
  expect(commandsIn("/ralph steer Use ```x``` here.\nAnd tabs.\n/ralph: skip T2\n  /RALPH resume 5.")).toEqual([
    { kind: "steer", text: "Use ```x``` here.\nAnd tabs." },
    { kind: "skip", id: "T2" },
    { kind: "resume", iterations: 5 },
  ]);
});

test("a bare command takes the text above it", () => {
  expect(commandsIn("The label is wrong.\n\n/ralph fix", ["q"])).toEqual([
    { kind: "fix", text: "The label is wrong." },
  ]);
});

test.each(["`/ralph skip T1`", "/raplh skip T1", "\\ralph skip T1", "/ ralph skip T1", "/skip T1"])(
  "%s is neither obeyed nor taken for an answer",
  (text) => {
    expect(commandsIn(text, ["q"])).toEqual([{ kind: "mistake", text: expect.stringContaining("`/ralph skip`") }]);
  },
);

test("people talking is no reply", () => {
  expect(commandsIn("@colleague shall we?\n/ralph skip T1", ["q"])).toEqual([]);
  expect(commandsIn("Looks good.", [])).toEqual([]);
  expect(commandsIn("/ralphie skip T1\n/ralph-runner is the folder")).toEqual([]);
});
