import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { generated } from "../../scripts/generate.js";
import { namesFor } from "../../src/config/options.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test.each(Object.entries(generated()))("%s matches the table of options", (path, text) => {
  expect(read(path), "Run: npx tsx scripts/generate.ts").toBe(text);
});

test("every option is an input, and only the tokens have a default that would beat the config file", () => {
  const { inputs } = parse(read("action.yml"));
  expect(Object.keys(inputs)).toEqual(namesFor("input"));
  expect(namesFor("input").filter((name) => "default" in inputs[name])).toEqual([
    "matrix-size",
    "github-token",
    "copilot-token",
  ]);
});
