// A real project's first night: `init --yes`, `doctor`, two tasks with the real Copilot CLI and a scripted model, and
// `ralph verify`. All of it runs in the likeness of a hosted runner, with the config exactly as `init` wrote it.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { parse } from "yaml";
import { shellQuote } from "../src/text/untrusted.js";
import type { Finished } from "../test/support/processes.js";
import { COPILOT_BIN_DIR, type Reply, startModel, type Turn } from "../test/support/stand-ins/model.js";
import { DIST, taskList, World } from "../test/support/world.js";

const USAGE = `Usage: npm run bench:first-night -- [options] REPOSITORY COMMIT
  --toolchain NAME=FOLDER  An installation with a bin/, in place of the workflow's set-up steps
  --env NAME=VALUE         A variable of the job, such as a proxy's address
  --visible FOLDER         Another folder that the runner needs, such as one with a certificate
  --doctor-only            Stop after the doctor`;
const TASKS = ["T1", "T2"];
const PASSED = "Every check passed in this shell";

const list = { type: "string", multiple: true, default: [] } as const;
const { values: flags, positionals } = parseArgs({
  options: { toolchain: list, env: list, visible: list, "doctor-only": { type: "boolean" } },
  allowPositionals: true,
});
if (positionals.length !== 2 || [...flags.toolchain, ...flags.env].some((pair) => !pair.includes("="))) {
  console.error(USAGE);
  process.exit(64);
}
const [source, commit] = positionals;
const pairs = (given: readonly string[]): string[][] => given.map((pair) => pair.split(/=(.*)/s, 2));

const onOutput = (text: string): void => void process.stdout.write(text);
const stages: { stage: string; passed: boolean; seconds: number }[] = [];

/** Runs one stage, and records whether it exited with 0 and `holds` is true of it. */
async function stage(
  name: string,
  run: () => Promise<Finished>,
  holds = async (_: Finished) => true,
): Promise<boolean> {
  const since = performance.now();
  console.log(`\n## ${name}`);
  const result = await run();
  const passed = result.code === 0 && (await holds(result));
  stages.push({ stage: name, passed, seconds: Math.round((performance.now() - since) / 1000) });
  return passed;
}

/** The project's checks as `init` wrote them, and the tasks in which they all passed in Copilot's shell. */
const checks: string[] = [];
const passedInShell = new Set<string>();

/** Adds a file and runs every check. It claims the task only if they passed. */
function model({ prompt, turn, toolResults }: Turn): Reply {
  const task = /^# Your task: (\w+)/m.exec(prompt)?.[1];
  if (!task) return { say: "OK" };
  if (turn === 0) {
    const all = checks.map((check) => `sh -c ${shellQuote(check)}`).join(" && ");
    const command = `echo ${task} > first-night-${task}.txt; log=$(mktemp); (${all}) > "$log" 2>&1 && echo ${PASSED} || tail -40 "$log"`;
    return { tool: "bash", arguments: { command, description: "Work, and run the checks", initial_wait: 600 } };
  }
  if (!toolResults[0]?.includes(PASSED)) {
    console.log(`\n## Copilot's shell, in ${task}\n${toolResults[0]}`);
    return { say: "<promise>BLOCKED:the checks fail in my shell</promise>" };
  }
  passedInShell.add(task);
  return { say: "Added the file, and the checks pass. <promise>DONE</promise>" };
}

async function firstNight(world: World): Promise<boolean> {
  const { repo, github } = world;
  // With the caller's own environment, which may be needed to reach the repository.
  const from = existsSync(source) ? resolve(source) : source;
  execFileSync("git", ["clone", "--quiet", "--bare", "--", from, join(world.dir, "source")], { stdio: "inherit" });
  // The commit's files without its history, which a shallow or partial copy lacks.
  const sha = await world.git(join(world.dir, "source"), "commit-tree", "-m", "The project", `${commit}^{tree}`);
  await world.git(repo.gitDir, "fetch", "--quiet", join(world.dir, "source"), `+${sha}:refs/heads/main`);
  const dir = await world.clone();
  const token = github.token({ login: repo.owner });
  await world.git(dir, "remote", "set-url", "origin", repo.cloneUrlWith(token));
  const ralph = (...args: string[]): Promise<Finished> =>
    world.startOnRunner(process.execPath, [join(DIST, "cli/index.js"), ...args], dir, {
      env: { GH_TOKEN: token, GITHUB_API_URL: github.url },
      onOutput,
    });

  mkdirSync(join(dir, ".agent"), { recursive: true });
  writeFileSync(join(dir, ".agent/tasks.json"), taskList("Add the first note", "Add the second note"));
  if (!(await stage("init", () => ralph("init", "--yes", "--action", "example/ralph-runner@v1")))) return false;
  const read = (path: string): string => readFileSync(join(dir, path), "utf8");
  const config = parse(read(".agent/ralph.yml"));
  const steps = parse(read(".github/workflows/ralph.yml")).jobs.ralph.steps.slice(1, -1);
  console.log(`${read(".agent/ralph.yml")}\nNot run, since --toolchain stands in: ${JSON.stringify(steps)}`);
  checks.push(...(Array.isArray(config.checks) ? config.checks : []));
  await world.git(dir, "add", "--force", ".agent", ".github");
  await world.git(dir, "commit", "--quiet", "--message", "Set up Ralph Runner");
  await world.git(dir, "push", "--quiet");

  const isHealthy = await stage("doctor", () => ralph("doctor"));
  if (!isHealthy || flags["doctor-only"]) return isHealthy;
  const areAllDone = async (): Promise<boolean> =>
    checks.length > 0 && [await world.landed(), [...passedInShell]].every((done) => done.join() === TASKS.join());
  if (!(await stage("night", () => world.action({}, { onOutput }), areAllDone))) return false;
  await world.git(dir, "fetch", "--quiet");
  const hasBoth = async ({ stdout }: Finished): Promise<boolean> => JSON.parse(stdout).commits.length === TASKS.length;
  return stage("verify", () => ralph("verify", "--json"), hasBoth);
}

const toolchains = Object.fromEntries(pairs(flags.toolchain).map(([name, folder]) => [name, resolve(folder)]));
const world = await World.create({});
const scripted = await startModel(model);
try {
  world.useHostedRunner({ toolchains, visible: flags.visible.map((folder) => resolve(folder)) });
  // Copilot alone: the other programs in node_modules/.bin would hide a tool that the job lacks.
  symlinkSync(join(COPILOT_BIN_DIR, "copilot"), join(world.folder("bin"), "copilot"));
  const PATH = `${world.folder("bin")}:${world.env.PATH}`;
  const copilot = { ...scripted.env("github"), COPILOT_GITHUB_TOKEN: world.token };
  Object.assign(world.env, copilot, { PATH, npm_config_offline: "false" }, Object.fromEntries(pairs(flags.env)));
  process.exitCode = (await firstNight(world)) ? 0 : 1;
  console.table(stages);
} finally {
  await scripted.close();
  await world.close();
}
