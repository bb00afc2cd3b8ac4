import { test } from "vitest";
import { withRecord, withRequest } from "../../../src/core/jobs/records.js";
import { NO_USAGE } from "../../../src/core/model/agent.js";
import { whatChanged } from "../../../src/core/model/state-commit.js";
import { sync } from "../../../src/github/sync.js";
import { worldFor } from "../../support/app.js";
import { ended, landNext, stackOf, stackRun } from "../../support/parts.js";
import { newView } from "../view.js";

test.concurrent("reviewers are asked when a part is ready, and a name that GitHub refuses keeps out no other", async (context) => {
  const { world, repo, state, expect } = await stackOf(context, 2, {
    reviewers: ["stranger", "acme/core", "maintainer"],
  });
  const warnings: string[] = [];
  const cache = newView(world, (text) => warnings.push(text));
  await sync(cache, state);
  expect(repo.pulls.map(({ reviewers }) => reviewers)).toEqual([["maintainer"], []]);
  await sync(cache, ended(state));
  await sync(newView(world), ended(state));
  expect(repo.pulls.map(({ reviewers }) => reviewers)).toEqual([["maintainer"], ["maintainer"]]);
  expect(warnings.map((text) => text.split(" ")[3])).toEqual(["stranger", "acme/core"]);
});

test.concurrent.for(["drop", 500] as const)(
  "whichever request fails (%s), the next try asks the reviewers and registers the stack",
  async (kind, context) => {
    for (let after = 0, hits = 1; hits > 0; after++) {
      const { world, repo, state, expect } = await stackOf(context, 2, { reviewers: ["maintainer"] });
      repo.settings.stacks = true;
      const fault = world.github.fail({ kind, after });
      const cache = newView(world);
      await sync(cache, ended(state)).catch(() => sync(cache, ended(state)));
      const shown = cache.pulls.all.map(({ stack }, at) => [stack !== undefined, repo.pulls[at].reviewers[0]]);
      expect({ after, shown }).toEqual({ after, shown: Array(2).fill([true, "maintainer"]) });
      hits = fault.hits;
    }
  },
);

test.concurrent("auto-merge is on only for a sealed part that targets the base, while nothing in it needs review", async (context) => {
  const { world, repo, state, expect } = await stackOf(context, 3, { autoMerge: "squash" });
  Object.assign(repo.settings, { autoMerge: "waits", stacks: true });
  const flagged = { ...state, jobs: state.jobs.map((job) => ({ ...job, dependencies: ["left-pad"] })) };
  const asked = withRequest(state, "Fix", { kind: "fix", body: "", part: 1 }).state;
  const unsealed = { ...state, parts: state.parts.map((part) => ({ ...part, sealed: false })) };
  for (const other of [flagged, asked, unsealed, { ...state, paused: "Paused." }]) {
    await sync(newView(world), state);
    expect(repo.pulls.map(({ autoMerge }) => autoMerge?.method)).toEqual(["squash", undefined, undefined]);
    await sync(newView(world), other);
    expect(repo.pulls[0].autoMerge).toBeUndefined();
  }
  repo.pulls[0].autoMerge = { by: "maintainer", method: "merge" };
  await sync(newView(world), flagged);
  expect(repo.pulls[0]).toMatchObject({ merged: false, autoMerge: { by: "maintainer" } });
});

test.concurrent("a part that holds a reverted task is not merged unread, from the moment that is asked for", async (context) => {
  const world = await worldFor(context);
  world.repo.settings.autoMerge = "waits";
  const first = await landNext(world, stackRun(2, { autoMerge: "squash" }), "new");
  const state = ended(await landNext(world, first, "last"));
  const asked = withRecord(state, "T1", () => ({ chore: { kind: "revert", by: "maintainer" } }));
  const methods = [];
  for (const shown of [state, asked]) {
    await sync(newView(world), shown);
    methods.push(world.repo.pulls[0].autoMerge?.method);
  }
  context.expect([methods, whatChanged(state, asked)]).toEqual([["squash", undefined], "progress"]);
});

test.concurrent("the work's pull request gets auto-merge once the list is complete, and a refusal is one warning", async (context) => {
  const { expect } = context;
  const world = await worldFor(context);
  const state = await landNext(world, stackRun(1, { pulls: "one", autoMerge: "rebase" }), "work");
  const warnings: string[] = [];
  const cache = newView(world, (text) => warnings.push(text));
  await sync(cache, ended(state, "budget"));
  expect(warnings).toEqual([]);
  for (let count = 0; count < 2; count++) await sync(cache, ended(state));
  expect(warnings).toEqual([expect.stringContaining("Allow auto-merge")]);
  world.repo.settings.autoMerge = "waits";
  await sync(newView(world), ended(state));
  expect(world.repo.pulls[0].autoMerge.method).toBe("rebase");
});

test.concurrent("auto-merge that a person turned off stays off, for a new caller and after more work", async (context) => {
  const world = await worldFor(context);
  const { repo, github } = world;
  repo.settings.autoMerge = "waits";
  const first = await landNext(world, stackRun(2, { pulls: "one", autoMerge: "squash" }), "work");
  await sync(newView(world), ended(first));
  const [pull] = repo.pulls;
  context.expect(pull.autoMerge).toBeDefined();
  const query = `mutation { disablePullRequestAutoMerge(input: { pullRequestId: "${pull.nodeId}" }) { clientMutationId } }`;
  const headers = { authorization: `token ${github.token({ login: "maintainer" })}` };
  await fetch(`${github.url}/graphql`, { method: "POST", headers, body: JSON.stringify({ query }) });
  await sync(newView(world), ended(first));
  await sync(newView(world), ended(await landNext(world, first, "work")));
  context.expect(pull.autoMerge).toBeUndefined();
});

test.concurrent("with `accept`, a part gets auto-merge only once the branch has been judged", async (context) => {
  const { world, repo, state, expect } = await stackOf(context, 2, { autoMerge: "squash", accept: true });
  repo.settings.autoMerge = "waits";
  const judged = { ...state, acceptance: { rounds: 0, outdated: false, dropped: 0, usage: NO_USAGE } };
  const others = [
    state,
    { ...judged, acceptance: { ...judged.acceptance, judge: "1" } },
    { ...judged, acceptance: { ...judged.acceptance, outdated: true } },
    withRequest(judged, "Meet a criterion", { kind: "accept", body: "" }).state,
  ];
  const methods = [];
  for (const shown of [...others, judged]) {
    await sync(newView(world), shown);
    methods.push(repo.pulls[0].autoMerge?.method);
  }
  expect(methods).toEqual([...others.map(() => undefined), "squash"]);
});
