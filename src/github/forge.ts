import type { Event } from "../core/apply.js";
import { messageOf } from "../core/outcome.js";
import type { Forge } from "../core/ports.js";
import type { State } from "../core/state.js";
import type { Hub } from "./hub.js";
import { type Memory, sync } from "./sync.js";

/** GitHub as the loop sees it. A failing API is a warning, given once. */
export class GitHubForge implements Forge {
  private readonly memory: Memory = {};
  private readonly warned = new Set<string>();

  constructor(
    private readonly hub: Hub,
    private readonly warn: (message: string) => void,
  ) {}

  get links(): { pullRequestUrl: string | undefined; issueUrl: string | undefined } {
    return { pullRequestUrl: this.memory.pull?.url, issueUrl: undefined };
  }

  async news(state: State): Promise<Event[]> {
    const pull = this.memory.pull?.number;
    return pull === undefined || pull === state.github.pull ? [] : [{ type: "found", github: { pull } }];
  }

  async sync(state: State): Promise<void> {
    await sync(this.hub, state, this.memory).catch((error: unknown) => {
      const message = `Could not update GitHub. ${messageOf(error)}`;
      if (!this.warned.has(message)) this.warn(message);
      this.warned.add(message);
    });
  }
}
