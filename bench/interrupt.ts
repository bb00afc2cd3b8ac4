import { until } from "../test/support/processes.js";
import { DAEMONS, leftovers, newTag, tagged } from "./leftovers.js";
import { openStage } from "./stage.js";

/** What GitHub gives a cancelled step between SIGINT and SIGTERM, rounded down. */
const ALLOWED_MS = 7000;
const SAMPLES = 3;
const AGENTS = { "stops when asked": "", "ignores SIGTERM": "trap '' TERM" };

/** The step's exit bounds the push from above, because the work has to be on the remote by then. */
async function interruptOnce(prelude: string, found: string[]): Promise<number> {
  const { world, launch } = await openStage("action", 1);
  const tag = newTag();
  try {
    const agent = `${prelude}\n${DAEMONS}\necho half > half.txt; echo > "$NOTES/working"; wait`;
    const { main } = await launch({ "agent-command": agent }, tagged(tag));
    await until(() => world.note("working"));
    const sent = performance.now();
    main.child.kill("SIGINT");
    const { code } = await main;
    const ms = performance.now() - sent;
    const saved = await world.repo.git("grep", "^+half", "ralph-state/main", "--", "patches").catch(() => "");
    if (code !== 130 || !saved) found.push(`After SIGINT the exit code is ${code}, and the saved work is "${saved}".`);
    if (ms > ALLOWED_MS) found.push(`SIGINT took ${Math.round(ms)} ms.`);
    found.push(...(await leftovers(tag)));
    return ms;
  } finally {
    await world.close();
  }
}

/** Prints how long the Action takes from SIGINT to the pushed work, and gives the breaches. */
export async function timeInterrupts(): Promise<string[]> {
  const found: string[] = [];
  for (const [name, prelude] of Object.entries(AGENTS)) {
    const times: number[] = [];
    while (times.length < SAMPLES) times.push(await interruptOnce(prelude, found));
    const seconds = times.toSorted((a, b) => a - b).map((ms) => (ms / 1000).toFixed(2));
    console.log(`SIGINT to pushed work, with an agent that ${name}: ${seconds.join(", ")} s`);
  }
  return found;
}
