import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  dispatchAdvice
} from "./chunk-Z3CSNY5W.js";
import {
  BODY_LIMIT,
  OUTCOME_WORDS,
  apply,
  awaitsCi,
  commandsIn,
  commitLink,
  fitting,
  folded,
  inUrl,
  issueBody,
  issueTitle,
  marker,
  mentions,
  notShown,
  paragraphs,
  parseCommand,
  questionComment,
  readReplyText,
  respond,
  rowsOf,
  table,
  tableRow,
  unfinished,
  unheardTeams,
  visibleText
} from "./chunk-243PBBZS.js";
import {
  checkRules
} from "./chunk-LCR2ROM3.js";
import {
  retry
} from "./chunk-HT3R5WZ2.js";
import {
  connect
} from "./chunk-PPGHQCZJ.js";
import "./chunk-5OH7QPSB.js";
import {
  branchOf,
  hasWorkOutsideParts,
  isGrowing,
  isUnaltered,
  jobsIn,
  liveParts,
  mayWrite,
  partOfBranch,
  splitReverts,
  targetOf,
  wantsWorkPull
} from "./chunk-K3JDXXSU.js";
import {
  NOT_TRIED,
  ONCE,
  RateLimit,
  VERDICTS_IN_ORDER,
  code,
  cost,
  costByModel,
  criteriaIn,
  criteriaLine,
  dotted,
  duration,
  fence,
  head,
  headline,
  inline,
  isDenied,
  isGone,
  isLocked,
  isRateLimit,
  isRefused,
  isTransient,
  oneLine,
  openQuestions,
  plural,
  printable,
  sameText,
  spendersIn,
  statusOf,
  tail,
  tally,
  tasksDone,
  totalUsage,
  unlessGone,
  workBranch
} from "./chunk-C2JGMQMZ.js";
import "./chunk-LJ3L3FJE.js";
import {
  messageOf
} from "./chunk-CWWOJLVN.js";
import "./chunk-QDB2C7AY.js";
import "./chunk-UAAJ7NX6.js";

// src/github/ci/logs.ts
var MAX_CHECKS = 4;
var MAX_CHARS = 15e3;
var KEPT_CHARS = 256e3;
var DOWNLOAD_MS = 12e4;
var TIMESTAMP = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z /gm;
async function download({ octokit, repo }, job_id, signal) {
  const request = { redirect: "manual" };
  const { headers } = await octokit.rest.actions.downloadJobLogsForWorkflowRun({ ...repo, job_id, request });
  const limit = AbortSignal.any([signal, AbortSignal.timeout(DOWNLOAD_MS)]);
  const response = await fetch(headers.location ?? "", { signal: limit });
  if (!response.ok) throw new Error(`status ${response.status}`);
  let end = "";
  for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? [])
    end = (end + text).slice(-KEPT_CHARS);
  return end;
}
function upToFailure(log) {
  const error = log.lastIndexOf("##[error]");
  const end = error < 0 ? -1 : log.indexOf("\n", error);
  return (end < 0 ? log : log.slice(0, end)).replace(TIMESTAMP, "");
}
async function logsOf(client, failed, signal) {
  const shown = failed.slice(0, MAX_CHECKS);
  const parts = [];
  for (const { name, text, url, job } of shown) {
    const log = job && await download(client, job.id, signal).then(
      upToFailure,
      (error) => isRateLimit(error) || signal.aborted ? Promise.reject(error) : `${text}
(The log could not be read.)`
    );
    const heading = `== ${oneLine(name, 100)} ${oneLine(url, 200)}`.trim();
    parts.push(`${heading}
${tail(printable(log ?? text).trim(), MAX_CHARS / shown.length - heading.length)}`);
  }
  return parts.join("\n\n");
}

// src/github/ci/verdicts.ts
import { posix } from "node:path";

// src/github/ci/checks.ts
var RESULTS = {
  success: "passed",
  failure: "failed",
  error: "failed",
  timed_out: "failed",
  pending: "pending"
};
var HINT = "Red CI is not seen in full, because this token may not read checks, commit statuses or their logs. Give it `checks: read`, `statuses: read` and `actions: read`, or set `fix-ci: false`.";
async function ifPermitted(cache, scope, read) {
  if (cache.givenUp.has(scope)) return void 0;
  return read().catch((error) => {
    if (!isDenied(error)) throw error;
    if (statusOf(error) !== 403) return void 0;
    cache.giveUp(scope);
    cache.giveUp("ci", HINT);
    return void 0;
  });
}
async function readChecks(cache, ref) {
  const { octokit, repo } = cache.client;
  const query = { ...repo, ref, per_page: 100 };
  const runs = await ifPermitted(cache, "checks", () => octokit.paginate(octokit.rest.checks.listForRef, query));
  const combined = await ifPermitted(cache, "statuses", () => octokit.rest.repos.getCombinedStatusForRef(query));
  return [
    ...(runs ?? []).map(
      ({ id, name, status, conclusion, output, details_url, app, check_suite, head_sha }) => ({
        name,
        result: status === "completed" ? RESULTS[conclusion ?? ""] ?? "none" : "pending",
        text: [output.title, output.summary, output.text].filter(Boolean).join("\n"),
        url: details_url ?? "",
        job: app?.slug === "github-actions" ? { id: Number(id), suite: check_suite?.id, commit: head_sha } : void 0
      })
    ),
    ...(combined?.data.statuses ?? []).map(({ context, state, description, target_url }) => ({
      name: context,
      result: RESULTS[state] ?? "none",
      text: description ?? "",
      url: target_url ?? ""
    }))
  ];
}

// src/github/ci/verdicts.ts
var runIn = (runs, { job }) => job && runs.find(({ suite }) => suite === job.suite);
function isOutdated(check, { checks, runs }) {
  const own = runIn(runs, check);
  return checks.some((other) => {
    const later = other.name === check.name && other.result !== "none" && runIn(runs, other);
    return own && later && later.id > own.id && later.workflow === own.workflow && later.event === own.event;
  });
}
var CiVerdicts = class {
  /** With `reruns`, a workflow run that has failed once is started again, and counts for nothing yet. */
  constructor(cache, state, reruns) {
    this.cache = cache;
    this.state = state;
    this.reruns = reruns;
  }
  cache;
  state;
  reruns;
  results = /* @__PURE__ */ new Map();
  async of(pull) {
    const { checks: all, runs } = await this.resultsOn(pull.head);
    const runOf = (check) => runIn(runs, check);
    const { resume, run } = this.state;
    const isOwn = (check) => (runOf(check)?.workflow ?? null) === resume.workflow || !!run?.url && check.url.startsWith(`${run.url}/`);
    const checks = all.filter((check) => !isOwn(check));
    const has = (result) => checks.some((check) => check.result === result);
    if (!has("failed")) return { kind: has("passed") && !has("pending") ? "green" : "unknown" };
    const inherited = await this.troubleBelow(pull);
    const failed = checks.filter(({ result, name }) => result === "failed" && !inherited.has(name));
    let waits = failed.length === 0;
    for (const one of new Set(failed.flatMap((check) => runOf(check) ?? [])))
      if (!one.ended || one.attempt === 1 && await this.runAgain(one, pull)) waits = true;
    return waits ? { kind: "unknown" } : { kind: "red", failed };
  }
  /** What is red on the base, or on the part below, is to be fixed there. What is still running there may turn out so. */
  async troubleBelow({ target }) {
    const below = this.cache.pulls.open(this.state).find(({ branch }) => branch === target);
    const base = await this.resultsOn(`heads/${this.state.resume.base}`);
    const onBase = base.checks.filter(({ result }) => result === "failed");
    const onBelow = below ? (await this.resultsOn(below.head)).checks : [];
    const unsettled = onBelow.filter(({ result }) => result === "failed" || result === "pending");
    return new Set([...onBase, ...unsettled].map(({ name }) => name));
  }
  async resultsOn(ref) {
    const known = this.results.get(ref);
    if (known) return known;
    const checks = await readChecks(this.cache, ref);
    const job = checks.find(({ job: job2, result }) => job2 && (result === "failed" || result === "pending"))?.job;
    const runs = job ? await this.runsOn(job.commit) : [];
    const results = { checks: checks.filter((check) => !isOutdated(check, { checks, runs })), runs };
    this.results.set(ref, results);
    return results;
  }
  async runsOn(head_sha) {
    const { octokit, repo } = this.cache.client;
    const found = await ifPermitted(
      this.cache,
      "actions",
      () => octokit.rest.actions.listWorkflowRunsForRepo({ ...repo, head_sha, per_page: 100 })
    );
    return (found?.data.workflow_runs ?? []).map(({ id, check_suite_id, path, event, status, run_attempt }) => ({
      id: Number(id),
      suite: check_suite_id,
      workflow: posix.basename(path.replace(/@.*/, "")),
      event,
      ended: status === "completed",
      attempt: run_attempt ?? 1
    }));
  }
  /** Says whether it runs again. GitHub refuses a token that may not, a run that is a month old, and one that another runner has just started. */
  async runAgain({ id }, { head: head2 }) {
    const { octokit, repo } = this.cache.client;
    if (!this.reruns) return false;
    return octokit.rest.actions.reRunWorkflowFailedJobs({ ...repo, run_id: id, ...ONCE }).then(
      () => true,
      async (error) => {
        if (!isRefused(error)) throw error;
        return (await this.runsOn(head2)).some((run) => run.id === id && run.attempt > 1);
      }
    );
  }
};

