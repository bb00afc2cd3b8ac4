import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { namesFor, rowOf } from "../../src/config/options.js";
import { configText } from "../../src/setup/starter-files.js";
import { readmeBlock } from "../act/act.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const ajv = new Ajv({ allowUnionTypes: true });
const [config, tasks] = ["config", "tasks"].map((name) => {
  const validate = ajv.compile(JSON.parse(read(`schemas/${name}.json`)));
  return (value) => (validate(value) ? "valid" : ajv.errorsText(validate.errors));
});

test("the list's schema accepts the README's list and the demo's, bare or wrapped", () => {
  const list = JSON.parse(readmeBlock("json"));
  for (const value of [list, { tasks: list }, JSON.parse(read("demo/sample/.agent/tasks.json"))])
    expect(tasks(value)).toBe("valid");
});

test.each([[[{ titel: "A" }]], [[{ id: "A", passes: "no" }]], [[{ id: "A", dependencies: "B" }]], [{ task: [] }]])(
  "the list's schema rejects %j",
  (value) => expect(tasks(value)).not.toBe("valid"),
);

test("the config's schema accepts what init writes, the manual's example and every default", () => {
  const texts = [
    configText({ checks: [], leftOut: [{ command: "a\nb: c", reason: "it is odd" }], tasks: undefined, openTasks: 0 }),
    configText({ checks: ["npm test"], setup: ["npm ci"], tasks: "tasks.yml", openTasks: 20 }),
    configText({ checks: [], tasks: undefined, openTasks: 0 }),
    /```yaml\n(.*?)```/s.exec(read("docs/options.md"))[1],
    ...namesFor("file")
      .filter((name) => typeof rowOf(name).default === "string")
      .map((name) => `${name}: ${rowOf(name).default}`),
  ];
  for (const text of texts) expect(config(parse(text)), text).toBe("valid");
});

test.each(["max-iteratons: 3", "max-iterations: 0", "agent: nobody", "max-time: soon", "mode: doctor"])(
  "the config's schema rejects %s",
  (text) => expect(config(parse(text))).not.toBe("valid"),
);
