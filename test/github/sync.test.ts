import { test } from "vitest";
import { sync } from "../../src/github/sync.js";
import { marked, night, watchApi, worldFor } from "../support/app.js";
import type { World } from "../support/world.js";
import { newView } from "./view.js";

const shown = (world: World) => ({
  pulls: world.repo.pulls.map(({ draft }) => (draft ? "draft" : "ready")),
  issues: world.repo.issues.filter(({ state }) => state === "open").length,
  questions: marked(world, "question").length,
  digests: marked(world, "digest").length,
});
const ONE_OF_EACH = { pulls: ["ready"], issues: 1, questions: 1, digests: 1 };

test.concurrent("a second sync makes no write, whether or not it remembers the first", async (context) => {
  const world = await worldFor(context);
  const state = await night(world);
  const cache = newView(world);
  await sync(cache, state);
  context.expect(shown(world)).toEqual(ONE_OF_EACH);
  world.repo.edit("maintainer", 1, { body: `${world.repo.pulls[0].body.replaceAll("\n", "\r\n")}\r\nA note.` });
  const requests = watchApi(world);
  await sync(cache, state);
  await sync(newView(world), state);
  context.expect(new Set(requests().map(({ method }) => method))).toEqual(new Set(["GET"]));
});

test.concurrent("two syncs at the same moment leave one of each, and keep the older issue", async (context) => {
  const world = await worldFor(context);
  const state = await night(world);
  await sync(newView(world), state, "progress");
  await Promise.all([sync(newView(world), state), sync(newView(world), state)]);
  context.expect(shown(world)).toEqual(ONE_OF_EACH);
  context.expect(world.repo.issues.map(({ state }) => state)).toEqual(["open", "closed"]);
  context.expect(marked(world, "question")[0].number).toBe(world.repo.issues[0].number);
});

test.concurrent("of two copies of a comment the older stays, and a stranger's copy is left alone", async (context) => {
  const world = await worldFor(context);
  const state = await night(world);
  await sync(newView(world), state);
  const [first] = marked(world, "question");
  const forged = world.repo.comment("stranger", first.number, first.body);
  world.repo.comment("github-actions[bot]", first.number, first.body);
  await sync(newView(world), state);
  context.expect(marked(world, "question").map(({ id }) => id)).toEqual([first.id, forged.id]);
});

test.concurrent("a second issue that was left open is closed, and the question goes on the first", async (context) => {
  const world = await worldFor(context);
  const state = await night(world);
  world.github.fail({ kind: "drop", method: "POST", path: "/issues" });
  await context.expect(sync(newView(world), state)).rejects.toThrow();
  const [{ title, body }] = world.repo.issues;
  world.repo.openIssue("github-actions[bot]", { title, body });
  await sync(newView(world), state);
  context.expect(world.repo.issues.map(({ state }) => state)).toEqual(["open", "closed"]);
  context.expect(shown(world)).toEqual(ONE_OF_EACH);
});

test.concurrent.for(["drop", 500] as const)(
  "whichever request fails (%s), the next sync fixes it",
  async (kind, context) => {
    const clean = await worldFor(context);
    await sync(newView(clean), await night(clean));
    for (let after = 0; after < clean.github.requests.length; after++) {
      const world = await worldFor(context);
      const state = await night(world);
      const fault = world.github.fail({ kind, after });
      const cache = newView(world);
      await sync(cache, state).catch(() => {});
      await sync(after % 2 ? cache : newView(world), state);
      context.expect({ after, hits: fault.hits, ...shown(world) }).toEqual({ after, hits: 1, ...ONE_OF_EACH });
    }
  },
);

test.concurrent("a pull request that cannot be opened does not keep the question from being asked", async (context) => {
  const world = await worldFor(context);
  world.repo.settings.actionsCanCreatePulls = false;
  await context.expect(sync(newView(world), await night(world))).rejects.toThrow("Allow GitHub Actions to create");
  context.expect(shown(world)).toMatchObject({ pulls: [], issues: 1, questions: 1 });
});

test.concurrent("a request that is refused for good holds up nothing else, and the digest says what is left", async (context) => {
  const world = await worldFor(context);
  const asked = await night(world);
  await sync(newView(world), { ...asked, run: undefined });
  const questions = asked.questions.map((one) => ({ ...one, closed: { by: "maintainer", text: "A" } }));
  const notices = [{ key: "n", place: { number: 1 }, text: "Noted." }];
  const state = { ...asked, questions, notices, run: { ...asked.run, outcome: "complete" as const } };
  const faults = ["/graphql", "/pulls/1", /comments\/\d+$/].map((path) =>
    world.github.fail({ kind: 422, method: path === "/graphql" ? "POST" : "PATCH", path, times: 9 }),
  );
  await context.expect(sync(newView(world), state)).rejects.toThrow("Refused");
  context.expect(faults.map(({ hits }) => hits)).toEqual([1, 1, 1]);
  context.expect(shown(world)).toEqual({ ...ONE_OF_EACH, pulls: ["draft"] });
  context.expect(marked(world, "notice")).toHaveLength(1);
  context.expect(marked(world, "digest")[0].body).toContain("could not be marked ready");

  for (const fault of faults) fault.clear();
  await sync(newView(world), state);
  context.expect(shown(world)).toEqual(ONE_OF_EACH);
  context.expect(marked(world, "digest")[0].body).not.toMatch(/could not|unfinished/);
});

test.concurrent("after a rate limit, whichever request meets it, nothing more is sent", async (context) => {
  const clean = await worldFor(context);
  await sync(newView(clean), await night(clean));
  for (let after = 0; after < clean.github.requests.length; after++) {
    const world = await worldFor(context);
    world.github.fail({ kind: "secondary-rate-limit", after });
    await context.expect(sync(newView(world), await night(world))).rejects.toThrow("rate limit");
    context.expect(world.github.requests).toHaveLength(after + 1);
  }
});