// src/github/ci/watch.ts
var INTERVAL_MS = 5 * 6e4;
var CiWatch = class {
  constructor(cache, run) {
    this.cache = cache;
    this.run = run;
  }
  cache;
  run;
  lookedAt;
  /** When each head was first seen, or last read. */
  seen = /* @__PURE__ */ new Map();
  green = /* @__PURE__ */ new Set();
  /** Goes by the pull requests as they were last read. */
  async events(state) {
    if (!state.resume.fixCi || state.paused !== void 0) return [];
    const now = this.run.clock.now();
    const verdicts = new CiVerdicts(this.cache, state, this.run.reruns);
    const events = [];
    const due = this.due(state, now);
    for (const pull of due) {
      const { number, head: head2 } = pull;
      const verdict = await verdicts.of(pull);
      if (verdict.kind === "green" && wasRed(state, pull)) events.push({ type: "ci-passed", pull: number });
      else if (verdict.kind === "green") this.green.add(head2);
      if (verdict.kind !== "red" || !awaitsCi(state, number, head2)) continue;
      const log = await logsOf(this.cache.client, verdict.failed, this.run.signal);
      events.push({ type: "ci-failed", pull: number, head: head2, checks: verdict.failed.map(({ name }) => name), log });
    }
    for (const { head: head2 } of due) this.seen.set(head2, now);
    if (due.length > 0 || this.lookedAt === void 0) this.lookedAt = now;
    return events;
  }
  due(state, now) {
    const open = this.cache.pulls.open(state).filter(({ head: head2 }) => !this.green.has(head2));
    for (const { head: head2 } of open) if (!this.seen.has(head2)) this.seen.set(head2, now);
    if (this.lookedAt === void 0) return open;
    if (now - this.lookedAt < INTERVAL_MS) return [];
    const since = ({ head: head2 }) => this.seen.get(head2) ?? now;
    return open.filter((pull) => now - since(pull) >= INTERVAL_MS && awaitsCi(state, pull.number, pull.head)).sort((a, b) => since(a) - since(b)).slice(0, 1);
  }
};
var wasRed = ({ redCi }, { number }) => redCi.some(({ pull }) => pull === number);

// src/github/objects/posts.ts
function isByDispatcher({ user, performed_via_github_app: app }) {
  return user?.type === "Bot" && !!app && "actions" in app.permissions && app.permissions.actions === "write";
}
var keyOf = ({ kind, id }) => `${kind}-${id}`;
function postOf(kind, data, place, created, updated = created) {
  const { user } = data;
  const times = { createdAt: Date.parse(created), updatedAt: Date.parse(updated) };
  const author = { author: user?.login ?? "", byBot: user?.type !== "User", byDispatcher: isByDispatcher(data) };
  return { kind, id: Number(data.id), nodeId: data.node_id, place, body: data.body ?? "", ...author, ...times };
}
var PAGE = 100;
var Discussion = class {
  constructor(client, number) {
    this.client = client;
    this.number = number;
  }
  client;
  number;
  comments = [];
  reviews = [];
  threads = [];
  since;
  reviewPage = 1;
  async readComments() {
    const { octokit, repo } = this.client;
    const query = { ...repo, issue_number: this.number, per_page: PAGE, ...this.since ? { since: this.since } : {} };
    const found = await octokit.paginate(octokit.rest.issues.listComments, query);
    const place = { number: this.number };
    this.comments = merged(
      this.comments,
      found.map((data) => postOf("comment", data, place, data.created_at, data.updated_at))
    );
    this.since = found.map((data) => data.updated_at).sort().at(-1) ?? this.since;
  }
  /** Reviews cannot be asked for by time, so the last page is read again. */
  async readReviews() {
    const { octokit, repo } = this.client;
    for (; ; this.reviewPage++) {
      const { data } = await octokit.rest.pulls.listReviews({
        ...repo,
        pull_number: this.number,
        per_page: PAGE,
        page: this.reviewPage
      });
      const submitted = data.flatMap((review) => {
        if (!review.submitted_at) return [];
        const post = postOf("review", review, { number: this.number }, review.submitted_at);
        return [{ ...post, requestsChanges: review.state === "CHANGES_REQUESTED" }];
      });
      this.reviews = merged(this.reviews, submitted);
      if (data.length < PAGE) return;
    }
  }
  /** Read whole, because a review's comments carry the time when they were drafted, not when they appeared. */
  async readThreads() {
    const { octokit, repo } = this.client;
    const found = await octokit.paginate(octokit.rest.pulls.listReviewComments, {
      ...repo,
      pull_number: this.number,
      per_page: PAGE
    });
    this.threads = found.map((data) => {
      const place = { number: this.number, thread: Number(data.in_reply_to_id ?? data.id) };
      const line = {
        review: data.pull_request_review_id === null ? null : Number(data.pull_request_review_id),
        path: data.path,
        hunk: data.diff_hunk
      };
      return { ...postOf("thread", data, place, data.created_at, data.updated_at), line };
    });
  }
};
function merged(known, found) {
  return [...new Map([...known, ...found].map((post) => [post.id, post])).values()].sort((a, b) => a.id - b.id);
}

// src/github/objects/issue.ts
async function list(cache, state, filter) {
  const { octokit, repo } = cache.client;
  const issues = await octokit.paginate(octokit.rest.issues.listForRepo, { ...repo, ...filter, per_page: 100 }).catch((error) => isRefused(error) ? [] : Promise.reject(error));
  const mark = marker("issue", state.name);
  return issues.sort((a, b) => a.number - b.number).filter((issue) => {
    const post = { author: issue.user?.login ?? "", body: issue.body ?? "", byDispatcher: isByDispatcher(issue) };
    return !issue.pull_request && cache.isOurs(state, post, mark);
  }).map((issue) => issue.number);
}
async function findIssue(cache, state) {
  cache.issue ??= state.github.issue;
  if (cache.issue !== void 0 || state.questions.length === 0) return cache.issue;
  const since = new Date(state.createdAt - 6e4).toISOString();
  cache.issue = await oldestOpen(cache, state) ?? (await list(cache, state, { state: "closed", since }))[0];
  return cache.issue;
}
async function oldestOpen(cache, state) {
  const [oldest, ...doubles] = await list(cache, state, { state: "open" });
  cache.doubleIssues = doubles;
  return oldest;
}
async function closeDoubles(cache) {
  const { octokit, repo } = cache.client;
  for (const issue_number of cache.doubleIssues) {
    const body = `Replaced by #${cache.issue}.`;
    await octokit.rest.issues.update({ ...repo, issue_number, state: "closed", state_reason: "not_planned", body });
  }
  cache.doubleIssues = [];
}
async function openIssue(cache, state) {
  const { octokit, repo } = cache.client;
  const body = `${marker("issue", state.name)}
${issueBody(state)}`;
  const { data } = await octokit.rest.issues.create({ ...repo, title: issueTitle(state), body, ...ONCE });
  if (data.user) cache.authors.add(data.user.login);
  cache.issue = await oldestOpen(cache, state) ?? data.number;
  return cache.issue;
}
async function setIssueState(cache, issue_number, state) {
  const { octokit, repo } = cache.client;
  const { data } = await octokit.rest.issues.get({ ...repo, issue_number });
  if (data.state !== state) await octokit.rest.issues.update({ ...repo, issue_number, state });
}
async function readIssue(cache, state) {
  const number = await findIssue(cache, state);
  if (number === void 0) return void 0;
  try {
    await cache.discussion(number).readComments();
    return number;
  } catch (error) {
    if (number !== state.github.issue || !isGone(error)) throw error;
    cache.issue = void 0;
    return readIssue(cache, { ...state, github: { ...state.github, issue: void 0 } });
  }
}

