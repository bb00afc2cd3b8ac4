import { expect, test } from "vitest";
import { apply } from "../../../src/core/events/apply.js";
import { readyTasks } from "../../../src/core/jobs/pick.js";
import { halted } from "../../../src/core/jobs/stop-conditions.js";
import { openQuestions, recordOf } from "../../../src/core/model/state.js";
import { COMMANDS } from "../../../src/core/replies/parse-command.js";
import { respond } from "../../../src/core/replies/respond.js";
import { commandsIn } from "../../../src/github/inbox/reply-text.js";
import { landing, parking, stateOf, task } from "../../support/core.js";

const TASKS = [task("TASK-1"), task("TASK-2"), task("TASK-3"), task("TASK-4", { dependsOn: ["TASK-1"] })];
const asking = (...ids) => stateOf(TASKS, ...ids.flatMap((id) => parking(id)));
const replyOf = (state, body) => {
  const among = openQuestions(state).map(({ key }) => key);
  return { key: "c1", by: "maintainer", at: 1, place: { number: 1 }, commands: commandsIn(body, among) };
};
const say = (state, body) => respond(state, replyOf(state, body));
const decided = ({ state }) => state.jobs.flatMap(({ id, decisions }) => decisions.map((it) => `${id}=${it.answer}`));
const ready = ({ state }) => readyTasks(state, state.tasks).map(({ id }) => id);

test.each([
  ["B", "B"],
  ["task-1: B", "B"],
  ["**TASK-1** - B", "B"],
  ["`TASK-1` B", "B"],
  ["/ralph answer B", "B"],
  ["/ralph answer 1 B", "B"],
  ["1", "1"],
  ["1 retry is enough", "1 retry is enough"],
  ["1. Do A\n2. Do B", "1. Do A\n2. Do B"],
  ["TASK-3 shows how", "TASK-3 shows how"],
  ["B\n/ralph resume", "B"],
  ["TASK-1: B\n/ralph steer Be brief", "B"],
  ["/ralph retry TASK-1 with the new API", "with the new API"],
])("with one question open, %j answers it", (body, answer) => {
  const response = say(asking("TASK-1"), body);
  expect(decided(response)).toEqual([`TASK-1=${answer}`]);
  expect(response).toMatchObject({ effect: "work", state: { wake: "c1" } });
  expect(openQuestions(response.state)).toEqual([]);
  expect(ready(response)).toContain("TASK-1");
});

test("with several open, an id picks one, and one reply can answer them all", () => {
  const state = asking("TASK-1", "TASK-2");
  expect(decided(say(state, "TASK-2 B"))).toEqual(["TASK-2=B"]);
  expect(decided(say(state, "TASK-1: A\nNote: soon\n\nTASK-2: B"))).toEqual(["TASK-1=A\nNote: soon", "TASK-2=B"]);
});

test("ids may be bare numbers", () => {
  const state = stateOf([task("1"), task("2")], ...parking("1"), ...parking("2"));
  expect(decided(say(state, "2 B"))).toEqual(["2=B"]);
});

test("a second thought about one task does not answer another's question", () => {
  const { state } = say(asking("TASK-1", "TASK-2"), "TASK-2 A");
  expect(say(state, "TASK-2 no, B")).toMatchObject({ effect: "mistake", state });
});

test("a remark above a command is not an answer", () => {
  expect(decided(say(asking("TASK-1"), "Not sure yet.\n/ralph pause"))).toEqual([]);
});

