import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { parse } from "yaml";
import { PROMPTS } from "../../../src/setup/starter-files.js";
import { DIST, taskList, World } from "../../support/world.js";

const WORKFLOW = ".github/workflows/ralph.yml";
const NODE = JSON.stringify({ scripts: { test: "node --test", lint: "eslint ." } });

async function project(finished, files) {
  const world = await World.create({ "README.md": "A project", ...files });
  finished(() => world.close());
  const dir = await world.clone();
  if (!files[WORKFLOW]) await world.git(dir, "rm", "--quiet", WORKFLOW);
  const read = (path) => readFileSync(join(dir, path), "utf8");
  return {
    world,
    dir,
    read,
    init: (args = [], folder = "") =>
      world.cli(join(dir, folder), ["init", "--yes", "--action", "acme/ralph-runner@v1", ...args]),
    steps: () => parse(read(WORKFLOW)).jobs.ralph.steps.slice(1),
  };
}

test.concurrent("a Node project gets its checks, its Node and room for its list", async (t) => {
  const list = taskList(...Array(15).fill({}), { passes: true });
  const files = { "package.json": NODE, ".nvmrc": "22", ".agent/tasks.json": list };
  const { init, read, steps } = await project(t.onTestFinished, files);
  const { code, stdout } = await init(["--prompt", "refactor"]);
  t.expect(code).toBe(0);
  t.expect(stdout).toContain("Task list: .agent/tasks.json, with 15 open tasks");
  t.expect(stdout).not.toContain("ralph plan");
  t.expect(parse(read(".agent/ralph.yml"))).toEqual({
    "max-iterations": 23,
    checks: ["npm run lint", "npm test"],
  });
  t.expect(steps()[0]).toEqual({ uses: "actions/setup-node@v6", with: { "node-version-file": ".nvmrc" } });
  t.expect(read(".agent/PROMPT.md")).toBe(`${PROMPTS.refactor}\n`);
});

test.concurrent("a project's own workflow gives its checks, set-up and Node, and the doctor passes them", async (t) => {
  const scripts = { gen: "echo > made", lint: "eslint --fix .", "verify:all": "test -f made", test: "test -f made" };
  const ci = ["npm run gen", "npm run lint", "npm run verify:all", "npm test"].map((run) => ({ run }));
  const node = { uses: "actions/setup-node@v4", with: { "node-version": 22 } };
  const { init, read, steps, world, dir } = await project(t.onTestFinished, {
    "package.json": JSON.stringify({ scripts }),
    ".github/workflows/ci.yml": JSON.stringify({ on: "pull_request", jobs: { ci: { steps: [node, ...ci] } } }),
  });
  t.expect((await init()).stdout).toContain("Left out, since it rewrites files: npm run lint\n");
  t.expect(parse(read(".agent/ralph.yml"))).toMatchObject({ setup: ["npm run gen"] });
  t.expect(steps()[0].with).toEqual({ "node-version": "22" });
  const { stdout } = await world.cli(dir, ["doctor", "--agent-command", "true"]);
  t.expect(stdout).toContain("these pass: npm run verify:all, npm test\n");
});

test.concurrent("in a sub-folder, the workflow goes to the root, and another tool's list is found", async (t) => {
  const { init, read, steps, world, dir } = await project(t.onTestFinished, {
    ".nvmrc": "22",
    "my app/package.json": NODE,
    "my app/specs/001-login/tasks.md": "- [ ] Add the form\n",
  });
  t.expect((await init(["--app"], "my app")).stdout).toContain(`Wrote ../${WORKFLOW}`);
  t.expect(steps()).toMatchObject([
    { with: { "node-version-file": ".nvmrc" } },
    { with: { "working-directory": "my app", app: true } },
  ]);
  t.expect(parse(read("my app/.agent/ralph.yml")).tasks).toBe("specs/001-login/tasks.md");
  await world.git(dir, "add", ".");
  await world.git(dir, "commit", "-m", "Set up");
  const { stdout } = await world.cli(join(dir, "my app"), ["run", "--dry-run"]);
  t.expect(stdout).toMatch(/^1\. .*Add the form/m);
});

test.concurrent("no file is overwritten or doubled, and what the kept config lacks is said", async (t) => {
  const files = {
    ".github/workflows/night.yml": "jobs:\n  a:\n    steps:\n      - uses: acme/ralph-runner@v1\n",
    ".agent/ralph.yaml": "checks: [make mine]\n",
    ".agent/PROMPT.md": "Mine",
    ".agent/STEERING.md": "",
    "package.json": NODE,
    "fix_plan.md": "- [ ] One\n",
  };
  const { init, world, dir } = await project(t.onTestFinished, files);
  const before = await world.git(dir, "status", "--porcelain");
  const { stdout } = await init();
  t.expect(await world.git(dir, "status", "--porcelain")).toBe(before);
  t.expect(stdout.match(/^Kept /gm)).toHaveLength(4);
  t.expect(stdout).toContain("Checks: make mine\n");
  t.expect(stdout).toContain('1. In .agent/ralph.yaml, set "tasks: fix_plan.md".');
});

