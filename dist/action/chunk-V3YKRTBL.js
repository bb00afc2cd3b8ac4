import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  literal,
  number,
  object,
  record,
  string
} from "./chunk-GVICW3C5.js";
import {
  findById,
  nearest,
  typedFences,
  withoutComments
} from "./chunk-3U6B2SEP.js";
import {
  code,
  head,
  inline,
  oneLine
} from "./chunk-TDUDS3HP.js";

// src/core/model/outcome.ts
var EXIT_CODES = {
  invalid: 64,
  auth: 5,
  environment: 4,
  error: 70,
  interrupted: 130,
  complete: 0,
  paused: 1,
  budget: 1,
  decide: 3,
  blocked: 2
};
function isFailure(outcome) {
  return outcome === "invalid" || outcome === "auth" || outcome === "environment" || outcome === "error";
}

// src/core/model/state.ts
import { createHash } from "node:crypto";

// src/core/model/agent.ts
var NO_USAGE = { inputTokens: 0, outputTokens: 0, credits: 0 };
function addUsage(a, b) {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    credits: a.credits + b.credits
  };
}

// src/core/model/proof.ts
var NOT_TRIED = "not tried";
var proofSchema = object({
  newTests: _enum([
    "fail without the change",
    "pass without the change",
    "do not load without the change",
    "none",
    NOT_TRIED
  ]),
  /** Only if an old test was edited or deleted. */
  oldTests: _enum(["pass", "fail", NOT_TRIED]).optional(),
  /** Why something was not tried. */
  cause: string().optional()
});

// src/core/model/state.ts
var STATE_VERSION = 2;
var BASE_QUESTION = "(base)";
var DAY_MS = 24 * 60 * 60 * 1e3;
var count = number().int().nonnegative();
var text = string();
var time = number();
var usage = object({ inputTokens: number(), outputTokens: number(), credits: number() });
var listedTask = object({
  id: text,
  title: text,
  done: boolean(),
  held: _enum(["blocked", "deferred"]).optional(),
  dependsOn: array(text),
  closes: number().optional()
});
var place = object({ number: number(), thread: number().optional() });
var REQUEST_KINDS = ["fix", "add", "repair", "steering", "prompt"];
var request = object({
  kind: _enum(REQUEST_KINDS),
  promise: text.optional(),
  body: text,
  /** Whom to tell when it lands. */
  tell: array(place).optional()
});
var failureCode = _enum(["guard"]);
var jobRecord = object({
  id: text,
  title: text,
  request: request.optional(),
  status: _enum(["open", "parked", "landed", "skipped"]),
  attempts: count,
  /** Attempts made before a maintainer last gave the job a fresh start. */
  forgiven: count,
  failure: text.optional(),
  failureCode: failureCode.optional(),
  /** Whether unfinished work lies beside the state, as a patch. */
  saved: boolean(),
  waits: array(text),
  decisions: array(object({ question: text, answer: text, by: text })),
  allowed: boolean(),
  /** A commit that a maintainer asked for, and that needs no agent. */
  chore: object({ kind: _enum(["done", "revert"]), by: text }).optional(),
  usage,
  commit: text.optional(),
  checks: array(text),
  flags: array(text),
  proof: proofSchema.optional()
});
var question = object({
  /** Unique for the repository's lifetime: it marks the question's comment. */
  key: text,
  job: text,
  title: text,
  kind: _enum(["blocked", "decide"]),
  text,
  tried: text,
  /** The saved work, when a maintainer has to apply it. */
  patch: boolean().optional(),
  runUrl: text.optional(),
  closed: object({ by: text.optional(), text }).optional()
});
var noticeTopic = discriminatedUnion("kind", [
  object({ kind: literal("landed"), commit: text.optional(), summary: text }),
  object({ kind: literal("not-reverted"), job: text, cause: text })
]);
var runRecord = object({
  id: text,
  url: text.optional(),
  startedAt: time,
  endedAt: time.optional(),
  outcome: _enum(Object.keys(EXIT_CODES)).optional(),
  detail: text.optional(),
  iterations: count,
  landed: array(text),
  /** A check's name for each time that it failed and then passed on the same files. */
  flakes: array(text).default([]),
  usage
});
var resumeInfo = object({
  base: text,
  tasks: text,
  /** The workflow's file name and its ref. Absent when the loop was started outside Actions. */
  workflow: text.optional(),
  ref: text.optional(),
  /** Who calls `sync`. */
  reporter: _enum(["runner", "app", "nobody"]),
  /** Whether the branches are on the remote, or only in the user's repository. */
  pushed: boolean(),
  notify: array(text)
});
var stateSchema = object({
  version: literal(STATE_VERSION),
  name: text,
  createdAt: time,
  resume: resumeInfo,
  tasks: array(listedTask),
  jobs: array(jobRecord),
  /** Numbers the requests, so that an id is never used twice. */
  requests: count,
  questions: array(question),
  steering: array(text),
  /** The standing guidance in STEERING.md, and a hash of the last version seen in each place. */
  steeringFile: object({ seen: record(text, text), text }).optional(),
  /** The last few commits, for the prompt. */
  recent: array(object({ subject: text, summary: text })),
  /** The checks that failed on the branch itself, and the commit where they did. */
  red: object({ tip: text, checks: array(text) }).optional(),
  advisory: array(text),
  /** The checks that have ever flaked. */
  flaky: array(text).default([]),
  /** Set once maintainers have been asked to merge the base, so that they are asked only once. */
  unmerged: boolean().optional(),
  /** Why the loop is paused. */
  paused: text.optional(),
  parkedInARow: count,
  /** The last reply that needs work, and the iterations that it granted, until an agent starts. */
  wake: text.optional(),
  allowance: count.optional(),
  consumed: array(text),
  /** The runner's answers to replies, as Markdown. */
  notices: array(object({ key: text, place, text, at: time, about: noticeTopic.optional() })),
  spend: array(object({ at: time, credits: number() })),
  github: object({
    issue: number().optional(),
    pull: number().optional(),
    /** Pull requests up to this number were merged or closed, and the runner has dealt with that. */
    retired: count,
    /** The head of a pull request that was merged, until the branch has started afresh. */
    merged: text.optional(),
    /** People whose token the runner has used: markers count in what they wrote. */
    writers: array(text),
    /** Every post well before this time has been decided on, for good. */
    readTo: time.optional()
  }),
  run: runRecord.optional()
});
var workBranch = (name) => `ralph/${name}`;
var stateBranch = (name) => `ralph-state/${name}`;
function patchPath({ id, title }) {
  const hash = createHash("sha256").update(`${id}
${title}`).digest("hex").slice(0, 8);
  return `patches/${id.replace(/[^\w-]+/g, "_").slice(0, 60)}-${hash}.patch`;
}
function newState(name, resume, createdAt) {
  return {
    version: STATE_VERSION,
    name,
    createdAt,
    resume,
    tasks: [],
    jobs: [],
    requests: 0,
    questions: [],
    steering: [],
    recent: [],
    advisory: [],
    flaky: [],
    parkedInARow: 0,
    consumed: [],
    notices: [],
    spend: [],
    github: { retired: 0, writers: [] }
  };
}
function newRecord(id, title) {
  return {
    id,
    title,
    status: "open",
    attempts: 0,
    forgiven: 0,
    saved: false,
    waits: [],
    decisions: [],
    allowed: false,
    usage: NO_USAGE,
    checks: [],
    flags: []
  };
}
var recordOf = (state, id) => state.jobs.find((job) => job.id === id);
var openQuestions = (state) => state.questions.filter((asked) => !asked.closed);

