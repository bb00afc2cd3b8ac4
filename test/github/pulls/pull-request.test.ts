import { test } from "vitest";
import { sync } from "../../../src/github/sync.js";
import { worldFor } from "../../support/app.js";
import { landNext, stackRun } from "../../support/parts.js";
import { newView } from "../view.js";

const twoTasks = () => stackRun(2, { pulls: "one" });

test.concurrent.for([true, false])(
  "a pull request starts as a draft only where GitHub has drafts: %s",
  async (drafts, context) => {
    const world = await worldFor(context);
    world.repo.settings.draftsSupported = drafts;
    await sync(newView(world), await landNext(world, twoTasks(), "work"));
    context.expect(world.repo.pulls).toMatchObject([{ draft: drafts }]);
  },
);

test.concurrent("what people write around the runner's section stays", async (context) => {
  const world = await worldFor(context);
  const state = await landNext(world, twoTasks(), "work");
  await sync(newView(world), state);
  world.repo.edit("maintainer", 1, { body: `Above\r\n${world.repo.pulls[0].body.replaceAll("\n", "\r\n")}\r\nBelow` });
  await sync(newView(world), await landNext(world, state, "work"));
  context.expect(world.repo.pulls[0].body).toMatch(/^Above\r\n<!--.*2 of 2 tasks done.*-->\r\nBelow$/s);
});
