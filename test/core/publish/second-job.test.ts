import { describe, expect, test } from "vitest";
import { stopCondition } from "../../../src/core/jobs/stop-conditions.js";
import { openQuestions } from "../../../src/core/model/state.js";
import {
  appendsTo,
  BASE,
  DONE,
  LIST,
  meanwhile,
  scriptedLoop,
  taskList,
  tasks,
  WORK,
  writes,
} from "../../support/scripted-loop.js";

const twoJobs = (count: number) => scriptedLoop(tasks(count), { mode: "two jobs" });

test("a bundle is refused when another was published after its run started", async () => {
  const { night, firstJob, landed } = await twoJobs(2);
  const slow = await firstJob();
  await night({ maxIterations: 1 });
  await expect(slow.publish()).rejects.toMatchObject({
    outcome: "environment",
    message: expect.stringContaining("branches moved"),
  });
  expect(await landed()).toBe("T1");
});

test("what the first job lands before the pull request is merged is still published", async () => {
  const { night, mergePull, runs, landed } = await twoJobs(3);
  await night({ maxIterations: 1 });
  await night({ agent: { "T3.1": meanwhile(() => mergePull(WORK, "squash")) } });
  expect([runs(), await landed()]).toEqual(["T1 T2 T3", "T2 T3"]);
});

test("a refused push keeps what came before, saves what came after, and asks the second time", async () => {
  const { sim, night, landed, prompt, filesAt, told } = await twoJobs(3);
  const push = sim.push.bind(sim);
  sim.push = async (by, remote, updates, state) => {
    const work = updates.find(({ branch }) => branch === WORK)?.to;
    const holdsKey = work && "key.txt" in (await filesAt(work));
    return holdsKey
      ? { kind: "refused", cause: "secret", message: "push protection" }
      : push(by, remote, updates, state);
  };
  const agent = {
    "T2.*": writes({ "key.txt": "key\n" }, `<lesson file="T1.txt">Keys go in key.txt.</lesson>\n${DONE}`),
    "T3.*": (turn) => writes({ "T3.txt": "work\n", "kept.txt": turn.files["T3.txt"] })(turn),
  };
  await night({ agent });
  expect([await landed(), told()]).toEqual(["T1", expect.stringContaining("refused the commit of T2")]);
  await night({ agent });
  expect(prompt("T2.2")).toMatch(/- feat: task number 1.*push protection/s);
  expect(prompt("T2.2")).not.toMatch(/- feat: task number [23]|Keys go in/);
  await night({ agent });
  expect([sim.state.run.outcome, await landed()]).toEqual(["blocked", "T1 T3"]);
  expect(await filesAt()).toHaveProperty(["kept.txt"]);
});

test.each(["two jobs", "signing"])(
  "with %s, comments amend, drop and move commits, and a person's stays",
  async (mode) => {
    const { sim, night, say, landed, filesAt } = await scriptedLoop(tasks(3), {
      mode: mode === "signing" ? "one job" : "two jobs",
      agent: { "fix-*": writes({ "T1.txt": "better\n" }) },
    });
    sim.signs = mode === "signing";
    await night();
    await sim.commit(WORK, { "mine.txt": "mine" });
    say("fix T1 Do better", "drop T2");
    await night();
    expect(await landed()).toBe("T1 T3");
    expect([(await filesAt(`${WORK}~2`))["T1.txt"], (await filesAt())["mine.txt"]]).toEqual(["better\n", "mine"]);
    expect(sim.state.notices.map(({ text }) => text).join()).toContain("/compare/");

    say("ship only T3");
    await night();
    expect(await landed()).toBe("T3 T1");
  },
);

test("the marks of parallel tasks are published, on adjacent rows of a table too", async () => {
  const table = (status: string) => `| Task | Status |\n|-|-|\n| T1 | ${status} |\n| T2 | ${status} |`;
  const { night, filesAt, landed } = await scriptedLoop(
    { "PLAN.md": table("Todo") },
    { mode: "two jobs", list: "PLAN.md" },
  );
  await night({ parallel: 2, protect: ["PLAN.md"] });
  expect([(await landed()).split(" ").length, (await filesAt())["PLAN.md"]]).toEqual([2, table("Done")]);
});