test.each([
  ["B", "Which question is that for: `TASK-1`, `TASK-2`?"],
  ["2 retries are enough", "Which question"],
  ["TASK-2", "The answer itself is missing: `/ralph answer TASK-2 …`"],
  ["TASK-3: B", "`TASK-3` has no open question."],
  ["/ralph answer TASK-9 B", "There is no task `TASK-9`. The ids are `TASK-1`, `TASK-2`"],
  ["/ralph skip TSAK-2", "Did you mean `TASK-2`?"],
  ["/ralph skpi TASK-1", "Did you mean `/ralph skip`?"],
  ["/ralph stop", "Did you mean `/ralph pause`?"],
  ["/ralph constructor", 'There is no command "constructor".'],
  ["/ralph skip", "That is written `/ralph skip ID`."],
  ["/ralph skip TASK-1,TASK-2", "Name one task"],
  ["/ralph skip TASK-1 and TASK-2", "Name one task"],
  ["/ralph resume 0", "That is written"],
  ["/ralph revert TASK-1", "has no commit"],
  [`/ralph add ${"x".repeat(12_001)}`, "Commit it as a file"],
])("mistake %# changes nothing, and gets a short answer", (body, message) => {
  const state = asking("TASK-1", "TASK-2");
  const response = say(state, body);
  expect(response).toEqual({ state, effect: "mistake", message: expect.stringContaining(message) });
  expect(response.message.length).toBeLessThan(200);
});

test("retry ignores the earlier attempts, allow lifts the guards too, and skip releases dependents", () => {
  const state = asking("TASK-1");
  const after = (body) => recordOf(say(state, body).state, "TASK-1");
  expect(after("/ralph retry task-1 please")).toMatchObject({
    status: "open",
    forgiven: 1,
    allowed: false,
    decisions: [],
  });
  expect(after("/ralph allow 1")).toMatchObject({ status: "open", forgiven: 1, allowed: true });
  expect(ready(say(state, "/ralph skip TASK-1."))).toEqual(["TASK-2", "TASK-3", "TASK-4"]);
  expect(say(stateOf(TASKS, ...landing("TASK-1")), "/ralph retry 1").message).toContain("already done");
});

test("guidance stands until it is cleared, and starts no work", () => {
  const steered = say(asking(), "/ralph steer clear of the database");
  expect(steered).toMatchObject({ effect: "recorded", state: { steering: ["clear of the database"] } });
  expect(say(steered.state, "/ralph steer Clear\n\nmaintainer").state.steering).toEqual([]);
});

test("a reply that cannot start work says why", () => {
  const { state } = say(asking("TASK-1"), "/ralph pause");
  expect(say(state, "B").message).toBe("The loop is paused. `/ralph resume` goes on.");
  expect(say(state, "B\n/ralph resume 3")).toMatchObject({ message: "", state: { paused: undefined, allowance: 3 } });
  const stuck = say(asking("TASK-1", "TASK-2", "TASK-3"), "/ralph resume 50");
  expect(stuck.message).toMatch(/no task can start.*TASK-1/);
  expect(stuck.state.allowance).toBeUndefined();
});

test("a halt ends with a reply that changes something, and with no other", () => {
  const state = stateOf([...TASKS, task("TASK-5")], ...["TASK-1", "TASK-2", "TASK-3"].flatMap((id) => parking(id)));
  for (const body of ["/ralph status", "/ralph help", "/ralph skpi", "@colleague look", "B"])
    expect(halted(say(state, body).state), body).toBeDefined();
  for (const body of ["/ralph resume", "/ralph steer Guess", "TASK-1: B"]) {
    expect(halted(say(state, body).state), body).toBeUndefined();
    expect(say(state, body).effect, body).toBe("work");
  }
});

test("help lists every command, and status says what waits", () => {
  for (const name of Object.keys(COMMANDS)) expect(say(asking(), "/ralph").message).toContain(`/ralph ${name}`);
  expect(say(asking("TASK-2"), "/ralph status?").message).toMatch(
    /^0 of 4 .*Waiting for an answer: `TASK-2`.*latest run/,
  );
  expect(say(asking(), "/ralph status").message).toBe("0 of 4 tasks are done.");
});

test("a reply counts once", () => {
  const event = { type: "reply", reply: replyOf(asking(), "/ralph add A logo") };
  const once = apply(asking(), event);
  expect(once.jobs).toMatchObject([{ id: "add-1", title: "A logo" }]);
  expect(apply(once, event)).toEqual(once);
});