// src/github/objects/pulls.ts
var PAGE2 = 100;
var SECOND_MS = 1e3;
function pullOf(data) {
  return {
    number: data.number,
    nodeId: data.node_id,
    url: data.html_url,
    status: data.state === "open" ? "open" : data.merged_at ? "merged" : "closed",
    draft: data.draft ?? false,
    branch: data.head.ref,
    head: data.head.sha,
    target: data.base.ref,
    author: data.user?.login,
    body: data.body ?? "",
    updatedAt: Date.parse(data.updated_at),
    closedAt: data.closed_at ? Date.parse(data.closed_at) : void 0,
    stack: data.stack?.number,
    autoMergeBy: data.auto_merge?.enabled_by?.login,
    counts: { comments: data.comments, threads: data.review_comments }
  };
}
var isPartOf = ({ name }, branch) => partOfBranch(branch)?.name === name;
var hasParts = ({ parts, partsMade, resume }) => parts.length > 0 || resume.pulls === "stack" && partsMade > 0;
var Pulls = class {
  constructor(client) {
    this.client = client;
  }
  client;
  /** GitHub's time at the last list. Whatever changes later gets a time that is no earlier. */
  listedAt;
  known = /* @__PURE__ */ new Map();
  get all() {
    return [...this.known.values()].sort((a, b) => a.number - b.number);
  }
  get(number) {
    return number === void 0 ? void 0 : this.known.get(number);
  }
  /** Takes in what GitHub said of a pull request, if it is the loop's. Those who hold it see the change. */
  note(state, data) {
    const pull = Object.assign(this.known.get(data.number) ?? {}, pullOf(data));
    const isOurs = pull.branch === workBranch(state.name) || isPartOf(state, pull.branch);
    if (isOurs && data.head.repo?.id === data.base.repo.id) this.known.set(pull.number, pull);
    return pull;
  }
  /** The open one of a part or of the work branch, or else one that ended without the runner knowing yet. */
  current(state, part) {
    const retired = part?.retired ?? state.github.retired;
    const branch = branchOf(state, part);
    const its = this.all.filter((pull) => pull.branch === branch && pull.number !== state.github.superseded);
    const isNews = ({ number, closedAt = 0 }) => number > retired && (number === (part ?? state.github).pull || closedAt + SECOND_MS > state.createdAt);
    return its.find(({ status }) => status === "open") ?? its.findLast(isNews);
  }
  /** In the order in which they are to be merged. */
  open(state) {
    return [...state.parts.filter(({ status }) => status !== "finished"), void 0].flatMap((part) => this.current(state, part) ?? []).filter(({ status }) => status === "open");
  }
  async read(state) {
    if (hasParts(state)) await this.readChanged(state);
    else await this.readWork(state);
    const { superseded } = state.github;
    if (superseded !== void 0 && !(hasParts(state) && this.known.has(superseded)))
      await this.readOne(state, superseded);
  }
  async readBranch(state, branch) {
    const { octokit, repo } = this.client;
    const query = { ...repo, head: `${repo.owner}:${branch}`, state: "all", per_page: PAGE2 };
    for (const data of (await octokit.rest.pulls.list(query)).data) this.note(state, data);
  }
  async readOne(state, pull_number) {
    const { octokit, repo } = this.client;
    const found = await octokit.rest.pulls.get({ ...repo, pull_number }).catch(unlessGone);
    if (found) this.note(state, found.data);
  }
  async readWork(state) {
    const number = this.current(state)?.number ?? state.github.pull;
    if (number === void 0 && !state.jobs.some((job) => job.commit) && !state.reverts) return;
    if (number !== void 0) await this.readOne(state, number);
    if (number === void 0 || this.current(state)?.number !== number)
      await this.readBranch(state, workBranch(state.name));
  }
  /** One request, unless more than a page has changed, or a busy repository has pushed ours off the first. */
  async readChanged(state) {
    const { octokit, repo } = this.client;
    const unseen = () => [...state.parts, void 0].flatMap((part) => {
      const mayHaveOne = part || state.resume.pulls === "one" || state.github.pull !== void 0;
      const branch = branchOf(state, part);
      return mayHaveOne && !this.current(state, part) ? [branch] : [];
    });
    const first = this.listedAt === void 0;
    const since = (this.listedAt ?? state.createdAt) - SECOND_MS;
    let listedAt;
    for (let page = 1; ; page++) {
      const query = { ...repo, state: "all", sort: "updated", direction: "desc", per_page: PAGE2, page };
      const { data, headers } = await octokit.rest.pulls.list(query);
      listedAt ??= Date.parse(headers.date ?? data[0]?.updated_at ?? "") || 0;
      for (const one of data) this.note(state, one);
      if (data.length < PAGE2 || Date.parse(data.at(-1)?.updated_at ?? "") < since) break;
      if (!first || unseen().length > page) continue;
      for (const branch of unseen()) await this.readBranch(state, branch);
      break;
    }
    this.listedAt = listedAt;
  }
};

// src/github/objects/questions.ts
function mainPull({ pulls }, state) {
  const known = liveParts(state).find(({ pull }) => pull !== void 0)?.pull;
  return (pulls.open(state)[0] ?? pulls.current(state))?.number ?? state.github.pull ?? known;
}
function pullForReplies(cache, state) {
  const last = Math.max(state.github.retired, hasParts(state) ? cache.pulls.all.at(-1)?.number ?? 0 : 0);
  const lastResort = cache.issue === void 0 && last > 0 && openQuestions(state).length > 0;
  return mainPull(cache, state) ?? (lastResort ? last : void 0);
}
function nowhereToAsk(cause) {
  const fix = "Turn issues on, unlock the conversation, or give the job `issues: write`, as the cause below calls for.";
  return new Error(
    `A question waits, but neither an issue nor a pull request can take it. It is in the run's summary and in \`ralph status\`; answer with \`ralph answer ID TEXT\`. ${fix}
${messageOf(cause)}`
  );
}
async function syncQuestions(cache, state, comments, steps) {
  const unread = cache.issue === void 0 || cache.discussion(cache.issue).comments.length === 0;
  await (unread ? readIssue : findIssue)(cache, state);
  const markOf = ({ key }) => marker("question", state.name, key);
  const textOf = (question, number) => questionComment(state, question, cache.client.url, number === cache.issue ? "issue" : "pull");
  async function prepareIssue() {
    if (cache.issue === void 0) return openIssue(cache, state);
    await setIssueState(cache, cache.issue, "open");
    return cache.issue;
  }
  let issue;
  async function ask(question) {
    async function post(number) {
      await comments.post({ number }, markOf(question), textOf(question, number));
      cache.questionsOn = number;
    }
    issue ??= prepareIssue();
    await issue.then(post).catch(async (error) => {
      if (!isRefused(error)) throw error;
      const pull = pullForReplies(cache, state);
      if (pull === void 0) throw nowhereToAsk(error);
      await post(pull).catch((again) => Promise.reject(isRefused(again) ? nowhereToAsk(again) : again));
    });
  }
  for (const question of state.questions) {
    await steps.run(async () => {
      const posted = await comments.findOn([cache.issue, pullForReplies(cache, state)], markOf(question));
      if (posted && !question.closed) cache.questionsOn = posted.place.number;
      if (posted) await comments.update(posted, markOf(question), textOf(question, posted.place.number));
      else if (!question.closed) await ask(question);
    });
  }
  await steps.run(() => closeDoubles(cache));
}

// src/github/inbox/read-pulls.ts
async function readOnlyPull(cache, state) {
  const pull = cache.pulls.current(state);
  const number = pullForReplies(cache, state);
  if (number === void 0) return [];
  const discussion = cache.discussion(number);
  const reviewsSeen = discussion.reviews.length;
  try {
    await discussion.readReviews();
  } catch (error) {
    if (pull || !isGone(error)) throw error;
    return [];
  }
  if (pull?.counts.threads !== discussion.threads.length || discussion.reviews.length !== reviewsSeen)
    await discussion.readThreads();
  const others = [
    ...cache.issue === void 0 ? [] : cache.discussion(cache.issue).comments,
    ...discussion.reviews,
    ...discussion.threads
  ];
  const moves = others.some((post) => post.updatedAt > (state.github.readTo ?? 0));
  if (state.resume.reporter !== "app" || moves || pull?.counts.comments !== discussion.comments.length)
    await discussion.readComments();
  return [discussion];
}
async function readIfChanged(cache, { number, updatedAt }) {
  if (cache.readAt.get(number) === updatedAt) return;
  const discussion = cache.discussion(number);
  await discussion.readReviews();
  if (discussion.reviews.length > 0) await discussion.readThreads();
  await discussion.readComments();
  if (updatedAt < (cache.pulls.listedAt ?? 0)) cache.readAt.set(number, updatedAt);
}
async function readPulls(cache, state, horizon) {
  const { pulls } = cache;
  await pulls.read(state);
  if (!hasParts(state)) return readOnlyPull(cache, state);
  const named2 = [...state.parts, void 0].map(
    (part) => pulls.current(state, part) ?? pulls.get((part ?? state.github).pull)
  );
  const heard = [.../* @__PURE__ */ new Set([...named2, pulls.get(pullForReplies(cache, state))])].filter((pull) => pull !== void 0).filter(({ updatedAt }) => updatedAt >= horizon);
  for (const pull of heard) await readIfChanged(cache, pull);
  return heard.map(({ number }) => cache.discussion(number));
}

// src/github/inbox/reviews.ts
var FIX = /^fix(?![\w-])[:,.!]*\s*/i;
var isFix = (words) => FIX.test(words);
function reviewText({ body }) {
  const { plain, commands } = readReplyText(body);
  if (commands.length === 0) return visibleText(body);
  return [plain, ...commands.filter(isFix).map((words) => words.replace(FIX, ""))].filter(Boolean).join("\n\n");
}
function withHunk({ line }, text) {
  return `In ${line?.path}, at the end of this hunk:
${fence(tail(line?.hunk ?? "", 1500))}
${head(text, 4e3)}`;
}
var asksForFix = (review) => review.requestsChanges || readReplyText(review.body).commands.some(isFix);
function inlineComments({ threads }, review) {
  return threads.filter((post) => post.line?.review === review.id && post.author === review.author);
}
function reviewCommands(review, inline2) {
  if (!asksForFix(review)) return commandsIn(review.body);
  const others = readReplyText(review.body).commands.filter((words) => !isFix(words)).map(parseCommand);
  const asking = inline2.filter((post) => reviewText(post) !== "" || readReplyText(post.body).commands.some(isFix));
  const parts = [head(reviewText(review), 12e3), ...asking.map((post) => withHunk(post, reviewText(post)))].filter(
    Boolean
  );
  if (parts.length === 0) return commandsIn(review.body);
  const threads = [...new Set(asking.map((post) => post.place.thread ?? post.id))];
  return [{ kind: "fix", text: [`Address the review by ${review.author}`, ...parts].join("\n\n"), threads }, ...others];
}
function threadCommands({ threads, reviews }, post) {
  const review = reviews.find(({ id }) => id === post.line?.review);
  if (!review && post.line?.review) return [];
  const first = threads.find(
    ({ id, updatedAt }) => id === post.place.thread && id !== post.id && updatedAt <= post.createdAt
  );
  const context = first ? `The thread began with this, by ${first.author}:
${fence(head(reviewText(first), 3500))}` : "";
  return readReplyText(post.body).commands.flatMap((words) => {
    if (isFix(words) && review && asksForFix(review)) return [];
    const bare = first && words.replace(FIX, "") === "" && isFix(words);
    const command = parseCommand(bare ? `fix Address the comment on ${post.line?.path}` : words);
    if (command.kind !== "fix") return [command];
    return [
      { kind: "fix", text: `${command.text}

${withHunk(post, context)}`, threads: [post.place.thread ?? post.id] }
    ];
  });
}

