// What it costs that every commit is checked apart from the agent's files.
import which from "which";
import { plainRepo } from "../test/support/plain-repo.js";
import { HONEST, taskList } from "../test/support/world.js";
import type { Row } from "./loop.js";
import { median } from "./project.js";
import { TOOLCHAINS, type Toolchain } from "./toolchains.js";

type Repo = Awaited<ReturnType<typeof plainRepo>>;

const tasks = (count: number) => ({ ".agent/tasks.json": taskList(...Array(count).fill({})) });
const stamp = (name: string): string => `date +%s.%N >> "$NOTES/${name}"`;
const stamps = (repo: Repo, name: string): number[] => repo.note(name).trim().split("\n").map(Number);

async function inRepo<T>(files: Record<string, string>, use: (repo: Repo) => Promise<T>): Promise<T> {
  let remove = (): void => {};
  const repo = await plainRepo({ onTestFinished: (given) => (remove = given) }, files);
  return use(repo).finally(remove);
}

async function complete(repo: Repo, agent: string, flags: string[]) {
  const { json, stderr } = await repo.run(agent, ["-n", "100", ...flags]);
  if (json.outcome !== "complete") throw new Error(`The run ended as ${json.outcome}.\n${stderr.slice(-3000)}`);
  return json;
}

/** Seconds from the end of the second edit to the end of its checks: under the runner, and by hand. */
const secondTask = ({ files, setup, check, edit }: Toolchain): Promise<number[]> =>
  inRepo({ ...files, ...tasks(2) }, async (repo) => {
    const agent = `${edit}; echo "<promise>DONE</promise>"; ${stamp("edited")}`;
    await complete(repo, agent, ["--setup", setup, "--check", `${check} && ${stamp("checked")}`]);
    await repo.sh(`${setup}; ${check}; ${edit}; ${check}; ${edit}; ${stamp("hand")}; ${check}; ${stamp("hand")}`);
    const [from, to] = stamps(repo, "hand");
    return [stamps(repo, "checked")[2] - stamps(repo, "edited")[1], to - from];
  });

export async function warmChecks(rounds: number): Promise<Row[]> {
  const rows: Row[] = [];
  for (const toolchain of TOOLCHAINS) {
    const measure = `the second task's checks in ${toolchain.name}`;
    if (!which.sync(toolchain.program, { nothrow: true })) {
      rows.push({ measure, result: `not measured: ${toolchain.program} is not on the PATH`, reached: false });
      continue;
    }
    const runs: number[][] = [];
    for (let round = 0; round < rounds; round++) runs.push(await secondTask(toolchain));
    const [ours, byHand] = [0, 1].map((at) => median(runs.map((run) => run[at])));
    const result = `${(ours / byHand).toFixed(2)}x: ${ours.toFixed(2)} s against ${byHand.toFixed(2)} s by hand`;
    rows.push({ measure, result, reached: ours / byHand <= 1.2 });
  }
  return rows;
}

export function largeRepository(): Promise<Row[]> {
  const files = Array.from({ length: 100_000 }, (_, n) => [`src/${n % 40}/${n % 2000}/${n}.txt`, `${n % 1000}\n`]);
  return inRepo({ ...Object.fromEntries(files), ...tasks(8) }, async (repo) => {
    await repo.sh(`sleep 1; git status; for n in 1 2 3 4 5 6; do git status; ${stamp("status")}; done`);
    await complete(repo, `${HONEST}; ${stamp("task")}`, ["--check", "true"]);
    const pace = (times: number[]): number => median(times.slice(1).map((time, at) => time - times[at]));
    const [task, status] = [pace(stamps(repo, "task")), pace(stamps(repo, "status"))];
    const result = `${task.toFixed(2)} s, which is ${(task / status).toFixed(1)}x \`git status\``;
    return [{ measure: "the runner's own time per task among 100,000 files", result, reached: task / status <= 6 }];
  });
}

export async function flakyChecks(rounds: number): Promise<Row[]> {
  const runs: number[] = [];
  for (let seed = 1; seed <= rounds * 3; seed++) {
    const draw = `$(echo ${seed} $(wc -l < "$NOTES/n") | md5sum | cut -c1-6)`;
    const check = `echo >> "$NOTES/n"; test $((0x${draw} % 10)) -ge 3`;
    runs.push(await inRepo(tasks(30), async (repo) => (await complete(repo, HONEST, ["--check", check])).iterations));
  }
  const result = `${runs.join(", ")}; nothing parked`;
  return [
    {
      measure: "agent runs for 30 tasks, with a check that fails 30% of the time",
      result,
      reached: Math.max(...runs) <= 33,
    },
  ];
}
