import { code, head, inline, oneLine } from "../../text/untrusted.js";
import { withdrawalOf } from "../jobs/dependencies.js";
import { awaitsTakeOut, traitsOf } from "../jobs/kinds.js";
import { closeQuestions, withRecord, withRequest } from "../jobs/records.js";
import { halted, stopCondition } from "../jobs/stop-conditions.js";
import { hasPendingEdits } from "../model/parts.js";
import type { Reply, ReplyCommand } from "../model/reply.js";
import { type JobRecord, openQuestions, type Part, PUBLISH_QUESTION, recordOf, type State } from "../model/state.js";
import { addressee, idsIn, knownJobs, leadingId, separateAnswers, unknownId } from "./addressee.js";
import { approve, clearFlags, fix, holderOf, isDone, restore, ship, takeOut } from "./history-commands.js";
import { COMMANDS, type CommandName, usageOf } from "./parse-command.js";
import { decisionOn, freshStart, mistake, type Response } from "./response.js";

function forget(state: State, numbers: readonly number[]): Response {
  const unknown = numbers.find((number) => !state.lessons.some((lesson) => lesson.number === number));
  if (unknown !== undefined) {
    const known = state.lessons.map(({ number }) => number).join(", ");
    const hint = known ? `The lessons are ${known}.` : "None is kept at present.";
    return { state, effect: "mistake", message: `There is no lesson ${unknown}. ${hint}` };
  }
  const lessons = state.lessons.filter(({ number }) => !numbers.includes(number));
  return { state: { ...state, lessons }, effect: "recorded", message: `Forgot lesson ${numbers.join(" and ")}.` };
}

function answer(state: State, command: Extract<ReplyCommand, { kind: "answer" }>, by: string): Response {
  const found = addressee(state, command);
  if (found === "talk") return { state, effect: "talk", message: "" };
  if ("mistake" in found) return { state, effect: "mistake", message: found.mistake };
  const { job } = found.question;
  const decided = withRecord(state, job, (record) => ({
    ...freshStart(record),
    // The answer says how to do it instead, so the work that was taken out is no place to start.
    ...(record.replaced && { saved: false, savedAs: undefined, replaced: undefined }),
    decisions: [...record.decisions, decisionOn(record, found.question, found.text, by)],
  }));
  const next = closeQuestions(decided, job, { by, text: found.text });
  return { state: next, effect: "work", message: `Answered ${code(job)}.`, quiet: true };
}

function aboutJob(state: State, command: Extract<ReplyCommand, { id: string }>, reply: Reply): Response {
  const { by } = reply;
  const { kind, id: typed } = command;
  const merged = kind === "revert" || kind === "drop" ? state.merged.toReversed() : [];
  const found = leadingId(knownJobs(state), typed) ?? leadingId(merged, typed);
  const archived = kind === "retry" && !found ? leadingId(state.withdrawn, typed)?.item : undefined;
  if (archived) {
    const withdrawn = state.withdrawn.filter((entry) => entry !== archived);
    return {
      state: { ...state, withdrawn },
      effect: "recorded",
      message: `${code(archived.id)} has left the list, and may be planned again.`,
    };
  }
  if (!found) return mistake(state, unknownId(state, typed));
  if (leadingId([...knownJobs(state), ...merged], found.rest.replace(/^(and|&|,)\s*/i, "")))
    return mistake(state, "Name one task in each command, each on a line of its own.");
  const { id, title } = found.item;
  const name = code(id);
  const record = recordOf(state, id);
  if (kind === "ship") return ship(state, [id], false, reply);
  if (command.kind === "revert" || command.kind === "drop") {
    const reason = head([found.rest, command.more].filter(Boolean).join("\n"), 4000);
    return takeOut(state, found.item, { kind: command.kind, by, ...(reason && { reason }), place: reply.place });
  }
  const withdrawn = state.withdrawn.filter((entry) => entry !== withdrawalOf(state, title));
  const holder = holderOf(state, id);
  if (kind === "retry" && (awaitsTakeOut(record) || (isDone(state, id) && withdrawalOf(state, title)))) {
    const stay = (now: State, job: string): State => withRecord(now, job, () => ({ chore: undefined }));
    return { state: [id, holder].reduce(stay, { ...state, withdrawn }), effect: "recorded", message: `${name} stays.` };
  }
  const work = recordOf(state, holder);
  if (kind === "retry" && work?.commit && work.replaced) return restore(state, work, reply);
  if (isDone(state, id))
    return mistake(
      state,
      `${name} is already done. ${code(`/ralph fix ${id} TEXT`)} amends it, and ${code(`/ralph drop ${id}`)} takes it out.`,
    );
  const change = (edit: (record: JobRecord) => Partial<JobRecord>, message: string): Response => ({
    state: closeQuestions(withRecord({ ...state, withdrawn }, id, edit), id, { by, text: `/ralph ${kind} ${id}` }),
    effect: "work",
    message,
  });
  // "retry T1 with the new API" holds a hint for the agent. "retry T1 please" does not.
  const asked = openQuestions(state).find(({ job }) => job === id) ?? {
    text: "How should the next attempt go?",
    tried: "",
  };
  const again = (job: JobRecord): Partial<JobRecord> => ({
    ...freshStart(job),
    decisions: [...job.decisions, ...(/\s/.test(found.rest) ? [decisionOn(job, asked, found.rest, by)] : [])],
  });
  if (kind === "retry")
    return change(again, `${name} gets fresh attempts${record?.replaced ? ", from the work that was taken out" : ""}.`);
  if (kind === "allow") {
    return change((job) => ({ ...again(job), allowed: true }), `${name} may now change protected files and tests.`);
  }
  if (kind === "done" && !record?.request) return change(() => ({ chore: { kind, by } }), `Marked ${name} done.`);
  const skipped = change(() => ({ status: "skipped", chore: undefined }), `Skipped ${name}.`);
  if (!record || !traitsOf(record).fixesBranch) return skipped;
  const advisory = kind === "skip" ? [...new Set([...state.advisory, ...(state.red?.checks ?? [])])] : state.advisory;
  const message =
    kind === "skip"
      ? `Skipped ${name}. The failing checks are advisory until they next pass.`
      : "The checks will run again.";
  return { ...skipped, state: { ...skipped.state, advisory, red: undefined }, message };
}

