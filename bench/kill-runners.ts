// Four runners share a list, and are killed with SIGKILL at seeded moments and started again. Linux only.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { breaches, doneTasks } from "../test/support/invariants.js";
import { graphOf } from "../test/support/simulation/schedules.js";
import { seeded } from "../test/support/simulation/timeline.js";
import { DIST, HONEST, taskList, World } from "../test/support/world.js";

const RUNNERS = 4;
const TASKS = 12;
const KILLS_A_LIST = 100;
const CHECK = "! test -e broken";
const AGENT = `rm -f broken; case $RALPH_TASK_ID in T*[37]) mkdir "$NOTES/$RALPH_TASK_ID" 2>/dev/null && touch broken;; esac; ${HONEST}`;
const ARGS = [
  "--push",
  "--sandbox=none",
  "-n",
  "1000",
  "--max-attempts",
  "1000",
  "--retry-wait",
  "200ms",
  "--check",
  CHECK,
  "--agent-command",
  AGENT,
];

const { values } = parseArgs({
  options: { kills: { type: "string", default: "1000" }, seed: { type: "string", default: "1" } },
});
const [kills, random] = [Number(values.kills), seeded(Number(values.seed))];
const failures: string[] = [];
let [killed, holding, lists] = [0, 0, 0];

async function killUntil(world: World, clone: string, count: number): Promise<void> {
  while (killed < count) {
    // The moment is a count of git commands, so that it falls among the steps that write on a slow machine too.
    let left = Math.floor(random() * 110);
    const onOutput = (text: string): void => {
      left -= text.match(/ms git /g)?.length ?? 0;
      if (left < 0) running.child.kill("SIGKILL");
    };
    const running = world.start(process.execPath, [join(DIST, "cli/index.js"), ...ARGS, "--debug"], clone, {
      onOutput,
    });
    const { code, signal, stdout } = await running;
    if (code === 0) return;
    if (signal === "SIGKILL") killed++;
    if (signal === "SIGKILL" && /^(Task|Job)/m.test(stdout)) holding++;
    if (code !== null && code !== 1) return void failures.push(`A run ended with ${code}: ${stdout.slice(-1000)}`);
    if (code === 1) await sleep(500);
  }
}

async function oneList(): Promise<void> {
  const graph = graphOf(TASKS, random);
  const world = await World.create({ ".agent/tasks.json": taskList(...graph.map(({ dependsOn }) => ({ dependsOn }))) });
  const clones = await Promise.all(Array.from({ length: RUNNERS }, (_, index) => world.clone(`runner-${index}`)));
  // Over HTTP the receiving git is no child of the runner, and outlives it as a server's does.
  for (const clone of clones)
    await world.git(clone, "remote", "set-url", "origin", world.repo.cloneUrlWith(world.token));
  const count = Math.min(kills, killed + KILLS_A_LIST);
  await Promise.all(clones.map((clone) => killUntil(world, clone, count)));

  const promises = { gitDir: world.repo.gitDir, isRemote: true, check: CHECK, secrets: [world.token], replies: [] };
  const last = await Promise.all(clones.map((clone) => world.cli(clone, ARGS)));
  const verify = await world.cli(await world.clone("desk"), ["verify", "--check", CHECK]);
  const found = [
    ...(await breaches(promises)),
    ...(last.some(({ code }) => code === 0) && (await doneTasks(promises)).length === TASKS
      ? []
      : ["The list did not end."]),
    ...(verify.code === 0 ? [] : [`\`ralph verify\` fails: ${verify.stdout}${verify.stderr}`]),
  ];
  failures.push(...found.map((breach) => `List ${lists}: ${breach}`));
  await world.close();
}

const started = performance.now();
for (; killed < kills && failures.length === 0; lists++) await oneList();
for (const failure of failures) console.error(failure);
const seconds = Math.round((performance.now() - started) / 1000);
console.log(
  `${killed} kills, ${holding} after an attempt had begun, on ${lists} lists in ${seconds} s, ${failures.length} breaches.`,
);
process.exitCode = failures.length > 0 ? 1 : 0;
