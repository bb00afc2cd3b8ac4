import { type TestContext, test } from "vitest";
import { apply } from "../../../src/core/events/apply.js";
import { withRecord } from "../../../src/core/jobs/records.js";
import { readReplies } from "../../../src/github/inbox/read-replies.js";
import { sync } from "../../../src/github/sync.js";
import { marked, watchApi, worldFor } from "../../support/app.js";
import { parking } from "../../support/core.js";
import { ended, landNext, newsOf, stackOf, stackRun, withPart } from "../../support/parts.js";
import type { World } from "../../support/world.js";
import { newView } from "../view.js";

const short = (ref: string) => ref.replace("ralph-part/main/", "");
const shape = ({ repo }: World) =>
  repo.pulls
    .filter(({ state }) => state === "open")
    .map(({ head, base, draft }) => `${short(head.ref)} > ${short(base.ref)}${draft ? " draft" : ""}`);

/** Three parts in the morning, whose pull requests 1 to 3 the state knows. */
async function morning(context: TestContext, settings = {}) {
  const made = await stackOf(context, 3);
  Object.assign(made.repo.settings, settings);
  const state = ended(made.state);
  await sync(newView(made.world), state);
  return { ...made, state: (await newsOf(made.world, state)).reduce(apply, state) };
}

test.concurrent("each part has a pull request with only its own tasks, a draft until it stops growing", async (context) => {
  const { expect } = context;
  const world = await worldFor(context);
  let state = stackRun(3);
  for (const into of ["new", "last", "new"] as const) {
    state = await landNext(world, state, into);
    await sync(newView(world), state, "progress");
  }
  expect(shape(world)).toEqual(["1 > main", "2 > 1 draft"]);
  const closes = world.repo.pulls.map(({ body }) => body.match(/Closes #\d+|\*\*T\d/g));
  expect(closes).toEqual([
    ["**T1", "**T2", "Closes #101", "Closes #102"],
    ["**T3", "Closes #103"],
  ]);

  world.repo.pulls[0].draft = true;
  const requests = watchApi(world);
  await sync(newView(world), state);
  expect(requests().map(({ method }) => method)).toEqual(["GET"]);
  await sync(newView(world), ended(state));
  expect(shape(world)[1]).toBe("2 > 1");
  expect(marked(world, "digest")).toMatchObject([{ number: 1, body: expect.stringMatching(/- #1 · 2 commits\n- #2/) }]);
});

test.concurrent.for(["merge", "squash", "rebase"] as const)(
  "after a part is merged (%s), the next is retargeted before the branch goes, and no second digest is posted",
  async (method, context) => {
    const { world, repo, state, expect } = await morning(context);
    await repo.commit("stranger", { branch: "idea", from: "ralph-part/main/1", files: { "idea.txt": "" } });
    await repo.openPull("stranger", { head: "idea", base: "ralph-part/main/1" });
    await repo.merge("maintainer", 1, method);
    const news = await newsOf(world, state);
    expect(news).toMatchObject([
      { type: "pull", status: "merged", part: 1, number: 1, head: state.parts[0].head, into: "main" },
    ]);
    await sync(newView(world), withPart(news.reduce(apply, state), 1, { status: "finished" }));
    expect(shape(world)).toEqual(["2 > main", "3 > 2", "idea > main"]);
    expect([await repo.sha("ralph-part/main/1"), marked(world, "digest").length]).toEqual([undefined, 1]);
  },
);

test.concurrent("GitHub's own retargeting stands while the merged part waits for the runner", async (context) => {
  const { world, repo, state, expect } = await morning(context, { deleteBranchOnMerge: true });
  await repo.merge("maintainer", 1, "squash");
  for (const seen of [state, (await newsOf(world, state)).reduce(apply, state)]) await sync(newView(world), seen);
  expect(shape(world)).toEqual(["2 > main", "3 > 2"]);
});

test.concurrent("a part that is merged into the one below says so, and a branch with a person's commit is kept", async (context) => {
  const { world, repo, state, expect } = await morning(context);
  await repo.merge("maintainer", 2, "squash");
  expect(await newsOf(world, state)).toMatchObject([
    { status: "open", part: 1, head: await repo.sha("ralph-part/main/1") },
    { status: "merged", part: 2, into: "ralph-part/main/1" },
  ]);
  const late = await repo.commit("maintainer", { branch: "ralph-part/main/2", files: { "late.txt": "" } });
  await sync(newView(world), withPart(state, 2, { status: "finished", retired: 2 }));
  expect([shape(world), await repo.sha("ralph-part/main/2")]).toEqual([["1 > main", "3 > 1"], late]);
});

test.concurrent("a pull request that was closed with its target is told from one that a person closed", async (context) => {
  const { world, repo, state, expect } = await morning(context);
  await repo.deleteBranch("maintainer", "ralph-part/main/1");
  await repo.close("maintainer", 3);
  await sync(newView(world), state);
  const news = await newsOf(world, state);
  expect(news).toMatchObject([false, true, false].map((branchGone) => ({ status: "closed", branchGone })));
  await repo.setBranch("maintainer", "ralph-part/main/1", state.parts[0].head);
  const next = withPart({ ...news.reduce(apply, state), paused: undefined }, 1, { status: "open", pull: undefined });
  await sync(newView(world), next);
  expect(shape(world)).toEqual(["1 > main", "2 > 1"]);
  await repo.reopen("maintainer", 3);
  expect(await newsOf(world, next)).toMatchObject([4, 5, 3].map((number) => ({ status: "open", number })));
});

test.concurrent("shipping retargets the work's pull request, or closes it, and then later work gets a new one", async (context) => {
  const { expect } = context;
  const world = await worldFor(context);
  const first = await landNext(world, stackRun(3, { pulls: "one" }), "work");
  const both = await landNext(world, first, "work");
  await sync(newView(world), both);
  async function ship(count: number) {
    const commits = both.jobs.slice(0, count).map(({ commit }) => commit);
    await world.repo.setBranch("maintainer", "ralph-part/main/1", commits.at(-1));
    const part = { number: 1, head: commits.at(-1), commits, status: "open", sealed: true, retired: 0 } as const;
    return { ...both, parts: [part], github: { ...both.github, pull: 1, superseded: count === 2 ? 1 : undefined } };
  }
  await sync(newView(world), await ship(1));
  expect(shape(world)).toEqual(["ralph/main > 1 draft", "1 > main"]);
  expect(world.repo.pulls[0].body).not.toMatch(/T1|#101/);

  const later = await landNext(world, await ship(2), "work");
  await sync(newView(world), later);
  expect(world.repo.pulls.map(({ state }) => state)).toEqual(["closed", "open", "open"]);
  const next = (await newsOf(world, later)).reduce(apply, later);
  expect([next.paused, next.github.retired, next.github.superseded]).toEqual([undefined, 1, undefined]);
});

test.concurrent("parts are registered as a stack, which GitHub rebases, and which is made again for a new target", async (context) => {
  const { expect } = context;
  const world = await worldFor(context);
  const { repo } = world;
  repo.settings.stacks = true;
  let state = stackRun(4);
  for (let count = 0; count < 4; count++) {
    state = await landNext(world, state, "new");
    await sync(newView(world), state);
  }
  const { stack } = repo.pulls[0];
  expect(repo.pulls.map((pull) => pull.stack)).toEqual(Array(4).fill(expect.toSatisfy((it) => it && it === stack)));
  await repo.merge("maintainer", 1, "squash");
  expect(await repo.git("diff", "--name-only", "main...ralph-part/main/2")).toBe("T2.txt");
  state = withPart(withPart(state, 1, { status: "finished", retired: 1 }), 3, { status: "finished" });
  await sync(newView(world), state);
  expect(shape(world)).toEqual(["2 > main", "4 > 2 draft"]);
  expect([repo.pulls[1].stack > stack, repo.pulls[3].stack]).toEqual([true, repo.pulls[1].stack]);
});

test.concurrent("where there are no stacks, that is asked once, and not warned of", async (context) => {
  const { world, state, expect } = await stackOf(context, 3);
  const cache = newView(world, expect.unreachable);
  for (const count of [2, 3]) await sync(cache, { ...state, jobs: [], parts: state.parts.slice(0, count) });
  expect(world.github.requests.filter(({ path }) => path.endsWith("/stacks"))).toHaveLength(1);
});

test.concurrent("replies are heard on every part, also in the second of the last look, and quiet parts cost nothing", async (context) => {
  const { world, repo, state, expect } = await morning(context);
  const cache = newView(world);
  await readReplies(cache, state);
  repo.comment("maintainer", 3, "/ralph fix Say hello");
  await repo.review("maintainer", 2, { state: "CHANGES_REQUESTED", comments: [{ path: "T2.txt", body: "No." }] });
  world.github.advanceClock(2000);
  const { pending } = await readReplies(cache, state);
  const next = pending.reduce((now, { reply }) => apply(now, { type: "reply", reply }), state);
  expect(next.jobs.flatMap(({ request }) => request?.part ?? [])).toEqual([3, 2]);
  const requests = watchApi(world);
  await readReplies(cache, next);
  await readReplies(newView(world), { ...next, github: { ...next.github, readTo: Date.now() + 3_600_000 } });
  expect(requests().map(({ path }) => path.split("/").at(-1))).toEqual(["pulls", "pulls"]);
});

test.concurrent("with issues off, a question goes on the lowest open part", async (context) => {
  const { world, repo, state, expect } = await morning(context, { hasIssues: false });
  await repo.merge("maintainer", 1);
  const tasks = [...state.tasks, { id: "T9", title: "Title of T9", done: false, dependsOn: [] }];
  await sync(newView(world), parking("T9").reduce(apply, { ...state, tasks }));
  expect(marked(world, "question")).toMatchObject([{ number: 2 }]);
});

test.concurrent("parts are found where other pull requests have pushed them off the first page", async (context) => {
  const { world, repo, state, expect } = await morning(context);
  await repo.merge("maintainer", 1);
  const updatedAt = new Date(Date.now() + 5000).toISOString();
  const other = { ...repo.pulls[0], head: { ...repo.pulls[0].head, ref: "other" }, updatedAt };
  for (let number = 10; number < 410; number++) repo.pulls.push({ ...other, number });
  expect(await newsOf(world, state)).toMatchObject([{ status: "merged", part: 1 }]);
});

test.concurrent("a revert that is refused says so on the part that holds the task", async (context) => {
  const { world, state, expect } = await stackOf(context, 2);
  await sync(newView(world), state);
  const known = (await newsOf(world, state)).reduce(apply, state);
  const asked = withRecord(known, "T2", () => ({ chore: { kind: "revert", by: "maintainer" } }));
  const { notices } = apply(asked, { type: "not-reverted", job: "T2", conflicts: ["T2.txt"], at: 0 });
  expect(notices).toMatchObject([{ place: { number: 2 }, text: expect.stringContaining("T2.txt") }]);
});

test.concurrent("a pull request that the state has not seen is found after its branch was deleted", async (context) => {
  const world = await worldFor(context);
  const state = await landNext(world, stackRun(2, { pulls: "one" }), "work");
  await sync(newView(world), state);
  await world.repo.deleteBranch("maintainer", "ralph/main");
  context.expect(await newsOf(world, { ...state, jobs: [] })).toMatchObject([{ number: 1, status: "closed" }]);
});

test.concurrent("an approval counts on a part's pull request that the state has not seen", async (context) => {
  const world = await worldFor(context);
  const state = await landNext(world, stackRun(1), "new", { flags: ["edits existing tests"] });
  await sync(newView(world), state);
  await world.repo.review("maintainer", 1, { state: "APPROVED" });
  const { pending } = await readReplies(newView(world), state);
  context.expect(pending).toMatchObject([{ response: { state: { approvals: [{ part: 1 }] } } }]);
});

test.concurrent.for(["one", "stack"] as const)(
  "with pulls: %s, a command on a merged pull request counts once, and a quiet one is not read",
  async (pulls, context) => {
    const { expect } = context;
    const world = await worldFor(context);
    let state = await landNext(world, stackRun(2, { pulls }), pulls === "one" ? "work" : "new");
    await sync(newView(world), state);
    await world.repo.merge("maintainer", 1, "squash");
    state = { ...state, parts: [], jobs: [], github: { ...state.github, retired: pulls === "one" ? 1 : 0 } };
    state = await landNext(world, state, pulls === "one" ? "work" : "new");
    await sync(newView(world), state);
    async function read(from = state) {
      const { pending, readTo } = await readReplies(newView(world), from);
      state = pending.reduce((now, { reply }) => apply(now, { type: "reply", reply }), state);
      state = { ...state, github: { ...state.github, readTo } };
      return pending.flatMap(({ reply }) => reply.commands);
    }
    world.github.advanceClock(60_000);
    world.repo.comment("maintainer", 1, "/ralph revert T1 broke prod");
    const laterLoop = { ...state, createdAt: state.createdAt + 50_000 };
    expect([await read(laterLoop), await read(), await read()]).toMatchObject([[], [{ kind: "revert" }], []]);

    world.github.advanceClock(20 * 60_000);
    world.repo.comment("maintainer", 2, "Thanks.");
    await read();
    const requests = watchApi(world);
    await read();
    expect(requests().filter(({ path }) => /\/1\b/.test(path))).toEqual([]);
  },
);
