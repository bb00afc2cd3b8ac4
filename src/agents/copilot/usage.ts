import { constants } from "node:fs";
import { open, readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Mutex } from "async-mutex";
import * as z from "zod";
import { addUsage, NO_USAGE, type Usage } from "../../core/model/agent.js";
import { parseJson } from "../../text/json.js";
import { count } from "../driver/event-reader.js";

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

const Call = z
  .object({ inputTokens: count, outputTokens: count, copilotUsage: z.object({ totalNanoAiu: count }).optional() })
  .transform(({ copilotUsage, ...tokens }): Usage => ({ ...tokens, credits: (copilotUsage?.totalNanoAiu ?? 0) / 1e9 }));

const Entry = z.discriminatedUnion("type", [
  z.object({ type: z.literal("session.shutdown"), data: Totals }),
  z.object({ type: z.literal("session.usage_record"), data: z.object({ usage: Call }) }),
]);

export const usageSince = (before: Usage, total: Usage): Usage => ({
  inputTokens: Math.max(total.inputTokens - before.inputTokens, 0),
  outputTokens: Math.max(total.outputTokens - before.outputTokens, 0),
  credits: Math.max(total.credits - before.credits, 0),
});

/** The conversation's totals. The CLI writes this file on SIGTERM too, but not when it is killed or refuses a flag. */
export async function finalUsage(path: string): Promise<Usage | undefined> {
  return Totals.safeParse(parseJson(await readFile(path, "utf8").catch(() => ""))).data;
}

/** Follows a conversation's log, in which the CLI records each model call as it goes. Its stdout has no such event. */
export class UsageLog {
  private total = NO_USAGE;
  private offset = 0;
  private readonly reading = new Mutex();
  conversation: string | undefined;

  constructor(
    private readonly home: string,
    private readonly findConversation: () => Promise<string | undefined>,
  ) {}

  /** The conversation's totals so far. */
  read(): Promise<Usage> {
    return this.reading.runExclusive(() => this.readMore());
  }

  private async readMore(): Promise<Usage> {
    this.conversation ??= await this.findConversation();
    if (!this.conversation) return this.total;
    const path = join(this.home, "session-state", this.conversation, "events.jsonl");
    const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK).catch(() => undefined);
    if (!file) return this.total;
    try {
      const { size } = await file.stat();
      if (size <= this.offset) return this.total;
      const input = file.createReadStream({ start: this.offset, end: size - 1, autoClose: false });
      for await (const line of createInterface({ input })) {
        const end = this.offset + Buffer.byteLength(line) + 1;
        // The last line may be half written.
        if (end > size) break;
        this.offset = end;
        const entry = line.includes('"session.') ? Entry.safeParse(parseJson(line)).data : undefined;
        if (entry) this.total = entry.type === "session.shutdown" ? entry.data : addUsage(this.total, entry.data.usage);
      }
      return this.total;
    } finally {
      await file.close();
    }
  }
}
