import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  decode,
  fewWarnings,
  refuseTooLarge
} from "./chunk-7PYP3UAH.js";
import {
  RunnerError
} from "./chunk-CWWOJLVN.js";

// src/tasks/common/file-source.ts
var NoTasks = class extends RunnerError {
};
function readText(bytes, path) {
  refuseTooLarge(bytes, path);
  return decode(bytes, path);
}
function spliced(text, edits) {
  let result = "";
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}
function markedContent(format, { path, content, earlier }, marks) {
  function mark(bytes, wanted, before) {
    const { text, encode } = readText(bytes, path);
    return encode(spliced(text, format.edits(text, path, wanted, before)));
  }
  if (!earlier) return mark(content, marks);
  try {
    const onlyChange = mark(earlier, new Map([...marks].map(([id, done]) => [id, !done]))).equals(content);
    return onlyChange ? mark(earlier, marks) : mark(content, marks, readText(earlier, path).text);
  } catch (error) {
    if (error instanceof RunnerError) return mark(content, marks);
    throw error;
  }
}
var listIsGone = (path) => new RunnerError("invalid", `The task list ${path} is gone. Restore it, or set "tasks" to its new path.`);
function fileSource(format, path, directory) {
  return {
    path,
    async read(files) {
      const bytes = await files.read(path);
      if (!bytes) throw listIsGone(path);
      const list = await format.read(readText(bytes, path).text, { path, directory, files });
      return { ...list, files: [path, ...list.files], warnings: fewWarnings(list.warnings, path) };
    },
    async mark(files, marks, before) {
      const [content, earlier] = await Promise.all([files.read(path), before?.read(path)]);
      return new Map(content ? [[path, markedContent(format, { path, content, earlier }, marks)]] : []);
    }
  };
}

// src/tasks/common/ids.ts
import { createHash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";
var LETTERS = "bcdfghjkmnpqrstvwxz";
var CHARACTERS = `${LETTERS}23456789`;
function hashId(text) {
  const bytes = createHash("sha256").update(text.normalize().toLowerCase()).digest().subarray(0, 6);
  return [...bytes].map((byte, index) => index === 0 ? LETTERS[byte % LETTERS.length] : CHARACTERS[byte % CHARACTERS.length]).join("");
}
function madeIds(tasks) {
  const plain = tasks.map(({ title }) => hashId(title));
  const counts = /* @__PURE__ */ new Map();
  for (const id of plain) counts.set(id, (counts.get(id) ?? 0) + 1);
  const used = /* @__PURE__ */ new Map();
  return tasks.map(({ title, context }, index) => {
    const own = plain[index] ?? "";
    const id = counts.get(own) === 1 ? own : hashId(`${context}
${title}`);
    used.set(id, (used.get(id) ?? 0) + 1);
    return used.get(id) === 1 ? id : `${id}-${used.get(id)}`;
  });
}
function plainLine(text) {
  const line = stripVTControlCharacters(text).replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length <= 300 ? line : `${[...line].slice(0, 299).join("")}\u2026`;
}

export {
  NoTasks,
  readText,
  markedContent,
  listIsGone,
  fileSource,
  madeIds,
  plainLine
};
