import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  didYouMean,
  findById,
  typedFences,
  withoutFences
} from "./chunk-LJ3L3FJE.js";
import {
  RunnerError
} from "./chunk-CWWOJLVN.js";

// src/text/decode.ts
var BOM = "\uFEFF";
var ENCODINGS = { fffe: "utf-16le", feff: "utf-16be" };
var encodingOf = (bytes) => ENCODINGS[bytes.toString("hex", 0, 2)] ?? "utf-8";
var decodeLossy = (bytes) => new TextDecoder(encodingOf(bytes)).decode(bytes);
function decode(bytes, file) {
  const encoding = encodingOf(bytes);
  const refusal = (character) => {
    const line = withLineFeeds(decodeLossy(bytes).split(character, 1).join("")).split("\n").length;
    const cause = "this is not UTF-8 or UTF-16 text, or it is UTF-16 with no byte order mark";
    return new RunnerError("invalid", `${file}:${line}: ${cause}. Save the file as UTF-8.`);
  };
  let whole;
  try {
    whole = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw refusal("\uFFFD");
  }
  if (whole.includes("\0")) throw refusal("\0");
  const mark = whole.startsWith(BOM) ? BOM : "";
  return {
    text: whole.slice(mark.length),
    encode(text) {
      const encoded = Buffer.from(mark + text, encoding === "utf-8" ? "utf8" : "utf16le");
      return encoding === "utf-16be" ? encoded.swap16() : encoded;
    }
  };
}
function withLineFeeds(text) {
  return text.replace(/\r\n?/g, "\n");
}
var STRAY_LINES = [
  [/^(<{7}|={7}|>{7})(\s|$)/, "this is a merge conflict marker. Finish the merge."],
  [/^```/, "this is a Markdown code fence. Remove it."],
  [/^[ \t-]*([\w"-]+:)?\u00A0/, "this line has a no-break space. Type an ordinary space in its place."]
];
function refuseStrayLines(text, file) {
  for (const [pattern, cause] of STRAY_LINES) {
    const index = text.split(/\r\n?|\n/).findIndex((line) => pattern.test(line));
    if (index >= 0) throw new RunnerError("invalid", `${file}:${index + 1}: ${cause}`);
  }
}
function quote(value) {
  return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}\u2026` : value);
}

// src/tasks/common/value.ts
function errorAt({ where }, cause) {
  return new RunnerError("invalid", `${where}: ${cause}`);
}
function wrongType(value, subject, wanted) {
  return errorAt(value, `${subject} must be ${wanted}, not ${describe(value)}.`);
}
function describe(value) {
  if (value.kind === "list") return "a list";
  if (value.kind === "object") return "an object";
  return value.kind === "text" ? `the text ${quote(value.text)}` : value.text;
}
function foldKey(key) {
  return key.toLowerCase().replace(/[-_\s]/g, "");
}
var folded = /* @__PURE__ */ new WeakMap();
var foldedNames = /* @__PURE__ */ new Map();
function field(object, name) {
  let index = folded.get(object);
  if (!index) {
    index = /* @__PURE__ */ new Map();
    for (const pair of object.fields) index.set(foldKey(pair[0]), [...index.get(foldKey(pair[0])) ?? [], pair]);
    folded.set(object, index);
  }
  if (!foldedNames.has(name)) foldedNames.set(name, foldKey(name));
  const [first, second] = index.get(foldedNames.get(name) ?? name) ?? [];
  if (first && second) throw errorAt(second[1], `${quote(second[0])} repeats ${quote(first[0])}. Keep one of them.`);
  return first?.[1];
}

// src/tasks/common/limits.ts
var LIMITS = { megabytes: 10, tasks: 1e4, depth: 64, parts: 5e5, warnings: 20 };
var tooDeep = (position) => errorAt(position, `this is nested more than ${LIMITS.depth} levels deep. Flatten it.`);
var tooLong = (position) => errorAt(position, `this list has more than ${LIMITS.tasks} entries, the most that is read. Split it up.`);
var tooManyParts = (position) => errorAt(position, `the file has more than ${LIMITS.parts} values or blocks, the most that is read. Split it up.`);
function refuseTooLarge(bytes, path) {
  if (bytes.length > LIMITS.megabytes * 1024 * 1024)
    throw new RunnerError(
      "invalid",
      `${path} is larger than ${LIMITS.megabytes} MB, the most that is read. Split it up.`
    );
}
function fewWarnings(warnings, path) {
  const more = warnings.length - LIMITS.warnings;
  return more > 1 ? [...warnings.slice(0, LIMITS.warnings), `${path} has ${more} more warnings.`] : warnings;
}

