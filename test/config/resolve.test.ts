import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { beforeEach, describe, expect, test } from "vitest";
import { generated } from "../../scripts/generate.js";
import { addOptionFlags, givenFlags } from "../../src/config/flags.js";
import { givenInputs } from "../../src/config/names.js";
import { resolveOptions } from "../../src/config/resolve.js";

let cwd = "";
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), "ralph-config-"));
  return () => rmSync(cwd, { recursive: true });
});

function config(content, directory = ".", name = "ralph.yml") {
  mkdirSync(join(cwd, directory, ".agent"), { recursive: true });
  writeFileSync(join(cwd, directory, ".agent", name), content);
}

function flags(args = [], names = undefined) {
  const command = new Command().exitOverride().configureOutput({ writeErr() {} });
  addOptionFlags(command, names);
  command.parse(args, { from: "user" });
  return resolveOptions({ given: givenFlags(command), givenAs: "flag", cwd, inActions: false });
}

function inputs(values = {}) {
  const env = Object.fromEntries(Object.entries(values).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]));
  return resolveOptions({ given: givenInputs({ PATH: "/bin", ...env }), givenAs: "input", cwd, inActions: true });
}

const invalid = (text) => expect.objectContaining({ outcome: "invalid", message: expect.stringContaining(text) });
const named = (...commands) => commands.map((command) => ({ name: command, command }));

test("only a run in Actions pushes and has a time limit by default", () => {
  const shared = { "max-iterations": 10, "iteration-timeout": 2_700_000, checks: undefined, protect: [] };
  expect(flags()).toMatchObject({ ...shared, push: false, "max-time": Number.POSITIVE_INFINITY });
  expect(inputs()).toMatchObject({ ...shared, push: true, "max-time": 19_800_000 });
});

test("a flag or input beats the file, unless it is empty", () => {
  config("max-iterations: 4\nmax-attempts: 5\npush: true\nmodel:\nbase: ~\n");
  expect(flags(["-n", "2"])).toMatchObject({ "max-iterations": 2, "max-attempts": 5, push: true, model: undefined });
  expect(flags(["--no-push"])).toMatchObject({ push: false, base: undefined });
  expect(inputs({ "max-iterations": " ", "max-attempts": "1" })).toMatchObject({
    "max-iterations": 4,
    "max-attempts": 1,
  });
});

test.each([
  "models:\n  work: a\n  review: b\n",
  "models:\n  - work: a\n  - review: b\n",
  "models: {work: a, review: b}",
])("%j names models, and the flag --model beats its work model", (text) => {
  config(text);
  expect(flags().models).toEqual({ work: "a", review: "b" });
  expect(flags(["--model", "c"])).toMatchObject({ model: "c", models: { work: undefined, review: "b" } });
});

describe("flags", () => {
  test("every spelling of a flag sets the same option", () => {
    expect(flags(["--max", "7", "--think", "high", "-a", "other", "--push"])).toMatchObject({
      "max-iterations": 7,
      "reasoning-effort": "high",
      agent: "other",
      push: true,
    });
    expect(flags(["--check", "a", "--checks", "b", "--check", "c"]).checks).toEqual(named("a", "b", "c"));
    expect(flags(["--once"])["max-iterations"]).toBe(1);
    expect(() => flags(["--once", "-n", "3"])).toThrow("cannot be used with");
  });

  test("a command takes only the flags that it names, and never a token", () => {
    expect(flags(["--tasks", "a.json"], ["tasks"]).tasks).toBe("a.json");
    expect(() => flags(["--once"], ["tasks"])).toThrow("unknown option");
    expect(() => flags(["--github-token", "x"])).toThrow("unknown option");
  });

  test("arguments given as an array reach the agent as they are", () => {
    const args = ["--note", " two\nlines ", ""];
    const options = resolveOptions({
      given: { "agent-args": args, checks: [] },
      givenAs: "flag",
      cwd,
      inActions: false,
    });
    expect(options).toMatchObject({ "agent-args": args, checks: undefined });
  });

  test.each([
    [["-n", "0"], '--max-iterations must be a whole number from 1 up, not "0".'],
    [["--max-credits", "5,000"], 'not "5,000"'],
    [["--max-time", "5h30"], 'such as 90s, 45m or 5h30m, not "5h30"'],
    [["--max-time", "1000h"], "at most 576h"],
    [["--check-timeout", "0"], "longer than zero"],
    [["--on-question", "stpo"], 'Did you mean "stop"?'],
    [["--check", "none", "--check", "a"], 'both "none" and a command'],
    [["--pass-env", "KEY=hunter2"], 'not "KEY=…"'],
    [["-C", "missing"], '--working-directory must be a directory, not "missing"'],
  ])("%j is refused", (args, message) => {
    expect(() => flags(args)).toThrow(invalid(message));
  });
});