// src/core/jobs/kinds.ts
var USUAL = {
  category: void 0,
  marks: false,
  needsDiff: true,
  needsTag: true,
  repeats: false,
  alone: false,
  steers: false,
  fixesBranch: false,
  fromReply: false,
  replacesList: false,
  answerable: true
};
var JOB_KINDS = {
  task: { ...USUAL, marks: true },
  fix: { ...USUAL, category: "fix", fromReply: true },
  add: { ...USUAL, fromReply: true },
  prompt: { ...USUAL, needsDiff: false, repeats: true, replacesList: true },
  steering: { ...USUAL, category: "chore", needsDiff: false, needsTag: false, steers: true, alone: true },
  // A repair is proved by the checks alone, and their cause may lie outside the repository.
  repair: { ...USUAL, category: "fix", needsDiff: false, alone: true, fixesBranch: true },
  // Merging the base, which the runner does itself.
  base: { ...USUAL, answerable: false }
};
var traitsOf = ({ request: request2 }) => JOB_KINDS[request2?.kind ?? "task"];
function askerOf(state, { job }) {
  return job === BASE_QUESTION ? JOB_KINDS.base : traitsOf(recordOf(state, job) ?? {});
}

// src/report/figures.ts
var number2 = (value) => value.toLocaleString("en-US", { maximumFractionDigits: 1 });
function plural(count2, noun) {
  return `${number2(count2)} ${noun}${count2 === 1 ? "" : "s"}`;
}
function cost({ credits, inputTokens, outputTokens }) {
  if (credits > 0) return `${plural(credits, "credit")} ($${(credits / 100).toFixed(2)})`;
  return inputTokens + outputTokens > 0 ? plural(inputTokens + outputTokens, "token") : "";
}
function totalUsage(state) {
  return state.jobs.reduce((sum, job) => addUsage(sum, job.usage), NO_USAGE);
}
function duration(ms) {
  const seconds = Math.round(ms / 1e3);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours > 0) return `${hours}h${String(minutes).padStart(2, "0")}m`;
  return minutes > 0 ? `${minutes}m${String(seconds % 60).padStart(2, "0")}s` : `${seconds}s`;
}
function counted({ tasks, jobs }) {
  const prompts = jobs.filter((job) => traitsOf(job).replacesList);
  return tasks.length > 0 ? tasks : prompts.map(({ id, status: status2 }) => ({ id, done: status2 === "landed" }));
}
function tasksDone(state) {
  return `${number2(counted(state).filter((task) => task.done).length)} of ${plural(counted(state).length, "task")} done`;
}
function progressBar(state) {
  const width = 20;
  const done = counted(state).filter((task) => task.done).length;
  const full = counted(state).length === 0 ? width : Math.floor(done / counted(state).length * width);
  return "\u2588".repeat(full) + "\u2591".repeat(width - full);
}
var dotted = (...parts) => parts.filter(Boolean).join(" \xB7 ");

// src/report/result.ts
var OUTCOME_WORDS = {
  invalid: "The options or the task list are not valid",
  auth: "The agent could not authenticate",
  environment: "The run could not go on here",
  error: "Ralph Runner failed",
  interrupted: "Interrupted",
  complete: "Complete",
  paused: "Paused",
  budget: "Stopped, with work left",
  decide: "Waiting for a decision",
  blocked: "Blocked"
};
function resultJson({ outcome, detail, iterations, state }) {
  const ids = (done) => (state ? counted(state) : []).filter((task) => task.done === done).map((task) => task.id);
  return {
    outcome,
    branch: state ? workBranch(state.name) : null,
    iterations,
    done: ids(true),
    open: ids(false),
    questions: state ? openQuestions(state).map(({ job, kind, text: text2 }) => ({ task: job, kind, text: text2 })) : [],
    ...isFailure(outcome) && detail !== void 0 ? { error: detail } : {}
  };
}

// src/core/jobs/records.ts
function withRecord(state, id, change) {
  const known = recordOf(state, id);
  if (known) return { ...state, jobs: state.jobs.map((job) => job === known ? { ...job, ...change(job) } : job) };
  const task = state.tasks.find((candidate) => candidate.id === id);
  if (!task) return state;
  const record2 = newRecord(id, task.title);
  return { ...state, jobs: [...state.jobs, { ...record2, ...change(record2) }] };
}
function withRequest(state, title, request2) {
  let requests = state.requests + 1;
  while (state.tasks.some((task) => task.id.toLowerCase() === `${request2.kind}-${requests}`)) requests++;
  const id = `${request2.kind}-${requests}`;
  return { state: { ...state, requests, jobs: [...state.jobs, { ...newRecord(id, title), request: request2 }] }, id };
}
function closeQuestions(state, job, closed) {
  const questions = state.questions.map((asked) => asked.job === job && !asked.closed ? { ...asked, closed } : asked);
  return { ...state, questions };
}
var CLOSED_QUESTIONS_KEPT = 50;
function withQuestion(state, question2) {
  const stale = new Set(state.questions.filter((asked) => asked.closed).slice(0, -CLOSED_QUESTIONS_KEPT));
  return { ...state, questions: [...state.questions.filter((asked) => !stale.has(asked)), question2] };
}
var NOTICE_KEPT_MS = 7 * DAY_MS;
function withNotices(state, at, notices) {
  const kept = state.notices.filter((notice) => notice.at > at - NOTICE_KEPT_MS);
  return { ...state, notices: [...kept, ...notices.map((notice) => ({ ...notice, at }))] };
}
function withDoneMark(state, id, done) {
  return { ...state, tasks: state.tasks.map((task) => task.id === id ? { ...task, done } : task) };
}

// src/core/jobs/dependencies.ts
function blockers(state, tasks) {
  const records = new Map(state.jobs.map((record2) => [record2.id, record2]));
  const unfinished2 = new Set(
    tasks.filter((task) => !task.done && records.get(task.id)?.status !== "skipped").map((task) => task.id)
  );
  return (task) => [...task.dependsOn, ...records.get(task.id)?.waits ?? []].filter((id) => unfinished2.has(id));
}
function chainLengths(state, tasks) {
  const waitsFor = blockers(state, tasks);
  const needs = new Map(tasks.filter(({ done }) => !done).map((task) => [task.id, waitsFor(task)]));
  const dependents = /* @__PURE__ */ new Map();
  for (const id of [...needs.values()].flat()) dependents.set(id, (dependents.get(id) ?? 0) + 1);
  const lengths = /* @__PURE__ */ new Map();
  const settled = [...needs.keys()].filter((id) => !dependents.has(id));
  for (const id of settled) {
    for (const needed of needs.get(id) ?? []) {
      lengths.set(needed, Math.max(lengths.get(needed) ?? 0, (lengths.get(id) ?? 0) + 1));
      dependents.set(needed, (dependents.get(needed) ?? 0) - 1);
      if (dependents.get(needed) === 0) settled.push(needed);
    }
  }
  return lengths;
}
function behind(state, first) {
  const waitsFor = blockers(state, state.tasks);
  const dependents = /* @__PURE__ */ new Map();
  for (const task of state.tasks) {
    for (const id of waitsFor(task)) dependents.set(id, [...dependents.get(id) ?? [], task.id]);
  }
  const found = /* @__PURE__ */ new Set([first]);
  for (const id of found) for (const dependent of dependents.get(id) ?? []) found.add(dependent);
  return found;
}
function withoutDeadlock(before) {
  return before.jobs.filter(({ waits, status: status2 }) => waits.length > 0 && status2 !== "landed").reduce((state, { id, waits }) => {
    const later = behind(state, id);
    return withRecord(state, id, () => ({ waits: waits.filter((awaited) => !later.has(awaited)) }));
  }, before);
}
function awaitable(state, job) {
  if (!job.marks) return [];
  const later = behind(state, job.id);
  const skipped = new Set(state.jobs.filter((record2) => record2.status === "skipped").map((record2) => record2.id));
  return state.tasks.filter((task) => !task.done && !task.held && !later.has(task.id) && !skipped.has(task.id));
}