// src/github/inbox/read-replies.ts
var OVERLAP_MS = 10 * 6e4;
function commandsOf(cache, state, post) {
  const discussion = cache.discussion(post.place.number);
  if (post.kind === "thread") return threadCommands(discussion, post);
  if (post.kind === "review") return reviewCommands(post, inlineComments(discussion, post));
  if (post.place.number !== cache.issue) return commandsIn(post.body);
  const isBefore = (key) => discussion.comments.some(
    (other) => other.id < post.id && cache.isOurs(state, other, marker("question", state.name, key))
  );
  return commandsIn(
    post.body,
    state.questions.filter(({ closed, key }) => !closed && isBefore(key)).map(({ key }) => key)
  );
}
async function readReplies(cache, before) {
  const issue = await readIssue(cache, before);
  const horizon = (before.github.readTo ?? before.createdAt) - OVERLAP_MS;
  const pulls = await readPulls(cache, before, horizon);
  const posts = [
    ...issue === void 0 ? [] : cache.discussion(issue).comments,
    ...pulls.flatMap((pull) => [...pull.comments, ...pull.reviews, ...pull.threads])
  ].sort((a, b) => a.createdAt - b.createdAt || a.id - b.id);
  const consumed = new Set(before.consumed);
  const appearedAt = (post) => Math.max(
    post.updatedAt,
    cache.discussion(post.place.number).reviews.find((review) => review.id === post.line?.review)?.createdAt ?? 0
  );
  const strangers = /* @__PURE__ */ new Set();
  const pending = [];
  let state = before;
  for (const post of posts) {
    const key = keyOf(post);
    const version = `${key} ${post.updatedAt}`;
    if (post.byBot || post.body.startsWith("<!-- ralph:") || consumed.has(key) || cache.dismissed.has(version))
      continue;
    if (appearedAt(post) < horizon) continue;
    const reply = {
      key,
      by: post.author,
      at: post.createdAt,
      place: post.place,
      commands: commandsOf(cache, state, post)
    };
    if (respond(state, reply).effect === "talk") continue;
    if (strangers.has(post.author) || !await mayWrite(cache.client, post.author)) strangers.add(post.author);
    if (strangers.has(post.author) || !await isUnaltered(cache.client, post)) {
      cache.dismissed.add(version);
      continue;
    }
    if (post.kind === "review")
      reply.commands = reviewCommands(
        post,
        await unaltered(cache, inlineComments(cache.discussion(post.place.number), post))
      );
    pending.push({ post, reply, response: respond(state, reply) });
    state = apply(state, { type: "reply", reply });
  }
  const changed = [...posts, ...hasParts(before) ? cache.pulls.all : []];
  const readTo = changed.reduce((latest, { updatedAt }) => Math.max(latest, updatedAt), horizon + OVERLAP_MS);
  return { pending, posts, readTo };
}
async function unaltered(cache, posts) {
  const kept = [];
  for (const post of posts) if (await isUnaltered(cache.client, post)) kept.push(post);
  return kept;
}

// src/github/objects/cache.ts
var ACTIONS_BOT = "github-actions[bot]";
var GitHubCache = class {
  /** `isPartner` tells the logins that write on the runner's behalf, besides Actions' own and those in the state. */
  constructor(client, isPartner, warn = () => {
  }) {
    this.client = client;
    this.isPartner = isPartner;
    this.warn = warn;
    this.pulls = new Pulls(client);
  }
  client;
  isPartner;
  warn;
  pulls;
  /** For a pull request, the time of its last change when all that was written under it is known. */
  readAt = /* @__PURE__ */ new Map();
  /** What GitHub has refused, and this caller does not ask for again. */
  givenUp = /* @__PURE__ */ new Set();
  issue;
  /** The issue or pull request that holds the newest open question. */
  questionsOn;
  doubleIssues = [];
  /** Posts that are not for the runner, or not from a maintainer, as they stood when we decided that. */
  dismissed = /* @__PURE__ */ new Set();
  /** Who GitHub says made our writes. */
  authors = /* @__PURE__ */ new Set();
  /** Set when the App reports and nobody has said who that is. */
  learnsApp = false;
  /** The App's login, once a marker of its own has shown it. */
  app;
  discussions = /* @__PURE__ */ new Map();
  giveUp(what, warning) {
    if (warning !== void 0 && !this.givenUp.has(what)) this.warn(warning);
    this.givenUp.add(what);
  }
  discussion(number) {
    const discussion = this.discussions.get(number) ?? new Discussion(this.client, number);
    this.discussions.set(number, discussion);
    return discussion;
  }
  /** Whether the runner or the App wrote this, and began it with the marker. Anyone else's marker is just text. */
  isOurs(state, post, marker2) {
    const { author, body, byDispatcher } = post;
    if (!body.startsWith(marker2)) return false;
    if (this.isRunner(state, author)) return true;
    if (!byDispatcher) return false;
    if (this.learnsApp && (this.app ?? state.github.app) === void 0) this.app = author;
    return this.isRunner(state, author) || marker2.startsWith("<!-- ralph:notice ");
  }
  isRunner(state, author) {
    return author === ACTIONS_BOT || state.github.writers.includes(author) || this.authors.has(author) || this.learnsApp && author === (state.github.app ?? this.app) || this.isPartner(author);
  }
};

// src/report/pull-request/acceptance.ts
var VERDICTS = { "not met": "\u274C not met", "not judged": "\u2754 not judged", met: "\u2705 met" };
function row({ task, text, verdict, file, note }) {
  const why = [file && inline(file, 120), note && inline(note, 300)].filter(Boolean).join(": ");
  return `| ${inline(task, 40)} | ${inline(text, 200)} | ${VERDICTS[verdict]}${why && `. ${why}`} |`;
}
function table2(criteria, room) {
  let left = room;
  const rows = criteria.map(row).filter((line) => {
    left -= line.length + 1;
    return left >= 0;
  });
  const more = criteria.length - rows.length;
  return paragraphs(
    rows.length > 0 && ["| Task | Criterion | Opinion |", "|---|---|---|", ...rows].join("\n"),
    more > 0 && `And ${more} more, which \`ralph log --json\` has.`
  );
}
function acceptanceSection({ acceptance }, jobs, room) {
  const criteria = criteriaIn(jobs);
  if (!acceptance || criteria.length === 0) return false;
  const { model, outdated, judge, failure, dropped, usage } = acceptance;
  const [unmet = [], unsure = [], met = []] = VERDICTS_IN_ORDER.map(
    (word) => criteria.filter(({ verdict }) => verdict === word)
  );
  const unjudged = jobs.filter((job) => job.commit && !job.request && !job.criteria).length;
  const open = table2([...unmet, ...unsure], room);
  const facts = dotted(
    model && code(model, 60),
    cost(usage),
    dropped > 0 && `${plural(dropped, "finding")} dropped for citing no real file or criterion`
  );
  return paragraphs(
    `### Acceptance criteria: ${tally(criteria)}`,
    [
      "This is a model's opinion, not a check.",
      (outdated || judge !== void 0) && "The branch has changed since it was given.",
      unjudged > 0 && `It leaves out ${plural(unjudged, "task")}.`,
      failure && inline(failure, 300)
    ].filter(Boolean).join(" "),
    open,
    met.length > 0 && `<details><summary>${met.length} met</summary>

${table2(met, room - open.length)}

</details>`,
    facts && `<sub>${facts}</sub>`
  );
}

// src/report/pull-request/closing.ts
function finishedPlans(state, part) {
  const issueOf = new Map(state.tasks.map(({ id, plannedFrom }) => [id, plannedFrom]));
  const issues = [...new Set(issueOf.values())].filter((issue) => issue !== void 0);
  if (issues.length === 0) return [];
  for (const { id, request } of state.jobs) if (request?.meets) issueOf.set(id, issueOf.get(request.meets.task));
  const open = new Set(unfinished(state).map((id) => issueOf.get(id)));
  const places = [...liveParts(state), void 0];
  const later = places.slice(places.indexOf(part) + 1).flatMap((place) => jobsIn(state, place));
  const has = (jobs, issue) => jobs.some(({ id }) => issueOf.get(id) === issue);
  return issues.filter((issue) => !open.has(issue) && has(jobsIn(state, part), issue) && !has(later, issue));
}
function closingLine(state, ids, part) {
  const tracked = state.tasks.flatMap(({ id, done, closes }) => done && ids.has(id) ? closes ?? [] : []);
  return [...tracked, ...finishedPlans(state, part)].map((issue) => `Closes #${issue}`).join(", ");
}

// src/report/pull-request/lessons.ts
function lessonsSection({ lessons }) {
  const lines = lessons.map(({ number, file, text }) => `> **${number}** ${code(file, 80)}: ${inline(text, 240)}`);
  return lines.length > 0 && `<details><summary>${plural(lines.length, "lesson")} that agents left for later ones</summary>

Nobody has checked them. \`/ralph forget N\` drops one.

${lines.join("\n>\n")}

</details>`;
}

