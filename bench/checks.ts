// What it costs that every commit is checked apart from the agent's files.
import { plainRepo } from "../test/support/plain-repo.js";
import { HONEST, taskList } from "../test/support/world.js";
import type { Row } from "./loop.js";
import { median } from "./project.js";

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
