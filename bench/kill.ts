// Kills the bundles with SIGKILL at seeded moments, and checks the repository after each. Linux only.
import { readdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import fc from "fast-check";
import { breaches, doneTasks, type Promises } from "../test/support/invariants.js";
import type { Running } from "../test/support/processes.js";
import { HONEST } from "../test/support/world.js";
import { timeInterrupts } from "./interrupt.js";
import { DAEMONS, leftovers, newTag, tagged } from "./leftovers.js";
import { KINDS, type Kind, type Launched, openStage, type Stage } from "./stage.js";

const SECRET = "dummy-7f3a9c1e5b2d4086";
const CHECK = "! test -e broken";
const TASKS = 3;
const KILLS_IN_A_ROW = 5;
const AT_ONCE = 4;
const OPTIONS = {
  checks: CHECK,
  "max-attempts": "20",
  "agent-command": `${DAEMONS}
    rm -f broken
    case $RALPH_TASK_ID.$RALPH_ATTEMPT in T2.1) echo "$DEPLOY_TOKEN" | tee leak;; T3.1) touch broken;; esac
    ${HONEST}`,
};

interface Moment {
  /** How far into an undisturbed run, from 0 to 1. */
  share: number;
  /** By the clock, most moments of an Action fall in its pauses between API calls. By git commands, none does. */
  by: "clock" | "git";
  target: "process" | "group";
}

interface Length {
  clock: number;
  git: number;
}

/** Runs on one repository, each going on from the last. */
interface Series extends Stage {
  kind: Kind;
  tag: string;
  trace: string;
  promises: Promises & { unread: string[] };
}

async function openSeries(kind: Kind): Promise<Series> {
  const stage = await openStage(kind, TASKS);
  const { gitDir, world } = stage;
  const secrets = [SECRET, world.token];
  const promises = { gitDir, isRemote: kind !== "local", check: CHECK, secrets, replies: [], unread: [] };
  return { ...stage, kind, tag: newTag(), trace: join(world.dir, "trace"), promises };
}

const gitCommands = ({ trace }: Series): string[] => readFileSync(trace, "utf8").match(/built-in: git \S+/g) ?? [];

function launch(series: Series, iterations: number): Promise<Launched> {
  writeFileSync(series.trace, "");
  const env = { ...tagged(series.tag), DEPLOY_TOKEN: SECRET, GIT_TRACE: series.trace };
  return series.launch({ ...OPTIONS, "max-iterations": String(iterations) }, env);
}

async function measure(kind: Kind): Promise<Length> {
  const series = await openSeries(kind);
  const { main } = await launch(series, 1);
  const started = performance.now();
  await main;
  const length = { clock: performance.now() - started, git: gitCommands(series).length };
  await series.world.close();
  return length;
}

/** Whether the kill hit a live process. */
async function killAt(series: Series, main: Running, { share, by, target }: Moment, length: Length): Promise<boolean> {
  const { child } = main;
  function kill(): void {
    if (!child.pid || child.exitCode !== null || child.signalCode !== null) return;
    try {
      process.kill(target === "group" ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It does not lead a group yet.
    }
  }
  const due = share * length[by];
  const timer = by === "clock" ? setTimeout(kill, due) : undefined;
  const watcher = by === "git" ? watch(series.trace, () => gitCommands(series).length > due && kill()) : undefined;
  const { signal } = await main;
  clearTimeout(timer);
  watcher?.close();
  return signal === "SIGKILL";
}

/** What has to hold after any run, killed or not. */
async function inspect(series: Series, run: Launched): Promise<string[]> {
  const { world, kind, promises } = series;
  const { code, signal, stdout, stderr } = await run.finish();
  const found = await leftovers(series.tag);
  if (code === 0) promises.replies.push(...promises.unread.splice(0));
  const output = `${stdout}${stderr}`.slice(-1500);
  const outOfIterations = kind !== "action" && code === 1 && !stderr;
  if (signal !== "SIGKILL" && code !== 0 && !outOfIterations) found.push(`The run ended with ${code}:\n${output}`);
  if (stdout.includes("Could not finish the run")) found.push(`The post step failed:\n${output}`);
  const status = await world.git(run.workspace, "status", "--porcelain", "--branch").catch(String);
  if (status !== "## main...origin/main") found.push(`The checkout is not as it was: ${status}`);
  return [...found, ...(await breaches(promises))];
}

/** The run after the last kill gets no help. */
async function finishList(series: Series): Promise<string[]> {
  const { world, kind, clone, promises } = series;
  const found = await inspect(series, await launch(series, 20));
  const done = await doneTasks(promises).catch(() => []);
  if (done.length < TASKS) found.push(`The next run ended with only [${done}] done.`);
  if (world.repo.pulls.length !== (kind === "action" ? 1 : 0)) found.push(`${world.repo.pulls.length} pull requests.`);
  const locks = readdirSync(join(clone, ".git"), { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".lock"),
  );
  return [...found, ...locks.map((path) => `The user's repository keeps ${path}.`)];
}

async function steer({ world, kind, clone, promises }: Series, words: string): Promise<void> {
  const [pull] = world.repo.pulls;
  if (pull) {
    world.repo.comment("maintainer", pull.number, `/ralph ${words}`);
    promises.unread.push(words);
  } else if (kind !== "action") {
    const { code, stderr } = await world.cli(clone, [...words.split(" "), kind === "push" ? "--push" : "--no-push"]);
    if (code !== 0) throw new Error(`A reply failed: ${stderr}`);
    promises.replies.push(words);
  }
}

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "200" },
    seed: { type: "string", default: "1" },
    only: { type: "string" },
  },
});
const [kills, seed] = [Number(values.kills), Number(values.seed)];
const kinds = (["local", "push", "action", "local", "push"] as const).filter((kind) => (values.only ?? kind) === kind);
if (!Number.isInteger(kills) || kills < 1 || !Number.isInteger(seed) || kinds.length === 0) {
  console.error(`Usage: npm run bench:kill -- [--kills COUNT] [--seed INTEGER] [--only ${KINDS.join("|")}]`);
  process.exit(64);
}

