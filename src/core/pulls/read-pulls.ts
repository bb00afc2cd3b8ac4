import type { EventOf } from "../model/event.js";
import { currentPull, knownPull, liveParts, type Pull, type PullHost } from "../model/parts.js";
import type { Part, State } from "../model/state.js";

type Host = Pick<PullHost, "all" | "branchHead">;

/** GitHub closes a pull request whose target is deleted. Closing it before that, or deleting its own branch, is a person's no. */
async function closedWithTarget(host: Host, { branch, target, closedAt = 0 }: Pull): Promise<boolean> {
  const below = host.all().findLast((other) => other.branch === target);
  if (below?.status === "merged" && closedAt < (below.closedAt ?? 0)) return false;
  return !(await host.branchHead(target)) && (await host.branchHead(branch)) !== undefined;
}

async function eventFor(host: Host, state: State, pull: Pull, part?: Part): Promise<EventOf<"pull">[]> {
  const { number, status, head, target } = pull;
  const known = knownPull(state, part);
  const isSuperseded = number === state.github.superseded;
  const which = {
    type: "pull",
    part: part?.number,
    number,
    ...(number <= known.retired && { reopened: true }),
  } as const;
  if (status === "merged") return [{ ...which, status, head, into: target, at: pull.closedAt }];
  const isKnown = known.pull === number && known.shown === head && !which.reopened;
  if (status === "open") return isSuperseded || isKnown ? [] : [{ ...which, status, head }];
  if (number <= known.retired) return [];
  return [{ ...which, status, branchGone: !isSuperseded && (await closedWithTarget(host, pull)) }];
}

/** What became of the pull requests, as they were last read, that the state does not know yet. */
export async function pullEvents(host: Host, state: State): Promise<EventOf<"pull">[]> {
  const all = host.all();
  const numbered = (wanted: number | undefined): Pull | undefined => all.find(({ number }) => number === wanted);
  const superseded = numbered(state.github.superseded);
  const events = superseded ? await eventFor(host, state, superseded) : [];
  // A part whose commits have moved to another can still be merged, until its pull request has been closed.
  for (const part of state.parts.filter(({ status }) => status === "finished")) {
    const pull = currentPull(all, state, part);
    if (pull?.status === "merged") events.push(...(await eventFor(host, state, pull, part)));
  }
  for (const part of [...liveParts(state), undefined]) {
    // One that the state knows as closed may have been reopened and merged since.
    const last = numbered(knownPull(state, part).pull);
    const pull = currentPull(all, state, part) ?? (last?.status === "merged" && last !== superseded ? last : undefined);
    if (pull) events.push(...(await eventFor(host, state, pull, part)));
  }
  return events;
}
