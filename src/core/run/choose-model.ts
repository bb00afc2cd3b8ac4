import { oneLine } from "../../text/untrusted.js";
import {
  type Agent,
  type AgentRequest,
  type AgentResult,
  addUsage,
  type Models,
  NO_USAGE,
  sumByModel,
} from "../model/agent.js";
import type { Clock } from "../model/ports.js";

/** How long a limited model is left alone, when its service does not say. */
const REST_MS = 15 * 60_000;

/** Undefined is the agent's own. */
type Model = string | undefined;

/** In the order in which to try them. */
function candidates(models: Models, { role, modelRole, model: own }: AgentRequest): Model[] {
  const first = (modelRole && models[modelRole]) ?? own ?? models[role] ?? models.work;
  // A list may be older than the models that there are, or mean something else by the word.
  const last = own !== undefined && first === own ? [models.work] : [];
  return [...new Set([first, ...(models.fallback ? [models.fallback] : []), ...last])];
}

/** Whether another model might do better. The run's own cap would stop any. */
function isModelsFault({ failure, usage }: AgentResult, { maxCredits }: AgentRequest): boolean {
  const kind = failure?.kind;
  return (
    kind === "unavailable" || kind === "invalid" || (kind === "quota" && !failure?.cap && usage.credits < maxCredits)
  );
}

/** Runs each request with the model for its role. If that is limited or gone, the next goes on from the files as they are. */
export function withModels(run: Agent["run"], models: Models, clock: Pick<Clock, "now">): Agent["run"] {
  /** Until when each is passed over. */
  const resting = new Map<Model, number>();
  return async (request) => {
    const all = candidates(models, request);
    const fit = all.filter((model) => (resting.get(model) ?? 0) <= clock.now());
    const deadline = clock.now() + request.timeoutMs;
    const tries: { model: Model; result: AgentResult }[] = [];
    let spent = NO_USAGE;
    const ending = (result: AgentResult): AgentResult => ({
      ...result,
      usage: spent,
      usageByModel: sumByModel(tries.flatMap(({ result: { model, usage } }) => (model ? { model, usage } : []))),
    });
    for (const model of fit.length > 0 ? fit : all) {
      const [last, before] = [tries.at(-1), spent];
      const isGone = last?.result.failure?.kind === "invalid";
      if (last && !isGone && model !== models.fallback) break;
      if (last) {
        const why = oneLine(last.result.failure?.message ?? "", 200);
        request.onWarning(
          `${model ?? "The agent's own model"} takes over from ${last.model ?? "the agent's own"}. ${why}`,
        );
      }
      const next: AgentRequest = {
        ...request,
        model,
        ...(last && { label: `${request.label}-${tries.length + 1}`, timeoutMs: Math.max(1, deadline - clock.now()) }),
        maxCredits: request.maxCredits - before.credits,
        onUsage: (usage) => request.onUsage?.(addUsage(before, usage)),
      };
      const given = await run(next);
      const result = { ...given, model: given.model || model };
      const failed = [...tries];
      tries.push({ model, result });
      spent = addUsage(spent, result.usage);
      if (isModelsFault(result, next) && !request.signal.aborted) continue;
      // Only a model that another stood in for was at fault itself.
      for (const {
        model: out,
        result: { failure },
      } of failed)
        resting.set(out, failure?.kind === "unavailable" ? clock.now() + (failure.retryAfterMs ?? REST_MS) : Infinity);
      return ending(result);
    }
    resting.clear();
    // A limit passes, so it is worth waiting for, whatever is wrong with the others.
    const told = tries.find(({ result }) => result.failure?.kind === "unavailable") ?? tries[0];
    return ending(told?.result ?? { finalMessage: "", usage: NO_USAGE });
  };
}
