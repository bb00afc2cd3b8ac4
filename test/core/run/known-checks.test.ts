import { expect, test } from "vitest";
import { dueChecks, KnownChecks } from "../../../src/core/run/known-checks.js";

const JOB = { checks: [], fixesBranch: false };

test("checks with one command keep their own paths", async () => {
  const checks = ["web", "api"].map((name) => ({ name, command: "make test", paths: [name] }));
  const known = new KnownChecks({ directory: "", context: async () => ({ checks }) });
  await known.learn("first");
  await known.learn("second");
  expect(await known.forChange(JOB, ["api/a.go"])).toEqual([checks[1]]);
});

test.each([
  ["app/(shop)", "app/(shop)/page.tsx", 1],
  ["app/(shop)/**/*.tsx", "app/(shop)/cart/page.tsx", 1],
  ["app/[id]/", "app/[id]/page.tsx", 1],
  ["app/@(shop|blog)", "app/blog/page.tsx", 1],
  ["app/(shop|blog)", "app/blog/page.tsx", 1],
  ["app/(shop)", "app/page.tsx", 0],
])("with the path %s, a change to %s runs %i checks", async (glob, path, count) => {
  expect(await dueChecks([{ name: "a", command: "a", paths: [glob] }], JOB, [path], "")).toHaveLength(count);
});
