import { test } from "vitest";
import { apply } from "../../src/core/events/apply.js";
import { handleReplies } from "../../src/github/inbox/handle-replies.js";
import { readReplies } from "../../src/github/inbox/read-replies.js";
import { sync } from "../../src/github/sync.js";
import { marked, night, watchApi, worldFor } from "../support/app.js";
import { parking, stateOf, task } from "../support/core.js";
import type { World } from "../support/world.js";
import { newView } from "./view.js";

const places = (world: World, kind: string) => marked(world, kind).map(({ number }) => number);

const NO_ISSUES = {
  "issues are off": ({ repo }: World) => Object.assign(repo.settings, { hasIssues: false }),
  "the token may not touch issues": (world: World) =>
    Object.assign(world, { token: world.github.token({ permissions: { contents: "write", pull_requests: "write" } }) }),
};

test.concurrent.for(Object.keys(NO_ISSUES))(
  "when %s, the question is on the pull request, where only a command answers it",
  async (cause, context) => {
    const { expect } = context;
    const world = await worldFor(context);
    NO_ISSUES[cause](world);
    const state = await night(world, { notify: ["maintainer"] });
    await sync(newView(world), state);
    await sync(newView(world), state);
    expect([places(world, "question"), places(world, "digest"), world.repo.pulls[0].draft]).toEqual([[1], [1], false]);
    expect(marked(world, "question")[0].body).toMatch(/\/ralph answer T2 TEXT.*@maintainer/s);

    world.repo.comment("maintainer", 1, "Looks good so far.");
    world.repo.comment("maintainer", 1, "/ralph answer T2 Take B.");
    const { pending } = await readReplies(newView(world), state);
    expect(pending).toHaveLength(1);
    await sync(newView(world), apply(state, { type: "reply", reply: pending[0].reply }));
    expect(marked(world, "question").map(({ body }) => body)).toEqual([expect.stringMatching(/answered.*Take B/s)]);
  },
);

test.concurrent("a question moves to the pull request when issues are turned off later, and stays there", async (context) => {
  const world = await worldFor(context);
  const state = await night(world);
  await sync(newView(world), state);
  world.repo.settings.hasIssues = false;
  await sync(newView(world), { ...state, github: { ...state.github, issue: 2, pull: 1 } });
  context.expect(places(world, "question")).toEqual([2, 1]);
  world.repo.settings.hasIssues = true;
  await sync(newView(world), state);
  context.expect(places(world, "question")).toEqual([2, 1]);
});

test.concurrent("with neither issues nor a pull request, the error says where the question is", async (context) => {
  const world = await worldFor(context);
  world.repo.settings.hasIssues = false;
  const state = stateOf([task("T1")], ...parking("T1"));
  await context.expect(sync(newView(world), state)).rejects.toThrow(/ralph answer ID.*Turn issues on.*disabled/s);
});

test.concurrent.for([
  { locked: 2, questions: [2, 1], digest: 1, notices: [1] },
  { locked: 1, questions: [2, 2], digest: 2, notices: [2] },
])("what locked conversation $locked refuses goes to the other", async ({ locked, ...expected }, context) => {
  const world = await worldFor(context);
  const first = await night(world);
  await sync(newView(world), { ...first, run: undefined });
  world.repo.lock(locked);
  const questions = [...first.questions, { ...first.questions[0], key: "another" }];
  const notices = [1, 2].map((number) => ({ key: `n${number}`, place: { number }, text: "Noted." }));
  for (const _ of [1, 2]) await sync(newView(world), { ...first, questions, notices });
  const [digest, ...doubles] = places(world, "digest");
  context.expect({ questions: places(world, "question"), digest, notices: places(world, "notice") }).toEqual(expected);
  context.expect([doubles, world.repo.pulls[0].draft]).toEqual([[], false]);
});

async function replied(context) {
  const world = await worldFor(context);
  const permissions = { actions: "write", contents: "write", issues: "write", pull_requests: "write" } as const;
  world.token = world.github.token({ permissions });
  const state = await night(world);
  await sync(newView(world), state);
  world.repo.comment("maintainer", 2, "Take A.");
  return { world, handle: () => handleReplies(newView(world), state, "github-actions[bot]", new Set()) };
}

test.concurrent("a reply in a locked conversation still starts a run", async (context) => {
  const { world, handle } = await replied(context);
  world.repo.lock(2);
  await handle();
  context.expect(world.repo.dispatches).toHaveLength(1);
});

test.concurrent("a reply to a disabled workflow is told how to enable it, and nothing of permissions", async (context) => {
  const { world, handle } = await replied(context);
  world.repo.settings.disabledWorkflows.push("ralph.yml");
  await handle();
  const [{ body }] = marked(world, "dispatch");
  context.expect(body).toContain("Enable it in the Actions tab");
  context.expect(body).not.toContain("write access");
});

test.concurrent.for([1, 7])(
  "in a copy of the repository, the state's pull request %d is left alone and a new one is opened",
  async (pull, context) => {
    const world = await worldFor(context);
    await world.repo.openForkPull("stranger", { head: "typo", body: "Mine." });
    const copied = await night(world);
    const state = { ...copied, github: { ...copied.github, pull } };
    const cache = newView(world);
    context.expect((await readReplies(cache, state)).pending).toEqual([]);
    const requests = watchApi(world);
    await sync(cache, state);
    context.expect(places(world, "digest")).toEqual([2]);
    context.expect(requests().filter(({ method, path }) => method !== "GET" && /\/1\b/.test(path))).toEqual([]);
  },
);