// src/report/needs-eyes.ts
var KINDS = [
  "old-tests",
  "unverified",
  "criterion",
  "flag",
  "dependency",
  "ci",
  "decision",
  "new-tests",
  "size",
  "attempts"
];
function reasonsToLook({ resume }, record) {
  const { commit, checks, flags, proof, dependencies = [], decisions, lines = 0, attempts, request } = record;
  if (!commit) return [];
  const { criteria = [] } = record;
  const texts = {
    "old-tests": [proof?.oldTests === "fail" && "An old test fails on the new code"],
    unverified: [checks.length === 0 && "No check ran on it"],
    criterion: [
      ...criteria.map(({ verdict, text }) => verdict === "not met" && `Not met, in a model's opinion: ${text}`),
      criteria.length > 0 && criteria.every(({ verdict }) => verdict === "not judged") && "None of its criteria was judged"
    ],
    flag: flags,
    dependency: [
      dependencies.length > 0 && `${dependencies.length === 1 ? "New dependency" : "New dependencies"}: ${dependencies.join(", ")}`
    ],
    ci: [request?.kind === "ci" && "Written from a CI log"],
    decision: decisions.map(({ by, answer }) => `Follows a decision by ${by}: ${answer}`),
    "new-tests": [
      proof?.newTests === "pass without the change" && "Its new tests pass without the change",
      proof?.oldTests === NOT_TRIED && "It changes old tests, which could not be tried on the new code"
    ],
    size: [lines > resume.pullSize && `Large: ${plural(lines, "changed line")}`],
    attempts: [attempts > 1 && `Took ${plural(attempts, "attempt")}`]
  };
  return KINDS.flatMap((kind) => texts[kind].flatMap((text) => text ? [{ kind, text }] : []));
}
function needingEyes(state, jobs) {
  const rank = ({ reasons }) => Math.min(...reasons.map(({ kind }) => KINDS.indexOf(kind)));
  return jobs.map((record) => ({ record, reasons: reasonsToLook(state, record) })).filter(({ reasons }) => reasons.length > 0).sort((a, b) => rank(a) - rank(b));
}

// src/report/pull-request/where-to-look.ts
var IN_VIEW = 7;
var MAX_REASONS = 4;
var FRAME_CHARS = 900;
var named = ({ id, title }) => `**${inline(id, 40)}** ${inline(title, 100)}`;
var isStuck = ({ state }) => state === "decide" || state === "blocked";
var stuckItem = (row2) => `- ${named(row2)}<br>${row2.state === "decide" ? "\u2753 Needs a decision" : "\u26D4 Blocked"}`;
function eyesItem({ record, reasons }, url) {
  const more = reasons.length - MAX_REASONS;
  const lines = [
    `${named(record)} ${commitLink(record, url)}`,
    ...reasons.slice(0, MAX_REASONS).map(({ text }) => `\u26A0\uFE0F ${inline(text, 140)}`),
    more > 0 && `and ${plural(more, "more reason")}`
  ];
  return `- ${lines.filter(Boolean).join("<br>")}`;
}
function whereToLook(state, rows, url, room) {
  const landed = rows.filter(({ record }) => record?.commit);
  const left = rows.filter((row2) => !row2.record?.commit && row2.state !== "done");
  const earlier = rows.filter((row2) => !row2.record?.commit && row2.state === "done");
  const records = landed.flatMap(({ record }) => record ?? []);
  const eyes = needingEyes(state, records);
  const fit = fitting(room - FRAME_CHARS);
  const first = fit(eyes.slice(0, IN_VIEW), (one) => eyesItem(one, url));
  const waiting = fit(left.filter(isStuck).slice(0, IN_VIEW), stuckItem);
  const later = fit(eyes.slice(IN_VIEW), (one) => eyesItem(one, url));
  const commits = fit(landed, (row2) => tableRow(row2, url));
  const others = fit([...left, ...earlier], (row2) => tableRow(row2, url));
  const count = plural(landed.length, "commit");
  const pictures = records.flatMap(({ screenshots = [] }) => screenshots).length;
  return paragraphs(
    landed.length > 0 && (eyes.length > 0 ? `### Look at ${eyes.length} of ${count}` : "### No commit is flagged"),
    first.join("\n"),
    folded(`${eyes.length - IN_VIEW} more to look at`, later.join("\n")),
    waiting.length > 0 && `### Waiting for you

${waiting.join("\n")}`,
    eyes.length === 0 && landed.length <= IN_VIEW ? table(commits) : folded(dotted("Every commit, with its checks", pictures > 0 && plural(pictures, "screenshot")), table(commits)),
    folded(
      dotted(
        left.length > 0 && `${plural(left.length, "task")} to go`,
        earlier.length > 0 && `${earlier.length} done before`
      ),
      table(others)
    ),
    notShown(rows.length - commits.length - others.length)
  );
}

// src/report/pull-request/section.ts
var FOOTER = "<sub>One commit for each task. Ralph Runner ran the checks itself. Request changes to get a fix-up, or say `/ralph help`.</sub>";
function pullTitle(state, part) {
  return `Ralph: tasks for ${oneLine(state.name, 200)}${part ? `, part ${part.number}` : ""}`;
}
function rowsFor(state, part) {
  const listed2 = rowsOf(state);
  const unlisted = state.jobs.filter((job) => job.commit && !listed2.some(({ record }) => record === job));
  const rows = [
    ...listed2,
    ...unlisted.map((record) => ({ id: record.id, title: record.title, state: "done", waitsFor: [], record }))
  ];
  if (part) return jobsIn(state, part).flatMap((job) => rows.find(({ record }) => record === job) ?? []);
  const own = new Set(jobsIn(state));
  return rows.filter(({ record }) => !record?.commit || own.has(record));
}
function partHeadline(state, part) {
  const jobs = jobsIn(state, part);
  const lines = jobs.reduce((sum, job) => sum + (job.lines ?? 0), 0);
  const size = [plural(part.commits.length, "commit"), lines > 0 && plural(lines, "changed line")];
  return dotted(`**Part ${part.number}**`, ...size, cost(totalUsage({ jobs })));
}
function lessonsOutsideParts(state) {
  const inParts = new Set(liveParts(state).flatMap((part) => jobsIn(state, part).map(({ id }) => id)));
  return state.lessons.filter(({ job }) => !inParts.has(job));
}
function modelsLine(jobs) {
  const costs = costByModel(jobs, (model) => code(model, 60));
  return costs !== "" && `By model: ${costs}`;
}
function revertLines(state, part) {
  const { undoneLater, undoing } = splitReverts(state, part);
  const named2 = (reverts) => `**${inline(reverts.map(({ job }) => job).join(", "), 300)}**`;
  return [
    undoneLater.length > 0 && `\u21A9\uFE0F It holds ${named2(undoneLater)}, which was reverted. The revert is in a later pull request.`,
    undoing.length > 0 && `\u21A9\uFE0F It reverts ${named2(undoing)}.`
  ];
}
function loopNews(state) {
  const waiting = openQuestions(state).length;
  return [
    headline(state),
    state.paused !== void 0 && `\u23F8\uFE0F ${inline(state.paused)}`,
    waiting > 0 && `\u2753 ${plural(waiting, "question")} for you${state.github.issue === void 0 ? "" : ` in #${state.github.issue}`}.`
  ];
}
function pullSection(state, url, room, part) {
  const rows = rowsFor(state, part);
  const ids = new Set(rows.map(({ id }) => id));
  const target = targetOf(state, part);
  const below = partOfBranch(target)?.number;
  const search = `${url}/pulls?q=${inUrl(`is:pr head:${target}`)}`;
  const top = paragraphs(
    ...part ? [partHeadline(state, part)] : loopNews(state),
    ...revertLines(state, part),
    below !== void 0 && `Merge [part ${below}](${search}) first. This one then moves to ${code(state.resume.base)}.`
  );
  const bottom = paragraphs(
    acceptanceSection(state, jobsIn(state, part), room / 3),
    lessonsSection({ lessons: part ? state.lessons.filter(({ job }) => ids.has(job)) : lessonsOutsideParts(state) }),
    modelsLine(part ? jobsIn(state, part) : spendersIn(state)),
    closingLine(state, ids, part),
    FOOTER
  );
  return paragraphs(top, whereToLook(state, rows, url, room - top.length - bottom.length - 4), bottom);
}

// src/github/pulls/reviewers.ts
async function requestReviews(cache, { resume }, pull) {
  const { octokit, repo } = cache.client;
  async function ask(names) {
    if (names.length === 0) return;
    const reviewers = names.filter((name) => !name.includes("/"));
    const team_reviewers = names.flatMap((name) => name.split("/")[1] ?? []);
    try {
      await octokit.rest.pulls.requestReviewers({ ...repo, pull_number: pull.number, reviewers, team_reviewers });
    } catch (error) {
      if (!isDenied(error)) throw error;
      if (names.length > 1) for (const name of names) await ask([name]);
      else
        cache.giveUp(
          `reviewer ${names[0]}`,
          `Could not ask ${names[0]} for a review. A reviewer needs access to the repository, and a team must be visible to the token, which the workflow's own token sees none of. ${oneLine(messageOf(error), 300)}`
        );
    }
  }
  const isAuthor = (name) => name.toLowerCase() === pull.author?.toLowerCase();
  await ask(resume.reviewers.filter((name) => !isAuthor(name) && !cache.givenUp.has(`reviewer ${name}`)));
}

