import { findById, type Task } from "../../core/model/task.js";
import { quote } from "../../text/decode.js";
import { didYouMean } from "../../text/nearest.js";
import { LIMITS } from "./limits.js";
import { modelOf, withoutContradictions } from "./order.js";
import { errorAt } from "./value.js";

/** An id as it was written, and where. */
export interface Reference {
  id: string;
  where: string;
  /** Found in prose, so it may be no id at all. */
  loose?: boolean;
}

/** A task of any format, before its dependencies are matched with the list's ids. */
export interface Draft extends Omit<Task, "dependsOn">, Reference {
  needs: Reference[];
}

/** Equal for any two spellings that `findById` takes for one id, so that it has only a few tasks to look through. */
const skeleton = (id: string): string => id.toLowerCase().replace(/task|[-_\s#0]/g, "");

/** Matches dependencies with ids. Throws on a duplicate id or a cycle. */
export function link(drafts: Draft[]): { tasks: Task[]; warnings: string[] } {
  // People and agents type ids in any case, so ids that differ only by case are the same.
  const byId = new Map<string, Draft>();
  for (const draft of drafts) {
    const first = byId.get(draft.id.toLowerCase());
    if (first)
      throw errorAt(draft, `the id ${quote(draft.id)} is already used at ${first.where}. Give each task its own.`);
    byId.set(draft.id.toLowerCase(), draft);
  }

  const byTitle = new Map(drafts.map((draft) => [draft.title.toLowerCase(), draft]));
  const alike = new Map<string, Draft[]>();
  for (const draft of drafts) alike.get(skeleton(draft.id))?.push(draft) ?? alike.set(skeleton(draft.id), [draft]);
  const ids = drafts.map(({ id }) => id);
  const warnings: string[] = [];
  const edges = new Map<string, Reference[]>();
  const tasks = drafts.map(({ needs, where: _, ...task }): Task => {
    const known = needs.flatMap(({ id, where, loose }) => {
      const target =
        byId.get(id.toLowerCase()) ?? byTitle.get(id.toLowerCase()) ?? findById(alike.get(skeleton(id)) ?? [], id);
      if (target && !(loose && target.id === task.id)) return { id: target.id, where };
      if (loose) return [];
      // A suggestion compares every id, and only the first warnings are shown.
      const others = warnings.length < LIMITS.warnings ? ids.filter((other) => other !== task.id) : [];
      const cause = `task ${task.id} depends on ${quote(id)}, which is not in the list, so it does not wait for it.`;
      warnings.push(`${where}: ${cause}${didYouMean(id, others)}`);
      return [];
    });
    // Nothing waits for a finished task, so a cycle through one holds nothing up.
    edges.set(task.id, task.done ? [] : known);
    // A format with fields has already said whether there is a model.
    const model = "model" in task ? task.model : modelOf(task);
    return { ...task, model, dependsOn: [...new Set(known.map(({ id }) => id))] };
  });
  refuseCycle(edges);
  return { tasks: withoutContradictions(tasks), warnings };
}

/** Depth first, without recursion, since one chain can be as long as the list. */
function refuseCycle(edges: Map<string, Reference[]>): void {
  const states = new Map<string, "entered" | "left">();
  for (const start of edges.keys()) {
    const path = states.has(start) ? [] : [{ id: start, next: 0 }];
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const edge = edges.get(step.id)?.[step.next++];
      states.set(step.id, edge ? "entered" : "left");
      if (!edge) path.pop();
      else if (!states.has(edge.id)) path.push({ id: edge.id, next: 0 });
      else if (states.get(edge.id) === "entered") {
        const ids = path.map(({ id }) => id);
        const all = [...ids.slice(ids.indexOf(edge.id)), edge.id];
        const cycle = (all.length > 12 ? [...all.slice(0, 5), `${all.length - 10} more`, ...all.slice(-5)] : all).join(
          " -> ",
        );
        throw errorAt(edge, `the dependencies form a cycle: ${cycle}. Remove one of them.`);
      }
    }
  }
}
