import { describe, expect, test } from "vitest";
import { BASE, DONE, LIST, scriptedLoop, tag, taskList, writes } from "../../support/scripted-loop.js";

const sections = (prompt: string) => prompt.split(/^(?=# [A-Z])/m);

/** Each prompt is kept in `prompts/`. A section that is the same in T1's first prompt is left out. */
async function loopOf(...tasks: string[]) {
  const checks = [{ name: "sh check.sh", command: "sh check.sh" }];
  const loop = await scriptedLoop({ [LIST]: taskList(...tasks), VERSION: "1\n" }, { checks, protect: ["VERSION"] });
  async function keep(name: string, file: string): Promise<string> {
    const known = sections(loop.prompt("T1.1"));
    const shown = sections(loop.prompt(name)).map((text) =>
      known.includes(text) ? `${text.split("\n", 1)[0]} [as in the first prompt]\n\n` : text,
    );
    const steady = shown
      .join("")
      .replace(/\b[\da-f]{12}\b/g, "0123456789ab")
      .replace(/(^…?\d+\n){9,}/gm, "[the end of the output]\n");
    await expect(steady).toMatchFileSnapshot(`prompts/${file}.txt`);
    return loop.prompt(name);
  }
  return { ...loop, keep };
}

describe("an agent is told", () => {
  test("what the answer A means, and so is the commit's reader", async () => {
    const { sim, night, say, keep } = await loopOf("Cache the slugs");
    await night({ agent: { "T1.1": `A: in memory.\nB: on disk.\n${tag("DECIDE:A or B?")}` } });
    say("answer T1 A");
    await night();
    expect(await keep("T1.2", "after-answer")).toMatch(/A: in memory\..*A or B\?.*: A\n/s);
    expect((await sim.log())[0].message).toContain("Decision by maintainer: A or B? in memory.\n");
  });

  test("that a protected file is allowed, by the contract too", async () => {
    const { night, say, keep, landed } = await loopOf("Release version 2");
    const agent = { "*": writes({ VERSION: "2\n" }, `Bumped it.\n${DONE}`) };
    expect((await night({ agent, maxAttempts: 1 })).outcome).toBe("blocked");
    say("allow T1");
    expect([(await night({ agent })).outcome, await landed()]).toEqual(["complete", "T1"]);
    expect(await keep("T1.2", "after-allow")).not.toMatch(/Never weaken|or the runner's settings/);
  });

  test("why its task was reverted, and what a fix-up or an added job is about", async () => {
    const { night, say, keep } = await loopOf("Add slug()", "Document slug()");
    await night();
    say("revert T1 It pulls in a 2 MB library");
    await night();
    say("answer T1 Write it by hand");
    await night({ agent: { "T1.2": writes({ "T1.txt": "again\n" }, `Did it by hand.\n${DONE}`) } });
    const again = await keep("T1.2", "after-revert");
    expect(again).toContain("2 MB library");
    expect(again).not.toContain("- feat: add slug()");
    say("fix T2 misses an example", "add Add a logo");
    await night();
    expect(await keep("fix-1.1", "fix-up")).toMatch(/misses an example.*amending the commit of T2.*Document slug/s);
    expect((await keep("add-2.1", "added-job")).match(/Add a logo/g)).toHaveLength(1);
  });

  test("what STEERING.md asks", async () => {
    const { sim, night, keep } = await loopOf("Add slug()");
    await sim.commit(BASE, { ".agent/STEERING.md": "Use tabs from now on.\n" });
    await night();
    expect(await keep("steering-1.1", "steering")).toContain("Use tabs");
  });

  test("to repair a branch that fails its checks", async () => {
    const { night, keep } = await loopOf("Add slug()");
    const output = ["not ok 1 - slug drops accents", ...Array(3000).keys(), "1 test failed", "[exit code 1]"].join(
      "\n",
    );
    await night({ passes: (files) => "repair-1.txt" in files || output });
    expect(await keep("repair-1.1", "repair")).toContain("sh check.sh");
  });
});
