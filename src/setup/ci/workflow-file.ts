import { posix } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { orEmpty } from "../../checks/detect/project.js";
import type { Files } from "../../core/model/task.js";
import { decodeLossy, withLineFeeds } from "../../text/decode.js";

// The parts of a workflow or a local action that `init` reads. A part that is missing or malformed counts as empty.

const text = z.string().catch("");
const texts = z.record(z.string(), text).catch({});
const anything = z.record(z.string(), z.unknown()).catch({});
const loose = <T extends z.ZodRawShape>(shape: T): z.ZodType<z.infer<z.ZodObject<T>>> =>
  z.preprocess((value) => anything.parse(value), z.object(shape));
export const Inputs = z.record(z.string(), loose({ default: text })).catch({});
const Defaults = loose({ run: loose({ "working-directory": text }) });
const common = { if: text, uses: text, with: texts, env: texts, "continue-on-error": text };
export const Steps = z
  .array(loose({ ...common, name: text, run: text, shell: text, "working-directory": text }))
  .catch([]);
export const Action = loose({ inputs: Inputs, runs: loose({ steps: Steps }) });
export const Workflow = loose({
  on: z.union([z.string(), z.array(z.string()), anything]),
  env: texts,
  defaults: Defaults,
  jobs: z
    .record(
      z.string(),
      loose({
        ...common,
        "runs-on": z.unknown().optional(),
        environment: z.unknown().optional(),
        services: anything,
        container: z.union([z.string(), texts]),
        strategy: loose({ matrix: z.union([z.string(), anything]) }),
        defaults: Defaults,
        steps: Steps,
      }),
    )
    .catch({}),
});
export type Workflow = z.infer<typeof Workflow>;

/** Every value is text, so that Python 3.10 does not become 3.1. */
export async function readYaml(files: Files, path: string): Promise<object> {
  const bytes = await files.read(posix.normalize(path));
  return orEmpty(() => bytes && parse(withLineFeeds(decodeLossy(bytes)), { schema: "failsafe", logLevel: "error" }));
}

export function eventsOf({ on }: Workflow): string[] {
  if (typeof on === "string" || Array.isArray(on)) return [on].flat();
  const push = anything.parse(on.push);
  const isForTags = "tags" in push && !("branches" in push);
  return Object.keys(on).filter((event) => !(event === "push" && isForTags));
}

export const calledInputs = ({ on }: Workflow): z.infer<typeof Inputs> =>
  loose({ workflow_call: loose({ inputs: Inputs }) }).parse(on).workflow_call.inputs;
