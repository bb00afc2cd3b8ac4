import type { Event } from "../../core/model/event.js";
import { liveParts } from "../../core/model/parts.js";
import type { Part, State } from "../../core/model/state.js";
import type { GitHubCache } from "../objects/cache.js";
import type { Pull } from "../objects/pulls.js";
import { branchHead } from "./finished-parts.js";

/** GitHub closes a pull request whose target is deleted. Deleting its own branch is a person's way to say no. */
async function isBranchGone({ client }: GitHubCache, { target }: Pull): Promise<boolean> {
  return !(await branchHead(client, target));
}

async function workEvents(cache: GitHubCache, { github }: State, pull: Pull | undefined): Promise<Event[]> {
  if (!pull) return [];
  const { number, head, target: into, status } = pull;
  const retired = number <= github.retired;
  if (status === "open") return retired ? [{ type: "pull-reopened", number }] : [];
  if (retired) return [];
  if (status === "merged") return [{ type: "pull-merged", number, head, into }];
  return [
    { type: "pull-closed", number, branchGone: number !== github.superseded && (await isBranchGone(cache, pull)) },
  ];
}

async function partEvents(cache: GitHubCache, state: State, part: Part): Promise<Event[]> {
  // One that the state knows as closed may have been reopened and merged since.
  const last = cache.pulls.get(part.pull);
  const pull = cache.pulls.current(state, part) ?? (last?.status === "merged" ? last : undefined);
  if (!pull) return [];
  const which = { part: part.number, pull: pull.number };
  if (pull.status === "closed") return [{ type: "part-closed", ...which, branchGone: await isBranchGone(cache, pull) }];
  const opened: Event[] = part.status === "open" && part.pull === pull.number ? [] : [{ type: "part-open", ...which }];
  if (pull.status === "open") return opened;
  return [...opened, { type: "part-merged", ...which, head: pull.head, into: pull.target }];
}

/** What became of the pull requests, as they were last read, that the state does not know yet. */
export async function pullEvents(cache: GitHubCache, state: State): Promise<Event[]> {
  const events: Event[] = [];
  for (const part of liveParts(state)) events.push(...(await partEvents(cache, state, part)));
  for (const pull of [cache.pulls.get(state.github.superseded), cache.pulls.current(state)])
    events.push(...(await workEvents(cache, state, pull)));
  return events;
}
