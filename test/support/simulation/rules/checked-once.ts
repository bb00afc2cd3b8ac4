import { withoutTrailers } from "../../../../src/text/trailers.js";
import type { Observer } from "../simulation.js";

/** While `applies` says that nothing goes wrong, no tree that has passed is checked again with the same subject and body. */
export function checkedOnce(applies: () => boolean): Observer {
  const passes = new Set<string>();
  return {
    notPublished: () => passes.clear(),
    checkRan(_, { tree, message }, passed) {
      const key = `${tree} ${withoutTrailers(message)}`;
      if (applies() && passes.has(key)) throw new Error(`"${message.split("\n")[0]}" was checked twice.`);
      // The first failure of a night has the branch checked again, and a repair has it searched.
      if (!passed) passes.clear();
      else if (applies()) passes.add(key);
    },
  };
}
