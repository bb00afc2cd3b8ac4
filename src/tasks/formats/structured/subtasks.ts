import type { Edit } from "../../common/file-source.js";
import type { Draft } from "../../common/graph.js";
import { field } from "../../common/value.js";
import { type FieldSyntax, markEdits, type ParsedList } from "./mark-edits.js";
import { type Marked, readStatusIfKnown } from "./marks.js";
import type { TaskStatus } from "./vocabulary.js";

// Taskmaster's `subtasks` are a task's steps. They are done with it.

type Subtask = Marked & { parent: string; taskStatus: TaskStatus };

function subtasksOf({ id: parent, object: task }: Marked): Subtask[] {
  const list = field(task, "subtasks");
  return (list?.kind === "list" && !list.inherited ? list.items : []).flatMap((object, index) => {
    // One that a YAML alias brought here is shared with another task.
    if (object.kind !== "object" || object.start < task.start) return [];
    const status = readStatusIfKnown(object);
    const own = field(object, "id");
    return status ? [{ id: `${parent}\n${own && "text" in own ? own.text : index}`, parent, object, ...status }] : [];
  });
}

export function openSubtask(task: Marked): string | undefined {
  const open = task.mark?.done && subtasksOf(task).find(({ taskStatus }) => taskStatus === "open");
  return open
    ? `${open.object.where}: this subtask is open, but task ${task.id} is done, so it is not worked on.`
    : undefined;
}

/** A task that opens again gets back the subtasks that were open in `earlier`. */
export function subtaskEdits(
  list: ParsedList,
  marks: ReadonlyMap<string, boolean>,
  syntax: FieldSyntax,
  earlier: ParsedList | undefined,
): Edit[] {
  const changing = new Set(list.entries.filter(({ id, mark }) => marks.get(id) === !mark?.done).map(({ id }) => id));
  const entries = list.entries.flatMap(subtasksOf);
  const before = earlier?.entries.flatMap(subtasksOf) ?? [];
  const setting = (subtasks: Subtask[], done: boolean): [string, boolean][] =>
    subtasks
      .filter(({ parent, taskStatus }) => changing.has(parent) && marks.get(parent) === done && taskStatus === "open")
      .map(({ id }) => [id, done]);
  const wanted = new Map([...setting(entries, true), ...setting(before, false)]);
  return wanted.size === 0
    ? []
    : markEdits({ ...list, entries }, wanted, syntax, earlier && { ...earlier, entries: before });
}

/** A dependency on the subtask `3.2` is one on task 3. */
export function withNeedsOfSubtasks(drafts: Draft[]): Draft[] {
  const ids = new Set(drafts.map(({ id }) => id));
  return drafts.map((draft) => ({
    ...draft,
    needs: draft.needs.map((need) => {
      const parent = /^(\d+)\.\d+$/.exec(need.id)?.[1];
      return parent && ids.has(parent) && !ids.has(need.id) ? { ...need, id: parent, loose: true } : need;
    }),
  }));
}
