import type { GitHubForge } from "../github/forge.js";
import { clock } from "../process/clock.js";
import type { Uses } from "./session.js";

export async function forgeFor({
  access,
  options,
  host,
}: Uses<"access" | "host", "app" | "app-login" | "max-time" | "mode" | "push" | "retry-wait">): Promise<
  GitHubForge | undefined
> {
  if (!access) return undefined;
  // Loaded only when needed: most of a local run's start-up time would go to it.
  const { GitHubForge } = await import("../github/forge.js");
  return new GitHubForge({
    access,
    app: options.app && (options["app-login"] ?? true),
    writes: options.push,
    // The publish job has to see what the job before it saw.
    reruns: options.push && options.mode !== "publish",
    retryWaitMs: options["retry-wait"],
    deadline: clock.now() + options["max-time"],
    clock,
    signal: host.signal,
    warn: (text) => host.report({ type: "warning", text }),
  });
}
