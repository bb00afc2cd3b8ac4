import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import * as z from "zod";
import { NO_USAGE, type Usage } from "../../core/model/agent.js";

const count = z.number().nonnegative().catch(0);

const Totals = z
  .object({
    totalNanoAiu: count,
    modelMetrics: z
      .record(z.string(), z.object({ usage: z.object({ inputTokens: count, outputTokens: count }) }))
      .catch({}),
  })
  .transform(({ totalNanoAiu, modelMetrics }): Usage => {
    const models = Object.values(modelMetrics);
    return {
      inputTokens: models.reduce((sum, { usage }) => sum + usage.inputTokens, 0),
      outputTokens: models.reduce((sum, { usage }) => sum + usage.outputTokens, 0),
      credits: totalNanoAiu / 1e9,
    };
  });

const Shutdown = z.object({ type: z.literal("session.shutdown"), data: Totals });

/**
 * What the conversation has used since `before`.
 * The CLI writes this file on SIGTERM too, but not when it is killed or refuses a flag.
 */
export async function readUsage(path: string, before: Usage): Promise<Usage> {
  try {
    const total = Totals.parse(JSON.parse(await readFile(path, "utf8")));
    return {
      inputTokens: Math.max(total.inputTokens - before.inputTokens, 0),
      outputTokens: Math.max(total.outputTokens - before.outputTokens, 0),
      credits: Math.max(total.credits - before.credits, 0),
    };
  } catch {
    return NO_USAGE;
  }
}

/** The totals from which a resumed conversation counts on. Where they cannot be read, all of it is charged. */
export async function usageSoFar(home: string, conversation: string): Promise<Usage> {
  let usage = NO_USAGE;
  const input = createReadStream(join(home, "session-state", conversation, "events.jsonl"));
  try {
    for await (const line of createInterface({ input })) {
      if (line.includes('"session.shutdown"')) usage = Shutdown.safeParse(JSON.parse(line)).data?.data ?? usage;
    }
    return usage;
  } catch {
    return usage;
  } finally {
    input.destroy();
  }
}
