import fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { expect, test } from "vitest";
import { questionComment } from "../../src/report/comments.js";
import { digestComment, jobSummary } from "../../src/report/digest.js";
import { BODY_LIMIT } from "../../src/report/markers.js";
import { pullSection } from "../../src/report/pull-request/section.js";
import { landing, parking, stateOf, task } from "../support/core.js";

const URL = "https://github.example/acme/widgets";
const render = (markdown: string) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

function bodies(text: string) {
  const tasks = [task("T1", { title: text }), task("T2", { title: text }), task("T3")];
  const state = stateOf(
    tasks,
    ...landing("T1", { flags: [text], checks: [text], contents: { dependencies: [text], screenshots: [text] } }),
    ...parking("T2", { title: text, text, tried: text }),
    { type: "run-ended", at: 1, outcome: "decide", detail: text },
  );
  const [question] = state.questions;
  return [
    pullSection(state, URL, BODY_LIMIT),
    questionComment(state, question, URL),
    questionComment(state, { ...question, closed: { by: "maintainer", text } }, URL),
    digestComment(state, state.run, 2),
    jobSummary({ outcome: "decide", iterations: 1, state }, [text]),
  ];
}

const pieces = [
  "@maintainer",
  "@acme/team",
  "&#64;maintainer",
  "closes #1",
  "Fixes: acme/x#2",
  "|",
  "\\",
  "`",
  "``",
  "```",
  "~~~",
  "\n",
  "\r",
  "\n\n",
  " ",
  "    ",
  "</details>",
  "<img src=x>",
  "<!-- ralph:end main -->",
  "<",
  ">",
  "![a](http://x.example/y)",
  "[a]: b",
  "# ",
  "---",
  "===",
  "*",
  "_",
  "a",
];
const hostile = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => `x${parts.join("")}x`);

test("agent text cannot mention people, close issues, forge markers, or break out of its cell, quote or fence", () => {
  const structure = (html: string) =>
    html.match(/<\/?(table|tr|td|details|summary|pre|blockquote|img|h\d|hr|sub|strong|em)\b/g);
  const harmless = bodies("plain").map((body) => structure(render(body)));
  fc.assert(
    fc.property(hostile, (text) => {
      const pages = bodies(text).map(render);
      expect(pages.map(structure)).toEqual(harmless);
      for (const page of pages) expect(page).not.toMatch(/(?<![a-z\d])@[a-z]|\b(closes|fixes):? (acme\/x)?#\d|<!--/i);
    }),
    { seed: 3, numRuns: 200 },
  );
});

test("the pull request leads with the commits that need review, the weightiest first, each with its reason and its link", () => {
  const landings = [
    { proof: { newTests: "fail without the change" }, contents: { screenshots: [".agent/screenshots/a (1).png"] } },
    { contents: { lines: 401 } },
    { proof: { newTests: "pass without the change" } },
    { contents: { dependencies: ["left-pad"] } },
    { proof: { newTests: "none", oldTests: "fail" } },
  ];
  const state = stateOf(
    landings.map((_, index) => task(`T${index}`)),
    { type: "attempt-started", job: "T1" },
    ...landings.flatMap((more, index) => landing(`T${index}`, { commit: `${index}`.repeat(40), ...more })),
  );
  const [inView, folded] = pullSection(state, URL, BODY_LIMIT).split("<details>");
  expect([...inView.matchAll(/^- \*\*T(\d).*commit\/\1{40}\)<br>⚠️ (.*)/gm)].map(([, , why]) => why)).toEqual([
    "An old test fails on the new code",
    "New dependency: left-pad",
    "Its new tests pass without the change",
    "Large: 401 changed lines<br>⚠️ Took 2 attempts",
  ]);
  expect(inView).not.toContain("T0");
  expect(pullSection({ ...state, tasks: [] }, URL, BODY_LIMIT)).toContain("Look at 4 of 5 commits");
  expect(render(folded)).toContain(
    `<img src="${URL}/blob/${"0".repeat(40)}/.agent/screenshots/a%20%281%29.png?raw=true"`,
  );
});

test("the digest counts each flaky check", () => {
  const { run, ...state } = stateOf(
    [task("T1")],
    { type: "flaked", checks: ["npm test", "npm run lint"] },
    { type: "flaked", checks: ["npm test"] },
  );
  expect(digestComment(state, run, 2)).toMatch(/Flaky checks.*\n- `npm test`: 2 times\n- `npm run lint`: 1 time\n/);
  expect(digestComment(state, { ...run, flakes: [] }, 2)).not.toContain("Flaky");
});

test("every body stays within GitHub's limits at 1,000 tasks, and what needs a person stays in view", () => {
  const long = "<*|&>".repeat(2000);
  const tasks = Array.from({ length: 1000 }, (_, index) => task(`T${index}`, { title: long }));
  const state = stateOf(
    tasks,
    ...tasks.slice(0, 700).flatMap(({ id }) => landing(id, { flags: [long, long], checks: [long] })),
    ...tasks.slice(700, 900).flatMap(({ id }) => parking(id, { title: long, text: long, tried: long })),
  );
  const section = pullSection(state, URL, 60_000);
  expect(section.length).toBeLessThanOrEqual(60_000);
  expect(section.replace(/<details>.*?<\/details>/gs, "").match(/T\d+/g)).toEqual(
    [0, 700].flatMap((from) => tasks.slice(from, from + 7).map(({ id }) => id)),
  );
  expect(section).toMatch(/\d+ tasks did not fit/);
  const answered = { ...state.questions[0], closed: { by: "maintainer", text: long } };
  expect(questionComment(state, answered, URL).length).toBeLessThan(BODY_LIMIT);
  expect(digestComment(state, state.run, 1).length).toBeLessThan(BODY_LIMIT);
  expect(Buffer.byteLength(jobSummary({ outcome: "decide", iterations: 1, state }, [long]))).toBeLessThan(1024 * 1024);
});