// src/github/pulls/stack.ts
var MAX_SIZE = 100;
var STACKS = "/repos/{owner}/{repo}/stacks";
async function unstack({ client, pulls }, stack_number) {
  const route = `POST ${STACKS}/{stack_number}/unstack`;
  await client.octokit.request(route, { ...client.repo, stack_number }).catch(unlessGone);
  for (const pull of pulls.all) if (pull.stack === stack_number) pull.stack = void 0;
}
function chainOf({ pulls }, state) {
  const chain = [];
  for (const part of liveParts(state).slice(0, MAX_SIZE)) {
    const pull = pulls.current(state, part);
    if (pull?.status !== "open" || pull.target !== (chain.at(-1)?.branch ?? state.resume.base)) break;
    chain.push(pull);
  }
  return chain;
}
async function register(cache, chain) {
  const { octokit, repo } = cache.client;
  async function send(route, pulls, more = {}) {
    const pull_requests = pulls.map(({ number }) => number);
    const { data } = await octokit.request(`POST ${route}`, { ...repo, ...more, pull_requests, ...ONCE });
    for (const pull of pulls) pull.stack = data.number;
  }
  const stack_number = chain[0]?.stack;
  const outside = chain.findIndex(({ stack }) => stack === void 0 || stack !== stack_number);
  if (outside < 0) return;
  try {
    if (outside > 0) return await send(`${STACKS}/{stack_number}/add`, chain.slice(outside), { stack_number });
  } catch (error) {
    if (statusOf(error) !== 422) throw error;
  }
  for (const { stack } of chain) if (stack !== void 0) await unstack(cache, stack);
  await send(STACKS, chain);
}
async function syncStack(cache, state) {
  const chain = chainOf(cache, state);
  if (chain.length < 2 || state.resume.autoMerge || cache.givenUp.has("stacks")) return;
  await register(cache, chain).catch((error) => {
    if (!isDenied(error)) throw error;
    const warning = `The parts are not registered as a stack. Merge them from the lowest up. ${oneLine(messageOf(error), 300)}`;
    cache.giveUp("stacks", statusOf(error) === 404 ? void 0 : warning);
  });
}

// src/github/pulls/pull-request.ts
function bodyWith(body, state, url, part) {
  const [open, close] = [marker("section", state.name), marker("end", state.name)];
  const from = body.indexOf(open);
  const to = body.indexOf(close, from);
  const whole = from >= 0 && to >= 0;
  const before = whole ? body.slice(0, from) : body.replace(open, "").replace(/(?<=.)$/s, "\n\n");
  const after = whole ? body.slice(to + close.length) : "";
  const room = BODY_LIMIT - before.length - after.length - open.length - close.length - 4;
  const section = pullSection(state, url, room, part);
  return section.length > room ? body : `${before}${open}
${section}

${close}${after}`;
}
async function openPull(cache, state, part, asDraft) {
  const { octokit, repo, url } = cache.client;
  const [head2, base] = [branchOf(state, part), targetOf(state, part)];
  const create = async (draft) => {
    const fields = { title: pullTitle(state, part), body: bodyWith("", state, url, part), head: head2, base, draft };
    const { data } = await octokit.rest.pulls.create({ ...repo, ...fields, ...ONCE });
    const pull = cache.pulls.note(state, data);
    if (data.user) cache.authors.add(data.user.login);
    cache.readAt.set(pull.number, pull.updatedAt);
    if (!draft) await requestReviews(cache, state, pull);
  };
  try {
    await create(asDraft);
  } catch (error) {
    if (isRateLimit(error) || cache.pulls.current(state, part)) throw error;
    if (/draft pull requests are not supported/i.test(messageOf(error))) return create(false);
    if (statusOf(error) === 403) {
      const fix = /not permitted to create/i.test(messageOf(error)) ? 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General' : "Give the job `pull-requests: write`";
      const link = `${url}/compare/${encodeURI(base)}...${encodeURI(head2)}?expand=1`;
      throw new Error(
        `The work is pushed, but GitHub refused to open the pull request. ${fix}, or open it yourself: ${link}
${messageOf(error)}`
      );
    }
    await cache.pulls.readBranch(state, head2);
    if (cache.pulls.current(state, part)?.status !== "open") throw error;
  }
}
async function changePull(cache, state, pull, change) {
  const { octokit, repo } = cache.client;
  if (change.base !== void 0 && pull.stack !== void 0) await unstack(cache, pull.stack);
  cache.readAt.delete(pull.number);
  cache.pulls.note(state, (await octokit.rest.pulls.update({ ...repo, pull_number: pull.number, ...change })).data);
}
async function updateBody(cache, state, pull, part) {
  const body = bodyWith(pull.body, state, cache.client.url, part);
  if (!sameText(body, pull.body)) await changePull(cache, state, pull, { body });
}
async function markReady(cache, state, pull) {
  cache.readAt.delete(pull.number);
  try {
    await cache.client.octokit.graphql(
      "mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { pullRequest { isDraft } } }",
      { id: pull.nodeId }
    );
  } catch (error) {
    if (error.errors?.some(({ type }) => type === "FORBIDDEN")) return false;
    throw error;
  }
  pull.draft = false;
  await requestReviews(cache, state, pull);
  return true;
}

// src/github/pulls/finished-parts.ts
async function branchHead({ octokit, repo }, branch) {
  return (await octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` }).catch(unlessGone))?.data.object.sha;
}
async function removePart(cache, state, part) {
  const { client, pulls, givenUp } = cache;
  const { octokit, repo } = client;
  const branch = branchOf(state, part);
  const head2 = givenUp.has(`branch ${branch}`) ? void 0 : await branchHead(client, branch);
  if (head2 === void 0) return;
  for (const data of await octokit.paginate(octokit.rest.pulls.list, { ...repo, base: branch, per_page: 100 }))
    await changePull(cache, state, pulls.note(state, data), { base: targetOf(state, part) });
  const own = pulls.current(state, part);
  if (own?.status === "open") await changePull(cache, state, own, { state: "closed" });
  if (head2 !== part.head) return;
  await octokit.rest.git.deleteRef({ ...repo, ref: `heads/${branch}` }).catch(async (error) => {
    if (!isDenied(error)) throw error;
    if (await branchHead(client, branch) === void 0) return;
    const fix = "That takes write access to contents, and no rule against it. You can delete it yourself.";
    cache.giveUp(`branch ${branch}`, `Could not delete ${branch}. ${fix} ${oneLine(messageOf(error), 300)}`);
  });
}

// src/github/pulls/pull-events.ts
async function isBranchGone({ client }, { target }) {
  return !await branchHead(client, target);
}
async function workEvents(cache, { github }, pull) {
  if (!pull) return [];
  const { number, head: head2, target: into, status } = pull;
  const retired = number <= github.retired;
  if (status === "open") return retired ? [{ type: "pull-reopened", number }] : [];
  if (retired) return [];
  if (status === "merged") return [{ type: "pull-merged", number, head: head2, into }];
  return [
    { type: "pull-closed", number, branchGone: number !== github.superseded && await isBranchGone(cache, pull) }
  ];
}
async function partEvents(cache, state, part) {
  const last = cache.pulls.get(part.pull);
  const pull = cache.pulls.current(state, part) ?? (last?.status === "merged" ? last : void 0);
  if (!pull) return [];
  const which = { part: part.number, pull: pull.number };
  if (pull.status === "closed") return [{ type: "part-closed", ...which, branchGone: await isBranchGone(cache, pull) }];
  const opened = part.status === "open" && part.pull === pull.number ? [] : [{ type: "part-open", ...which }];
  if (pull.status === "open") return opened;
  return [...opened, { type: "part-merged", ...which, head: pull.head, into: pull.target }];
}
async function pullEvents(cache, state) {
  const events = [];
  for (const part of liveParts(state)) events.push(...await partEvents(cache, state, part));
  for (const pull of [cache.pulls.get(state.github.superseded), cache.pulls.current(state)])
    events.push(...await workEvents(cache, state, pull));
  return events;
}

// src/github/api/steps.ts
var Steps = class {
  failures = [];
  /** Says whether the step was done. */
  async run(step) {
    if (this.failures.some(isRateLimit)) return false;
    try {
      await step();
      return true;
    } catch (error) {
      this.failures.push(error);
      return false;
    }
  }
  /** Whether anything has failed that may work a little later. */
  get worthRetrying() {
    return this.failures.some(isTransient);
  }
  /** Throws the failure that decides when to try again, or else all of them as one. */
  end() {
    const [first, second] = this.failures;
    if (first === void 0) return;
    const passing = this.failures.find(isRateLimit) ?? this.failures.find(isTransient);
    if (passing || second === void 0) throw passing ?? first;
    throw new AggregateError(this.failures, [...new Set(this.failures.map(messageOf))].slice(0, 5).join("\n"));
  }
};

// src/report/digest.ts
var MAX_LISTED = 10;
var UNDONE = {
  ready: "The pull request could not be marked ready for review.",
  "may-not-ready": "The pull request is still a draft: marking it ready takes write access to contents. Grant that to the App or the token, or press **Ready for review**.",
  close: "The tracking issue could not be closed."
};
function listed(lines) {
  const more = lines.length - MAX_LISTED;
  return [...lines.slice(0, MAX_LISTED), ...more > 0 ? [`and ${more} more`] : []].map((line) => `- ${line}`).join("\n");
}
function digestComment(state, run, askedOn, undone = []) {
  const landed = state.jobs.filter((job) => job.commit && run.landed.includes(job.id));
  const eyes = needingEyes(state, landed);
  const quiet = landed.filter((job) => !eyes.some(({ record }) => record === job));
  const named2 = ({ id, title }) => `**${inline(id, 40)}** ${inline(title, 80)}`;
  const lines = [
    ...eyes.map(({ record, reasons }) => `${named2(record)} (\u26A0\uFE0F ${inline(reasons[0]?.text ?? "", 80)})`),
    ...quiet.map(named2)
  ];
  const parts = liveParts(state).map((part) => {
    const flagged = needingEyes(state, jobsIn(state, part)).length;
    const size = plural(part.commits.length, "commit");
    return dotted(part.pull ? `#${part.pull}` : `Part ${part.number}`, size, flagged > 0 && `\u26A0\uFE0F ${flagged} to look at`);
  });
  const questions = openQuestions(state).map(
    (asked) => `**${inline(asked.job, 40)}** ${inline(asked.text.split("\n", 1)[0] ?? "", 140)}`
  );
  const flakes = [...new Set(run.flakes)].map(
    (name) => `${code(name, 100)}: ${plural(run.flakes.filter((other) => other === name).length, "time")}`
  );
  const refused = (run.refusedHosts ?? []).map((host) => code(host, 100));
  const time = run.endedAt !== void 0 && duration(run.endedAt - run.startedAt);
  return paragraphs(
    `### ${dotted(run.outcome && OUTCOME_WORDS[run.outcome], tasksDone(state))}`,
    run.detail && inline(run.detail, 600),
    criteriaLine(state),
    questions.length > 0 && `**Questions**${askedOn === void 0 ? "" : ` in #${askedOn}`}
${listed(questions)}`,
    parts.length > 0 && `**Parts,** in the order to merge them
${listed(parts)}`,
    lines.length > 0 && `**Landed in this run**
${listed(lines)}`,
    flakes.length > 0 && `**Flaky checks,** which failed and then passed on the same files
${listed(flakes)}`,
    refused.length > 0 && `**Refused hosts.** If the work needs one, add it to \`network\`
${listed(refused)}`,
    (run.usageByModel?.length ?? 0) > 1 && `By model: ${costByModel([run], (model) => code(model, 60))}`,
    ...undone.map((what) => `\u26A0\uFE0F ${UNDONE[what]}`),
    `<sub>${dotted(plural(run.iterations, "iteration"), time, cost(run.usage), run.url && `[The run](${run.url})`)}</sub>`,
    mentions(state)
  );
}

