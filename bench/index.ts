// npm run bench [-- --rounds COUNT] [NAME...]. Prints the table for docs/performance.md.

import { parseArgs } from "node:util";
import { appLoad } from "./app.js";
import { flakyChecks, largeRepository } from "./checks.js";
import { dearestNight } from "./dearest-night.js";
import { longList, nothingToDo, overhead, sandboxOverhead, schedule, speedUp } from "./loop.js";
import { stackRequests } from "./requests.js";
import { fourRunners, manyRunners, simulatedRunners } from "./runners.js";

const MEASURES = {
  speedUp,
  schedule,
  overhead,
  sandboxOverhead,
  longList,
  nothingToDo,
  appLoad,
  largeRepository,
  flakyChecks,
  fourRunners,
  manyRunners,
  simulatedRunners,
  stackRequests,
  dearestNight,
};
const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "3" } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !(name in MEASURES));
if (unknown) throw new Error(`There is no measure ${unknown}. There are: ${Object.keys(MEASURES).join(", ")}.`);

console.log("| Measure | Result | Goal |\n|---|---|---|");
for (const [name, measure] of Object.entries(MEASURES)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  for (const row of await measure(Number(values.rounds))) {
    console.log(`| ${row.measure} | ${row.result} | ${row.reached ? "reached" : "missed"} |`);
    if (!row.reached) process.exitCode = 1;
  }
}