function waitingFor(state: State): string {
  const waiting = openQuestions(state).map((asked) => code(asked.job));
  return waiting.length > 0 ? `Waiting for an answer: ${waiting.slice(0, 20).join(", ")}.` : "";
}

function status(state: State): string {
  const done = state.tasks.filter((task) => task.done).length;
  const { run } = state;
  return [
    `${done} of ${state.tasks.length} tasks are done.`,
    state.paused && inline(state.paused),
    halted(state),
    waitingFor(state),
    // A run with no iteration may be the one that this very command started.
    run?.url &&
      run.iterations > 0 &&
      `[The latest run](${run.url})${run.outcome ? ` ended as \`${run.outcome}\`.` : " has not ended."}`,
  ]
    .filter(Boolean)
    .join(" ");
}

function help(): string {
  const lines = (Object.keys(COMMANDS) as CommandName[]).map((name) => `- ${usageOf(name)}: ${COMMANDS[name][1]}`);
  return [...lines, "- `/ralph plan [TEXT]`: On any issue, draft tasks from it, as a pull request."].join("\n");
}

function runCommand(state: State, command: ReplyCommand, reply: Reply): Response {
  const { by, place } = reply;
  switch (command.kind) {
    case "answer":
      return answer(state, command, by);
    case "steer": {
      const clear = /^clear[.!]?[ \t]*(\n\s*\n|$)/i.test(command.text);
      const message = clear ? "The standing guidance is cleared." : "Every task from now on gets this guidance.";
      return {
        state: { ...state, steering: clear ? [] : [...state.steering, command.text] },
        effect: "recorded",
        message,
      };
    }
    case "add": {
      const request = { kind: "add", body: `Asked for by ${by}:\n\n${command.text}`, tell: place && [place] } as const;
      const added = withRequest(state, oneLine(command.text.split("\n", 1)[0] ?? "", 100), request);
      return { state: added.state, effect: "work", message: `Added as ${code(added.id)}.` };
    }
    case "fix":
      return fix(state, command, reply);
    case "ok":
    case "ship-only": {
      const ids = idsIn(state, command.ids);
      if (typeof ids === "string") return mistake(state, ids);
      return command.kind === "ok" ? clearFlags(state, ids) : ship(state, ids, true, reply);
    }
    case "approve":
      return approve(state, command.head, reply);
    case "pause":
      return {
        state: { ...state, paused: `Paused by ${by}.` },
        effect: "recorded",
        message: "Paused. `/ralph resume` goes on.",
      };
    case "resume": {
      const allowance = command.iterations ?? state.allowance;
      // A part that was closed gets a new pull request.
      const parts = state.parts.map(
        (part): Part =>
          part.status === "closed" && state.paused ? { ...part, status: "open", pull: undefined } : part,
      );
      const resumed = { ...state, parts, paused: undefined, parkedInARow: 0 };
      const next = closeQuestions(resumed, PUBLISH_QUESTION, { by, text: "/ralph resume" });
      if (!stopCondition(next, "continue") || hasPendingEdits(state))
        return { state: { ...next, allowance }, effect: "work", message: "Resumed.", quiet: true };
      // Still work, because a run may find new tasks on the base.
      return { state: next, effect: "work", message: `Resumed, but no task can start. ${waitingFor(next)}`.trim() };
    }
    case "forget":
      return forget(state, command.numbers);
    case "status":
      return { state, effect: "none", message: status(state) };
    case "help":
      return { state, effect: "none", message: help() };
    case "mistake":
      return { state, effect: "mistake", message: command.text };
    default:
      return aboutJob(state, command, reply);
  }
}

const MAX_MESSAGE_CHARS = 6000;
const STRONGEST_FIRST: Response["effect"][] = ["work", "recorded", "mistake", "none", "talk"];

/** What a maintainer's reply does. The App calls it too, to know whether to start a run. */
export function respond(before: State, reply: Reply): Response {
  let state = before;
  const commands = reply.commands.flatMap((command): ReplyCommand[] =>
    command.kind === "answer" ? separateAnswers(before, command) : [command],
  );
  const responses = commands.map((command) => {
    const response = runCommand(state, command, reply);
    state = response.state;
    return response;
  });
  let effect = STRONGEST_FIRST.find((kind) => responses.some((response) => response.effect === kind)) ?? "talk";
  if (effect === "work" || effect === "recorded") {
    // Any reply that changes something shows that a maintainer is back, which ends a halt.
    state = { ...state, parkedInARow: 0 };
    if (halted(before) && !halted(state)) effect = "work";
  }
  if (effect === "work") state = { ...state, wake: reply.key };
  const spoken = responses.filter((response) => response.message && !(response.quiet && reply.place));
  const messages = spoken.map((response) => response.message);
  if (effect === "work" && before.paused !== undefined && state.paused === before.paused)
    messages.push("The loop is paused. `/ralph resume` goes on.");
  return { state, effect, message: head([...new Set(messages)].join("\n\n"), MAX_MESSAGE_CHARS) };
}
