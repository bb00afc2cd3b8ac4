import { findTaskSource } from "../../src/tasks/index.js";
import { memoryFiles } from "./memory.js";

/** Reading and marking a list of this name, with text in and out. */
export async function listAt(path) {
  const source = await findTaskSource(memoryFiles({ [path]: "" }), { tasks: path, directory: "" });
  return {
    source,
    read: (content) => source.read(memoryFiles({ [path]: content })),
    mark: (text, id, done = true) => String(source.mark(Buffer.from(text), new Map([[id, done]]))),
    reopen: (text, id, earlier) => String(source.reopen(Buffer.from(text), id, Buffer.from(earlier))),
  };
}

export const repeat = (count, write, between = "") => Array.from({ length: count }, (_, n) => write(n)).join(between);
