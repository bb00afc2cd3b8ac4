import type { State } from "../core/model/state.js";
import type { GitHubForge } from "../github/forge.js";
import { clock } from "../process/clock.js";
import type { Uses } from "./session.js";

type ForgeContext = Uses<"access" | "host", "app" | "app-login" | "max-time" | "mode" | "push" | "retry-wait">;

export async function forgeFor({ access, options, host }: ForgeContext): Promise<GitHubForge | undefined> {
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

/**
 * Returns a function that turns the runner's auto-merge off. The store calls it before pushing more work, so that the
 * work cannot merge unread.
 */
export function autoMergeStopper(
  loop: ForgeContext & Uses<"stored">,
): (state: State, branches: string[]) => Promise<void> {
  let forge: Promise<GitHubForge | undefined> | undefined;
  return async (state, branches) => {
    if (!loop.options.push || !(state.resume.autoMerge || loop.stored?.resume.autoMerge)) return;
    forge ??= forgeFor(loop);
    await (await forge)?.stopAutoMerge(state, branches);
  };
}
