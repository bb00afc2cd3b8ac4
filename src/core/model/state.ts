import * as z from "zod";
import { NO_USAGE } from "./agent.js";
import { EXIT_CODES, type Outcome } from "./outcome.js";
import { proofSchema } from "./proof.js";

export const STATE_VERSION = 3;

/** Stands for the job in a question about merging the base, which belongs to no job. */
export const BASE_QUESTION = "(base)";

/** Stands for the job in a question about work that the publish job could not push. */
export const PUBLISH_QUESTION = "(publish)";

/** Stands for the job in what judging the whole branch has cost. */
export const ACCEPTANCE = "(acceptance)";

export const DAY_MS = 24 * 60 * 60 * 1000;

const count = z.number().int().nonnegative();
const text = z.string();
/** Milliseconds since 1970. */
const time = z.number();
const usage = z.object({ inputTokens: z.number(), outputTokens: z.number(), credits: z.number() });

/** The part of a total that went to each model. */
const usageByModel = z.array(z.object({ model: text, usage }));

const listedTask = z.object({
  id: text,
  title: text,
  done: z.boolean(),
  held: z.enum(["blocked", "deferred"]).optional(),
  dependsOn: z.array(text),
  order: z.object({ step: z.number(), track: text.optional() }).optional(),
  forPerson: z.boolean().optional(),
  closes: z.number().optional(),
  plannedFrom: count.optional(),
});

/** An issue or a pull request, or one of its review threads by its first comment. */
const place = z.object({ number: z.number(), thread: z.number().optional() });

const commitId = text.regex(/^[\da-f]+$/);

/** A merge that conflicts: the change from `fork` to `work`, applied to `onto`. */
const conflict = z.object({
  /** What is being done: `merge`, or the replay of one commit, by a name that outlasts a rebase. */
  key: text,
  fork: commitId,
  work: commitId,
  onto: commitId,
  paths: z.array(text),
});

/** Of a merged pull request. What `shown` has and the merged head lacks, a person took out before the merge. */
const mergeFacts = z.object({ at: time.optional(), shown: commitId.optional() });

/** A range of the work branch with a branch and a pull request of its own. */
const part = z.object({
  /** Names its branch. Parts stand in the order of their commits, which need not be that of their numbers. */
  number: count,
  /** Its last commit. For a finished part, the commit at which its branch may be deleted. */
  head: commitId,
  commits: z.array(commitId),
  /** `merged` until the rest is carried over; then `finished` until its branch is gone. `closed` pauses the loop. */
  status: z.enum(["open", "closed", "merged", "finished"]),
  /** No further task joins it. */
  sealed: z.boolean(),
  pull: count.optional(),
  /** The last head that GitHub was seen to show in that pull request while it was open. */
  shown: commitId.optional(),
  /** The part's own `head`, if GitHub was seen to show that before a person moved the branch. */
  shownHead: commitId.optional(),
  /** Its pull requests up to this number have ended, and the runner has dealt with that. */
  retired: count,
  /** The head that was merged, and the branch that it went into. */
  merged: mergeFacts.extend({ head: commitId, into: text }).optional(),
});

export const REQUEST_KINDS = ["fix", "add", "repair", "steering", "prompt", "ci", "conflict", "accept"] as const;

/** A reviewer's comment on the line at which `hunk` ends. */
const lineComment = z.object({ path: text, hunk: text, text, thread: z.number() });

/** Work that is on no task list, so the state has to hold its text. */
const request = z.object({
  kind: z.enum(REQUEST_KINDS),
  promise: text.optional(),
  body: text,
  /** Whom to tell when it lands. */
  tell: z.array(place).optional(),
  /** The part that it is to land in. */
  part: count.optional(),
  /** The pull request whose checks it is to fix. */
  pull: count.optional(),
  conflict: conflict.optional(),
  /** The criterion that it is to meet. */
  meets: z.object({ task: text, criterion: text }).optional(),
  /** The job whose commit it is to amend. */
  amends: text.optional(),
  /** It brings back the version of that commit from before the last amend. */
  restores: z.boolean().optional(),
  comments: z.array(lineComment).optional(),
  /** The commits that it is about have yet to be found. */
  unrouted: z.boolean().optional(),
});

