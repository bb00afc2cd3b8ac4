import { DEFAULT_HABIT } from "../../../src/core/message/habit.js";
import { NO_USAGE } from "../../../src/core/model/agent.js";
import { partBranch } from "../../../src/core/model/parts.js";
import type { Ports, Progress } from "../../../src/core/model/ports.js";
import type { Remote, Repo } from "../../../src/core/model/repo.js";
import { newState, type State } from "../../../src/core/model/state.js";
import { type Bundle, heldForge, heldRemote } from "../../../src/core/publish/bundle.js";
import type { PublishPorts } from "../../../src/core/publish/publish.js";
import { readState } from "../../../src/core/series/state-branch.js";
import { BranchStore, headsOf, partHeadsOf } from "../../../src/core/series/store.js";
import { Secrets } from "../../../src/text/secrets.js";
import { act, SECRET } from "./agent.js";
import type { Clone } from "./memory-git.js";
import { contentOf, listSource, passes, textOf } from "./project.js";
import { BASE, type Simulation, STATE, type TakeStep, type Timing, WORK } from "./simulation.js";
import { type Desk, simulatedWorkspace } from "./workspace.js";

// The ports of one simulated run, in a clone of its own.

/** As GitHub does it: the commits get another author, and so other ids. */
async function sign(
  sim: Simulation,
  repo: Repo,
  tips: readonly string[],
  known: Set<string>,
): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  const author = {
    name: "github-actions[bot]",
    email: "bot@example.invalid",
    date: `${Math.floor(sim.now() / 1000)} +0000`,
  };
  for (const { sha, tree, parents, message } of await repo.log(tips, { not: [...known] }))
    ids.set(sha, await repo.commit({ tree, parents: parents.map((one) => ids.get(one) ?? one), message, author }));
  return ids;
}

/** Where the first of two jobs leaves its work. */
export interface Artifact {
  bundle?: Bundle;
  clone?: Clone;
}

async function openStore(sim: Simulation, id: string, resume: State["resume"], step: TakeStep, artifact?: Artifact) {
  const seen = { base: "" };
  const clone = await sim.server.clone(() => seen.base);
  const { repo: own, remote: origin, fetch } = clone;
  // A run that spins may never wait for anything.
  const repo: Repo = { ...own, log: (...query) => sim.count() && own.log(...query) };
  const known = new Set<string>();
  const learn = (heads: Iterable<readonly [string, string | undefined]>): void => {
    for (const [branch, commit] of heads) if (commit && branch !== STATE) known.add(commit);
  };
  let sending: State | undefined;
  const remote: Remote = {
    heads: async (names) => {
      await step("fetch");
      const found = await origin.heads(names);
      learn(found);
      return found;
    },
    push: async (updates) => {
      await step("push");
      sim.counts.pushes++;
      const result = sim.pushFails() ?? (await sim.push("runner", origin, updates, sending));
      if (result.kind === "pushed") learn(updates.map(({ branch, to }) => [branch, to]));
      await step();
      return result;
    },
    sign: async (branch, tips) => (sim.signs && branch !== STATE ? sign(sim, repo, tips, known) : new Map()),
  };
  const found = await remote.heads([BASE, WORK, STATE, partBranch("main", "*")]);
  for (const observer of sim.observers) observer.runStarts?.(id);
  seen.base = found.get(BASE);
  const heads = headsOf("main", found);
  const state = heads.state ? await readState(repo, heads.state, "main") : newState("main", resume, sim.now());
  const secrets = new Secrets([SECRET]);
  const names = { name: "main", baseName: BASE, base: () => seen.base };
  sim.heldState = undefined;
  const partHeads = partHeadsOf("main", found);
  const holding = { name: "main", start: found, from: heads, partFrom: (number) => partHeads.get(number) };
  const held = artifact && heldRemote({ ...holding, keep: (bundle) => Object.assign(artifact, { bundle, clone }) });
  const store = new BranchStore(
    { repo, remote: held ?? remote, ...names, secrets, fixedFiles: async () => new Map(), keep: () => "nowhere" },
    { seen: heads, heads, partHeads, state },
  );
  const push = store.push.bind(store);
  store.push = (update) => {
    sending = update.state;
    sim.heldState = artifact && sending;
    for (const observer of artifact ? sim.observers : []) observer.held?.(sending);
    return push(update);
  };
  const head = async (refetch: boolean): Promise<string> => {
    if (refetch) seen.base = (await remote.heads([BASE])).get(BASE);
    return seen.base;
  };
  const onRemote = () => (sim.mode === "local" ? undefined : seen.base);
  return { repo, store, secrets, clone, base: { name: BASE, head, onRemote, fetchMerged: fetch } };
}

const NEVER = new AbortController().signal;

