// npm run simulate -- [--weeks COUNT] [--from SEED] [--mode MODE] [--git] [--story]. Exits 1 if a week breaks a rule.
// It is compiled with tsc, because tsx names each closure as it is made, which slows the weeks down by a tenth.

import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { realServer } from "../test/support/repo.js";
import { simulateWeek } from "../test/support/simulation/week.js";

const { values } = parseArgs({
  options: {
    weeks: { type: "string", default: "10000" },
    from: { type: "string", default: "0" },
    mode: { type: "string" },
    git: { type: "boolean" },
    story: { type: "boolean" },
    // Set for the processes that share the seeds.
    lane: { type: "string" },
  },
});
const [weeks, from] = [Number(values.weeks), Number(values.from)];
const lanes = Math.min(weeks, availableParallelism());

if (values.lane === undefined) {
  const started = performance.now();
  let failures = 0;
  const lane = (_: unknown, index: number) =>
    fork(fileURLToPath(import.meta.url), [...process.argv.slice(2), `--lane=${index}`]).on("message", () => failures++);
  const ends = await Promise.all(Array.from({ length: lanes }, lane).map((child) => once(child, "close")));
  const seconds = ((performance.now() - started) / 1000).toFixed(0);
  console.log(
    `${weeks} weeks ${values.git ? "on real git" : "in memory"} took ${seconds} s, and ${failures} broke a rule.`,
  );
  if (failures > 0 || ends.some(([code]) => code !== 0)) process.exitCode = 1;
} else
  for (let seed = from + Number(values.lane); seed < from + weeks; seed += lanes) {
    const folder = values.git && mkdtempSync(join(tmpdir(), "ralph-week-"));
    const { error, story } = await simulateWeek(seed, {
      server: folder && (await realServer(folder)),
      mode: values.mode,
    });
    if (values.story) console.log((await story()).join("\n"));
    if (folder) rmSync(folder, { recursive: true, force: true });
    if (!error) continue;
    console.log(error);
    process.send?.(seed);
  }