/** The causes of a failed attempt that the runner treats apart. */
const failureCode = z.enum(["guard", "refused", "lock", "own-test", "tag"]);

/** What a task was called before the list was renumbered or its title corrected. */
const formerName = z.object({ id: text, title: text });

const attemptRecord = z.object({
  number: count,
  verdict: z.enum(["unfinished", "passed", "failed", "asked", "waits", "stopped"]),
  /** The agent's summary, the failure with its output, the question, or the task that it waits for. */
  text,
  /** What the agent said of an attempt that did not land. */
  said: text.optional(),
  /** Only the first line of the text is left. */
  cut: z.boolean().optional(),
});

/** A model's opinion on one of a task's criteria. One that is not met cites a `file`. */
const criterion = z.object({
  text,
  verdict: z.enum(["met", "not met", "not judged"]),
  file: text.optional(),
  note: text.optional(),
});

/** How judging the whole branch stands. The verdicts are in the tasks' records. */
const acceptance = z.object({
  /** How often findings have become jobs since a task of the list last landed. */
  rounds: count,
  /** Work has landed, or been reverted, since the last judgement began. */
  outdated: z.boolean(),
  /** The runner that is judging. Like a lease, this lasts as long as the runner does. */
  judge: text.optional(),
  /** Of the last judgement: the findings that cited nothing real, its model, and why it came to nothing. */
  dropped: count,
  model: text.optional(),
  failure: text.optional(),
  usage,
  usageByModel: usageByModel.optional(),
});

/** A commit that was taken out or amended. */
const oldCommit = z.object({ commit: text, message: text });

const jobRecord = z.object({
  id: text,
  title: text,
  request: request.optional(),
  status: z.enum(["open", "parked", "landed", "skipped"]),
  attempts: count,
  /** Attempts made before a maintainer last gave the job a fresh start. */
  forgiven: count,
  failure: text.optional(),
  failureCode: failureCode.optional(),
  /** What the sandbox's network refused its last agent. */
  refusedHosts: z.array(text).optional(),
  /** The latest attempts, for people and later agents to read. Nothing is decided by them. */
  history: z.array(attemptRecord).optional(),
  /** Whether unfinished work lies beside the state, as a patch. */
  saved: z.boolean(),
  savedAs: formerName.optional(),
  waits: z.array(text),
  /** `context` is what the agent wrote above its question, such as the options. */
  decisions: z.array(z.object({ question: text, context: text.optional(), answer: text, by: text })),
  allowed: z.boolean(),
  /** A change to the series that a maintainer asked for, and that needs no agent. */
  chore: z
    .object({ kind: z.enum(["done", "revert", "drop"]), by: text, reason: text.optional(), place: place.optional() })
    .optional(),
  /** Its work has passed the checks, and is its saved work until the later commits have been replayed on it. */
  pending: z.object({ message: text, summary: text }).optional(),
  /** Its saved work is tests that were asked to fail. `tried` says whether they have been run since the last landing. */
  heldTests: z.object({ proof: proofSchema, summary: text, subject: text.optional(), tried: z.boolean() }).optional(),
  /** The change that it amended, and the `Ralph-Attempts` that this has had since. */
  amended: z.object({ change: text, attempts: count }).optional(),
  /** Set while its saved work is that commit's change. */
  replaced: oldCommit.optional(),
  usage,
  usageByModel: usageByModel.optional(),
  /** The unlisted job whose commit holds this task's work, if a maintainer says that the two are the same. */
  sameAs: text.optional(),
  /** Its last commit that a maintainer undid. */
  reverted: z.object({ commit: text, by: text, reason: text.optional() }).optional(),
  commit: text.optional(),
  subject: text.optional(),
  landedAt: time.optional(),
  /** The model that wrote that commit. */
  model: text.optional(),
  /** The name in that commit. */
  landedAs: formerName.optional(),
  checks: z.array(text),
  flags: z.array(text),
  /** The reasons to review its commit that a maintainer has seen, and cleared. */
  cleared: z.array(text).optional(),
  proof: proofSchema.optional(),
  criteria: z.array(criterion).optional(),
  /** Of its commit: the changed lines that count towards `pull-size`, and the dependencies and screenshots that it adds. */
  lines: count.optional(),
  /** The first few files, and how many there are. */
  files: z.object({ paths: z.array(text), count }).optional(),
  dependencies: z.array(text).optional(),
  screenshots: z.array(text).optional(),
});

