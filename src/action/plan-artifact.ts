import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Plan } from "../commands/plan.js";
import type { Options } from "../config/options.js";
import type { Spend } from "../core/model/state.js";
import { messageOf, RunnerError } from "../errors/runner-error.js";
import { oneLine } from "../text/untrusted.js";
import { downloadLatest, uploadForNextJob } from "./artifact.js";
import type { ActionsLog } from "./log.js";

// With two jobs, the agent's job leaves its plan as an artifact, and the publish job proposes it.

const FILE = "plan.json";

const amount = z.number().nonnegative();
const spend = z
  .array(z.object({ credits: amount, plan: z.boolean().optional() }))
  .max(1)
  .default([]);
const schema = z.union([
  z.object({ spend, failure: z.string() }),
  z.object({
    spend,
    files: z
      .array(z.tuple([z.string(), z.base64()]))
      .transform((files) => new Map(files.map(([path, content]) => [path, Buffer.from(content, "base64")]))),
    summary: z.string(),
    usage: z.object({ inputTokens: amount, outputTokens: amount, credits: amount }),
    rounds: amount,
  }),
]);

interface Job {
  options: Pick<Options, "name">;
  folder: string;
  env: Record<string, string>;
  log: ActionsLog;
}

const prefixOf = ({ name = "loop" }: Job["options"]): string => `ralph-plan-${encodeURIComponent(name)}-`;

export async function uploadPlan(
  job: Job,
  plan: (Plan & { summary: string }) | { failure: string },
  spend: Spend[],
): Promise<void> {
  const folder = join(job.folder, "plan");
  const content: z.input<typeof schema> =
    "failure" in plan
      ? { ...plan, spend }
      : {
          spend,
          files: [...plan.files].map(([path, bytes]) => [path, bytes.toString("base64")]),
          summary: plan.summary,
          usage: plan.usage,
          rounds: plan.rounds,
        };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, FILE), JSON.stringify(content));
  await uploadForNextJob(prefixOf(job.options), [join(folder, FILE)], folder, job).catch((error: unknown) => {
    throw new RunnerError("environment", `Could not upload the plan, so it cannot be proposed. ${messageOf(error)}`);
  });
}

export async function downloadPlan({ options, folder, log }: Job): Promise<z.output<typeof schema>> {
  const path = join(folder, "download");
  try {
    const { found } = await downloadLatest(prefixOf(options), path, log);
    if (!found)
      return { spend: [], failure: 'The agent\'s job left no plan. See its log, and give both jobs the same "name".' };
    return schema.parse(JSON.parse(readFileSync(join(path, FILE), "utf8")));
  } catch (error) {
    throw new RunnerError(
      "environment",
      `Could not read the plan of the agent's job. ${oneLine(messageOf(error), 300)}`,
    );
  }
}
