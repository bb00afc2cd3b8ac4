import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shellQuote } from "../../../src/text/untrusted.js";
import { needs } from "../../support/bwrap.js";
import { agent, meanwhile, PAUSE, withCopilot } from "../../support/fixtures.js";
import { DOCUMENTS, draft, FILES, PATHS, project, SPEC, write } from "../../support/plans.js";
import { DIST, taskList } from "../../support/world.js";

test("with Copilot, a sentence and an answer become a plan, and the person is asked nothing else", async (context) => {
  const { world, dir, changed } = await project(context, {});
  const model = await withCopilot(world, ({ prompt, turn }) => {
    if (!prompt.includes("Answer: JSON")) return { say: "<promise>DECIDE:1. Text or JSON?</promise>" };
    return turn === 0 ? { bash: draft() } : { say: "One step. <promise>DONE</promise>" };
  });
  const args = ["-c", 'echo JSON | node "$0" plan Add a route', join(DIST, "cli/index.js")];
  const { code, stdout, stderr } = await world.start("sh", args, dir, { env: { GH_TOKEN: "gho_dummy_login" } });
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/Text or JSON.*One step.*Planned 1 task.*T1 {2}Add the route/s);
  expect(stdout).not.toContain("Allow it?");
  expect(model.requests[0].prompt).toContain("Add a route");
  expect(await changed()).toEqual(PATHS.map((path) => `?? ${path}`));
});

test.concurrent("planning and the loop spend the same max-credits", async (context) => {
  const { world, dir } = await project(context, {});
  const model = await withCopilot(world, ({ turn }) => ({
    ...(turn ? { say: "<promise>DONE</promise>" } : { bash: draft() }),
    credits: 20,
  }));
  const ralph = (...args) =>
    world.cli(dir, [...args, "--json", "--max-credits", "65"], { GH_TOKEN: "gho_dummy_login" });
  const { stdout, stderr } = await ralph("plan", "Add a route", "--yes", "--run");
  expect(JSON.parse(stdout), stderr).toMatchObject({ outcome: "budget", iterations: 0 });
  expect(JSON.parse((await ralph("plan", "More", "--yes")).stdout).outcome).toBe("budget");
  expect(model.requests).toHaveLength(2);
});

test.concurrent("a requirements file is planned with --yes, and only the plan's files reach the folder", async (context) => {
  const stray = { "app.js": "new", "notes.txt": "x", ".agent/ralph.yml": "checks: []", ".agent/tasks/T9.json": SPEC };
  const cases = { "plan.1": draft({ ...stray, ".agent/tasks/T1.json": '{"description": "Build it."}' }) };
  const { world, dir, plan, changed } = await project(context, cases, { "PRD.md": "# Wanted\n\n- [ ] It is fast\n" });
  const { code, stdout, stderr } = await plan("PRD.md", "--yes", "--json");
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout)).toEqual({ tasks: ["T1"], files: PATHS, warnings: ["T1 has no acceptance criteria."] });
  expect(world.note("plan.1")).toMatch(/It is fast.*Nobody can be asked/s);
  expect(await changed()).toEqual(PATHS.map((path) => `?? ${path}`));
  expect(await world.git(dir, "branch", "--format=%(refname:short)")).toBe("main");
});

test.concurrent("bad input starts no agent, and a plan that never becomes valid writes nothing", async (context) => {
  const { world, plan, changed } = await project(context, { "plan.*": write(DOCUMENTS) }, { "empty.md": "\n" });
  for (const [args, cause] of [
    [["wish.md"], "There is no file wish.md"],
    [["empty.md"], "empty.md is empty"],
    [["More", "--tasks", "list.txt"], "must end in"],
  ])
    expect((await plan(...args)).stderr).toContain(cause);
  expect(world.note("runs")).toBe("");
  expect(await plan("More", "--yes")).toMatchObject({ code: 2, stdout: expect.stringContaining("No valid plan") });
  expect(await changed()).toEqual([]);
});

test.concurrent("an edit made while the agent plans is kept, and so is the plan", async (context) => {
  const cases = { "plan.1": `${PAUSE}\n${draft()}` };
  const { world, dir, plan, read } = await project(context, cases, { ".agent/tasks.json": "[]" });
  const running = plan("More", "--yes");
  await meanwhile(world, () => writeFileSync(join(dir, ".agent/tasks.json"), taskList("Mine")));
  const { stderr } = await running;
  expect(read(".agent/tasks.json")).toContain("Mine");
  const aside = /take the plan from (.+)/.exec(stderr)[1];
  expect(readFileSync(join(aside, ".agent/tasks.json"), "utf8")).toContain("Add the route");
});

