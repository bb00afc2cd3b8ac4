// The bundled App under load, with its throttling on.
import { setTimeout } from "node:timers/promises";
import { marker } from "../src/report/markers.js";
import { startApp } from "../test/support/app.js";
import { parking, stateOf, task } from "../test/support/core.js";
import type { RepoHandle } from "../test/support/github/index.js";
import { WORKFLOW, World } from "../test/support/world.js";
import type { Row } from "./loop.js";
import { median } from "./project.js";

const [REPOSITORIES, DELIVERIES, PER_SECOND, BUSY_REPLIES] = [50, 500, 50, 10];
const BOT = "github-actions[bot]";

async function loopIn(world: World, index: number): Promise<RepoHandle> {
  const repo = world.github.createRepo({ name: `repo-${index}` });
  repo.setPermission("maintainer", "write");
  await repo.commit("maintainer", { files: { ".github/workflows/ralph.yml": WORKFLOW } });
  repo.openIssue(BOT, { title: "Questions", body: marker("issue", "main") });
  const state = stateOf([task("T1")], ...parking("T1"), { type: "found", github: { issue: 1 } });
  const resume = { ...state.resume, workflow: "ralph.yml", ref: "main", reporter: "app" };
  await repo.commit(BOT, {
    branch: "ralph-state/main",
    from: null,
    files: { "state.json": JSON.stringify({ ...state, resume, createdAt: Date.now() }) },
  });
  return repo;
}

/** Times each delivery, from the stand-in's side. */
function timeDeliveries(url: string): number[] {
  const seconds: number[] = [];
  const plain = globalThis.fetch;
  globalThis.fetch = async (input, init) => {
    const from = performance.now();
    const response = await plain(input, init);
    if (String(input).startsWith(`${url}/api`)) seconds.push((performance.now() - from) / 1000);
    return response;
  };
  return seconds;
}

/** Half of the deliveries are one repository's. Each of the others gets one reply that needs a dispatch; the rest is talk. */
export async function appLoad(): Promise<Row[]> {
  const world = await World.create({});
  try {
    const repos: RepoHandle[] = [];
    for (let index = 0; index < REPOSITORIES; index++) repos.push(await loopIn(world, index));
    const [busy, ...quiet] = repos;
    const app = await startApp(world);
    const answers = timeDeliveries(app.url);
    const waits = new Map<RepoHandle, number>();
    const reply = (repo: RepoHandle): void => {
      const asked = performance.now();
      repo.onDispatch(() => void waits.set(repo, (performance.now() - asked) / 1000));
      repo.comment("maintainer", 1, "/ralph steer Be brief.");
    };
    const from = performance.now();
    for (let sent = 0; sent < DELIVERIES; sent++) {
      await setTimeout(Math.max(0, from + (sent * 1000) / PER_SECOND - performance.now()));
      const turn = sent >> 1;
      const repo = sent % 2 === 0 ? busy : quiet[Math.floor(turn / 5) % quiet.length];
      if (repo === busy ? turn < BUSY_REPLIES : turn % 5 === 0 && turn < quiet.length * 5) reply(repo);
      else repo.comment("maintainer", 1, "@colleague have a look");
    }
    await app.idle();

    const answered = app.hooks.deliveries.filter(({ statusCode }) => statusCode === 200).length;
    const lost = repos.filter((repo) => repo.dispatches.length !== (repo === busy ? BUSY_REPLIES : 1)).length;
    const others = quiet.map((repo) => waits.get(repo) ?? Number.POSITIVE_INFINITY);
    const [slowest, longest, backlog] = [Math.max(...answers), Math.max(...others), waits.get(busy) ?? 0];
    const result =
      `${answered} answered, the slowest in ${slowest.toFixed(2)} s; ${lost} repositories with a dispatch lost or doubled; from reply to dispatch ` +
      `${median(others).toFixed(1)} s (at most ${longest.toFixed(1)} s), while the busy repository's backlog took ${backlog.toFixed(0)} s`;
    const reached = answered === DELIVERIES && slowest < 1 && lost === 0 && longest < backlog / 2;
    return [{ measure: "the App, 500 deliveries over 50 repositories at 50 a second", result, reached }];
  } finally {
    await world.close();
  }
}
