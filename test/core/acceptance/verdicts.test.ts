import { expect, test } from "vitest";
import { readVerdicts } from "../../../src/core/acceptance/verdicts.js";

const exists = async (path: string) => ["web/a.js", "README.md"].includes(path);
const read = (message: string) => readVerdicts(message, { count: 2, cwd: "/work/web", directory: "web", exists });
const finding = (id: string, file: string) =>
  `<criterion id="${id}" verdict="not met" file="${file}">a < b</criterion>`;

test.for(["a.js", "./a.js:12", "web/a.js#L3-L9", "`a.js`", "/work/web/a.js"])("a finding may cite %s", async (file) => {
  expect([...(await read(finding("C2", file))).said]).toEqual([
    [2, { verdict: "not met", file: "web/a.js", note: "a < b" }],
  ]);
});

test.for([
  ["C1", "b.js"],
  ["C1", ""],
  ["C1", "/elsewhere/a.js"],
  ["C3", "a.js"],
  ["C0", "a.js"],
  ["style", "a.js"],
])("a finding on %s in %j is dropped", async ([id, file]) => {
  expect(await read(finding(id, file))).toEqual({ said: new Map(), dropped: 1 });
});

test("tags are read as models write them, and the last on a criterion counts", async () => {
  const message = `${finding("C1", "a.js")}\n\`\`\`\n<criterion verdict='Met' id=1>\n<Criterion id="c2" verdict="NOT_MET" file="../README.md" />\n\`\`\``;
  expect(Object.fromEntries((await read(message)).said)).toEqual({
    1: { verdict: "met" },
    2: { verdict: "not met", file: "README.md" },
  });
  expect((await read('<criterion id="C1" verdict="mostly met">Hm.</criterion>')).said.get(1).verdict).toBe(
    "not judged",
  );
});