const question = z.object({
  /** Unique for the repository's lifetime: it marks the question's comment. */
  key: text,
  job: text,
  title: text,
  kind: z.enum(["blocked", "decide"]),
  text,
  tried: text,
  /** The saved work, when a maintainer has to apply it. */
  patch: z.boolean().optional(),
  runUrl: text.optional(),
  closed: z.object({ by: text.optional(), text }).optional(),
});

/** What a notice that answers no reply is about. The publish job writes its text again from this. */
const noticeTopic = z.discriminatedUnion("kind", [
  /** `old` is the commit that was amended. */
  z.object({ kind: z.literal("landed"), commit: text.optional(), old: text.optional(), summary: text }),
  z.object({ kind: z.literal("not-reverted"), job: text, cause: text }),
  z.object({ kind: z.literal("edit"), job: text, cause: text }),
  z.object({ kind: z.literal("shipped"), job: text, part: count.optional(), only: z.boolean().optional() }),
]);

const runRecord = z.object({
  id: text,
  url: text.optional(),
  startedAt: time,
  endedAt: time.optional(),
  /** The runner that left last. */
  endedBy: text.optional(),
  outcome: z.enum(Object.keys(EXIT_CODES) as [Outcome]).optional(),
  detail: text.optional(),
  iterations: count,
  landed: z.array(text),
  /** Whether it judged the branch, which is worth a digest by itself. */
  judged: z.boolean().optional(),
  /** A check's name for each time that it failed and then passed on the same files. */
  flakes: z.array(text).default([]),
  refusedHosts: z.array(text).optional(),
  usage,
  usageByModel: usageByModel.optional(),
});

/** An agent's note for later agents. It holds while `file` has this `hash`. */
const lesson = z.object({ number: count, job: text, file: text, hash: text, text });

/** One of the runs that are working on the list. It is taken for dead `ms` after its last sign of life. */
const runner = z.object({
  id: text,
  /** For people: the lowest number that was free when it joined. */
  number: count,
  /** The runs that share `max-iterations`: the jobs of one workflow run. */
  group: text,
  /** A folder or a workflow in which, by a lock or a concurrency group, runs take turns. */
  seat: text,
  /** Its machine, id and start time, by which a run on the same machine can tell that it has ended. */
  process: text,
  url: text.optional(),
  /** Its agent is billed to a monthly plan. */
  plan: z.boolean().optional(),
  /** Counts its signs of life. */
  beat: count,
  at: time,
  ms: z.number(),
});

const worker = { runner: text, worker: count };

/** A worker's hold on a job. It lasts as long as its runner does. */
const lease = z.object({ ...worker, job: text });

/** Credits that a worker has set aside for its agent, which includes what the agent has used so far. */
const reservation = z.object({ ...worker, job: text, credits: z.number() });

export const spendSchema = z.object({
  at: time,
  credits: z.number(),
  /** It was billed to a monthly plan. */
  plan: z.boolean().optional(),
  /** Set for what planning or the doctor spent. */
  id: text.optional(),
  /** Set for what a dead runner had set aside, which stands in for what it spent. */
  lost: z.object({ runner: text, job: text, attempt: count }).optional(),
});

/** A finished change that waits to land. It is the job's saved work. `ticket` is new each time that it
 * queues, and `passed` counts how often others went ahead of it. */
const queued = z.object({ ...worker, job: text, ticket: count, passed: count });