test.concurrent("a CLI linked from a renamed clone writes that clone's address, and the doctor knows the step", async (t) => {
  const { world, dir, read } = await project(t.onTestFinished, {});
  const clone = await world.clone("night");
  cpSync(join(DIST, "cli"), join(clone, "dist/cli"), { recursive: true });
  writeFileSync(join(clone, "package.json"), '{ "name": "ralph-runner" }');
  await world.git(clone, "remote", "set-url", "origin", "git@github.com:acme/night.git");
  const link = join(world.folder("bin"), "ralph");
  symlinkSync(join(clone, "dist/cli/index.js"), link);
  await world.start(process.execPath, [link, "init", "--yes"], dir);
  const commit = await world.git(clone, "rev-parse", "HEAD");
  t.expect(read(WORKFLOW)).toContain(`uses: acme/night@${commit}\n`);
  t.expect(read(".agent/ralph.yml")).toContain(`/acme/night/${commit}/schemas/config.json\n`);
  const { stdout } = await world.cli(dir, ["doctor", "--agent-command", "true"]);
  t.expect(stdout).toContain(`${WORKFLOW} has the permissions and triggers that it needs`);
});

test.concurrent("at a terminal, init asks for the Action's address", async (t) => {
  const { world, dir, read } = await project(t.onTestFinished, {});
  const typist = `until test -f "$NOTES/asked"; do sleep 0.1; done; printf 'acme/ralph-runner@v2\\r'`;
  const command = `stty cols 200 rows 50; ${process.execPath} ${join(DIST, "cli/index.js")} init --yes`;
  await world.start("sh", ["-c", `(${typist}) | script -qec "$0" /dev/null`, command], dir, {
    onOutput: (text) => text.includes("Where on GitHub") && writeFileSync(join(world.env.NOTES, "asked"), ""),
  });
  t.expect(read(WORKFLOW)).toContain("uses: acme/ralph-runner@v2\n");
});

test.concurrent.for([
  ["acme/ralph-runner@v3", "/acme/ralph-runner/v3/schemas/config.json"],
  ["OWNER/ralph-runner@v1", "# The most agent runs"],
])("a workflow that uses %s needs no address, and the config never says OWNER", async ([uses, firstLine], t) => {
  const { world, dir, read } = await project(t.onTestFinished, {
    [WORKFLOW]: `jobs:\n  a:\n    steps:\n    - uses: ${uses}\n`,
  });
  const { stdout } = await world.cli(dir, ["init", "--yes"]);
  t.expect(read(".agent/ralph.yml").split("\n")[0]).toContain(firstLine);
  t.expect(stdout.includes("replace OWNER")).toBe(uses.startsWith("OWNER"));
});

test.concurrent("a tracker can be the list, and --app-url writes what the App's tokens need", async (t) => {
  const { init, read } = await project(t.onTestFinished, {});
  const url = "http://127.0.0.1:1";
  const { code, stdout } = await init(["--tasks", "issues:ralph", "--app-url", `${url}/`, "--json"]);
  t.expect([code, JSON.parse(stdout).tasks]).toEqual([0, "issues:ralph"]);
  t.expect(parse(read(".agent/ralph.yml"))).toEqual({ tasks: "issues:ralph", "max-iterations": 10 });
  for (const line of ["id-token: write", `app-url: "${url}"`, "app: true"]) t.expect(read(WORKFLOW)).toContain(line);
});

test.concurrent("the next steps name the files that git ignores, and planning where a PRD.md has no tasks", async (t) => {
  const { init } = await project(t.onTestFinished, { ".gitignore": ".a*\n", "PRD.md": "# Shop\n\nWe want a shop.\n" });
  const { stdout } = await init();
  t.expect(stdout).toContain("1. Git ignores .agent/ralph.yml, .agent/PROMPT.md, .agent/STEERING.md,");
  t.expect(stdout).toContain("ralph plan");
});

test.concurrent("a wrong flag or a broken list is refused with nothing written, and a file in the way of .agent/ is named", async (t) => {
  const { world, dir, init } = await project(t.onTestFinished, { "broken/prd.json": "[{" });
  for (const [args, message] of [
    ["init", "Add --yes"],
    ["init -y", "Add --action OWNER/REPO@REF"],
    ["init -y --action acme/ralph-runner", "such as acme/ralph-runner@v1"],
    ["init -y --action OWNER/ralph-runner@v1", "such as acme/ralph-runner@v1"],
    ["init -y --prompt dream", "implement, refactor, test, review"],
    ["init -y --tasks none.json", "no task list at none.json"],
    ["init -y -C broken", "prd.json"],
  ]) {
    const result = await world.cli(dir, args.split(" "));
    t.expect(result, args).toMatchObject({ code: 64, stderr: t.expect.stringContaining(message) });
    t.expect([WORKFLOW, ".agent", "broken/.agent"].filter((path) => existsSync(join(dir, path)))).toEqual([]);
  }
  writeFileSync(join(dir, ".agent"), "a file");
  t.expect(await init()).toMatchObject({ code: 4, stderr: t.expect.stringContaining("ralph.yml cannot be written") });
});