test.concurrent("--run commits the plan alone, and starts on it", async (context) => {
  const { world, dir, plan, changed } = await project(context, { "plan.1": draft() });
  writeFileSync(join(dir, "app.js"), "staged\n");
  await world.git(dir, "add", "app.js");
  const { code, stdout, stderr } = await plan("A route", "--yes", "--run", "--json");
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ outcome: "complete", done: ["T1"] });
  expect((await world.git(dir, "show", "--name-only", "--format=", "main")).split("\n")).toEqual(PATHS);
  expect(await changed()).toEqual(["M  app.js"]);
});

const GO = ["go", "A route", "--sandbox", "none", "--network", "any", "--agent-command", agent({ "plan.1": draft() })];

test.concurrent("ralph go --yes sets a bare project up, plans, commits only its own files, and runs", async (context) => {
  const { world, dir, changed } = await project(context, {}, { ".agent/PROMPT.md": "Mine.\n" });
  await world.git(dir, "rm", "-rq", ".github");
  await world.git(dir, "commit", "-qm", "No workflow");
  writeFileSync(join(dir, "app.js"), "edited\n");
  const refused = await world.cli(dir, GO);
  expect([refused.code, refused.stderr]).toEqual([64, expect.stringContaining("Add --yes")]);
  expect(await changed()).toEqual([" M app.js"]);

  const unnamed = await world.cli(dir, [...GO, "--yes"]);
  expect([unnamed.code, unnamed.stderr]).toEqual([64, expect.stringContaining("Add --action")]);

  const { stdout, stderr } = await world.cli(dir, [...GO, "--yes", "--json", "--action", "acme/ralph-runner@v1"]);
  expect(JSON.parse(stdout), stderr).toMatchObject({ outcome: "complete", done: ["T1"] });
  expect(stderr).toMatch(/Wrote .agent\/ralph.yml.*Kept .agent\/PROMPT.md.*Planned 1 task/s);
  const committed = (await world.git(dir, "show", "--name-only", "--format=", "main")).split("\n");
  expect(committed).toEqual(expect.arrayContaining([...PATHS, ".agent/ralph.yml", ".github/workflows/ralph.yml"]));
  expect(await changed()).toEqual([" M app.js"]);
  expect(world.note("T1.1")).toContain("Mine.");
});

test.concurrent.for([
  ["a requirements file", ["PRD.md"], ".agent/tasks.json"],
  ["a list that is yet to be written", ["A route", "--tasks", "PLAN.md"], "PLAN.md"],
] as const)("ralph go takes %s, in the sandbox that it sets up", async ([, args, list], context) => {
  needs("bubblewrap", context);
  const { world, dir } = await project(context, {}, { "PRD.md": "A route is wanted.\n" });
  const files = list === "PLAN.md" ? { ...DOCUMENTS, [list]: "- [ ] Add the route" } : FILES;
  const script = `cat > /dev/null; ${write(files)}; echo work > work.txt; echo "<promise>DONE</promise>"`;
  const { stdout, stderr } = await world.cli(dir, ["go", ...args, "--yes", "--json", "--agent-command", script]);
  expect(JSON.parse(stdout).outcome, stderr).toBe("complete");
  expect(await world.git(dir, "diff", "--name-only", "main", "ralph/main")).toBe(`${list}\nwork.txt`);
});

test.concurrent.for(["y", "n"])(
  "at a terminal, ralph go shows the list and waits for the answer: %s",
  async (answer, context) => {
    const { world, dir, changed } = await project(context, {}, { ".agent/ralph.yml": "max-iterations: 4\n" });
    const command = [process.execPath, join(DIST, "cli/index.js"), ...GO].map(shellQuote).join(" ");
    const typist = `until test -f "$NOTES/asked"; do sleep 0.1; done; echo ${answer}`;
    let shown = "";
    const onOutput = (text: string) => {
      shown += text;
      if (!shown.includes("[y/N]") || world.note("asked")) return;
      writeFileSync(join(dir, ".agent/tasks.json"), taskList("Add the route, as edited"));
      writeFileSync(join(world.dir, "notes/asked"), world.note("runs"));
    };
    const { code } = await world.start("sh", ["-c", `(${typist}) | script -qec "$0" /dev/null`, command], dir, {
      onOutput,
    });
    expect(shown).toMatch(/T1 {2}Add the route.*4 iterations.*Commit 4 files, and start\?/s);
    expect(world.note("asked")).toBe("plan ");
    if (answer === "y")
      expect([code, world.note("T1.1"), await changed()]).toEqual([0, expect.stringContaining("as edited"), []]);
    else expect([code, world.note("runs"), await changed()]).toEqual([1, "plan ", PATHS.map((path) => `?? ${path}`)]);
  },
);