function commonPorts(sim: Simulation, id: string, step: TakeStep, timing: Timing | undefined) {
  return {
    source: listSource(sim.tasks),
    clock: timing?.clock ?? { now: () => ++sim.ticks, sleep: () => step() },
    random: timing?.random ?? (() => 0.5),
    interrupt: NEVER,
    report: (progress: Progress) => {
      if (progress.type === "verdict")
        sim.note(`${id}: ${progress.job.id} ${progress.verdict.kind} ${progress.verdict.reason?.split("\n")[0] ?? ""}`);
      else if (progress.type === "warning" || progress.type === "info")
        sim.note(`${id}: ${progress.text.split("\n")[0]}`);
    },
  };
}

/** The second of two jobs, in a clone of its own. */
export async function publishPorts(
  sim: Simulation,
  id: string,
  resume: State["resume"],
  step: TakeStep,
  timing: Timing | undefined,
  { bundle, clone }: Artifact,
): Promise<PublishPorts> {
  const opened = await openStore(sim, id, resume, step);
  const { to, moves } = bundle;
  await opened.clone.unpack(await clone.pack([to.state, to.work, ...moves.map((move) => move.to)].filter(Boolean)));
  return {
    ...opened,
    ...commonPorts(sim, id, step, timing),
    retryWaitMs: 1,
    isProtected: () => false,
    async confirm(_, stored) {
      const pendingEvents = await sim.github.forge(step).pendingEvents(stored);
      return { pendingEvents, resume, runsUrl: "", closable: [], steeringFiles: [] };
    },
  };
}

export async function simulatedPorts(
  sim: Simulation,
  id: string,
  resume: State["resume"],
  step: TakeStep,
  timing: Timing | undefined,
  artifact: Artifact | undefined,
): Promise<Ports> {
  const opened = { ...(await openStore(sim, id, resume, step, artifact)), ...commonPorts(sim, id, step, timing) };
  const { repo, source } = opened;
  const forge = sim.github.forge(step);
  let checkedAt: number | undefined;
  const { head } = opened.base;
  opened.base.head = (refetch) => head(refetch && !(sim.missesMerges && checkedAt === sim.now()));
  const check = async (commit, checks) => {
    if (checks.length === 0) return [];
    await step("check");
    checkedAt = sim.now();
    const files = await contentOf(repo, commit);
    const passed = passes(files) && !sim.fails(files) && !sim.flakes();
    const tree = await repo.treeOf(commit);
    await sim.tell(async (observer) => observer.checkRan?.(id, (await repo.log([commit], { only: true }))[0], passed));
    for (const observer of passed ? sim.observers : []) observer.checkPassed?.(tree);
    return checks.map((one) => ({ ...one, passed, output: `failed with ${SECRET}` }));
  };
  const desks: Desk[] = Array.from({ length: sim.parallel }, () => ({ start: "", job: undefined, edits: {} }));
  const workspaces = desks.map((desk, index) => simulatedWorkspace({ repo, source }, index + 1, desk, check));
  const checks = [{ name: "test", command: "test" }];
  return {
    ...opened,
    keepsPartBranches: sim.mode !== "local",
    isBookkeeping: () => false,
    project: {
      directory: "",
      tasks: async (tip) => (await source.read(repo.files(tip))).tasks,
      forgetTasks: () => {},
      steering: async () => ({ versions: [], baseMoved: false }),
      habit: async () => DEFAULT_HABIT,
      contents: async () => ({}),
      changes: async () => ({ fork: await opened.base.head(false), diff: "" }),
      hashOf: (commit, path) => textOf(repo.files(commit), path),
      settle: async () => false,
      context: async () => ({ instructions: "", summary: "", checks, setup: [] }),
    },
    agent: {
      prepare: async () => {},
      run: async ({ jobId, worker }) => {
        const desk = desks[worker - 1];
        sim.counts.agents++;
        await sim.tell((observer) => observer.agentStarts?.(id, desk, repo));
        await step("agent", jobId);
        if (jobId === "acceptance") return { finalMessage: "", usage: NO_USAGE, ...sim.judge() };
        const [behaviour, line, place] = [sim.behaviours.shift() ?? "honest", sim.newLine(jobId), sim.placeOf(jobId)];
        sim.note(`${id}'s agent for ${jobId} is ${behaviour}: ${line} in ${place.path}`);
        return act(repo, desk, { behaviour, line, ...place, other: sim.tasks.at(-1).id });
      },
    },
    forge: artifact ? heldForge(forge) : sim.mode === "one job" ? forge : { ...forge, sync: async () => {} },
    hasEnded: async (runner) => sim.ended.has(runner.id),
    signal: NEVER,
    prepare: async () => {},
    workspaces: async () => workspaces,
  };
}