test.each([
  ["a merge of the base", "one"],
  ["a replay on the base", "stack"],
  ["an amend", "one"],
] as const)("when %s is refused, the loop asks once and pays no agent until it is resumed", async (what, pulls) => {
  const usage = { inputTokens: 0, outputTokens: 0, credits: 1 };
  const agent = { "*": (turn) => ({ finalMessage: turn.work(), usage }) };
  const { sim, night, say, requests, landed, filesAt } = await scriptedLoop(tasks(2), {
    mode: "two jobs",
    resume: { pulls },
    agent,
  });
  await night({ maxIterations: 1 });
  if (what === "an amend") say("fix T1 Do better");
  else await sim.commit(BASE, { "ci.yml": "new" });
  const push = sim.push.bind(sim);
  sim.push = async (by, remote, updates, state) => {
    const files = await filesAt(updates.find(({ branch }) => branch === WORK).to);
    return "ci.yml" in files || "fix-1.txt" in files
      ? { kind: "refused", cause: "rules", message: "A rule forbids it." }
      : push(by, remote, updates, state);
  };
  for (const asked of [1, 2]) {
    await expect(night()).rejects.toThrow("A rule forbids it.");
    const paid = requests.length;
    expect(await night()).toMatchObject({ outcome: "paused" });
    expect([requests.length, sim.state.spend.reduce((sum, { credits }) => sum + credits, 0)]).toEqual([paid, paid]);
    expect(openQuestions(sim.state)).toMatchObject([{ text: expect.stringContaining("A rule forbids it.") }]);
    expect(new Set(sim.state.questions.map(({ key }) => key)).size).toBe(asked);
    say("resume");
  }
  sim.push = push;
  expect([(await night()).outcome, await landed(), openQuestions(sim.state)]).toEqual(["complete", "T1 T2", []]);
});

describe("a bundle whose second commit the remote's rules refuse", () => {
  async function paused() {
    const loop = await twoJobs(2);
    const { sim, firstJob, filesAt } = loop;
    const push = sim.push.bind(sim);
    sim.push = async (by, remote, updates, state) => {
      const work = updates.find(({ branch }) => branch === WORK)?.to;
      return work && "T2.txt" in (await filesAt(work))
        ? { kind: "refused", cause: "rules", message: "A rule forbids it." }
        : push(by, remote, updates, state);
    };
    const { publish } = await firstJob();
    for (const _ of ["first try", "second try"]) await expect(publish()).rejects.toThrow("A rule forbids it.");
    sim.push = push;
    return { ...loop, publish };
  }

  test("is pushed when the second job is run again, which ends the pause", async () => {
    const { sim, night, publish, landed, runs } = await paused();
    expect(await night()).toMatchObject({ outcome: "paused" });
    await publish();
    await publish();
    expect([await landed(), runs(), sim.state.paused]).toEqual(["T1 T2", "T1 T2", undefined]);
    expect(sim.state.questions).toMatchObject([{ closed: { text: "The work was pushed." } }]);
  });

  test.each(["a reply", "a person's commit"])("is not pushed over %s that came since", async (what) => {
    const { sim, night, say, publish } = await paused();
    if (what === "a reply") {
      say("drop T2");
      await night();
    } else await sim.commit(WORK, { "mine.txt": "mine" });
    await expect(publish()).rejects.toThrow("branches moved");
  });
});

test("a run with another base than the second job's pauses the loop, and later nights write nothing", async () => {
  const list = { [LIST]: taskList({}, { manual: true }) };
  const { sim, night, runs } = await scriptedLoop(list, { mode: "two jobs", resume: { base: "release" } });
  await expect(night()).rejects.toThrow('Give both jobs the same "base".');
  const stored = new Map(sim.branches);
  expect([(await night()).outcome, runs(), sim.branches]).toEqual(["paused", "T1", stored]);
  // The second job goes by the pushed state, which has no tasks yet.
  expect(stopCondition(sim.state, "continue")).toMatchObject({ outcome: "paused" });
});

test("a person's commit that one drop empties may no longer apply after the next", async () => {
  const { sim, night, say, landed } = await scriptedLoop(tasks(4), { mode: "two jobs" });
  await night({ maxIterations: 3, agent: { "T[12].*": appendsTo("shared") } });
  await sim.commit(WORK, { shared: "T1\n" }, "Remove a line");
  say("drop T2");
  await night({ agent: { "T4.*": meanwhile(async () => say("drop T1")) } });
  expect(await landed()).toBe("T3 T4");
});
