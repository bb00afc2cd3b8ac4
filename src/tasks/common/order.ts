import type { Task } from "../../core/model/task.js";
import { typedFences, withoutFences } from "../../text/markdown.js";

// What a list says of who does a task, with which model, and when.

const AGENT =
  /agent|\b(?:ai|llm|bot|auto\w*|ralph|claude|copilot|codex|gemini|gpt|cursor|opencode|devin|amp|any\w*|none|tbd|unassigned|n\/a)\b|\b(?:dev\w*|engineer\w*|back-?end|front-?end|full-?stack|qa|tester|architect|coder|builder|implementer|worker)\b/i;

/** A role, such as "backend", is one that an agent plays. */
export const isPerson = (owner: string): boolean => /\p{L}/u.test(owner) && !AGENT.test(owner);

export const PERSON_WORD = /^(?:manual|human)(?:[ _-](?:only|task|step|action))?$/i;

/** A label in brackets, or one that the title starts with. "Add a manual override" is for an agent. */
export function saysForPerson(title: string): boolean {
  const labels = [...title.matchAll(/[[(]([^\])]{1,60})[\])]|^\W*([\w -]{1,20})\W*:/g)].map(([, inside, start]) =>
    (inside ?? start ?? "").trim(),
  );
  return labels.some(
    (label) => PERSON_WORD.test(label) || isPerson(/^(?:owner|assignee): *(.+)/i.exec(label)?.[1] ?? ""),
  );
}

const WANTS_FAILURE =
  /\b(?:write|add|create)\b[^.\n]{0,40}\bfailing\b[^.\n]{0,30}\btests?\b|\btests?\b[^.\n]{0,80}\b(?:(?:must|should|they|them) fail|fail (?:first|before|initially))\b(?! (?:when|if|on|with|for)\b)|\bTDD\W+red\b|\bred phase\b/i;

const TESTS_HEADING = /\bTests (?:for (?:User Stor(?:y|ies)\b|US ?\d)|First\b)/i;

/**
 * `context` is the heading above it, and the note under that; `next` is the heading that follows. A task that also says to make
 * them pass is one commit as usual.
 */
export function asksForFailingTests(title: string, context = "", next = ""): boolean {
  if (/\b(?:implement|fix)\w*\b|\bmake\b.{0,30}\bpass/i.test(title.replace(/\b(?:before|until|without)\b.*/i, "")))
    return false;
  const precedesCode = /^\W*(?:\w+ )?tests\b/i.test(context) && /^\W*implementation\b/i.test(next);
  return (
    WANTS_FAILURE.test(title) ||
    (/\bwrite\b.{0,40}\btests?\b/i.test(title) && /\(TDD\b/.test(context)) ||
    (/test|spec/i.test(title) && (WANTS_FAILURE.test(context) || TESTS_HEADING.test(context) || precedesCode))
  );
}

/** The phase that a heading or a title starts with. */
export function phaseOf(text: string): number | undefined {
  const number = /^\W*phase\s+(\d+)(?:\.(\d+))?\b/i.exec(text);
  return number ? Number(number[1]) + Number(number[2] ?? 0) / 1000 : undefined;
}

/** Drops the step of a task that an earlier step depends on, so that the dependency decides when it runs. */
export function withoutContradictions(tasks: Task[]): Task[] {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const early = new Set<Task>();
  const free = (task: Task, step: number): void => {
    for (const needed of task.dependsOn.flatMap((id) => byId.get(id) ?? []))
      if (!early.has(needed) && (needed.order?.step ?? Infinity) > step) {
        early.add(needed);
        pending.push([needed, step]);
      }
  };
  const pending = tasks
    .flatMap((task): [Task, number][] => (task.order ? [[task, task.order.step]] : []))
    .sort((a, b) => b[1] - a[1]);
  for (let next = pending.pop(); next; next = pending.pop()) free(...next);
  return tasks.map((task) => (early.has(task) && task.order ? { ...task, order: undefined } : task));
}

/** The text, if it looks like a model's name. A list may also mean a class, as in `model: User`. */
export const modelName = (text = ""): string | undefined =>
  /^\w[\w.:/@[\]-]{0,99}$/.test(text) && /^[a-z]|\d/.test(text) ? text : undefined;

const ALONE = /^[-*+> \t]*[*_]*model[*_]*:[*_]* *`?([^\s`]+)`? *$/;
const IN_LINE = /\(model: *`?([^\s`)]+)`?\)/i;
const STATED = new RegExp(`${ALONE.source}|${IN_LINE.source}`, "im");

/** In prose: `Model: NAME` on a line of its own, or `(model: NAME)`. */
export function statedModel(prose: string): string | undefined {
  const [, alone, inLine] = (STATED.test(prose) && STATED.exec(withoutFences(prose, typedFences(prose)))) || [];
  return modelName(alone ?? inLine);
}

/** A tracker keeps a task's title apart from its text. */
export const modelOf = ({ title, body }: { title: string; body: string }): string | undefined =>
  statedModel(body) ?? modelName(IN_LINE.exec(title)?.[1]);
