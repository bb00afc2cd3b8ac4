// The requests of a night in a stack. The forge and the bundled App are real; the commits and states are made here.
import { apply } from "../src/core/events/apply.js";
import type { State } from "../src/core/model/state.js";
import { stateCommitMessage, whatChanged } from "../src/core/model/state-commit.js";
import { GitHubForge } from "../src/github/forge.js";
import { clock } from "../src/process/clock.js";
import { pushState, startApp, watchApi } from "../test/support/app.js";
import { parking } from "../test/support/core.js";
import { ended, intoPart, landNext, stackRun } from "../test/support/parts.js";
import { World } from "../test/support/world.js";
import type { Row } from "./loop.js";

const [TASKS, LIMIT, HOUR_MS] = [100, 1000, 3_600_000];

/** With all that costs a request: a question on an issue, a reviewer, GitHub's stacks, and no result from CI. */
async function night(parts: number, withApp: boolean): Promise<Row> {
  const world = await World.create({});
  try {
    const { github, repo } = world;
    repo.settings.stacks = true;
    const app = withApp ? await startApp(world) : undefined;
    let skipped = 0;
    const forge = new GitHubForge({
      access: { token: world.token, apiUrl: github.url, serverUrl: github.url, repository: repo.fullName },
      ...{ app: withApp, writes: true, reruns: true, retryWaitMs: 1000, deadline: Number.POSITIVE_INFINITY },
      clock: { ...clock, now: () => Date.now() + skipped },
      signal: new AbortController().signal,
      warn: console.warn,
    });
    let state = stackRun(TASKS + 1, { reporter: withApp ? "app" : "runner", reviewers: ["maintainer"] });
    const requests = watchApi(world);
    // The App is given time for each push, so that it can do no two in one pass.
    async function push(next: State): Promise<void> {
      if (app) await pushState(world, next, stateCommitMessage(whatChanged(state, next)));
      await app?.idle();
      state = next;
    }
    await push(parking(`T${TASKS + 1}`).reduce(apply, state));
    for (let done = 0; done < TASKS; done++) {
      state = (await forge.pendingEvents(state)).reduce(apply, state);
      skipped += HOUR_MS / TASKS;
      github.advanceClock(2000);
      await push(await landNext(world, state, "work"));
      await push(await intoPart(world, state, done % (TASKS / parts) === 0 ? "new" : "last"));
      await forge.sync(state);
    }
    await push(ended(state, "budget"));
    await forge.finish(state);

    const ofAction = requests().filter(({ login }) => login === "github-actions[bot]").length;
    const ofApp = requests().length - ofAction;
    const ready = repo.pulls.filter(({ draft, stack, reviewers }) => !draft && stack && reviewers.length === 1).length;
    return {
      measure: `requests for ${TASKS} tasks in ${parts} parts, ${withApp ? "with" : "without"} the App`,
      result: `${ofAction} by the Action${withApp ? `, ${ofApp} by the App` : ""}; ${ready} pull requests ready`,
      reached: Math.max(ofAction, ofApp) < LIMIT && ready === parts,
    };
  } finally {
    await world.close();
  }
}

/** It takes a quarter of an hour, because writes are spaced out as GitHub asks. */
export function dearestNight(): Promise<Row[]> {
  return Promise.all([25, 100].flatMap((parts) => [false, true].map((withApp) => night(parts, withApp))));
}