const resumeInfo = z.object({
  base: text,
  tasks: text,
  /** The workflow's file name and its ref. Absent until the loop has run in Actions. */
  workflow: text.optional(),
  ref: text.optional(),
  /** Who calls `sync`. */
  reporter: z.enum(["runner", "app", "nobody"]),
  /** Whether the branches are on the remote, or only in the user's repository. */
  pushed: z.boolean(),
  notify: z.array(text),
  pulls: z.enum(["one", "stack"]).default("one"),
  pullSize: count.default(400),
  fixCi: z.boolean().default(true),
  reviewers: z.array(text).default([]),
  autoMerge: z.enum(["squash", "rebase", "merge"]).optional(),
  accept: z.boolean().optional(),
});

/** What `ralph log` still tells of a commit that has been merged. */
const mergedCommit = z.object({
  id: text,
  title: text,
  commit: text,
  subject: text,
  summary: text,
  at: time,
  checks: z.array(text),
  attempts: count,
  model: text.optional(),
  /** It is a task that was amended while it was on the branch. */
  amended: z.boolean().optional(),
});

/** The newest commit of the base that the work branch holds. `remote` says whether it was the remote's base, or the user's own. */
const baseTaken = z.object({ branch: text, commit: commitId, remote: z.boolean() });

export const stateSchema = z.object({
  version: z.literal(STATE_VERSION),
  name: text,
  createdAt: time,
  resume: resumeInfo,
  tasks: z.array(listedTask),
  jobs: z.array(jobRecord),
  /** Numbers the requests, so that an id is never used twice. */
  requests: count,
  questions: z.array(question),
  steering: z.array(text),
  /** The standing guidance in STEERING.md, and a hash of the last version seen in each place. */
  steeringFile: z.object({ seen: z.record(text, text), text }).optional(),
  /** The last few commits, for the prompt. */
  recent: z.array(z.object({ job: text.optional(), subject: text, summary: text })),
  lessons: z.array(lesson).default([]),
  /** Numbers the lessons, so that `forget` never hits another. */
  lessonsMade: count.default(0),
  /** The checks that failed on the branch itself, and the commit where they did. */
  red: z.object({ tip: text, checks: z.array(text) }).optional(),
  advisory: z.array(text),
  /** What has passed the runner's own checks, the newest last. All but the tree are hashes. */
  passes: z.array(z.object({ tree: text, text, checks: z.array(text) })).default([]),
  /** The checks that have ever flaked. */
  flaky: z.array(text).default([]),
  /** Set once maintainers have been asked to merge the base, so that they are asked only once. */
  unmerged: z.boolean().optional(),
  /** Set while people's edits to the list on the two branches contradict each other. */
  listsDiffer: z.boolean().optional(),
  /** Set while the work branch holds commits that a force-push removed from the base. */
  purged: z.boolean().optional(),
  baseTaken: baseTaken.optional(),
  /** Why the loop is paused. */
  paused: text.optional(),
  parkedInARow: count,
  /** The last reply that needs work, and the iterations that it granted, until an agent starts. */
  wake: text.optional(),
  allowance: count.optional(),
  consumed: z.array(text),
  /** The runner's answers to replies, as Markdown. */
  notices: z.array(z.object({ key: text, place, text, at: time, about: noticeTopic.optional() })),
  parts: z.array(part).default([]),
  /** Numbers the parts, so that a branch's name is never used twice. */
  partsMade: count.default(0),
  /** The jobs that maintainers asked to ship, until their parts are made. `only` are all the jobs that move to the front. */
  shipping: z.array(z.object({ job: text, only: z.array(text).optional(), place: place.optional() })).default([]),
  /** The heads that maintainers have approved, until the flags of their commits are cleared. */
  approvals: z.array(z.object({ head: commitId, part: count.optional() })).default([]),
  /** The tasks that maintainers have dropped. They outlast the list, so that no plan brings one back. */
  withdrawn: z.array(z.object({ id: text, title: text, by: text, reason: text.optional() })).default([]),
  /** The latest commits that have been merged, oldest first. */
  merged: z.array(mergedCommit).default([]),
  /** For each pull request whose CI is red: the last head that got a job, and how many have in a row. */
  redCi: z.array(z.object({ pull: count, head: text, rounds: count })).default([]),
  /** The reverts that are ahead of the base. `undoes` is the job's commit, while that is too. */
  reverts: z.array(z.object({ job: text, commit: text, undoes: text.optional() })).optional(),
  acceptance: acceptance.optional(),
  runners: z.array(runner).default([]),
  leases: z.array(lease).default([]),
  queue: z.array(queued).default([]),
  /** The iterations of the latest groups of runs. `allowed` is what a reply granted, in place of `max-iterations`. */
  groups: z.array(z.object({ id: text, used: count, allowed: count.optional() })).default([]),
  spend: z.array(spendSchema),
  reserved: z.array(reservation).default([]),
  /** Which jobs of the latest matrix joined this list, and the most that ever did. Only for a matrix that may have several lists. */
  matrix: z.object({ group: text, size: count, runners: z.array(text), most: count }).optional(),
  github: z.object({
    issue: z.number().optional(),
    pull: z.number().optional(),
    shown: commitId.optional(),
    /** Pull requests up to this number were merged or closed, and the runner has dealt with that. */
    retired: count,
    /** The head of a pull request that was merged, until the branch has started over. */
    merged: text.optional(),
    /** The branch that it went into, which may be a part's. */
    mergedInto: text.optional(),
    mergeFacts: mergeFacts.optional(),
    /** A pull request of the work branch that has nothing left to show. It is to be closed, which pauses nothing. */
    superseded: z.number().optional(),
    /** People whose token the runner has used: markers count in what they wrote. */
    writers: z.array(text),
    /** The App's login, where no option gave it. */
    app: text.optional(),
    /** Every post well before this time has been decided on, for good. */
    readTo: time.optional(),
  }),
  run: runRecord.optional(),
});

