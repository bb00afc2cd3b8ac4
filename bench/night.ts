// The headline figure: a night's time over its floor. The tasks are a real project's commits, and the agent applies each one.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { plainRepo } from "../test/support/plain-repo.js";
import { taskList } from "../test/support/world.js";

const USAGE = `Usage: npm run bench:night -- [options] CLONE COMMIT
  --check COMMAND   A check, as often as needed
  --setup COMMAND   The set-up
  --tasks COUNT     How many commits, up to COMMIT, become tasks: 10
  --env NAME=VALUE  A variable, such as a registry's address
  --mirror-log FILE The log of the registry's mirror, with a line for each request`;

const list = { type: "string", multiple: true, default: [] } as const;
const { values: flags, positionals } = parseArgs({
  options: {
    check: list,
    env: list,
    "mirror-log": { type: "string" },
    setup: { type: "string" },
    tasks: { type: "string", default: "10" },
  },
  allowPositionals: true,
});
if (positionals.length !== 2 || flags.check.length === 0) {
  console.error(USAGE);
  process.exit(64);
}
const [source, last] = [resolve(process.env.INIT_CWD ?? "", positionals[0]), positionals[1]];
const git = (...args: string[]): Buffer => execFileSync("git", ["-C", source, ...args], { maxBuffer: 1e9 });

/** An agent may not change workflows, so a commit that changes nothing else is no task. */
const PATHS = ["--", ".", ":!.github"];
const commits = String(git("log", "--first-parent", "--reverse", `-${flags.tasks}`, "--format=%H %s", last, ...PATHS))
  .trim()
  .split("\n")
  .map((line) => ({ sha: line.slice(0, 40), title: line.slice(41) }));

let remove = (): void => {};
const repo = await plainRepo({ onTestFinished: (given) => (remove = given) }, {}, { sandboxed: true });
const variables = Object.fromEntries(flags.env.map((pair) => pair.split(/=(.*)/s, 2)));
// The sandbox shows the folders on the PATH.
const patches = join(repo.home, "agent/bin");
Object.assign(repo.env, variables, {
  PATH: `${patches}:${repo.env.PATH}`,
  CI: "true",
});

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const since = performance.now();
  await work();
  return (performance.now() - since) / 1000;
}

const downloads = (log = flags["mirror-log"]): number =>
  log && existsSync(log) ? (readFileSync(log, "utf8").match(/\.(tgz|whl|zip|crate)\b/g)?.length ?? 0) : 0;

try {
  mkdirSync(patches, { recursive: true });
  for (const [index, { sha }] of commits.entries())
    writeFileSync(join(patches, `T${index + 1}`), git("diff", "--binary", `${sha}^`, sha, ...PATHS));
  writeFileSync(join(repo.home, "start.tar"), git("archive", `${commits[0].sha}^`));
  const tasks = commits.map(({ title, sha }) => ({
    title,
    description: `It changes ${String(git("diff", "--name-only", `${sha}^`, sha, ...PATHS)).replaceAll("\n", " ")}`,
  }));
  repo.write({ ".agent/tasks.json": taskList(...tasks) });
  await repo.sh("tar xf ../start.tar; git add -Af; git commit -qm 'The project'; git clone -q . ../by-hand");

  // By hand: one set-up in a new home, a first round that fills the caches, and then a warm round for each commit.
  const byHand = (script: string): Promise<number> =>
    secondsOf(() => repo.sh(`mkdir -p ../home; export HOME=$PWD/../home; ${script}`, join(repo.home, "by-hand")));
  const round = flags.check.map((check) => `(${check})`).join(" && ");
  const before = downloads();
  const setup = flags.setup ? await byHand(flags.setup) : 0;
  const [cold, once] = [await byHand(round), downloads() - before];
  const warm: number[] = [];
  for (const index of commits.keys()) {
    await byHand(`git apply --index ${patches}/T${index + 1}`);
    warm.push(await byHand(round));
  }
  const checks = warm.reduce((sum, seconds) => sum + seconds);

  const pause = (checks / commits.length).toFixed(2);
  const agent = `sleep ${pause}; git apply "${patches}/$RALPH_TASK_ID" && echo "<promise>DONE</promise>"`;
  const args = [
    ...[
      "run",
      "--json",
      "--debug",
      "--max-attempts",
      "1",
      "--on-question",
      "stop",
      "-n",
      flags.tasks,
      "--agent-command",
      agent,
      "--setup",
      flags.setup ?? "none",
    ],
    ...flags.check.flatMap((check) => ["--check", check]),
    ...Object.keys(variables).flatMap((name) => ["--pass-env", name]),
  ];
  const [since, earlier] = [performance.now(), downloads()];
  const { stdout, stderr } = await repo.launch(args);
  const night = (performance.now() - since) / 1000;
  if (process.env.VERBOSE) console.error(stderr);
  if (JSON.parse(stdout).outcome !== "complete")
    throw new Error(`The night did not finish the list.\n${stderr.replace(/^debug .*\n/gm, "").slice(-6000)}`);

  const runs = [...stderr.matchAll(/(\d+)ms ran (".*") -> /g)].map(([, ms, command]) => ({
    seconds: Number(ms) / 1000,
    command: JSON.parse(command),
  }));
  const total = (some: typeof runs): number => some.reduce((sum, run) => sum + run.seconds, 0);
  const whole = runs.filter(({ command }) => flags.check.includes(command));
  const setups = runs.filter(({ command }) => command === flags.setup);
  const narrowed = runs.filter((run) => !whole.includes(run) && !setups.includes(run));
  const floor = 2 * checks + setup;
  const seconds = (time: number): string => `${time.toFixed(1)} s`;
  const rounds = whole.filter(({ command }) => command === flags.check.at(-1)).length;
  console.table({
    "night over floor": `${(night / floor).toFixed(2)}: ${seconds(night)} over ${seconds(floor)}`,
    "by hand": `set-up ${seconds(setup)}, first round ${seconds(cold)}, warm round ${seconds(checks / commits.length)}`,
    "whole rounds": `${rounds}, ${seconds(total(whole) - checks)} over the floor`,
    "set-ups": `${setups.length}, ${seconds(total(setups) - setup)} over the floor`,
    "proof's runs of some tests": `${narrowed.length}, ${seconds(total(narrowed))}`,
    "the runner itself": seconds(night - total(runs) - checks),
    downloads: `${downloads() - earlier}, and ${once} by hand`,
  });
  process.exitCode = night / floor <= 1.15 ? 0 : 1;
} finally {
  remove();
}