describe("inputs", () => {
  test.each(Object.entries({ 90: 90_000, "250ms": 250, "1.5h": 5_400_000, "1h 2m 3s": 3_723_000, 0: 0 }))(
    "the duration %s is %d ms",
    (text, ms) => expect(inputs({ "retry-wait": text })["retry-wait"]).toBe(ms),
  );

  test("a list is one item a line", () => {
    const options = inputs({
      checks: "# fast first\r\nnpm run lint\r\n\r\nnpm test \\\r\n  --silent\r\n",
      setup: "None",
      notify: "@maintainer, org/team",
      "agent-args": "--note\ntwo words\n",
    });
    expect(options).toMatchObject({
      checks: named("npm run lint", "npm test --silent"),
      setup: [],
      notify: ["maintainer", "org/team"],
      "agent-args": ["--note", "two words"],
    });
  });

  test.each([
    [{ max_iterations: "" }, 'no option "max_iterations". Did you mean "max-iterations"?'],
    [{ think: "high" }, 'Did you mean "reasoning-effort"?'],
    [{ push: "maybe" }, 'The input "push" must be true or false, not "maybe".'],
    [{ protect: "- docs/**" }, "without dashes or commas"],
    [{ checks: "# npm test" }, "holds no command"],
  ])("%j is refused", (values, message) => {
    expect(() => inputs(values)).toThrow(invalid(message));
  });
});

describe("the config file", () => {
  test("is found in the working directory under either name, but not both", () => {
    config("model: inner", "app", "ralph.yaml");
    expect(flags(["-C", "app"]).model).toBe("inner");
    config("", "app");
    expect(() => flags(["-C", "app"])).toThrow(invalid("Keep one"));
  });

  test.each(["", "# nothing yet\n", "---\n"])("may be just %j", (text) => {
    const defaults = flags();
    config(text);
    expect(flags()).toEqual(defaults);
  });

  test("keeps values as they were typed", () => {
    config("agent-version: 1.10\nname: 007\nchecks: [true]\nsetup: []\n");
    expect(flags()).toMatchObject({ "agent-version": "1.10", name: "007", checks: named("true"), setup: [] });
  });

  test("in the reference works, with its named checks", () => {
    config(/```yaml\n(.*?)```/s.exec(generated()["docs/options.md"])[1]);
    expect(flags().checks[0]).toEqual({ name: "unit", command: "npm test" });
  });

  const text = "name: café\nchecks: |\n  a\n  b\n";
  test.each([
    ["a BOM", `\uFEFF${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["UTF-16LE", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ])("with %s reads like a clean one", (_, content) => {
    config(content);
    expect(flags()).toMatchObject({ name: "café", checks: named("a", "b") });
  });

  test("in UTF-16 with no BOM is refused, since its encoding could only be guessed", () => {
    config(Buffer.from(text, "utf16le"));
    expect(() => flags()).toThrow(invalid("UTF-16 with no byte order mark. Save the file as UTF-8."));
  });

  test.each([
    ["max-iteration: 3", 'there is no option "max-iteration". Did you mean "max-iterations"?'],
    ["max-iterations: ten", '"max-iterations" must be a whole number from 1 up, not "ten".'],
    ["model: [a, b]", '"model" takes one value, not a list.'],
    ["github-token: x", '"github-token" cannot be given in the config file. Give it as an input'],
    ["working-directory: x", '"working-directory" cannot be given in the config file.'],
    ["name: again", 'cannot read "name: again". Map keys must be unique'],
    ["checks: ! grep TODO a", 'cannot read "checks: ! grep TODO a". Put a value that starts with "!" in quotes.'],
    ["protect: *.lock", 'cannot read "protect: *.lock". Put a value that starts with "*" in quotes.'],
    ["checks: a\n  b", 'cannot read "checks: a". YAML joins it with the next line.'],
    ["checks: [echo a: b]", 'cannot read "checks: [echo a: b]". Text belongs here.'],
    ["<<<<<<< HEAD\nmodel: a", "this is a merge conflict marker."],
    ["model: café", "this is not UTF-8"],
  ])("with %j is refused at its line, even when a flag overrides it", (line, message) => {
    config(Buffer.from(`name: a\n${line}\n`, "latin1"));
    expect(() => flags(["-n", "1"])).toThrow(invalid(`.agent/ralph.yml:2: ${message}`));
  });
});

test("a check in the config file may name its paths", () => {
  config("checks:\n  - make\n  - { run: make web, paths: web/ }\n");
  expect(flags().checks).toEqual([...named("make"), { name: "make web", command: "make web", paths: ["web/"] }]);
  config("checks:\n  run: make\n  paths: [web]\n");
  expect(flags().checks).toEqual([{ name: "make", command: "make", paths: ["web"] }]);
});

test.each([
  ["web: { run: make, path: [web] }", 'Did you mean "paths"'],
  ["web: { paths: [web] }", 'no command for "web"'],
  ['web: { run: make, paths: ["!docs"] }', "match nothing"],
])("checks of %s are refused", (text, message) => {
  config(`checks:\n  ${text}\n`);
  expect(() => flags()).toThrow(invalid(message));
});

test.each([
  [["--max-time", "soon"], /--max-time.*"soon"/],
  [["--confirm", "--parallel", "2"], /--parallel 1/],
  [["--prompt", "x", "--tasks", "y.json"], /not both/],
  [["--promise", "x"], /needs "prompt"/],
])("the flags %j are refused", (args, message) => {
  expect(() => flags(args)).toThrow(
    expect.objectContaining({ outcome: "invalid", message: expect.stringMatching(message) }),
  );
});
