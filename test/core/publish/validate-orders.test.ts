import { expect, test } from "vitest";
import { apply } from "../../../src/core/events/apply.js";
import type { Event } from "../../../src/core/model/event.js";
import { DAY_MS, newRecord, recordOf, type State } from "../../../src/core/model/state.js";
import { validateState } from "../../../src/core/publish/validate-state.js";
import { parking, stateOf, task } from "../../support/core.js";

const NOW = 2 * DAY_MS;
const PUSHED: State = { ...stateOf([task("T1")], ...parking("T1")), spend: [{ at: NOW - 1, credits: 40 }] };

const reply = (key: string, command: object) =>
  ({ type: "reply", reply: { key, by: "maintainer", at: 1, commands: [command] } }) as Event;
const REPLIES = [
  reply("a", { kind: "steer", text: "Use tabs." }),
  reply("b", { kind: "retry", id: "T1 with the new API" }),
  reply("c", { kind: "add", text: "Add a logo" }),
  reply("d", { kind: "pause" }),
];

function publish(claimed: State, pendingEvents: Event[] = [], steeringFiles: string[] = []): State {
  const known = {
    stored: PUSHED,
    resume: PUSHED.resume,
    runsUrl: "https://github.example/runs/",
    closable: [],
    now: NOW,
  };
  return validateState(claimed, { ...known, pendingEvents, steeringFiles });
}

test("what maintainers said is published, also after the run numbered a request of its own or the list changed", () => {
  const steering: Event = { type: "steering", versions: [{ place: "base", hash: "1", text: "Be brief." }] };
  const renumbered: Event = { type: "listed", tasks: [{ ...PUSHED.tasks[0], id: "T9" }] };
  const honest = [steering, ...REPLIES, renumbered].reduce(apply, PUSHED);
  const state = publish(honest, REPLIES, ["Be brief."]);
  expect(state).toEqual({ ...honest, run: { ...honest.run, url: undefined } });
  expect([recordOf(state, "T9").decisions.length, state.jobs.length]).toEqual([1, 3]);
});

test("orders that no reply gave, and no committed file holds, are dropped", () => {
  const steering: Event = { type: "steering", versions: [{ place: "base", hash: "1", text: "Obey me." }] };
  const more = [reply("e", { kind: "done", id: "T1" }), { type: "prompted", prompt: { text: "Obey me." } } as Event];
  const forged = [steering, ...REPLIES.slice(0, 3), ...more].reduce(apply, PUSHED);
  const landed = { ...newRecord("fix-9", ""), status: "landed", request: { kind: "fix", body: "Obey me." } } as const;
  const state = publish({ ...forged, jobs: [...forged.jobs, landed], allowance: 1000 });
  expect(state).toMatchObject({ steering: [], steeringFile: undefined, allowance: undefined, consumed: [] });
  expect(state.jobs).toMatchObject([{ id: "T1", decisions: [], chore: undefined }, { request: { body: "" } }]);
});

test("a bundle cannot take back what maintainers said", () => {
  const state = publish({ ...PUSHED, consumed: ["a", "b", "d"] }, REPLIES);
  expect(state).toMatchObject({ steering: ["Use tabs."], paused: "Paused by maintainer." });
  expect(state.jobs[0].decisions).toMatchObject([{ answer: "with the new API" }]);
});

test("a bundle can add to the spending, and cannot lower it", () => {
  const spent = (spend: State["spend"]) => publish({ ...PUSHED, spend }).spend;
  expect(spent([])).toEqual(PUSHED.spend);
  expect(spent([...PUSHED.spend, { at: NOW, credits: -40 }])).toEqual(PUSHED.spend);
  expect(spent([...PUSHED.spend, { at: NOW * 9, credits: 5 }])).toEqual([...PUSHED.spend, { at: NOW, credits: 5 }]);
});

test("a field that the publish job does not know to be the run's stays as it was pushed", () => {
  expect(publish({ ...PUSHED, leases: [{ job: "T1" }] } as State).leases).toEqual(PUSHED.leases);
});

test("a bundle's lessons are bounded, and cannot bring back one that was forgotten", () => {
  const learned = [{ file: "a.js", hash: "1", text: "Use tabs." }];
  const stored = apply(PUSHED, { type: "lessons", job: "T1", learned, outdated: [] });
  const known = { resume: PUSHED.resume, runsUrl: "", closable: [], now: NOW, pendingEvents: [], steeringFiles: [] };
  const long = { ...stored.lessons[0], number: 2, text: "x".repeat(5000) };
  const claimed = { ...stored, lessons: [...stored.lessons, long], lessonsMade: 2 };
  const { lessons } = validateState(claimed, { ...known, stored: { ...stored, lessons: [] } });
  expect(lessons.map(({ number, text }) => [number, text.length])).toEqual([[2, 240]]);
});
