// The runner's peak memory while an agent or a check prints 1 GB. Linux only.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { HONEST } from "../test/support/world.js";
import { type Kind, openStage } from "./stage.js";

const BYTES = 2 ** 30;
const LIMIT_MB = 200;

// `head` succeeds only when every byte was taken, and the task lands only when `head` succeeds.
const flood = (source: string): string => `${source} | head -c ${BYTES} || exit 1`;
const LINES = flood("yes 'Compiling module 1234 of 5678 … ✓ and some more words to fill an ordinary line'");
const agent = (script: string): Record<string, string> => ({ "agent-command": `${script}; echo; ${HONEST}` });

const CASES: Record<string, Record<string, string>> = {
  "nothing (for comparison)": agent("true"),
  "agent, lines": agent(LINES),
  "agent, one line": agent(flood("tr '\\0' x < /dev/zero")),
  "agent, lines on stderr": agent(`{ ${LINES}; } >&2`),
  "check, lines": { ...agent("true"), checks: `test -f T1.txt || exit 0; ${LINES}` },
};

// The kernel's high-water mark misses no spike, as sampling would. Unlike `ru_maxrss`, it starts anew at `exec`.
const PROBE = `const fs = require("node:fs");
process.on("exit", () => fs.writeFileSync(process.env.NOTES + "/status." + process.pid, fs.readFileSync("/proc/self/status")));`;

async function peakMb(kind: Kind, options: Record<string, string>): Promise<number> {
  const { world, launch } = await openStage(kind, 1);
  try {
    const probe = join(world.dir, "probe.cjs");
    writeFileSync(probe, PROBE);
    const { main } = await launch({ ...options, "max-attempts": "1" }, { NODE_OPTIONS: `--require "${probe}"` });
    const { stdout, stderr } = await main;
    if ((await world.landed()).join() !== "T1") throw new Error(`The task did not land.\n${stdout}${stderr}`);
    const kibibytes = Number(/^VmHWM:\s*(\d+) kB/m.exec(world.note(`status.${main.child.pid}`))?.[1]);
    return Math.round((kibibytes * 1024) / 1e6);
  } finally {
    await world.close();
  }
}

const peaks: Record<string, Record<string, number>> = {};
for (const [name, options] of Object.entries(CASES)) {
  const [cli, action] = await Promise.all([peakMb("push", options), peakMb("action", options)]);
  peaks[name] = { "CLI, MB": cli, "Action, MB": action };
}
console.table(peaks);
const highest = Math.max(...Object.values(peaks).flatMap(Object.values));
console.log(`The highest peak is ${highest} MB, and the limit is ${LIMIT_MB} MB.`);
process.exitCode = highest < LIMIT_MB ? 0 : 1;
