import { allTrailers } from "../text/trailers.js";
import type { Git } from "./git.js";

/** When each task was last landed or reverted. Whole messages are searched, since a squash buries the trailers. */
export async function lastTrailers(
  git: Git,
  range: readonly string[],
): Promise<Map<string, { done: boolean; at: number }>> {
  const log = await git.fields([
    "log",
    "-z",
    "--reverse",
    "--topo-order",
    "--grep=Ralph-",
    "--format=%ct%n%B",
    ...range,
  ]);
  const words = new Map<string, { done: boolean; at: number }>();
  for (const entry of log) {
    for (const [name, id] of allTrailers(entry))
      if (name === "Task" || name === "Revert")
        words.set(id, { done: name === "Task", at: Number.parseInt(entry, 10) * 1000 });
  }
  return words;
}
