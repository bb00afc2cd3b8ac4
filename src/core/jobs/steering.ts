import { head } from "../../text/untrusted.js";
import type { SteeringVersion } from "../model/event.js";
import type { State } from "../model/state.js";
import { withRecord, withRequest } from "./records.js";

const MAX_CHARS = 16_000;

/** As much of the file as the state keeps. */
export const keptSteering = (text: string): string => head(text, MAX_CHARS);

export function steeringJobText(text: string): string {
  return `The maintainers have changed .agent/STEERING.md. Do now what it asks to have done, and delete those items from that file.
Leave its standing rules there: every later task gets them. If it asks for nothing now, change nothing.\n\n${text}`;
}

export function differsFromSeen(state: State, versions: readonly SteeringVersion[]): boolean {
  const seen = state.steeringFile?.seen;
  if (!seen) return versions.some(({ text }) => text !== "");
  return Object.keys(seen).length !== versions.length || versions.some(({ place, hash }) => seen[place] !== hash);
}

/** These versions, with the uncommitted one that the state knows in place of this machine's. */
export function withRecordedEdit({ steeringFile }: State, versions: readonly SteeringVersion[]): SteeringVersion[] {
  const committed = versions.filter(({ place }) => place !== "local");
  const hash = steeringFile?.seen.local;
  return hash === undefined ? committed : [{ place: "local", hash, text: steeringFile?.text ?? "" }, ...committed];
}

/** A version that is new everywhere gets one job; one that only travelled from the base or the disk does not. */
export function withSteering(state: State, versions: readonly SteeringVersion[]): State {
  const before = state.steeringFile ?? { seen: {}, text: "" };
  const known = new Set(Object.values(before.seen));
  const seen = Object.fromEntries(versions.map(({ place, hash }) => [place, hash]));
  const unseen = versions.filter(({ hash }) => !known.has(hash));
  // Until there is guidance somewhere, nothing is recorded, so an empty file may be unseen without being new.
  const fresh = unseen.find(({ place, text }) => text !== "" || place === "local") ?? unseen[0];
  const editUndone = before.seen.local !== undefined && !Object.values(seen).includes(before.seen.local);
  const text = keptSteering((fresh ?? (editUndone ? versions[0] : undefined) ?? before).text);
  const next = { ...state, steeringFile: { seen, text } };
  if (!fresh) return next;

  const waiting = state.jobs.find(
    (job) => job.request?.kind === "steering" && job.status === "open" && job.attempts === 0,
  );
  if (text === "") return { ...next, jobs: next.jobs.filter((job) => job !== waiting) };
  const request = { kind: "steering", body: steeringJobText(text) } as const;
  return waiting
    ? withRecord(next, waiting.id, () => ({ request }))
    : withRequest(next, "Follow STEERING.md", request).state;
}

/** What a steering job left in the file is standing guidance, and no new version. */
export function withSteeringLeft(state: State, { hash, text }: SteeringVersion): State {
  const seen = state.steeringFile?.seen ?? {};
  return seen.work === hash
    ? state
    : { ...state, steeringFile: { seen: { ...seen, work: hash }, text: keptSteering(text) } };
}
