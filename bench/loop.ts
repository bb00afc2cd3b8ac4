// The loop's speed and size, beside ralphy's.
import { HONEST } from "../test/support/world.js";
import { type BenchTask, independent, median, ralph, ralphy } from "./project.js";
import { openStage } from "./stage.js";

export interface Row {
  measure: string;
  result: string;
  reached: boolean;
}

const s = (seconds: number): string => `${seconds.toFixed(2)} s`;
const ms = (seconds: number): string => `${(seconds * 1000).toFixed(1)} ms`;
const times = (ratio: number): string => `${ratio.toFixed(2)}x`;

/** Takes turns, so that a change in the machine's load meets every contender. */
async function medians(rounds: number, ...contenders: (() => Promise<number>)[]): Promise<number[]> {
  const results = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, run] of contenders.entries()) results[index].push(await run());
  return results.map(median);
}

const seconds = (run: () => Promise<{ seconds: number }>) => async (): Promise<number> => (await run()).seconds;

export async function speedUp(rounds: number): Promise<Row[]> {
  const tasks = independent(8, 3);
  const [one, four] = await medians(
    rounds,
    seconds(() => ralph(tasks)),
    seconds(() => ralph(tasks, { parallel: 4 })),
  );
  return [
    {
      measure: "8 tasks of 3 s, `parallel: 4` against 1",
      result: `${times(one / four)}: ${s(four)} against ${s(one)}`,
      reached: one / four >= 3.3,
    },
  ];
}

/** Forty tasks of 1 to 2 s, each needing up to two of the twelve before it. Always the same forty. */
function graph(): BenchTask[] {
  let seed = 7;
  const draw = (below: number): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  const tasks = independent(40, 0);
  for (const [index, task] of tasks.entries()) {
    const needs = index < 4 ? [] : Array.from({ length: draw(3) }, () => tasks[index - 1 - draw(Math.min(index, 12))]);
    task.seconds = 1 + draw(11) / 10;
    task.dependencies = [...new Set(needs.map(({ id }) => id))];
    task.group = 1 + Math.max(0, ...needs.map(({ group }) => group));
  }
  return tasks;
}

export async function schedule(rounds: number): Promise<Row[]> {
  const tasks = graph();
  const check = median(tasks.map((task) => task.seconds)) / 10;
  const ends = new Map<string, number>();
  for (const task of tasks)
    ends.set(task.id, task.seconds + check + Math.max(0, ...task.dependencies.map((id) => ends.get(id) ?? 0)));
  // No schedule beats the longest chain, or four workers that are never idle.
  const best = Math.max(...ends.values(), tasks.reduce((sum, task) => sum + task.seconds + check, 0) / 4);
  const byGroup = tasks.toSorted((a, b) => a.group - b.group);
  const [ours, theirs] = await medians(
    rounds,
    seconds(() => ralph(tasks, { parallel: 4, check: `sleep ${check}` })),
    seconds(() => ralphy(byGroup, { parallel: 4 })),
  );
  const result = `${s(ours)}, ${times(ours / best)} the bound of ${s(best)}; ralphy ${s(theirs)}`;
  return [
    { measure: "40 tasks with dependencies, `parallel: 4`", result, reached: ours / best <= 1.25 && ours < theirs },
  ];
}

export async function overhead(rounds: number): Promise<Row[]> {
  const perTask = (tool: typeof ralphy) => async (): Promise<number> =>
    ((await tool(independent(60, 0))).seconds - (await tool(independent(10, 0))).seconds) / 50;
  const [ours, theirs] = await medians(rounds, perTask(ralph), perTask(ralphy));
  const { log } = await ralph(independent(10, 0), { check: 'echo >> "$LOG" x' });
  const started = async (count: number): Promise<number> =>
    (await ralph(independent(count, 0), { countsGits: true })).log.length;
  const gits = ((await started(20)) - (await started(10))) / 10;
  return [
    {
      measure: "the runner's own time per task",
      result: `${ms(ours)}, ${times(ours / theirs)} ralphy's ${ms(theirs)}`,
      reached: ours / theirs <= 8,
    },
    { measure: "check runs for 10 tasks, one at a time", result: String(log.length), reached: log.length === 11 },
    { measure: "git processes per task", result: gits.toFixed(1), reached: gits <= 12 },
  ];
}

export async function sandboxOverhead(rounds: number): Promise<Row[]> {
  const perTask = (sandboxed: boolean) => async (): Promise<number> =>
    ((await ralph(independent(60, 0), { sandboxed })).seconds -
      (await ralph(independent(10, 0), { sandboxed })).seconds) /
    50;
  const [confined, plain] = await medians(rounds, perTask(true), perTask(false));
  const result = `${ms(confined - plain)}: ${ms(confined)} against ${ms(plain)}`;
  return [{ measure: "what the default sandbox adds to a task", result, reached: confined - plain <= 0.06 }];
}

export async function longList(): Promise<Row[]> {
  // Each agent notes the time, its prompt's size, and the runner's present and peak memory in kB.
  const also = `echo $(date +%s.%N) $(wc -c) $(awk '/VmRSS|VmHWM/ { print $2 }' /proc/$PPID/status) >> "$LOG"`;
  const samples = async (count: number): Promise<number[][]> =>
    (await ralph(independent(count, 0), { also })).log.map((line) => line.split(" ").map(Number));
  const [short, long] = [await samples(100), await samples(1000)];
  const pace = (rows: number[][]): number =>
    median(rows.slice(-40).map(([time], index) => time - rows[rows.length - 41 + index][0]));
  const [small, large] = [short, long].map((rows) => rows[rows.length - 1][1]);
  const megabytes = (kibibytes: number): number => Math.round((kibibytes * 1024) / 1e6);
  const resident = (from: number): number => megabytes(median(long.slice(from, from + 100).map((row) => row[3])));
  const peak = megabytes(long[499][2]);
  return [
    {
      measure: "the last 40 tasks of 1,000 against those of 100",
      result: `${times(pace(long) / pace(short))}: ${ms(pace(long))} against ${ms(pace(short))} a task; prompts of ${large} and ${small} bytes`,
      reached: pace(long) / pace(short) <= 2 && small === large,
    },
    {
      measure: "memory over 500 tasks",
      result: `peak ${peak} MB; ${resident(100)} MB in the second hundred, ${resident(400)} MB in the fifth`,
      reached: peak < 200 && resident(400) < resident(100) * 1.25,
    },
  ];
}

export async function nothingToDo(rounds: number): Promise<Row[]> {
  const { world } = await openStage("action", 3);
  try {
    await world.action({ "agent-command": HONEST });
    const from = world.github.requests.length;
    // With no Copilot on the PATH and no network, a run that tried to install it would fail.
    const [time] = await medians(rounds * 3, async () => {
      const job = await world.startJob({});
      const started = performance.now();
      await job.main;
      const taken = (performance.now() - started) / 1000;
      if ((await job.finish()).outputs.outcome !== "complete") throw new Error("The run had something to do.");
      return taken;
    });
    const writes = world.github.requests
      .slice(from)
      .filter(({ method, path }) => method !== "GET" && !path.endsWith("upload-pack")).length;
    return [
      {
        measure: "a scheduled run with nothing to do",
        result: `${s(time)}, no install, ${writes} writes`,
        reached: time < 1 && writes === 0,
      },
    ];
  } finally {
    await world.close();
  }
}
