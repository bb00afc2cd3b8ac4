import { nearest } from "../../text/nearest.js";
import { inline } from "../../text/untrusted.js";
import type { ReplyCommand } from "../model/reply.js";

/** The commands, the same after `/ralph` and on the command line. Their names are public. */
export const COMMANDS = {
  answer: ["[ID] TEXT", "Answer a question."],
  steer: ["TEXT", "Give standing guidance for every task. `steer clear` removes it."],
  add: ["TEXT", "Add a job, which goes before the task list."],
  fix: ["[ID] TEXT", "Amend a task's commit. Without an id, the fix is a commit of its own."],
  retry: ["ID", "Give a task fresh attempts, or bring back a commit that was taken out or amended."],
  allow: ["ID", "Let a task change protected files and weaken tests, and retry it."],
  skip: ["ID", "Leave a task undone, and release its dependents."],
  done: ["ID", "Mark a task done, and release its dependents."],
  drop: ["ID [REASON]", "Take a task's commit out, and withdraw the task."],
  revert: ["ID [REASON]", "Take a task's commit out, and ask how to do it instead."],
  ship: ["ID", "Open a pull request for the commits up to that task's. `ship only ID…` takes just those."],
  ok: ["ID…", "Clear the flags of those commits."],
  forget: ["N", "Drop the lesson with that number."],
  pause: ["", "Start nothing more until `resume`."],
  resume: ["[ITERATIONS]", "Go on."],
  status: ["", "Say how things stand."],
  help: ["", "List the commands."],
} as const;

export type CommandName = keyof typeof COMMANDS;

/** Words that people guess, for which the nearest spelling would be the wrong advice. */
const GUESSES = new Map<string, CommandName>([
  ["stop", "pause"],
  ["cancel", "pause"],
  ["continue", "resume"],
  ["start", "resume"],
  ["run", "resume"],
  ["go", "resume"],
  ["undo", "revert"],
  ["reply", "answer"],
  ["amend", "fix"],
  ["remove", "drop"],
  ["approve", "ok"],
]);

const MAX_TEXT_CHARS = 12_000;

export const usageOf = (name: CommandName): string => `\`${`/ralph ${name} ${COMMANDS[name][0]}`.trim()}\``;

/** Reads what follows `/ralph`. */
export function parseCommand(words: string): ReplyCommand {
  const [, typed = "", rest = ""] = /^\s*([^\s:,.!?]*)[:,.!?]*\s*([\s\S]*)$/.exec(words) ?? [];
  const text = rest.trim();
  const word = typed.toLowerCase() || "help";
  if (!Object.hasOwn(COMMANDS, word)) {
    const meant = GUESSES.get(word) ?? nearest(word.slice(0, 40), Object.keys(COMMANDS));
    const hint = meant === undefined ? "" : ` Did you mean \`/ralph ${meant}\`?`;
    return { kind: "mistake", text: `There is no command "${inline(typed, 40)}".${hint} \`/ralph help\` lists them.` };
  }
  const kind = word as CommandName;
  const misused: ReplyCommand = { kind: "mistake", text: `That is written ${usageOf(kind)}.` };
  const firstLine = text.split("\n", 1)[0]?.trim() ?? "";
  switch (kind) {
    case "answer":
    case "steer":
    case "add":
    case "fix":
      if (text.length > MAX_TEXT_CHARS) {
        return {
          kind: "mistake",
          text: `That is more than ${MAX_TEXT_CHARS} characters. Commit it as a file, and name the file.`,
        };
      }
      return text === "" ? misused : { kind, text };
    case "retry":
    case "allow":
    case "skip":
    case "done":
      return firstLine === "" ? misused : { kind, id: firstLine };
    case "ship":
      if (/^only\s+\S/i.test(firstLine)) return { kind: "ship-only", ids: firstLine.slice("only".length).trim() };
      return /^(only)?$/i.test(firstLine) ? misused : { kind, id: firstLine };
    case "ok":
      return firstLine === "" ? misused : { kind, ids: firstLine };
    case "drop":
    case "revert": {
      const more = text.slice(firstLine.length, MAX_TEXT_CHARS).trim();
      return firstLine === "" ? misused : { kind, id: firstLine, ...(more && { more }) };
    }
    case "forget": {
      const listed = /^(?:lessons? )?#?\d{1,9}\b(?:(?:[ ,]|and ){1,5}#?\d{1,9}\b){0,50}/i.exec(firstLine)?.[0];
      return listed ? { kind, numbers: (listed.match(/\d+/g) ?? []).map(Number) } : misused;
    }
    case "resume": {
      if (!/^-?\d/.test(firstLine)) return { kind };
      const iterations = Number(/^\d{1,6}(?=\.?(\s|$))/.exec(firstLine)?.[0]);
      return iterations > 0 ? { kind, iterations } : misused;
    }
    default:
      return { kind };
  }
}