// src/github/pulls/auto-merge.ts
var ENABLE = `mutation($id: ID!, $how: PullRequestMergeMethod!, $head: GitObjectID!) {
  enablePullRequestAutoMerge(input: { pullRequestId: $id, mergeMethod: $how, expectedHeadOid: $head }) { clientMutationId }
}`;
var DISABLE = "mutation($id: ID!) { disablePullRequestAutoMerge(input: { pullRequestId: $id }) { clientMutationId } }";
var NEEDS = 'It needs "Allow auto-merge" under Settings > General, a requirement on the base that is not met yet, and write access to contents.';
function mayMergeUnread(state, pull, part) {
  const { base } = state.resume;
  const jobs = jobsIn(state, part);
  const waiting = state.jobs.filter(({ status, chore }) => status === "open" || status === "parked" || chore);
  const isFinal = part ? part.sealed && pull.head === part.head && splitReverts(state, part).undoneLater.length === 0 && !waiting.some((job) => job.request?.part === part.number || jobs.includes(job)) : state.run?.outcome === "complete" && !waiting.some((job) => job.request || job.chore);
  return isFinal && !pull.draft && pull.target === base && targetOf(state, part) === base && state.paused === void 0 && !state.purged && jobs.length > 0 && needingEyes(state, jobs).length === 0;
}
async function syncAutoMerge(cache, state, pull, part) {
  const { graphql } = cache.client.octokit;
  const method = state.resume.autoMerge?.toUpperCase();
  const wanted = method !== void 0 && mayMergeUnread(state, pull, part);
  const { nodeId: id, autoMergeBy: by, head: head2 } = pull;
  if (by !== void 0 && !wanted && (method !== void 0 || by.endsWith("[bot]")) && cache.isRunner(state, by)) {
    await graphql(DISABLE, { id });
    pull.autoMergeBy = void 0;
  }
  const key = `auto-merge ${pull.number} ${head2}`;
  if (by !== void 0 || !wanted || cache.givenUp.has(key)) return;
  try {
    await graphql(ENABLE, { id, how: method, head: head2 });
    pull.autoMergeBy = pull.author ?? "";
  } catch (error) {
    if (isRateLimit(error) || !error.errors) throw error;
    cache.giveUp(key);
    cache.giveUp("auto-merge", `Could not turn on auto-merge. ${NEEDS} ${oneLine(messageOf(error), 300)}`);
  }
}

// src/github/ending.ts
async function wrapUp(cache, state, steps) {
  const { pulls, issue } = cache;
  const undone = [];
  const grown = liveParts(state).filter(
    (part) => !part.sealed || jobsIn(state, part).some(({ id }) => state.run?.landed.includes(id))
  );
  for (const part of [...grown, void 0]) {
    const pull = pulls.current(state, part);
    if (pull?.status !== "open" || !pull.draft || undone.length > 0) continue;
    let allowed = true;
    await steps.run(async () => {
      allowed = await markReady(cache, state, pull);
      await syncAutoMerge(cache, state, pull, part);
    });
    if (pull.draft) undone.push(allowed ? "ready" : "may-not-ready");
  }
  if (issue !== void 0 && state.run?.outcome === "complete" && openQuestions(state).length === 0) {
    if (!await steps.run(() => setIssueState(cache, issue, "closed"))) undone.push("close");
  }
  return undone;
}
async function syncEnding(cache, state, comments, steps) {
  const { run } = state;
  if (run?.endedAt === void 0 || run.iterations === 0 && run.landed.length === 0 && !run.judged) return;
  const places = [mainPull(cache, state), cache.issue];
  const [first, second] = places.filter((number) => number !== void 0);
  if (first === void 0) return;
  const mark = marker("digest", state.name, run.id);
  const unfinished2 = marker("unfinished", state.name);
  const { endedAt } = run;
  const ended = cache.pulls.all.filter(({ closedAt = 0 }) => closedAt + 1e3 > endedAt).map(({ number }) => number);
  const posted = await comments.findOn([...places, ...ended, state.github.retired || void 0], mark);
  if (posted && !posted.body.trimEnd().endsWith(unfinished2)) return;
  const incomplete = steps.worthRetrying;
  const undone = await wrapUp(cache, state, steps);
  if (incomplete && !posted && places[0] === void 0 && state.jobs.some((job) => job.commit)) return;
  const parts = liveParts(state).map((part) => ({ ...part, pull: cache.pulls.current(state, part)?.number }));
  const digest = digestComment({ ...state, parts }, run, cache.questionsOn, undone);
  const text = incomplete || undone.length > 0 ? `${digest}

${unfinished2}` : digest;
  await steps.run(
    () => posted ? comments.update(posted, mark, text) : comments.post({ number: first }, mark, text).catch((error) => {
      if (second === void 0 || !isRefused(error)) throw error;
      return comments.post({ number: second }, mark, text);
    })
  );
}

// src/github/objects/comments.ts
var Comments = class {
  constructor(cache, state) {
    this.cache = cache;
    this.state = state;
  }
  cache;
  state;
  read = /* @__PURE__ */ new Set();
  /** Our comment with this marker, if there is one. Of two, the newer is deleted. */
  async find(place, marker2) {
    const discussion = this.cache.discussion(place.number);
    const list2 = place.thread === void 0 ? "comments" : "threads";
    const ours = () => discussion[list2].filter((post) => this.cache.isOurs(this.state, post, marker2));
    if (ours().length === 0 && !this.read.has(`${list2} ${place.number}`)) {
      await (list2 === "comments" ? discussion.readComments() : discussion.readThreads());
      this.read.add(`${list2} ${place.number}`);
    }
    const [oldest, ...doubles] = ours();
    const { octokit, repo } = this.cache.client;
    for (const double of doubles) {
      const target = { ...repo, comment_id: double.id };
      await (list2 === "comments" ? octokit.rest.issues.deleteComment(target) : octokit.rest.pulls.deleteReviewComment(target)).catch(unlessGone);
      discussion[list2] = discussion[list2].filter((post) => post !== double);
    }
    return oldest;
  }
  /** The same, on the first of these issues and pull requests that has it. */
  async findOn(numbers, marker2) {
    const known = numbers.filter((number) => number !== void 0);
    const isRead = (number) => this.cache.discussion(number).comments.some((post) => this.cache.isOurs(this.state, post, marker2));
    for (const number of /* @__PURE__ */ new Set([...known.filter(isRead), ...known])) {
      const found = await this.find({ number }, marker2).catch(unlessGone);
      if (found) return found;
    }
    return void 0;
  }
  async post(place, marker2, text) {
    const { octokit, repo } = this.cache.client;
    const fields = { ...repo, body: `${marker2}
${text}`, ...ONCE };
    const { number, thread } = place;
    if (thread !== void 0 && !this.cache.discussion(number).threads.some(({ id }) => id === thread)) return;
    const { data } = await (thread === void 0 ? octokit.rest.issues.createComment({ ...fields, issue_number: number }) : octokit.rest.pulls.createReplyForReviewComment({ ...fields, pull_number: number, comment_id: thread }));
    if (data.user) this.cache.authors.add(data.user.login);
    this.read.delete(`${thread === void 0 ? "comments" : "threads"} ${number}`);
    await this.find(place, marker2);
  }
  async postOnce(place, marker2, text) {
    if (!await this.find(place, marker2)) await this.post(place, marker2, text);
  }
  async update(post, marker2, text) {
    const { octokit, repo } = this.cache.client;
    const body = `${marker2}
${text}`;
    if (sameText(post.body, body)) return;
    await octokit.rest.issues.updateComment({ ...repo, comment_id: post.id, body }).catch(unlessGone);
    post.body = body;
  }
};