// src/core/jobs/pick.ts
function checksOfTask({ checks, namedChecks = [] }) {
  return [...checks.map((command) => ({ name: command, command })), ...namedChecks];
}
function taskJob(task, record2) {
  const { id, title, body, category } = task;
  return { ...JOB_KINDS.task, id, title, body, checks: checksOfTask(task), category, record: record2 };
}
function requestJob(request2, record2) {
  const { id, title } = record2;
  return { ...traitsOf(record2), id, title, body: request2.body, promise: request2.promise, checks: [], record: record2 };
}
function findJob(state, tasks, id) {
  const record2 = recordOf(state, id);
  if (record2?.request) return record2.status === "landed" ? void 0 : requestJob(record2.request, record2);
  const task = tasks.find((candidate) => candidate.id === id);
  return task && !task.done ? taskJob(task, record2 ?? newRecord(task.id, task.title)) : void 0;
}
function readyTasks(state, tasks) {
  const waitsFor = blockers(state, tasks);
  const unavailable = new Set(state.jobs.filter((job) => job.status !== "open" || job.chore).map((job) => job.id));
  return tasks.filter((task) => !task.done && !task.held && !unavailable.has(task.id) && waitsFor(task).length === 0);
}
function nextTask(state, tasks, { busy = [], chainsFirst } = {}) {
  const chains = chainsFirst ? chainLengths(state, tasks) : void 0;
  const rank = (task) => task.priority ?? Number.MAX_VALUE;
  const chain = (task) => chains?.get(task.id) ?? 0;
  const beats = (a, b) => rank(a) === rank(b) ? chain(a) > chain(b) : rank(a) < rank(b);
  return readyTasks(state, tasks).filter((task) => !busy.some(({ id }) => id === task.id)).reduce((best, task) => best === void 0 || beats(task, best) ? task : best, void 0);
}
function openRequests(state) {
  return state.jobs.filter((record2) => record2.request && record2.status === "open" && !record2.chore);
}
function nextJob(state, tasks, picking = {}) {
  const requests = openRequests(state).filter((record2) => !picking.busy?.some(({ id: id2 }) => id2 === record2.id));
  const id = (requests.find((record2) => traitsOf(record2).fixesBranch) ?? requests[0] ?? nextTask(state, tasks, picking))?.id;
  return id === void 0 ? void 0 : findJob(state, tasks, id);
}

// src/core/jobs/stop-conditions.ts
var PARKED_IN_A_ROW_HALTS = 3;
var isRed = (state) => state.jobs.some((job) => traitsOf(job).fixesBranch && job.status === "parked");
function halted(state) {
  if (isRed(state)) {
    return "The checks fail on the branch itself, so no task can land.";
  }
  if (state.parkedInARow >= PARKED_IN_A_ROW_HALTS && openQuestions(state).length > 0) {
    return `${PARKED_IN_A_ROW_HALTS} tasks in a row were parked, so the loop waits for a reply.`;
  }
  return void 0;
}
function hasRunnableWork(state) {
  return openRequests(state).length > 0 || readyTasks(state, state.tasks).length > 0;
}
function unfinished(state) {
  const skipped = new Set(state.jobs.filter((job) => job.status === "skipped").map((job) => job.id));
  const requests = state.jobs.filter((job) => job.request && !traitsOf(job).fixesBranch && job.status !== "landed");
  const tasks = state.tasks.filter((task) => !task.done && task.held !== "deferred");
  return [...tasks, ...requests].map((job) => job.id).filter((id) => !skipped.has(id));
}
function stopCondition(state, onQuestion) {
  const runnable = hasRunnableWork(state);
  if (!runnable && unfinished(state).length === 0 && !isRed(state)) return { outcome: "complete" };
  if (state.paused !== void 0) return { outcome: "paused", detail: state.paused };
  const questions = openQuestions(state);
  const halt = halted(state);
  if (runnable && halt === void 0 && (onQuestion === "continue" || !questions.some((asked) => askerOf(state, asked).answerable)))
    return void 0;
  const held = questions.length === 0 ? "What is left is held back by the task list itself." : void 0;
  return { outcome: questions.some((asked) => asked.kind === "decide") ? "decide" : "blocked", detail: halt ?? held };
}
function replyAwaitsWork(state) {
  const ready = new Set([...openRequests(state), ...readyTasks(state, state.tasks)].map(({ id }) => id));
  const byReply = (job) => job.forgiven > 0 || traitsOf(job).fromReply;
  return state.jobs.some((job) => ready.has(job.id) && job.attempts === job.forgiven && byReply(job));
}