export type State = z.infer<typeof stateSchema>;
export type ListedTask = z.infer<typeof listedTask>;
export type JobRecord = z.infer<typeof jobRecord>;
export type AttemptRecord = z.infer<typeof attemptRecord>;
export type Decision = JobRecord["decisions"][number];
export type Criterion = z.infer<typeof criterion>;
export type Acceptance = z.infer<typeof acceptance>;
export type Lesson = z.infer<typeof lesson>;
export type Request = z.infer<typeof request>;
export type LineComment = z.infer<typeof lineComment>;
export type OldCommit = z.infer<typeof oldCommit>;
export type FailureCode = z.infer<typeof failureCode>;
export type NoticeTopic = z.infer<typeof noticeTopic>;
export type Question = z.infer<typeof question>;
export type CommentTarget = z.infer<typeof place>;
export type ResumeInfo = z.infer<typeof resumeInfo>;
export type BaseTaken = z.infer<typeof baseTaken>;
export type Part = z.infer<typeof part>;
export type Conflict = z.infer<typeof conflict>;
export type Runner = z.infer<typeof runner>;
/** What a run says of itself with each sign of life. */
export type Presence = Omit<Runner, "number" | "beat">;
export type Spend = z.infer<typeof spendSchema>;
export type Lease = z.infer<typeof lease>;
export type WorkerId = Omit<Lease, "job">;
export type Queued = z.infer<typeof queued>;
export type RunRecord = z.infer<typeof runRecord>;
export type Revert = NonNullable<State["reverts"]>[number];

export function newState(name: string, resume: ResumeInfo, createdAt: number): State {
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
    lessons: [],
    lessonsMade: 0,
    advisory: [],
    passes: [],
    flaky: [],
    parkedInARow: 0,
    consumed: [],
    notices: [],
    parts: [],
    partsMade: 0,
    shipping: [],
    approvals: [],
    withdrawn: [],
    merged: [],
    redCi: [],
    runners: [],
    leases: [],
    queue: [],
    groups: [],
    spend: [],
    reserved: [],
    github: { retired: 0, writers: [] },
  };
}

export function newRecord(id: string, title: string): JobRecord {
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
    flags: [],
  };
}

/** Spending counts for 24 hours, and against a monthly plan for 30 days. */
export const stillCounts = ({ at, plan }: Spend, now: number): boolean => at > now - (plan ? 30 : 1) * DAY_MS;

export const recordOf = (state: State, id: string): JobRecord | undefined => state.jobs.find((job) => job.id === id);
export const openQuestions = (state: State): Question[] => state.questions.filter((asked) => !asked.closed);