const moment = fc.record<Moment>({
  share: fc.nat(999).map((n) => n / 1000),
  by: fc.constantFrom("clock", "git", "git"),
  target: fc.constantFrom("process", "group"),
});
const plans = fc.sample(fc.noBias(fc.array(moment, { minLength: KILLS_IN_A_ROW, maxLength: KILLS_IN_A_ROW })), {
  seed,
  numRuns: kills * 5,
});

const started = performance.now();
const failures = values.only ? [] : await timeInterrupts();
const lengths = new Map(await Promise.all(KINDS.map(async (kind) => [kind, await measure(kind)] as const)));
const hits = Object.fromEntries(KINDS.map((kind) => [kind, { process: 0, group: 0, "too late": 0 }]));
let claimed = 0;
let begun = 0;

async function runSeries(number: number): Promise<void> {
  const kind = kinds[number % kinds.length];
  const series = await openSeries(kind);
  const note = (when: string, found: string[]): void => {
    failures.push(...found.map((breach) => `Series ${number} (${kind}), ${when}: ${breach}`));
  };
  try {
    for (const [turn, moment] of plans[number].entries()) {
      if (claimed >= kills) break;
      claimed++;
      const run = await launch(series, 1);
      const hit = await killAt(series, run.main, moment, lengths.get(kind));
      if (!hit) claimed--;
      hits[kind][hit ? moment.target : "too late"]++;
      note(`${JSON.stringify(moment)} after ${gitCommands(series).at(-1)}`, await inspect(series, run));
      if (turn === 2) await steer(series, `steer Mind series ${number}`);
    }
    note("the last run", await finishList(series));
  } catch (error) {
    note("cut short", [String(error)]);
  } finally {
    await series.world.close();
  }
}

await Promise.all(
  Array.from({ length: AT_ONCE }, async () => {
    while (claimed < kills && begun < plans.length) await runSeries(begun++);
  }),
);
if (claimed < kills) failures.push(`Only ${claimed} of ${kills} kills hit a live process.`);
console.table(hits);
for (const failure of failures) console.error(failure);
const seconds = Math.round((performance.now() - started) / 1000);
console.log(`Seed ${seed}: ${claimed} kills on ${begun} repositories in ${seconds} s, ${failures.length} breaches.`);
process.exitCode = failures.length > 0 ? 1 : 0;
