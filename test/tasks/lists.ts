import { findTaskSource } from "../../src/tasks/index.js";
import { memoryFiles } from "./memory.js";

/** Reading and marking a list of this name, with text in and out. */
export async function listAt(path) {
  const source = await findTaskSource(memoryFiles({ [path]: "" }), { tasks: path, directory: "" });
  const markBytes = async (content, marks, earlier) => {
    const before = earlier === undefined ? undefined : memoryFiles({ [path]: earlier });
    return (await source.mark(memoryFiles({ [path]: content }), new Map(marks), before)).get(path);
  };
  return {
    source,
    markBytes,
    read: (content) => source.read(memoryFiles({ [path]: content })),
    mark: async (text, id, done = true) => String(await markBytes(text, [[id, done]])),
    reopen: async (text, id, earlier) => String(await markBytes(text, [[id, false]], earlier)),
  };
}

export const repeat = (count, write, between = "") => Array.from({ length: count }, (_, n) => write(n)).join(between);