// src/tasks/common/model-name.ts
var modelName = (text = "") => /^\w[\w.:/@[\]-]{0,99}$/.test(text) && /^[a-z]|\d/.test(text) ? text : void 0;
var ALONE = /^[-*+> \t]*[*_]*model[*_]*:[*_]* *`?([^\s`]+)`? *$/;
var IN_LINE = /\(model: *`?([^\s`)]+)`?\)/i;
var STATED = new RegExp(`${ALONE.source}|${IN_LINE.source}`, "im");
function statedModel(prose) {
  const [, alone, inLine] = STATED.test(prose) && STATED.exec(withoutFences(prose, typedFences(prose))) || [];
  return modelName(alone ?? inLine);
}
var modelOf = ({ title, body }) => statedModel(body) ?? modelName(IN_LINE.exec(title)?.[1]);

// src/tasks/common/graph.ts
var skeleton = (id) => id.toLowerCase().replace(/task|[-_\s#0]/g, "");
function link(drafts) {
  const byId = /* @__PURE__ */ new Map();
  for (const draft of drafts) {
    const first = byId.get(draft.id.toLowerCase());
    if (first)
      throw errorAt(draft, `the id ${quote(draft.id)} is already used at ${first.where}. Give each task its own.`);
    byId.set(draft.id.toLowerCase(), draft);
  }
  const byTitle = new Map(drafts.map((draft) => [draft.title.toLowerCase(), draft]));
  const alike = /* @__PURE__ */ new Map();
  for (const draft of drafts) alike.get(skeleton(draft.id))?.push(draft) ?? alike.set(skeleton(draft.id), [draft]);
  const ids = drafts.map(({ id }) => id);
  const warnings = [];
  const edges = /* @__PURE__ */ new Map();
  const tasks = drafts.map(({ needs, where: _, ...task }) => {
    const known = needs.flatMap(({ id, where, loose }) => {
      const target = byId.get(id.toLowerCase()) ?? byTitle.get(id.toLowerCase()) ?? findById(alike.get(skeleton(id)) ?? [], id);
      if (target && !(loose && target.id === task.id)) return { id: target.id, where };
      if (loose) return [];
      const others = warnings.length < LIMITS.warnings ? ids.filter((other) => other !== task.id) : [];
      const cause = `task ${task.id} depends on ${quote(id)}, which is not in the list, so it does not wait for it.`;
      warnings.push(`${where}: ${cause}${didYouMean(id, others)}`);
      return [];
    });
    edges.set(task.id, task.done ? [] : known);
    const model = "model" in task ? task.model : modelOf(task);
    return { ...task, model, dependsOn: [...new Set(known.map(({ id }) => id))] };
  });
  refuseCycle(edges);
  return { tasks, warnings };
}
function refuseCycle(edges) {
  const states = /* @__PURE__ */ new Map();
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
          " -> "
        );
        throw errorAt(edge, `the dependencies form a cycle: ${cycle}. Remove one of them.`);
      }
    }
  }
}

// src/tasks/formats/structured/vocabulary.ts
var UNTOUCHED = "pending todo open ready notstarted new backlog planned queued incomplete failing draft drafted readyfordev";
var WORDS = {
  done: "done complete completed closed finished pass passed passes passing merged resolved shipped implemented verified",
  open: `${UNTOUCHED} inprogress doing wip started active fail failed review inreview readyforreview`,
  blocked: "blocked onhold waiting",
  deferred: "deferred postponed skipped skip cancelled canceled wontfix wontdo obsolete superseded descoped dropped abandoned"
};
var STATUSES = new Map(
  Object.entries(WORDS).flatMap(
    ([taskStatus, words]) => words.split(" ").map((word) => [word, taskStatus])
  )
);
var STATUS_WORDS = [...STATUSES.keys()];
var statusOfWord = (word) => STATUSES.get(foldKey(word).replace("'", ""));
var YES_NO = [
  ["false", "true"],
  ["no", "yes"],
  ["0", "1"]
];
var STATUS_PAIRS = [
  ["pending", "completed"],
  ["todo", "done"],
  ["open", "closed"],
  ["failing", "passing"],
  ["incomplete", "complete"]
];
function truthOf(word) {
  const folded2 = word.trim().toLowerCase();
  const pair = YES_NO.find((words) => words.some((known) => known === folded2));
  return pair && pair[1] === folded2;
}
var isUntouched = (word) => truthOf(word) === false || UNTOUCHED.split(" ").includes(foldKey(word));
function casedLike(model, word) {
  if (/^[^a-z]*[A-Z][^a-z]*$/.test(model)) return word.toUpperCase();
  return /^[A-Z]/.test(model) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}
function opposite(word, done) {
  const pair = [...YES_NO, ...STATUS_PAIRS].find((words) => words.some((known) => known === foldKey(word)));
  return casedLike(word, pair?.[done ? 1 : 0] ?? (done ? "done" : "pending"));
}
function commonest(words) {
  const counts = /* @__PURE__ */ new Map();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
var PRIORITIES = [
  "critical urgent blocker highest veryhigh",
  "high must musthave",
  "medium med normal should shouldhave",
  "low could couldhave",
  "lowest verylow nicetohave"
];
function priorityOf(word) {
  const number = Number(word.replace(/^p(?=\d)/i, ""));
  if (Number.isFinite(number)) return number;
  const rank = PRIORITIES.findIndex((words) => words.split(" ").includes(foldKey(word)));
  return rank < 0 ? void 0 : rank;
}

export {
  decodeLossy,
  decode,
  withLineFeeds,
  refuseStrayLines,
  quote,
  errorAt,
  wrongType,
  foldKey,
  field,
  LIMITS,
  tooDeep,
  tooLong,
  tooManyParts,
  refuseTooLarge,
  fewWarnings,
  modelName,
  statedModel,
  modelOf,
  link,
  STATUS_WORDS,
  statusOfWord,
  truthOf,
  isUntouched,
  opposite,
  commonest,
  priorityOf
};
