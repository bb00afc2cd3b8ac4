import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { NO_USAGE, type Usage } from "../../core/model/agent.js";
import { messageOf } from "../../errors/runner-error.js";
import type { AgentRun } from "./cli.js";
import { count, resumed } from "./event-reader.js";

const KEPT = 500;

const Totals = z.array(z.object({ id: z.string(), inputTokens: count, outputTokens: count, credits: count }));

/** This run's part of `total`, which a CLI counts from the start of the conversation `id`. */
export async function sinceLastRun(run: AgentRun, id: string, total: Usage): Promise<Usage> {
  if (run.request.role !== "work" || !id || Object.values(total).every((value) => value === 0)) return total;
  const file = join(run.settings.scratchDir, "..", "conversation-totals.json");
  const known = await readFile(file, "utf8")
    .then((json) => Totals.parse(JSON.parse(json)))
    .catch(() => []);
  const earlier = resumed(run);
  const before = earlier ? known.find((entry) => entry.id === earlier) : NO_USAGE;
  const kept = [...known.filter((entry) => entry.id !== id), { id, ...total }].slice(-KEPT);
  await writeFile(file, JSON.stringify(kept)).catch((error: unknown) =>
    run.report.warn(`Could not write ${file}: ${messageOf(error)}`),
  );
  if (!before) run.report.warn("This conversation began elsewhere, so this run's usage may include its earlier turns.");
  // A total that has gone down was counted over.
  const part = (key: keyof Usage): number => total[key] - (before && before[key] <= total[key] ? before[key] : 0);
  return { inputTokens: part("inputTokens"), outputTokens: part("outputTokens"), credits: part("credits") };
}
