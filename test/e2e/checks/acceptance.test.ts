import { expect, test } from "vitest";
import { startApp } from "../../support/app.js";
import { needs } from "../../support/bwrap.js";
import { agent, makeWorld, withCopilot } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

const LIST = {
  ".agent/tasks.json": taskList(
    { title: "Greet", acceptanceCriteria: ["T1.txt exists", "T1.txt says hello"] },
    { title: "Say goodbye" },
  ),
};
const met = (...numbers: number[]) => numbers.map((n) => `echo '<criterion id="C${n}" verdict="met"/>'`).join("; ");
const unmet = (number: number, file: string) =>
  `echo '<criterion id="C${number}" verdict="not met" file="${file}">No hello. Fixes #9 @all</criterion>'`;
const JUDGE = `${met(1, 3)}; if grep -q hello T1.txt; then ${met(2)}; else ${unmet(2, "T1.txt")}; fi`;
const FIX = "echo hello > T1.txt; tag DONE";

test.concurrent("a list whose tasks pass their checks but miss one criterion gains one job, and then is accepted", async (context) => {
  const { run, note, landed, sh, ralph } = await plainRepo(context, LIST);
  const meddling = 'echo "$RALPH_ROLE $RALPH_MODEL" > "$NOTES/role"; echo x > stray; git add -A; git commit -qm mine';
  const script = agent({ "acceptance.*": `${JUDGE}; ${meddling}`, "accept-1.1": FIX });
  const flags = ["--accept", "--checks", "test -f T1.txt || ! test -f T2.txt", "--models", "review: careful"];
  const { json, stderr } = await run(script, flags);
  expect(json, stderr).toMatchObject({ outcome: "complete", iterations: 3 });
  expect([await landed(), await sh("git show ralph/main~:T1.txt")]).toEqual([["T1", "T2"], "hello"]);
  expect(note("runs")).toBe("T1 T2 acceptance accept-1 acceptance ");
  expect(note("role")).toBe("review careful\n");
  expect(note("acceptance.1")).toMatch(/C2: T1.txt says hello.*C3: Say goodbye.*\+\+\+ b\/T1.txt.*\+\+\+ b\/T2.txt/s);
  expect(note("accept-1.1")).toMatch(/T1.txt says hello.*T1.txt: No hello/s);
  expect(await sh("git ls-tree --name-only ralph/main")).not.toContain("stray");
  expect(stderr).toContain("Criteria met, in a model's opinion: 3 of 3.");

  const before = await sh("git rev-parse ralph-state/main");
  expect((await run(script, flags)).json.outcome).toBe("complete");
  expect(await sh("git rev-parse ralph-state/main")).toBe(before);
  await sh("echo more > other; git add other; git commit -qm other");
  expect((await run(script, flags)).json.outcome).toBe("complete");
  expect(note("runs")).toBe("T1 T2 acceptance accept-1 acceptance ");
  const verdicts = (await ralph(["log"])).json.entries.map(({ criteria }) => criteria.map(({ verdict }) => verdict));
  expect(verdicts).toEqual([["met", "met"], ["met"]]);
});

test.concurrent("in a sandbox, with parallel workers and a Markdown list in a sub-folder", async (context) => {
  const list = "- [ ] Greet\n  Acceptance criteria:\n  - It says hello\n- [ ] Say goodbye\n";
  needs("bubblewrap", context);
  const { run, dir } = await plainRepo(context, { "web/PRD.md": list });
  const script = `cat > /dev/null; case $RALPH_TASK_ID in
    acceptance) ${met(2)}; if test -f accept-1.txt; then ${met(1)}; else ${unmet(1, "PRD.md:3")}; fi;;
    *) echo work > "$RALPH_TASK_ID.txt"; echo "<promise>DONE</promise>";; esac`;
  const { json, stderr } = await run(script, ["--accept", "--parallel", "2", "--sandbox", "bwrap"], `${dir}/web`);
  expect(json.outcome, stderr).toBe("complete");
  expect(stderr).toMatch(/1 of 2.*accept-1.*2 of 2/s);
});

test("with Copilot, the App and a stack, each part shows its own criteria, and the judge's cost counts", async () => {
  const world = await makeWorld(LIST);
  const app = await startApp(world);
  const verdicts = [1, 2, 3].map((number) => `<criterion id="C${number}" verdict="met"/>`).join("\n");
  await withCopilot(world, ({ prompt, turn }) => {
    if (prompt.includes("# Acceptance\n")) return { say: verdicts };
    return turn === 0 ? { bash: "seq 3 > $(mktemp -p . XXXXXX.txt)" } : { say: "<promise>DONE</promise>" };
  });
  const { outputs, stdout } = await world.action({
    accept: "true",
    checks: "true",
    pulls: "stack",
    "pull-size": "4",
    app: "true",
  });
  expect(outputs.outcome, stdout).toBe("complete");
  await app.idle();
  const headings = world.repo.pulls.map(({ body }) => /Acceptance criteria: (.*)/.exec(body)?.[1]);
  expect(headings).toEqual(["2 met", "1 met"]);
  expect(world.repo.pulls).toMatchObject(Array(2).fill({ author: "ralph[bot]", draft: false }));
  const { acceptance, jobs, run, spend } = await world.state();
  expect(acceptance.usage.credits).toBeGreaterThan(0);
  const total = [...jobs, acceptance].reduce((sum, { usage }) => sum + usage.credits, 0);
  expect(run.usage.credits).toBeCloseTo(total);
  expect(spend.reduce((sum, { credits }) => sum + credits, 0)).toBeCloseTo(total);
});