// src/core/replies/addressee.ts
var knownJobs = (state) => [...state.tasks, ...state.jobs.filter((job) => job.request)];
function leadingId(items, text2) {
  for (const pattern of [/^\S+[ \t]+\S+/, /^\S+/, /^[^\s:,]+[:,]/]) {
    const words = pattern.exec(text2)?.[0] ?? "";
    const item = findById(items, words) ?? findById(items, words.replace(/^[`*"'[]+|[`*"'\].,:;!]+$/g, ""));
    if (item) return { item, rest: text2.slice(words.length).replace(/^\s*(?:[:–—-]\s+)?/, "") };
  }
  return void 0;
}
function unknownId(state, text2) {
  const typed = text2.split(/[\s:]/, 1)[0] ?? "";
  const ids = knownJobs(state).map((job) => job.id);
  const digits = (id) => Number(id.replace(/\D/g, ""));
  const near = nearest(
    typed.slice(0, 80),
    ids.filter((id) => digits(id) === digits(typed))
  );
  const some = ids.slice(0, 5).map((id) => code(id)).join(", ");
  const hint = near === void 0 ? `The ids are ${some}${ids.length > 5 ? " and so on" : ""}.` : `Did you mean ${code(near)}?`;
  return `There is no task ${code(typed, 40)}.${ids.length > 0 ? ` ${hint}` : ""}`;
}
function answerable(state, { among }) {
  return openQuestions(state).filter((asked) => askerOf(state, asked).answerable && (among?.includes(asked.key) ?? true)).map((question2) => ({ id: question2.job, question: question2 }));
}
function separateAnswers(state, answer2) {
  const open = answerable(state, answer2);
  if (!leadingId(open, answer2.text)) return [answer2];
  const parts = [];
  for (const line2 of answer2.text.split("\n")) {
    const label = /^([^:]{1,80}):/.exec(line2)?.[1];
    if (parts.length === 0 || label && leadingId(open, label)?.rest === "") parts.push([]);
    parts.at(-1)?.push(line2);
  }
  return parts.map((lines) => ({ ...answer2, text: lines.join("\n").trim() }));
}
function addressee(state, answer2) {
  const { text: text2, among, aside } = answer2;
  const open = answerable(state, answer2);
  const first = open[0]?.question;
  if (!first) return among ? "talk" : { mistake: "No question is open. To give guidance, use `/ralph steer TEXT`." };
  const ids = open.map(({ id }) => code(id)).slice(0, 10).join(", ");
  const example = (id) => code(`/ralph answer ${id} \u2026`);
  const number3 = among && /^\d+(?![\w:-])/.exec(text2)?.[0];
  const counts = number3 && !(open.length > 1 && open.some(({ id }) => id === number3));
  const named = counts ? void 0 : leadingId(open, text2);
  if (named?.rest) return { question: named.item.question, text: named.rest };
  if (named && !/^\d+$/.test(text2)) return { mistake: `The answer itself is missing: ${example(named.item.id)}` };
  if (aside) return "talk";
  const word = /^[^\s:]+/.exec(text2)?.[0] ?? "";
  const shape = (id) => id.toLowerCase().replace(/\d+/g, "0");
  const other = counts ? void 0 : leadingId(knownJobs(state), text2);
  const looksLikeId = other !== void 0 || knownJobs(state).some((job) => shape(job.id) === shape(word));
  const asked = state.questions.some(({ job }) => job === other?.item.id);
  if (looksLikeId && word !== text2 && (among === void 0 || asked || text2.startsWith(`${word}:`))) {
    const fault = other ? `${code(other.item.id)} has no open question.` : unknownId(state, text2);
    return { mistake: `${fault} Waiting for an answer: ${ids}.` };
  }
  if (open.length > 1)
    return { mistake: `Which question is that for: ${ids}? Reply again with its id first: ${example(first.job)}` };
  return { question: first, text: text2 };
}

// src/core/replies/parse-command.ts
var COMMANDS = {
  answer: ["[ID] TEXT", "Answer a question."],
  steer: ["TEXT", "Give standing guidance for every task. `steer clear` removes it."],
  add: ["TEXT", "Add a job, which goes before the task list."],
  fix: ["TEXT", "Ask for a fix-up commit."],
  retry: ["ID", "Give a parked or skipped task fresh attempts."],
  allow: ["ID", "Let a task change protected files and weaken tests, and retry it."],
  skip: ["ID", "Leave a task undone, and release its dependents."],
  done: ["ID", "Mark a task done, and release its dependents."],
  revert: ["ID", "Undo a task's commit, and park the task."],
  pause: ["", "Start nothing more until `resume`."],
  resume: ["[ITERATIONS]", "Go on."],
  status: ["", "Say how things stand."],
  help: ["", "List the commands."]
};
var GUESSES = /* @__PURE__ */ new Map([
  ["stop", "pause"],
  ["cancel", "pause"],
  ["continue", "resume"],
  ["start", "resume"],
  ["run", "resume"],
  ["go", "resume"],
  ["undo", "revert"],
  ["reply", "answer"]
]);
var MAX_TEXT_CHARS = 12e3;
var usageOf = (name) => `\`${`/ralph ${name} ${COMMANDS[name][0]}`.trim()}\``;
function parseCommand(words) {
  const [, typed = "", rest = ""] = /^\s*([^\s:,.!?]*)[:,.!?]*\s*([\s\S]*)$/.exec(words) ?? [];
  const text2 = rest.trim();
  const word = typed.toLowerCase() || "help";
  if (!Object.hasOwn(COMMANDS, word)) {
    const meant = GUESSES.get(word) ?? nearest(word.slice(0, 40), Object.keys(COMMANDS));
    const hint = meant === void 0 ? "" : ` Did you mean \`/ralph ${meant}\`?`;
    return { kind: "mistake", text: `There is no command "${inline(typed, 40)}".${hint} \`/ralph help\` lists them.` };
  }
  const kind = word;
  const misused = { kind: "mistake", text: `That is written ${usageOf(kind)}.` };
  const firstLine = text2.split("\n", 1)[0]?.trim() ?? "";
  switch (kind) {
    case "answer":
    case "steer":
    case "add":
    case "fix":
      if (text2.length > MAX_TEXT_CHARS) {
        return {
          kind: "mistake",
          text: `That is more than ${MAX_TEXT_CHARS} characters. Commit it as a file, and name the file.`
        };
      }
      return text2 === "" ? misused : { kind, text: text2 };
    case "retry":
    case "allow":
    case "skip":
    case "done":
    case "revert":
      return firstLine === "" ? misused : { kind, id: firstLine };
    case "resume": {
      if (!/^-?\d/.test(firstLine)) return { kind };
      const iterations = Number(/^\d{1,6}(?=\.?(\s|$))/.exec(firstLine)?.[0]);
      return iterations > 0 ? { kind, iterations } : misused;
    }
    default:
      return { kind };
  }
}

// src/core/replies/respond.ts
var freshStart = (record2) => ({
  status: "open",
  forgiven: record2.attempts,
  chore: void 0
});
function answer(state, command, by) {
  const found = addressee(state, command);
  if (found === "talk") return { state, effect: "talk", message: "" };
  if ("mistake" in found) return { state, effect: "mistake", message: found.mistake };
  const { job, text: question2 } = found.question;
  const decided = withRecord(state, job, (record2) => ({
    ...freshStart(record2),
    decisions: [...record2.decisions, { question: question2, answer: found.text, by }]
  }));
  const next = closeQuestions(decided, job, { by, text: found.text });
  return { state: next, effect: "work", message: `Answered ${code(job)}.`, quiet: true };
}
function aboutJob(state, { kind, id: typed }, by) {
  const mistake = (message2) => ({ state, effect: "mistake", message: message2 });
  const found = leadingId(knownJobs(state), typed);
  if (!found) return mistake(unknownId(state, typed));
  if (leadingId(knownJobs(state), found.rest.replace(/^(and|&|,)\s*/i, "")))
    return mistake("Name one task in each command, each on a line of its own.");
  const { id } = found.item;
  const name = code(id);
  const record2 = recordOf(state, id);
  const change = (edit, message2) => ({
    state: closeQuestions(withRecord(state, id, edit), id, { by, text: `/ralph ${kind} ${id}` }),
    effect: "work",
    message: message2
  });
  if (kind === "revert") {
    if (!record2?.commit) return mistake(`${name} has no commit on the work branch.`);
    return {
      ...change(() => ({ chore: { kind, by } }), `Reverted ${name}, and parked it.`),
      effect: "recorded",
      quiet: true
    };
  }
  if (record2?.status === "landed" || state.tasks.some((task) => task.id === id && task.done)) {
    return mistake(`${name} is already done. ${code(`/ralph revert ${id}`)} undoes it.`);
  }
  const question2 = openQuestions(state).find((asked) => asked.job === id)?.text ?? "How should the next attempt go?";
  const hints = /\s/.test(found.rest) ? [{ question: question2, answer: found.rest, by }] : [];
  const again = (job) => ({
    ...freshStart(job),
    decisions: [...job.decisions, ...hints]
  });
  if (kind === "retry") return change(again, `${name} gets fresh attempts.`);
  if (kind === "allow") {
    return change((job) => ({ ...again(job), allowed: true }), `${name} may now change protected files and tests.`);
  }
  if (kind === "done" && !record2?.request) return change(() => ({ chore: { kind, by } }), `Marked ${name} done.`);
  const skipped = change(() => ({ status: "skipped", chore: void 0 }), `Skipped ${name}.`);
  if (!record2 || !traitsOf(record2).fixesBranch) return skipped;
  const advisory = kind === "skip" ? [.../* @__PURE__ */ new Set([...state.advisory, ...state.red?.checks ?? []])] : state.advisory;
  const message = kind === "skip" ? `Skipped ${name}. The failing checks are advisory until they next pass.` : "The checks will run again.";
  return { ...skipped, state: { ...skipped.state, advisory, red: void 0 }, message };
}
function waitingFor(state) {
  const waiting = openQuestions(state).map((asked) => code(asked.job));
  return waiting.length > 0 ? `Waiting for an answer: ${waiting.slice(0, 20).join(", ")}.` : "";
}
function status(state) {
  const done = state.tasks.filter((task) => task.done).length;
  const { run } = state;
  return [
    `${done} of ${state.tasks.length} tasks are done.`,
    state.paused && inline(state.paused),
    halted(state),
    waitingFor(state),
    // A run with no iteration may be the one that this very command started.
    run?.url && run.iterations > 0 && `[The latest run](${run.url})${run.outcome ? ` ended as \`${run.outcome}\`.` : " has not ended."}`
  ].filter(Boolean).join(" ");
}
function help() {
  const lines = Object.keys(COMMANDS).map((name) => `- ${usageOf(name)}: ${COMMANDS[name][1]}`);
  return [...lines, "- `/ralph plan [TEXT]`: On any issue, draft tasks from it, as a pull request."].join("\n");
}
function runCommand(state, command, { by, place: place2 }) {
  switch (command.kind) {
    case "answer":
      return answer(state, command, by);
    case "steer": {
      const clear = /^clear[.!]?[ \t]*(\n\s*\n|$)/i.test(command.text);
      const message = clear ? "The standing guidance is cleared." : "Every task from now on gets this guidance.";
      return {
        state: { ...state, steering: clear ? [] : [...state.steering, command.text] },
        effect: "recorded",
        message
      };
    }
    case "add":
    case "fix": {
      const { kind, text: text2 } = command;
      const threads = kind === "fix" && command.threads || [];
      const tell = place2 && (threads.length > 0 ? threads.map((thread) => ({ number: place2.number, thread })) : [place2]);
      const title = oneLine(text2.split("\n", 1)[0] ?? "", 100);
      const added = withRequest(state, title, { kind, body: `Asked for by ${by}:

${text2}`, tell });
      return { state: added.state, effect: "work", message: `Added as ${code(added.id)}.`, quiet: kind === "fix" };
    }
    case "pause":
      return {
        state: { ...state, paused: `Paused by ${by}.` },
        effect: "recorded",
        message: "Paused. `/ralph resume` goes on."
      };
    case "resume": {
      const allowance = command.iterations ?? state.allowance;
      const next = { ...state, paused: void 0, parkedInARow: 0 };
      if (!stopCondition(next, "continue") || state.jobs.some((job) => job.chore))
        return { state: { ...next, allowance }, effect: "work", message: "Resumed.", quiet: true };
      return { state: next, effect: "work", message: `Resumed, but no task can start. ${waitingFor(next)}`.trim() };
    }
    case "status":
      return { state, effect: "none", message: status(state) };
    case "help":
      return { state, effect: "none", message: help() };
    case "mistake":
      return { state, effect: "mistake", message: command.text };
    default:
      return aboutJob(state, command, by);
  }
}
var MAX_MESSAGE_CHARS = 6e3;
var STRONGEST_FIRST = ["work", "recorded", "mistake", "none", "talk"];
function respond(before, reply) {
  let state = before;
  const commands = reply.commands.flatMap(
    (command) => command.kind === "answer" ? separateAnswers(before, command) : [command]
  );
  const responses = commands.map((command) => {
    const response = runCommand(state, command, reply);
    state = response.state;
    return response;
  });
  let effect = STRONGEST_FIRST.find((kind) => responses.some((response) => response.effect === kind)) ?? "talk";
  if (effect === "work" || effect === "recorded") {
    state = { ...state, parkedInARow: 0 };
    if (halted(before) && !halted(state)) effect = "work";
  }
  if (effect === "work") state = { ...state, wake: reply.key };
  const spoken = responses.filter((response) => response.message && !(response.quiet && reply.place));
  const messages = spoken.map((response) => response.message);
  if (effect === "work" && before.paused !== void 0 && state.paused === before.paused)
    messages.push("The loop is paused. `/ralph resume` goes on.");
  return { state, effect, message: head([...new Set(messages)].join("\n\n"), MAX_MESSAGE_CHARS) };
}

// src/core/jobs/single-prompt.ts
var NO_LIST = { path: "prompt", read: async () => ({ tasks: [], files: [], warnings: [] }) };
function withPrompt(state, prompt) {
  const unfinished2 = state.jobs.filter(
    ({ request: request2, status: status2 }) => request2?.kind === "prompt" && (status2 === "open" || status2 === "parked")
  );
  const same = unfinished2.find(({ request: request2 }) => request2?.body === prompt?.text && request2?.promise === prompt?.promise);
  const others = unfinished2.filter((job) => job !== same);
  const cleared = others.reduce((next, { id }) => closeQuestions(next, id, { text: "The prompt has changed." }), {
    ...state,
    jobs: state.jobs.filter((job) => !others.includes(job))
  });
  if (same || !prompt) return cleared;
  const title = oneLine(prompt.text.trim().split("\n", 1)[0]?.replace(/^#+/, "") ?? "", 100);
  return withRequest(cleared, title, { kind: "prompt", body: prompt.text, promise: prompt.promise }).state;
}

// src/core/jobs/steering.ts
var MAX_CHARS = 16e3;
function differsFromSeen(state, versions) {
  const seen = state.steeringFile?.seen;
  if (!seen) return versions.some(({ text: text2 }) => text2 !== "");
  return Object.keys(seen).length !== versions.length || versions.some(({ place: place2, hash }) => seen[place2] !== hash);
}
function withSteering(state, versions) {
  const before = state.steeringFile ?? { seen: {}, text: "" };
  const known = new Set(Object.values(before.seen));
  const seen = Object.fromEntries(versions.map(({ place: place2, hash }) => [place2, hash]));
  const unseen = versions.filter(({ hash }) => !known.has(hash));
  const fresh = unseen.find(({ place: place2, text: text3 }) => text3 !== "" || place2 === "local") ?? unseen[0];
  const editUndone = before.seen.local !== void 0 && !Object.values(seen).includes(before.seen.local);
  const text2 = head((fresh ?? (editUndone ? versions[0] : void 0) ?? before).text, MAX_CHARS);
  const next = { ...state, steeringFile: { seen, text: text2 } };
  if (!fresh) return next;
  const waiting = state.jobs.find(
    (job) => job.request?.kind === "steering" && job.status === "open" && job.attempts === 0
  );
  if (text2 === "") return { ...next, jobs: next.jobs.filter((job) => job !== waiting) };
  const body = `The maintainers have changed .agent/STEERING.md. Do now what it asks to have done, and delete those items from that file.
Leave its standing rules there: every later task gets them. If it asks for nothing now, change nothing.

${text2}`;
  const request2 = { kind: "steering", body };
  return waiting ? withRecord(next, waiting.id, () => ({ request: request2 })) : withRequest(next, "Follow STEERING.md", request2).state;
}
function withSteeringLeft(state, { hash, text: text2 }) {
  const seen = state.steeringFile?.seen ?? {};
  return seen.work === hash ? state : { ...state, steeringFile: { seen: { ...seen, work: hash }, text: head(text2, MAX_CHARS) } };
}

// src/core/model/check.ts
var SETUP = "setup";
var failuresOf = ({ setup, results }) => [setup, ...results].filter(({ passed }) => !passed);
var passedNames = (results) => results.filter(({ passed }) => passed).map(({ name, command, partial }) => partial ? command : name);

// src/core/events/notices.ts
function noticeText(about) {
  if (about.kind === "not-reverted")
    return `${code(about.job)} ${inline(about.cause, 500)}. The agent can do it: ${code(`/ralph fix undo ${about.job}`)}.`;
  const opening = about.commit ? `Done in ${inline(about.commit, 64)}.` : "Nothing needed to change.";
  return `${opening} ${inline(about.summary, 400)}`.trim();
}

// src/core/events/reconcile.ts
var REQUEST_ID = new RegExp(`^(?:${REQUEST_KINDS.join("|")})-(\\d{1,9})$`);
function withList(state, tasks) {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const jobs = state.jobs.flatMap((record2) => {
    const task = byId.get(record2.id);
    if (record2.request) return [record2];
    if (task?.title !== record2.title) return [];
    if (task.done === (record2.status === "landed")) return [record2];
    const { decisions, usage: usage2 } = record2;
    return [{ ...newRecord(task.id, task.title), status: task.done ? "landed" : "open", decisions, usage: usage2 }];
  });
  const parked2 = new Set(jobs.filter(({ status: status2 }) => status2 === "parked").map(({ id }) => id));
  const questions = state.questions.map(
    (asked) => asked.closed || parked2.has(asked.job) || !askerOf(state, asked).answerable ? asked : { ...asked, closed: { text: "The task list changed, so this no longer needs an answer." } }
  );
  return withoutDeadlock({ ...state, tasks, jobs, questions });
}
function withCommits(state, commits) {
  const byId = new Map(commits.map((found) => [found.id, found]));
  const recorded = new Set(state.jobs.map(({ id }) => id));
  const unheard = state.tasks.filter(({ id, done }) => done && byId.has(id) && !recorded.has(id)).map(({ id, title }) => ({ ...newRecord(id, title), status: "landed" }));
  const jobs = [...state.jobs, ...unheard].map((record2) => {
    const found = byId.get(record2.id);
    const unrecorded = record2.request && record2.status === "open" && record2.attempts > 0;
    if (!found || record2.status !== "landed" && !unrecorded) return record2;
    const { commit, checks, attempts, proof } = found;
    return record2.commit ? { ...record2, commit } : { ...record2, status: "landed", saved: false, commit, checks, attempts, proof };
  });
  const requests = commits.reduce(
    (max, { id }) => Math.max(max, Number(REQUEST_ID.exec(id)?.[1] ?? 0)),
    state.requests
  );
  return { ...state, jobs, requests };
}
function pruned(state, commits) {
  const ahead = new Set(commits.map(({ id }) => id));
  const finished = (record2) => record2.status === "landed" || record2.status === "skipped" && !!record2.request;
  return { ...state, jobs: state.jobs.filter((record2) => !finished(record2) || ahead.has(record2.id)) };
}

// src/core/events/apply.ts
var RECENT_COMMITS = 5;
var CUT_SHORT = "The run died during the attempt.";
function withRun(state, change) {
  return state.run ? { ...state, run: { ...state.run, ...change(state.run) } } : state;
}
var pendingRepair = (state) => state.jobs.find((job) => traitsOf(job).fixesBranch && (job.status === "open" || job.status === "parked"));
function green(state) {
  const repair = pendingRepair(state);
  const next = { ...state, red: void 0, jobs: state.jobs.filter((job) => job !== repair) };
  return repair ? closeQuestions(next, repair.id, { text: "The checks pass again." }) : next;
}
function baseline(state, { tip, failed, passed, output }) {
  const next = { ...state, advisory: state.advisory.filter((name) => !passed.includes(name)) };
  const repair = pendingRepair(state);
  if (failed.length === 0) {
    return green(next);
  }
  const body = `The project's checks fail on the branch itself, with nothing but its commits and set-up. Find the cause and fix it, so that they pass. Do not start on the task list.

${output}`;
  const red = { ...next, red: { tip, checks: failed } };
  if (repair) return withRecord(red, repair.id, () => ({ request: { kind: "repair", body } }));
  return withRequest(red, "Make the failing checks pass", { kind: "repair", body }).state;
}
function spent(state, { job, usage: usage2, at }) {
  const spend = state.spend.filter((entry) => entry.at > at - DAY_MS);
  if (usage2.credits > 0) spend.push({ at, credits: usage2.credits });
  const charged = withRecord({ ...state, spend }, job, (record2) => ({ usage: addUsage(record2.usage, usage2) }));
  return withRun(charged, (run) => ({ usage: addUsage(run.usage, usage2) }));
}
function parked(state, { question: question2, failure, code: code2 }) {
  if (recordOf(state, question2.job)?.status !== "open") return state;
  const next = withRecord(state, question2.job, () => ({ status: "parked", failure, failureCode: code2 }));
  return { ...withQuestion(next, question2), parkedInARow: state.parkedInARow + 1 };
}
function landed(state, event) {
  const { job, commit, checks, setupPassed, flags, proof, subject, summary } = event;
  const passed = setupPassed ? [...checks, SETUP] : checks;
  const record2 = recordOf(state, job);
  const about = { kind: "landed", commit, summary };
  const notices = (record2?.request?.tell ?? []).map((place2) => ({
    key: `${commit ?? `${job}-${state.run?.id}`}-${place2.thread ?? place2.number}`,
    place: place2,
    text: noticeText(about),
    about
  }));
  const told = withNotices(state, state.run?.startedAt ?? 0, notices);
  const done = withRecord(withDoneMark(told, job, true), job, () => ({
    status: "landed",
    commit,
    checks,
    flags,
    proof,
    failure: void 0,
    failureCode: void 0,
    chore: void 0,
    saved: false
  }));
  const next = {
    ...withRun(closeQuestions(done, job, { text: "The task is done." }), (run) => ({ landed: [...run.landed, job] })),
    recent: commit ? [...state.recent, { subject, summary }].slice(-RECENT_COMMITS) : state.recent,
    advisory: state.advisory.filter((name) => !passed.includes(name)),
    parkedInARow: 0
  };
  const fixed = record2 && traitsOf(record2).fixesBranch || state.red?.checks.every((name) => passed.includes(name));
  return fixed ? green(next) : next;
}
function replied(state, { reply }) {
  if (state.consumed.includes(reply.key)) return state;
  const { state: next, message } = respond(state, reply);
  const { key, place: place2, at } = reply;
  return withNotices(
    { ...next, consumed: [...next.consumed, key] },
    at,
    place2 && message ? [{ key, place: place2, text: message }] : []
  );
}
function reverted(state, { job, by, at }) {
  const undone = withRecord(withDoneMark(state, job, false), job, () => ({
    status: "parked",
    chore: void 0,
    commit: void 0,
    checks: [],
    flags: [],
    proof: void 0
  }));
  const text2 = `${by} reverted this task. How should it be done instead?`;
  const title = recordOf(state, job)?.title ?? "";
  return withQuestion(undone, {
    key: `revert-${at.toString(36)}-${job}`,
    job,
    title,
    kind: "blocked",
    text: text2,
    tried: ""
  });
}
function notReverted(state, { job, conflicts, failed, at }) {
  const listed = (names) => head(names.join(", "), 300);
  let why = "its commit is no longer on the branch";
  if (conflicts.length > 0) why = `later commits changed the same lines in ${listed(conflicts)}`;
  if (failed) why = `without it these checks fail: ${listed(failed)}`;
  const cause = `cannot be reverted by itself: ${why}`;
  const next = withRecord(state, job, ({ flags }) => ({ chore: void 0, flags: [...flags, `It ${cause}.`] }));
  const number3 = state.github.pull ?? state.github.issue;
  const about = { kind: "not-reverted", job, cause };
  const notice = { key: `revert-${at}`, text: noticeText(about), about };
  return withNotices(next, at, number3 === void 0 ? [] : [{ ...notice, place: { number: number3 } }]);
}
function apply(state, event) {
  switch (event.type) {
    case "run-started": {
      const { id, url, at, resume } = event;
      const landed2 = state.run && state.run.endedAt === void 0 ? state.run.landed : [];
      return { ...state, resume, run: { id, url, startedAt: at, iterations: 0, landed: landed2, flakes: [], usage: NO_USAGE } };
    }
    case "run-ended": {
      const { at, outcome, detail, carry } = event;
      const settled = ["complete", "decide", "blocked"].includes(outcome) && !hasRunnableWork(state);
      const next = settled ? { ...state, wake: void 0, allowance: void 0 } : state;
      const armed = carry === void 0 ? next : { ...next, wake: "continue", allowance: carry };
      return withRun(armed, () => ({ endedAt: at, outcome, detail }));
    }
    case "listed":
      return withList(state, event.tasks);
    case "history":
      return withCommits(event.prune ? pruned(state, event.commits) : state, event.commits);
    case "pull-merged":
      if (event.number <= state.github.retired) return state;
      return { ...state, github: { ...state.github, pull: void 0, retired: event.number, merged: event.head } };
    case "pull-closed": {
      if (event.number <= state.github.retired) return state;
      const paused = `Pull request ${event.number} was closed without being merged. Say /ralph resume there to go on.`;
      return { ...state, paused, github: { ...state.github, pull: event.number, retired: event.number } };
    }
    case "pull-reopened":
      return { ...state, github: { ...state.github, retired: Math.min(state.github.retired, event.number - 1) } };
    case "merge-settled":
      return { ...state, github: { ...state.github, merged: void 0 } };
    case "base-unmerged":
      return state.unmerged ? state : withQuestion({ ...state, unmerged: true }, event.question);
    case "steering":
      return withSteering(state, event.versions);
    case "steering-left":
      return withSteeringLeft(state, event.version);
    case "prompted":
      return withPrompt(state, event.prompt);
    case "base-merged":
      return closeQuestions({ ...state, unmerged: void 0 }, BASE_QUESTION, { text: "The base is merged." });
    case "found":
      return { ...state, github: { ...state.github, ...event.github } };
    case "reply":
      return replied(state, event);
    case "reverted":
      return reverted(state, event);
    case "not-reverted":
      return notReverted(state, event);
    case "baseline":
      return baseline(state, event);
    case "flaked": {
      const flaky = [.../* @__PURE__ */ new Set([...state.flaky, ...event.checks])];
      return withRun({ ...state, flaky }, (run) => ({ flakes: [...run.flakes, ...event.checks] }));
    }
    case "attempt-started": {
      const next = withRecord({ ...state, allowance: void 0 }, event.job, (record2) => ({
        attempts: record2.attempts + 1,
        failure: record2.failure ?? CUT_SHORT
      }));
      const wake = state.wake !== void 0 && replyAwaitsWork(next) ? state.wake : void 0;
      return withRun({ ...next, wake }, (run) => ({ iterations: run.iterations + 1 }));
    }
    case "spent":
      return spent(state, event);
    case "work-saved":
      return withRecord(state, event.job, (record2) => ({ saved: event.saved && record2.status !== "landed" }));
    case "attempt-failed":
      return withRecord(
        state,
        event.job,
        (record2) => record2.status === "landed" ? {} : { failure: event.reason, failureCode: event.code }
      );
    case "attempt-refunded": {
      const next = withRecord(state, event.job, (record2) => ({
        attempts: Math.max(record2.forgiven, record2.attempts - 1),
        waits: event.waitsFor === void 0 ? record2.waits : [...record2.waits, event.waitsFor],
        failure: event.failure
      }));
      return event.iteration ? withRun(next, (run) => ({ iterations: Math.max(0, run.iterations - 1) })) : withoutDeadlock(next);
    }
    case "parked":
      return parked(state, event);
    case "landed":
      return landed(state, event);
  }
}

// src/report/markers.ts
var BODY_LIMIT = 65e3;
function marker(kind, name, key) {
  const parts = [name, ...key === void 0 ? [] : [key]].map(
    (part) => encodeURIComponent(part).replaceAll("--", "%2D%2D")
  );
  return `<!-- ralph:${kind} ${parts.join(" ")} -->`;
}
function nameInMarker(body) {
  try {
    return decodeURIComponent(/<!-- ralph:(?:issue|section) (\S+) -->/.exec(body)?.[1] ?? "") || void 0;
  } catch {
    return void 0;
  }
}

// src/report/rows.ts
function rowsOf(state) {
  const records = new Map(state.jobs.map((record2) => [record2.id, record2]));
  const asked = new Map(openQuestions(state).map((question2) => [question2.job, question2.kind]));
  const blockersOf = blockers(state, state.tasks);
  const requests = state.jobs.filter((record2) => record2.request).map(({ id, title, status: status2 }) => ({ id, title, done: status2 === "landed", dependsOn: [] }));
  return [...state.tasks, ...requests].map((task) => {
    const record2 = records.get(task.id);
    const waitsFor = task.done ? [] : blockersOf(task);
    const idle = record2?.status === "skipped" ? "skipped" : asked.get(task.id) ?? task.held;
    const state2 = task.done ? "done" : idle ?? (waitsFor.length > 0 ? "waiting" : "open");
    return { id: task.id, title: task.title, state: state2, waitsFor, record: record2 };
  });
}

// src/report/task-table.ts
var HEADER = "| Task | Commit | Checks | Attempts | Cost |\n|---|---|---|--:|--:|";
var LOOK = {
  done: ["\u2705", ""],
  decide: ["\u2753", "**needs a decision**"],
  blocked: ["\u26D4", "**blocked**"],
  skipped: ["\u23ED\uFE0F", "skipped"],
  deferred: ["\u{1F4A4}", "deferred"],
  waiting: ["\u2B1C", ""],
  open: ["\u2B1C", ""]
};
var MAX_IN_VIEW = 25;
function proofNote({ newTests, oldTests, cause }) {
  const fresh = newTests === "none" ? "no new tests" : `new tests ${newTests}`;
  const parts = [
    newTests === "pass without the change" ? `**${fresh}**` : fresh,
    oldTests && (oldTests === "fail" ? "**old tests fail**" : `old tests ${oldTests}`)
  ];
  const why = cause && [newTests, oldTests].includes(NOT_TRIED) ? ` (${inline(cause, 120)})` : "";
  return `\u{1F9EA} ${parts.filter(Boolean).join(", ")}${why}`;
}
function line({ id, title, state, waitsFor, record: record2 }, url) {
  const [icon, note] = LOOK[state];
  const short = record2?.commit?.slice(0, 7);
  const commit = short && (url ? `[\`${short}\`](${url}/commit/${record2?.commit})` : `\`${short}\``);
  const names = record2?.checks ?? [];
  const passed = names.length === 1 && names.join().length <= 20 ? inline(names.join()) : `${names.length} passed`;
  const checks = short && (names.length > 0 ? passed : "**unverified**");
  const flags = record2?.flags.slice(0, 3).map((flag) => `\u26A0\uFE0F ${inline(flag, 120)}`) ?? [];
  const waits = state === "waiting" && `after ${inline(waitsFor.join(", "), 60)}`;
  const task = [
    `${icon} **${inline(id, 40)}** ${inline(title, 100)}`,
    note,
    waits,
    record2?.proof && proofNote(record2.proof),
    ...flags
  ].filter(Boolean).join("<br>");
  const cells = [task, commit, checks, record2?.attempts, record2 && cost(record2.usage)];
  return `| ${cells.map((cell) => cell || "").join(" | ")} |`;
}
function inView(rows) {
  if (rows.length <= MAX_IN_VIEW) return new Set(rows);
  const stuck = rows.filter((row) => row.state === "decide" || row.state === "blocked");
  const flagged = rows.filter(({ record: record2 }) => record2?.flags.length || record2?.proof?.oldTests === "fail");
  const landed2 = rows.filter((row) => row.record?.commit);
  const next = rows.filter((row) => row.state === "open");
  return /* @__PURE__ */ new Set([...stuck.slice(0, 10), ...flagged.slice(-5), ...landed2.slice(-7), ...next.slice(0, 3)]);
}
function taskTable(rows, url, room) {
  const near = inView(rows);
  const lines = /* @__PURE__ */ new Map();
  const rest = rows.filter((row) => !near.has(row));
  const byInterest = [...near, ...rest.filter((row) => row.record).reverse(), ...rest.filter((row) => !row.record)];
  let left = room - 2 * HEADER.length - 200;
  for (const row of byInterest) {
    const text2 = line(row, url);
    left -= text2.length + 1;
    if (left < 0) break;
    lines.set(row, text2);
  }
  const table = (part) => {
    const shown = part.flatMap((row) => lines.get(row) ?? []);
    return shown.length === 0 ? "" : [HEADER, ...shown].join("\n");
  };
  const folded = table(rest);
  const dropped = rows.length - lines.size;
  return [
    table(rows.filter((row) => near.has(row))),
    folded && `<details><summary>The other ${plural(rest.length, "task")}</summary>

${folded}

</details>`,
    dropped > 0 && `${plural(dropped, "task")} did not fit here; \`ralph tasks\` lists them all.`
  ].filter(Boolean).join("\n\n");
}

// src/report/pull-request.ts
function pullTitle(state) {
  return `Ralph: tasks for ${oneLine(state.name, 200)}`;
}
function headline(state) {
  return `\`${progressBar(state)}\` ${dotted(`**${tasksDone(state)}**`, cost(totalUsage(state)))}`;
}
function closing({ tasks }) {
  return tasks.flatMap(({ done, closes }) => done && closes !== void 0 ? `Closes #${closes}` : []).join(", ");
}
function pullSection(state, url, room) {
  const unverified = state.jobs.some((job) => job.commit && job.checks.length === 0);
  const waiting = openQuestions(state).length;
  const top = [
    headline(state),
    state.paused !== void 0 && `\u23F8\uFE0F ${inline(state.paused)}`,
    waiting > 0 && `\u2753 ${plural(waiting, "question")} for you${state.github.issue === void 0 ? "" : ` in #${state.github.issue}`}.`,
    unverified && "\u26A0\uFE0F No check has run on the commits marked **unverified**.",
    closing(state)
  ].filter(Boolean).join("\n\n");
  const footer = "<sub>One commit for each task. Ralph Runner ran the checks itself. Request changes to get a fix-up, or say `/ralph help`.</sub>";
  return [top, taskTable(rowsOf(state), url, room - top.length - footer.length - 4), footer].join("\n\n");
}

// src/github/inbox/reply-text.ts
var PLAN = /^plan\b/i;
var QUOTE = /^\s*>/;
var TIME = /\d[:.h]\d\d\b/;
var SENDER = /\*{3}@\*{3}|<\S+@\S+>|\s(wrote|schrieb|a écrit|escribió|ha scritto|schreef|escreveu)[\s:]/i;
var FROM = /^\W{0,3}(From|Von|De|Da|Van|Från|Fra|Od|От|发件人|差出人)\s?[:：]/i;
var SENT = /^\W{0,3}(Sent|Date|Gesendet|Datum|Envoyé|Enviad[oa]( el| em)?|Inviato|Verzonden|Skickat|Sendt|Wysłano|Отправлено|发送时间|送信日時)\s?[:：]/i;
var SIGNATURE = /^\s*(--\s*$|—\s*$|_{5,}\s*$|-{2,}\s*(Original|Forwarded) Message|Sent (from|with|via) (my |Mail|Outlook|Yahoo|Proton|Gmail|GitHub)|Get Outlook for|Von meinem \S+ gesendet|Envoyé de mon |Enviado desde mi )/i;
var SIGN_OFF = /^\s*((best|kind|warm)( regards| wishes)?|regards|(many )?thanks|thank you|cheers|sincerely),\s*$/i;
var COMMAND = /^\s*\/ralph(?![\w/-])/i;
function visibleText(body) {
  const text2 = body.replace(/\r\n?/g, "\n").replace(/[\u200b\u2060\ufeff]/g, "").replace(/[\u00a0\u202f]/g, " ");
  return withoutComments(text2).trim();
}
function attribution(line2, next) {
  const isOne = (text2) => text2.length < 300 && /[:：]\s*$/.test(text2) && (TIME.test(text2) || /\b20\d\d\b/.test(text2)) && SENDER.test(text2);
  if (isOne(line2)) return 1;
  return TIME.test(line2) && !isOne(next) && !QUOTE.test(next) && isOne(`${line2} ${next}`) ? 2 : 0;
}
function ownParts(body) {
  const text2 = visibleText(body);
  const lines = text2.split("\n");
  const parts = [];
  const fenceEnds = new Map(typedFences(text2).map(({ line: line2, nextLine }) => [line2, nextLine]));
  for (let at = 0; at < lines.length; at++) {
    const [line2 = "", next = ""] = lines.slice(at, at + 2);
    const started = parts.length > 0;
    if (!started && (QUOTE.test(line2) || line2.trim() === "")) continue;
    if (SIGNATURE.test(line2) || FROM.test(line2) && (SENT.test(next) || line2.includes("***@***"))) break;
    if (QUOTE.test(line2) || SIGN_OFF.test(line2) && (started || !/thank/i.test(line2))) break;
    const length = attribution(line2, next);
    if (length > 0) {
      if (started || !QUOTE.test(lines.slice(at + length, at + length + 4).join(""))) break;
      at += length - 1;
      continue;
    }
    if (!started || COMMAND.test(line2)) parts.push([]);
    const end = fenceEnds.get(at) ?? at + 1;
    parts.at(-1)?.push(lines.slice(at, end).join("\n"));
    at = end - 1;
  }
  return parts.map((part) => part.join("\n").trim());
}
function readReplyText(body) {
  const parts = ownParts(body);
  const [first = ""] = parts;
  if (/^@[\w-]/.test(first)) return { plain: "", commands: [] };
  const plain = COMMAND.test(first) ? "" : first;
  const commands = parts.filter((part) => COMMAND.test(part)).map((part) => part.replace(COMMAND, "").replace(/^[:,]/, "").trim());
  const [command = "", ...others] = commands;
  const takesPlain = plain !== "" && /^(answer|steer|add|fix)[:.!]?$/i.test(command);
  return takesPlain ? { plain: "", commands: [`${command} ${plain}`, ...others] } : { plain, commands };
}
function missedCommand(plain) {
  const [, word = "", rest = ""] = /^`*\s*[/\\] ?(\w{1,10}) (.+?)`*$/.exec(plain.slice(0, 300)) ?? [];
  const meant = nearest(word, ["ralph"]) ? parseCommand(rest) : parseCommand(`${word} ${rest}`);
  if (word === "" || meant.kind === "mistake" || !nearest(word, ["ralph"]) && !("id" in meant)) return void 0;
  return { kind: "mistake", text: `To give a command, start a line with \`/ralph ${meant.kind}\`, as plain text.` };
}
function commandsIn(body, among) {
  const { plain, commands } = readReplyText(body);
  const parsed = commands.filter((words) => !PLAN.test(words)).map(parseCommand);
  if (plain === "" || !among?.length) return parsed;
  const answer2 = missedCommand(plain) ?? parseCommand(`answer ${plain}`);
  const aside = parsed.some(({ kind }) => kind !== "resume");
  return [answer2.kind === "answer" ? { ...answer2, among, aside } : answer2, ...parsed];
}

export {
  NO_USAGE,
  addUsage,
  EXIT_CODES,
  isFailure,
  NOT_TRIED,
  proofSchema,
  STATE_VERSION,
  BASE_QUESTION,
  DAY_MS,
  stateSchema,
  workBranch,
  stateBranch,
  patchPath,
  newState,
  recordOf,
  openQuestions,
  awaitable,
  traitsOf,
  askerOf,
  checksOfTask,
  findJob,
  nextJob,
  NO_LIST,
  differsFromSeen,
  unfinished,
  stopCondition,
  SETUP,
  failuresOf,
  passedNames,
  parseCommand,
  respond,
  noticeText,
  CUT_SHORT,
  apply,
  BODY_LIMIT,
  marker,
  nameInMarker,
  plural,
  cost,
  totalUsage,
  duration,
  tasksDone,
  dotted,
  OUTCOME_WORDS,
  resultJson,
  rowsOf,
  taskTable,
  pullTitle,
  headline,
  pullSection,
  visibleText,
  readReplyText,
  commandsIn
};
