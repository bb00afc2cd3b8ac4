import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseState } from "../src/core/model/migrations/parse-state.js";
import { STATE_VERSION } from "../src/core/model/state.js";
import { marker, nameInMarker } from "../src/report/markers.js";
import { agent, makeWorld } from "./support/fixtures.js";
import { start } from "./support/processes.js";
import { ROOT } from "./support/world.js";

// What released versions stored. The samples are never edited.

const sample = (path: string) => readFileSync(join(ROOT, "test/samples", path), "utf8");

async function restored(version: string, name = "branches") {
  const world = await makeWorld();
  const cwd = world.folder("restored");
  const git = (...args: string[]) => world.git(cwd, ...args);
  await git("init", "--quiet", "--initial-branch=main");
  expect(
    (await start("git", ["fast-import"], { cwd, env: world.env, input: sample(`${version}/${name}.export`) })).code,
  ).toBe(0);
  await git("reset", "--hard");
  return { world, cwd, git };
}

test("version 1's branches open whole, and their loop goes on", async () => {
  const { world, cwd, git } = await restored("v1");
  const stored = await git("show", "ralph-state/main:state.json");
  expect(parseState(stored, "main")).toMatchObject({ ...JSON.parse(stored), version: STATE_VERSION });

  for (const words of ["answer hj87r3 Files.", "resume"])
    expect((await world.cli(cwd, [...words.split(" "), "--no-push"])).code).toBe(0);
  expect((await world.cli(cwd, ["--agent-command", agent()])).code).toBe(0);
  expect(world.note("runs")).toBe("add-2 hj87r3 q6vc5x ");
  expect(world.note("hj87r3.2")).toMatch(/Files or a database\?.*Files\..*Be brief\..*Use tabs\./s);
  expect(await git("show", "ralph/main:half.txt")).toBe("half");
  expect((await world.cli(cwd, ["revert", "x4vmq4", "--no-push"])).code).toBe(0);
  expect(await git("show", "ralph/main:PRD.md")).toBe("- [ ] Greet people\n- [x] Store sessions\n- [x] Log out");
});

test("version 2's branches open whole, and their stack goes on", async () => {
  const { world, cwd, git } = await restored("v2");
  const stored = await git("show", "ralph-state/main:state.json");
  expect(parseState(stored, "main")).toMatchObject({ ...JSON.parse(stored), version: STATE_VERSION });

  expect((await world.cli(cwd, ["answer", "Files.", "--no-push"])).code).toBe(0);
  expect((await world.cli(cwd, ["--agent-command", agent(), "--pulls", "stack", "--pull-size", "1"])).code).toBe(0);
  expect(world.note("runs")).toBe("T3 T4 ");
  expect(await git("show", "ralph-part/main/3:half.txt")).toBe("half");
  expect(await git("rev-parse", "ralph-part/main/4")).toBe(await git("rev-parse", "ralph/main"));
});

test("version 2's branch with a merge of the base and a revert goes on as a series, which can be amended", async () => {
  const { world, cwd, git } = await restored("v2", "merge-and-revert");
  for (const words of ["fix T2 Encrypt them", "answer T1 Darker"])
    expect((await world.cli(cwd, [...words.split(" "), "--no-push"])).code).toBe(0);
  expect((await world.cli(cwd, ["--agent-command", agent()])).code).toBe(0);
  expect(world.note("runs")).toBe("fix-1 T1 T4 T5 ");
  expect(await git("log", "--format=%s", "main..ralph/main", "--", "fix-1.txt")).toBe("feat: store sessions");
  expect(await git("ls-tree", "--name-only", "ralph/main")).toMatch(/T1.*T2.*T3.*T4.*T5.*notes/s);
});

test("version 2's part, revert and queue go on after its runners were killed", async () => {
  const { world, cwd, git } = await restored("v2", "queue");
  // Months later, every lease has run out.
  const later = join(world.dir, "later.cjs");
  writeFileSync(later, "const { now } = Date; Date.now = () => now() + 1e10;");
  const { stdout, stderr } = await world.cli(cwd, ["--json", "--agent-command", agent()], {
    NODE_OPTIONS: `--require ${later}`,
  });
  expect(JSON.parse(stdout), stderr).toMatchObject({ done: ["T2", "T3", "T4", "T5"], open: ["T1"] });
  expect(await git("log", "--format=%s", "ralph-part/main/1..ralph/main")).toMatch(
    /sound\n.*log out\nrevert: .*\n.*log in$/,
  );
});

test("version 3's branches open whole, and their amended, reverted and dropped tasks go on", async () => {
  const { world, cwd, git } = await restored("v3");
  const stored = await git("show", "ralph-state/main:state.json");
  expect(parseState(stored, "main")).toMatchObject({ ...JSON.parse(stored), version: STATE_VERSION });

  for (const id of ["T2", "T3"]) expect((await world.cli(cwd, ["answer", id, "Files.", "--no-push"])).code).toBe(0);
  expect((await world.cli(cwd, ["--agent-command", agent()])).code).toBe(0);
  expect(world.note("runs")).toBe("T2 T3 T4 ");
  expect(await git("show", "ralph/main:half.txt", "ralph-part/main/1:T1.txt")).toBe("half\nblue");
});

test("version 1's markers are still the runner's", () => {
  const lines = sample("v1/markers.txt").trim().split("\n");
  const again = lines.map((line) => marker(...(/^<!-- ralph:(.+) -->$/.exec(line)[1].split(" ") as [never, string])));
  expect(again).toEqual(lines);
  expect(nameInMarker(lines.join("\n"))).toBe("main");
});

test("a guard's rejection that version 1 stored is still known as one", () => {
  const v1 = JSON.parse([...sample("v1/branches.export").matchAll(/^\{\n "version": 1,.*?^\}$/gms)].at(-1)[0]);
  const failures = ["A guard rejected the change.\n- a.js is protected.", 'The check "A guard" failed.'];
  const jobs = failures.map((failure) => ({ ...v1.jobs[0], failure }));
  expect(parseState(JSON.stringify({ ...v1, jobs }), "main").jobs.map((job) => job.failureCode)).toEqual([
    "guard",
    undefined,
  ]);
});