// src/github/pulls/sync-pulls.ts
function awaitsRunner({ pulls }, state, part) {
  const lower = part ? state.parts.slice(0, state.parts.indexOf(part)) : state.parts;
  const below = lower.findLast(({ status }) => status !== "finished");
  if (!below) return false;
  return below.status === "merged" || (pulls.current(state, below)?.status ?? "open") !== "open";
}
function isOffTarget(state, pull, part) {
  const target = targetOf(state, part);
  return pull.target !== target && (isPartOf(state, pull.target) || isPartOf(state, target));
}
function isDue({ pulls }, state, part) {
  const live = liveParts(state);
  const above = live[live.indexOf(part) + 1];
  return above !== void 0 && !isGrowing(state, part) && above.retired === 0 && !pulls.current(state, above);
}
async function syncOne(cache, state, part) {
  const { paused, github, run } = state;
  const pull = cache.pulls.current(state, part);
  const held = awaitsRunner(cache, state, part);
  if (!pull) {
    const wanted = part !== void 0 || wantsWorkPull(state) && paused === void 0 && github.merged === void 0;
    const awaitsEnd = (run?.endedAt === void 0 || github.retired === 0) && jobsIn(state).length > 0;
    const draft = part ? isGrowing(state, part) : awaitsEnd;
    if (wanted && !held) await openPull(cache, state, part, draft);
    return wanted && !held;
  }
  if (pull.status !== "open") return false;
  const moves = !held && isOffTarget(state, pull, part) && (part !== void 0 || hasWorkOutsideParts(state));
  if (moves) await changePull(cache, state, pull, { base: targetOf(state, part) });
  await updateBody(cache, state, pull, part);
  if (part && pull.draft && isDue(cache, state, part)) await markReady(cache, state, pull);
  return moves;
}
async function syncPulls(cache, state, steps) {
  const { pulls } = cache;
  await pulls.read(state);
  const superseded = pulls.get(state.github.superseded);
  if (superseded?.status === "open") await steps.run(() => changePull(cache, state, superseded, { state: "closed" }));
  let reshaped = false;
  for (const part of [...state.parts.filter(({ status }) => status === "open"), void 0]) {
    const done = await steps.run(async () => {
      if (await syncOne(cache, state, part)) reshaped = true;
    });
    const pull = pulls.current(state, part);
    if (pull?.status === "open") await steps.run(() => syncAutoMerge(cache, state, pull, part));
    if (!done && (!pull || steps.worthRetrying)) return;
  }
  for (const part of state.parts.filter(({ status }) => status === "finished").reverse())
    await steps.run(() => removePart(cache, state, part));
  if (reshaped) await steps.run(() => syncStack(cache, state));
}

// src/github/sync.ts
async function syncNotices(state, comments, steps) {
  for (const { key, place, text } of state.notices)
    await steps.run(
      () => comments.postOnce(place, marker("notice", state.name, key), text).catch((error) => {
        if (!isGone(error) && !isLocked(error)) throw error;
      })
    );
}
async function sync(cache, state, scope = "everything") {
  if (scope === "nothing") return;
  const steps = new Steps();
  await steps.run(() => syncPulls(cache, state, steps));
  if (scope === "progress") return steps.end();
  const comments = new Comments(cache, state);
  await steps.run(() => syncQuestions(cache, state, comments, steps));
  await syncNotices(state, comments, steps);
  await steps.run(() => syncEnding(cache, state, comments, steps));
  steps.end();
}

// src/github/forge.ts
var TRIES = 3;
var POLLS_FOR_APP = 7;
var PATIENCE_MS = 9e4;
var LAST_PATIENCE_MS = 61 * 6e4;
var EXPIRED = `The token has expired or was revoked. An App's token from an earlier step lasts only an hour, and "app-url" renews it.`;
var GitHubForge = class {
  constructor(settings) {
    this.settings = settings;
    const { access, app, retryWaitMs } = settings;
    const client = connect(access, { retryWaitMs, signal: settings.signal, mayWrite: () => this.mayWrite });
    this.limit = new RateLimit(settings);
    this.cache = new GitHubCache(
      client,
      (login) => login === this.self || login === app || login === access.app?.login,
      (text) => this.warnOnce(text)
    );
    this.cache.learnsApp = app === true && access.app?.login === void 0;
    this.ci = new CiWatch(this.cache, settings);
  }
  settings;
  cache;
  warned = /* @__PURE__ */ new Set();
  /** The token's owner; null for a token of Actions or of an App. */
  self;
  mayWrite = true;
  /** The newest state that we were given. */
  last;
  ci;
  limit;
  get links() {
    const { pulls, issue, client } = this.cache;
    const pull = this.last && (pulls.open(this.last)[0] ?? pulls.current(this.last));
    return { pullRequestUrl: pull?.url, issueUrl: issue === void 0 ? void 0 : `${client.url}/issues/${issue}` };
  }
  async pendingEvents(state) {
    this.last = state;
    const inbox = await this.attempt("read replies on", async () => {
      await this.identify();
      return readReplies(this.cache, state);
    });
    const changes = await this.attempt("read pull requests on", () => pullEvents(this.cache, state), 0) ?? [];
    const ci = (inbox && await this.attempt("read checks on", () => this.ci.events(state), 0)) ?? [];
    const { pulls, issue, authors } = this.cache;
    const github = {
      // An issue that is gone is forgotten.
      issue: inbox ? issue : issue ?? state.github.issue,
      pull: pulls.current(state)?.number ?? state.github.pull,
      writers: [.../* @__PURE__ */ new Set([...state.github.writers, ...authors, ...this.self ? [this.self] : []])],
      app: this.settings.access.app?.login ?? state.github.app ?? this.cache.app,
      readTo: inbox?.readTo ?? state.github.readTo
    };
    return [
      { type: "found", github },
      ...changes,
      ...ci,
      ...(inbox?.pending ?? []).map(({ reply }) => ({ type: "reply", reply }))
    ];
  }
  /** Starts the next run. The state holds the iterations too, for a workflow that has no such input. */
  async dispatch({ resume: { workflow = "", ref = "" } }, iterations) {
    const { octokit, repo } = this.cache.client;
    const start = (inputs) => octokit.rest.actions.createWorkflowDispatch({ ...repo, workflow_id: workflow, ref, inputs, ...ONCE });
    const startEither = () => start({ iterations: String(iterations) }).catch(
      (error) => statusOf(error) === 422 ? start({}) : Promise.reject(error)
    );
    await retry(() => this.limit.respect(startEither, LAST_PATIENCE_MS), { tries: TRIES, when: isRateLimit }).catch(
      (error) => {
        const fix = isTransient(error) ? "The work goes on at the next run." : dispatchAdvice(error, "`continue` needs a `workflow_dispatch` trigger and `actions: write`.");
        this.settings.warn(`Could not start the next run: ${messageOf(error)} ${fix}`);
      }
    );
  }
  /** Undefined when the token may not know. */
  async hasRunEnded(id, attempt) {
    const { octokit, repo } = this.cache.client;
    return octokit.rest.actions.getWorkflowRun({ ...repo, run_id: id }).then(
      ({ data }) => data.status === "completed" || (data.run_attempt ?? 1) > attempt,
      (error) => isTransient(error) ? false : void 0
    );
  }
  checkRules(branch) {
    return checkRules(this.cache.client, branch);
  }
  async sync(state) {
    this.last = state;
    if (this.settings.writes && !this.settings.app) await this.attempt("update", () => sync(this.cache, state));
  }
  /** The last `sync` of a run. With the App, it does only what the App has not done in good time. */
  async finish(state) {
    const { app, writes, access } = this.settings;
    this.last = state;
    if (!writes) return;
    const teams = !app && !access.app?.login && access.token.startsWith("ghs_") && unheardTeams(state.resume.notify);
    if (teams) this.warnOnce(teams);
    if (app && await this.appHasReported(state)) return;
    await this.attempt("update", () => sync(this.cache, state), LAST_PATIENCE_MS);
  }
  /** Whether GitHub comes to show the state with no write of ours. */
  async appHasReported(state) {
    const { clock, retryWaitMs, signal } = this.settings;
    const look = async () => {
      await readIssue(this.cache, state);
      const pull = this.cache.pulls.get(mainPull(this.cache, state));
      if (pull) await this.cache.discussion(pull.number).readComments();
      await sync(this.cache, state);
      return true;
    };
    this.mayWrite = false;
    const reported = await retry(() => this.limit.respect(look, 0), {
      tries: POLLS_FOR_APP,
      when: (error) => !signal.aborted && !isRateLimit(error),
      wait: () => clock.sleep(retryWaitMs / 2, signal)
    }).catch(() => false);
    this.mayWrite = true;
    return reported;
  }
  async identify() {
    if (this.self !== void 0) return;
    const { octokit } = this.cache.client;
    this.self = this.settings.access.token.startsWith("ghs_") ? null : await octokit.rest.users.getAuthenticated().then(
      ({ data }) => data.login,
      (error) => {
        if (isTransient(error)) throw error;
        return null;
      }
    );
  }
  warnOnce(message) {
    if (!this.warned.has(message)) this.settings.warn(message);
    this.warned.add(message);
  }
  /** Both calls look before they write, so trying again doubles nothing. */
  async attempt(verb, call, patienceMs = PATIENCE_MS) {
    const { clock, signal, retryWaitMs } = this.settings;
    try {
      return await retry(() => this.limit.respect(call, patienceMs), {
        tries: TRIES,
        when: (error) => !signal.aborted && isTransient(error),
        wait: async (error) => isRateLimit(error) || clock.sleep(retryWaitMs / 5, signal)
      });
    } catch (error) {
      const advice = statusOf(error) === 401 ? ` ${EXPIRED}` : "";
      if (!signal.aborted) this.warnOnce(`Could not ${verb} GitHub. ${messageOf(error)}${advice}`);
      return void 0;
    }
  }
};
export {
  GitHubForge
};
