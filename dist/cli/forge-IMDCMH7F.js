import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  NOT_TRIED,
  OUTCOME_WORDS,
  apply,
  askerOf,
  cost,
  dotted,
  duration,
  openQuestions,
  parseCommand,
  patchPath,
  plural,
  progressBar,
  recordOf,
  respond,
  rowsOf,
  stateBranch,
  tasksDone,
  totalUsage,
  workBranch
} from "./chunk-LHBJBQJS.js";
import {
  connect
} from "./chunk-EYWREQDX.js";
import "./chunk-LDBZNNZ7.js";
import {
  isUnaltered,
  mayWrite
} from "./chunk-WSDBNSGL.js";
import "./chunk-2DOOKHHN.js";
import {
  nearest,
  typedFences,
  withoutComments
} from "./chunk-ZY5L7BXP.js";
import {
  ONCE,
  isTransient,
  sameText,
  statusOf
} from "./chunk-HCA7UALH.js";
import {
  checkRules
} from "./chunk-2U447PZO.js";
import {
  code,
  fence,
  fenced,
  head,
  inline,
  oneLine,
  quoted,
  tail
} from "./chunk-TDUDS3HP.js";
import {
  messageOf
} from "./chunk-CWWOJLVN.js";
import "./chunk-JIBVP5R7.js";

// src/report/markers.ts
var BODY_LIMIT = 65e3;
function marker(kind, name, key) {
  const parts = [name, ...key === void 0 ? [] : [key]].map(
    (part) => encodeURIComponent(part).replaceAll("--", "%2D%2D")
  );
  return `<!-- ralph:${kind} ${parts.join(" ")} -->`;
}

// src/report/comments.ts
var MAX_LISTED = 10;
var paragraphs = (...parts) => parts.filter(Boolean).join("\n\n");
var mentions = (state) => state.resume.notify.slice(0, 20).map((login) => `@${login}`).join(" ");
function issueTitle(state) {
  return `Ralph: questions for ${oneLine(state.name, 200)}`;
}
function issueBody(state) {
  return paragraphs(
    `Ralph Runner is working through ${code(state.resume.tasks)} on ${code(workBranch(state.name))}. When it cannot settle something, it asks here and goes on with the other tasks.`,
    "Reply to answer. `/ralph help` lists what else you can say. Only people with write access are heard.",
    mentions(state)
  );
}
function howToAnswer(state, question, url) {
  const { job, patch } = question;
  const { answerable, fixesBranch } = askerOf(state, question);
  if (!answerable) return "No reply is needed: this clears when a run can merge the base.";
  const command = (name) => code(`/ralph ${name} ${job}`);
  const record = recordOf(state, job);
  if (patch && record?.saved) {
    const link = `${url}/blob/${encodeURI(stateBranch(state.name))}/${patchPath(record)}`;
    const steps = `\`git apply\` [the patch](${link}) on ${code(workBranch(state.name))}, push, and say ${command("done")}`;
    return `**To take the change,** ${steps}. Or reply with another way, or ${command("skip")}.`;
  }
  if (fixesBranch) {
    return `**To answer,** reply with a hint, or fix the branch. ${command("skip")} goes on with these checks as advisory.`;
  }
  const allow = record?.failureCode === "guard" ? `${command("allow")}, ` : "";
  return `**To answer,** reply here; start with ${code(job)} if several questions are open. Or say ${allow}${command("retry")} or ${command("skip")}.`;
}
function questionComment(state, question, url) {
  const { job, title, kind, text, tried, runUrl, closed } = question;
  const what = dotted(askerOf(state, question).answerable && inline(job, 40), inline(title, 100));
  const heading = closed ? `\u2705 ${what}` : kind === "decide" ? `\u2753 Decide: ${what}` : `\u26D4 Blocked: ${what}`;
  const ending = closed?.by === void 0 ? closed && inline(closed.text) : `**${inline(closed.by)}** answered:

${quoted(closed.text, 2e3)}`;
  return paragraphs(
    `### ${heading}`,
    quoted(text, 4e3),
    tried && `<details><summary>What was tried</summary>

${fenced(tried, 5e3)}

</details>`,
    ending ?? howToAnswer(state, question, url),
    runUrl && `<sub>[The run](${runUrl})</sub>`
  );
}
function listed(lines) {
  const more = lines.length - MAX_LISTED;
  return [...lines.slice(0, MAX_LISTED), ...more > 0 ? [`and ${more} more`] : []].map((line2) => `- ${line2}`).join("\n");
}
function digestComment(state, run, issue) {
  const landed = state.jobs.filter((job) => job.commit && run.landed.includes(job.id));
  const concern = ({ checks, flags }) => flags[0] ?? (checks.length === 0 ? "unverified" : void 0);
  const lines = [...landed.filter(concern), ...landed.filter((job) => !concern(job))].map((job) => {
    const note = concern(job);
    return `**${inline(job.id, 40)}** ${inline(job.title, 80)}${note ? ` (\u26A0\uFE0F ${inline(note, 80)})` : ""}`;
  });
  const questions = openQuestions(state).map(
    (asked) => `**${inline(asked.job, 40)}** ${inline(asked.text.split("\n", 1)[0] ?? "", 140)}`
  );
  const flakes = [...new Set(run.flakes)].map(
    (name) => `${code(name, 100)}: ${plural(run.flakes.filter((other) => other === name).length, "time")}`
  );
  const time = run.endedAt !== void 0 && duration(run.endedAt - run.startedAt);
  return paragraphs(
    `### ${dotted(run.outcome && OUTCOME_WORDS[run.outcome], tasksDone(state))}`,
    run.detail && inline(run.detail, 600),
    questions.length > 0 && `**Questions**${issue === void 0 ? "" : ` in #${issue}`}
${listed(questions)}`,
    lines.length > 0 && `**Landed in this run**
${listed(lines)}`,
    flakes.length > 0 && `**Flaky checks,** which failed and then passed on the same files
${listed(flakes)}`,
    `<sub>${dotted(plural(run.iterations, "iteration"), time, cost(run.usage), run.url && `[The run](${run.url})`)}</sub>`,
    mentions(state)
  );
}

// src/github/objects/issue.ts
async function list(cache, state, filter) {
  const { octokit, repo } = cache.client;
  const issues = await octokit.paginate(octokit.rest.issues.listForRepo, { ...repo, ...filter, per_page: 100 });
  const mark = marker("issue", state.name);
  return issues.filter(
    ({ pull_request, user, body }) => !pull_request && cache.isOurs(state, { author: user?.login ?? "", body: body ?? "" }, mark)
  ).map((issue) => issue.number).sort((a, b) => a - b);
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
    if (number !== state.github.issue || ![404, 410].includes(statusOf(error) ?? 0)) throw error;
    cache.issue = void 0;
    return readIssue(cache, { ...state, github: { ...state.github, issue: void 0 } });
  }
}

// src/github/objects/posts.ts
var keyOf = ({ kind, id }) => `${kind}-${id}`;
function postOf(kind, data, place, created, updated = created) {
  const { user } = data;
  const times = { createdAt: Date.parse(created), updatedAt: Date.parse(updated) };
  const author = { author: user?.login ?? "", byBot: user?.type !== "User" };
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
      const line2 = {
        review: data.pull_request_review_id === null ? null : Number(data.pull_request_review_id),
        path: data.path,
        hunk: data.diff_hunk
      };
      return { ...postOf("thread", data, place, data.created_at, data.updated_at), line: line2 };
    });
  }
};
function merged(known, found) {
  return [...new Map([...known, ...found].map((post) => [post.id, post])).values()].sort((a, b) => a.id - b.id);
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
function line({ id, title, state, waitsFor, record }, url) {
  const [icon, note] = LOOK[state];
  const short = record?.commit?.slice(0, 7);
  const commit = short && (url ? `[\`${short}\`](${url}/commit/${record?.commit})` : `\`${short}\``);
  const names = record?.checks ?? [];
  const passed = names.length === 1 && names.join().length <= 20 ? inline(names.join()) : `${names.length} passed`;
  const checks = short && (names.length > 0 ? passed : "**unverified**");
  const flags = record?.flags.slice(0, 3).map((flag) => `\u26A0\uFE0F ${inline(flag, 120)}`) ?? [];
  const waits = state === "waiting" && `after ${inline(waitsFor.join(", "), 60)}`;
  const task = [
    `${icon} **${inline(id, 40)}** ${inline(title, 100)}`,
    note,
    waits,
    record?.proof && proofNote(record.proof),
    ...flags
  ].filter(Boolean).join("<br>");
  const cells = [task, commit, checks, record?.attempts, record && cost(record.usage)];
  return `| ${cells.map((cell) => cell || "").join(" | ")} |`;
}
function inView(rows) {
  if (rows.length <= MAX_IN_VIEW) return new Set(rows);
  const stuck = rows.filter((row) => row.state === "decide" || row.state === "blocked");
  const flagged = rows.filter(({ record }) => record?.flags.length || record?.proof?.oldTests === "fail");
  const landed = rows.filter((row) => row.record?.commit);
  const next = rows.filter((row) => row.state === "open");
  return /* @__PURE__ */ new Set([...stuck.slice(0, 10), ...flagged.slice(-5), ...landed.slice(-7), ...next.slice(0, 3)]);
}
function taskTable(rows, url, room) {
  const near = inView(rows);
  const lines = /* @__PURE__ */ new Map();
  const rest = rows.filter((row) => !near.has(row));
  const byInterest = [...near, ...rest.filter((row) => row.record).reverse(), ...rest.filter((row) => !row.record)];
  let left = room - 2 * HEADER.length - 200;
  for (const row of byInterest) {
    const text = line(row, url);
    left -= text.length + 1;
    if (left < 0) break;
    lines.set(row, text);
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

// src/github/objects/pull-request.ts
function pullOf(data) {
  const status = data.state === "open" ? "open" : data.merged_at ? "merged" : "closed";
  const { number, node_id: nodeId, html_url: url } = data;
  const counts = { comments: data.comments, threads: data.review_comments };
  return {
    number,
    nodeId,
    url,
    status,
    draft: data.draft ?? false,
    head: data.head.sha,
    body: data.body ?? "",
    counts
  };
}
async function findPull({ octokit, repo }, state, known) {
  if (known !== void 0) {
    const pull = pullOf((await octokit.rest.pulls.get({ ...repo, pull_number: known })).data);
    if (pull.status === "open" || known > state.github.retired) return pull;
  }
  const branch = workBranch(state.name);
  const { data } = await octokit.rest.pulls.list({
    ...repo,
    head: `${repo.owner}:${branch}`,
    state: "all",
    per_page: 100
  });
  const ours = data.filter(({ head: head2, base }) => head2.ref === branch && head2.repo?.id === base.repo.id).sort((a, b) => a.number - b.number);
  const sinceStart = (closedAt) => Date.parse(closedAt ?? "") + 1e3 > state.createdAt;
  const found = ours.find((pull) => pull.state === "open") ?? ours.findLast((pull) => pull.number > state.github.retired && sinceStart(pull.closed_at));
  return found && pullOf(found);
}
function bodyWith(body, state, url) {
  const [open, close] = [marker("section", state.name), marker("end", state.name)];
  const from = body.indexOf(open);
  const to = body.indexOf(close, from);
  const whole = from >= 0 && to >= 0;
  const before = whole ? body.slice(0, from) : body.replace(open, "").replace(/(?<=.)$/s, "\n\n");
  const after = whole ? body.slice(to + close.length) : "";
  const room = BODY_LIMIT - before.length - after.length - open.length - close.length - 4;
  const section = pullSection(state, url, room);
  return section.length > room ? body : `${before}${open}
${section}

${close}${after}`;
}
async function openPull(client, state) {
  const { octokit, repo, url } = client;
  const { base } = state.resume;
  const head2 = workBranch(state.name);
  const create = async (draft) => {
    const fields = { title: pullTitle(state), body: bodyWith("", state, url), head: head2, base, draft };
    return pullOf((await octokit.rest.pulls.create({ ...repo, ...fields, ...ONCE })).data);
  };
  try {
    return await create(true);
  } catch (error) {
    if (/draft pull requests are not supported/i.test(messageOf(error))) return create(false);
    if (statusOf(error) === 403 && !isTransient(error)) {
      const fix = /not permitted to create/i.test(messageOf(error)) ? 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General' : "Give the job `pull-requests: write`";
      const link = `${url}/compare/${encodeURI(base)}...${encodeURI(head2)}?expand=1`;
      throw new Error(
        `The work is pushed, but GitHub refused to open the pull request. ${fix}, or open it yourself: ${link}
${messageOf(error)}`
      );
    }
    const existing = await findPull(client, state, void 0);
    if (existing?.status === "open") return existing;
    throw error;
  }
}
async function updatePull({ octokit, repo, url }, state, pull) {
  const body = bodyWith(pull.body, state, url);
  if (sameText(body, pull.body)) return;
  await octokit.rest.pulls.update({ ...repo, pull_number: pull.number, body });
}
async function markReady({ octokit }, pull) {
  await octokit.graphql(
    "mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { pullRequest { isDraft } } }",
    { id: pull.nodeId }
  );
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
  const text = body.replace(/\r\n?/g, "\n").replace(/[\u200b\u2060\ufeff]/g, "").replace(/[\u00a0\u202f]/g, " ");
  return withoutComments(text).trim();
}
function attribution(line2, next) {
  const isOne = (text) => text.length < 300 && /[:：]\s*$/.test(text) && (TIME.test(text) || /\b20\d\d\b/.test(text)) && SENDER.test(text);
  if (isOne(line2)) return 1;
  return TIME.test(line2) && !isOne(next) && !QUOTE.test(next) && isOne(`${line2} ${next}`) ? 2 : 0;
}
function ownParts(body) {
  const text = visibleText(body);
  const lines = text.split("\n");
  const parts = [];
  const fenceEnds = new Map(typedFences(text).map(({ line: line2, nextLine }) => [line2, nextLine]));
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
  const answer = missedCommand(plain) ?? parseCommand(`answer ${plain}`);
  const aside = parsed.some(({ kind }) => kind !== "resume");
  return [answer.kind === "answer" ? { ...answer, among, aside } : answer, ...parsed];
}

// src/github/inbox/reviews.ts
var FIX = /^fix(?![\w-])[:,.!]*\s*/i;
var isFix = (words) => FIX.test(words);
function reviewText({ body }) {
  const { plain, commands } = readReplyText(body);
  if (commands.length === 0) return visibleText(body);
  return [plain, ...commands.filter(isFix).map((words) => words.replace(FIX, ""))].filter(Boolean).join("\n\n");
}
function withHunk({ line: line2 }, text) {
  return `In ${line2?.path}, at the end of this hunk:
${fence(tail(line2?.hunk ?? "", 1500))}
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
async function readPull(cache, state) {
  const known = cache.pull?.number ?? state.github.pull;
  if (known === void 0 && !state.jobs.some((job) => job.commit)) return void 0;
  cache.pull = await findPull(cache.client, state, known);
  const number = cache.pull?.number ?? known;
  if (number === void 0) return void 0;
  const discussion = cache.discussion(number);
  const reviewsSeen = discussion.reviews.length;
  await discussion.readReviews();
  if (cache.pull?.counts.threads !== discussion.threads.length || discussion.reviews.length !== reviewsSeen)
    await discussion.readThreads();
  const others = [
    ...cache.issue === void 0 ? [] : cache.discussion(cache.issue).comments,
    ...discussion.reviews,
    ...discussion.threads
  ];
  const moves = others.some((post) => post.updatedAt > (state.github.readTo ?? 0));
  if (state.resume.reporter !== "app" || moves || cache.pull?.counts.comments !== discussion.comments.length)
    await discussion.readComments();
  return discussion;
}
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
  const pull = await readPull(cache, before);
  const posts = [
    ...issue === void 0 ? [] : cache.discussion(issue).comments,
    ...pull ? [...pull.comments, ...pull.reviews, ...pull.threads] : []
  ].sort((a, b) => a.createdAt - b.createdAt || a.id - b.id);
  const consumed = new Set(before.consumed);
  const horizon = (before.github.readTo ?? before.createdAt) - OVERLAP_MS;
  const appearedAt = (post) => Math.max(post.updatedAt, pull?.reviews.find((review) => review.id === post.line?.review)?.createdAt ?? 0);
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
    if (post.kind === "review" && pull)
      reply.commands = reviewCommands(post, await unaltered(cache, inlineComments(pull, post)));
    pending.push({ post, reply, response: respond(state, reply) });
    state = apply(state, { type: "reply", reply });
  }
  return { pending, posts };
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
  constructor(client, isPartner) {
    this.client = client;
    this.isPartner = isPartner;
  }
  client;
  isPartner;
  pull;
  issue;
  doubleIssues = [];
  /** Posts that are not for the runner, or not from a maintainer, as they stood when we decided that. */
  dismissed = /* @__PURE__ */ new Set();
  /** Who GitHub says made our writes. */
  authors = /* @__PURE__ */ new Set();
  discussions = /* @__PURE__ */ new Map();
  discussion(number) {
    const discussion = this.discussions.get(number) ?? new Discussion(this.client, number);
    this.discussions.set(number, discussion);
    return discussion;
  }
  /** Whether the runner or the App wrote this, and began it with the marker. Anyone else's marker is just text. */
  isOurs(state, { author, body }, marker2) {
    if (!body.startsWith(marker2)) return false;
    if (marker2.startsWith("<!-- ralph:notice ") && author.endsWith("[bot]")) return true;
    return author === ACTIONS_BOT || state.github.writers.includes(author) || this.authors.has(author) || this.isPartner(author);
  }
};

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
function unlessGone(error) {
  if (statusOf(error) !== 404) throw error;
}

// src/github/sync.ts
async function syncPull(cache, state) {
  const hasWork = state.jobs.some((job) => job.commit);
  if (!hasWork && (cache.pull?.number ?? state.github.pull) === void 0) return;
  cache.pull = await findPull(cache.client, state, cache.pull?.number ?? state.github.pull);
  if (hasWork && state.paused === void 0 && state.github.merged === void 0)
    cache.pull ??= await openPull(cache.client, state);
  if (cache.pull?.status === "open") await updatePull(cache.client, state, cache.pull);
}
async function syncQuestions(cache, state, comments) {
  const unread = cache.issue === void 0 || cache.discussion(cache.issue).comments.length === 0;
  const found = await (unread ? readIssue : findIssue)(cache, state);
  if (found === void 0 && openQuestions(state).length === 0) return;
  const place = { number: found ?? await openIssue(cache, state) };
  await closeDoubles(cache);
  for (const question of state.questions) {
    const mark = marker("question", state.name, question.key);
    const text = questionComment(state, question, cache.client.url);
    const posted = await comments.find(place, mark);
    if (posted) await comments.update(posted, mark, text);
    else if (!question.closed) {
      if (found !== void 0) await setIssueState(cache, found, "open");
      await comments.post(place, mark, text);
    }
  }
}
async function syncNotices(state, comments) {
  for (const { key, place, text } of state.notices)
    await comments.postOnce(place, marker("notice", state.name, key), text).catch((error) => {
      if (statusOf(error) !== 404 && statusOf(error) !== 410) throw error;
    });
}
async function syncEnding(cache, state, comments) {
  const { run } = state;
  if (run?.endedAt === void 0 || run.iterations === 0 && run.landed.length === 0) return;
  const { pull, issue } = cache;
  const number = pull?.number ?? issue;
  if (number === void 0) return;
  const mark = marker("digest", state.name, run.id);
  if (await comments.find({ number }, mark)) return;
  if (pull?.status === "open" && pull.draft) await markReady(cache.client, pull);
  if (issue !== void 0 && run.outcome === "complete" && openQuestions(state).length === 0)
    await setIssueState(cache, issue, "closed");
  await comments.post({ number }, mark, digestComment(state, run, issue));
}
async function sync(cache, state, scope = "everything") {
  if (scope === "nothing") return;
  if (scope === "progress") return syncPull(cache, state);
  const comments = new Comments(cache, state);
  const failures = [];
  for (const step of [
    () => syncPull(cache, state),
    () => syncQuestions(cache, state, comments),
    () => syncNotices(state, comments)
  ]) {
    await step().catch((error) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
  await syncEnding(cache, state, comments);
}

// src/github/forge.ts
function pullEvents(pull, state) {
  if (!pull) return [];
  const retired = pull.number <= state.github.retired;
  if (pull.status === "open") return retired ? [{ type: "pull-reopened", number: pull.number }] : [];
  if (retired) return [];
  const { number, head: head2 } = pull;
  return [pull.status === "merged" ? { type: "pull-merged", number, head: head2 } : { type: "pull-closed", number }];
}
var TRIES = 3;
var POLLS_FOR_APP = 6;
var GitHubForge = class {
  constructor(settings) {
    this.settings = settings;
    const { access, app, retryWaitMs } = settings;
    const client = connect(access, { retryWaitMs, signal: settings.signal, mayWrite: () => this.mayWrite });
    const isApp = (login) => app === true ? login.endsWith("[bot]") : login === app;
    this.cache = new GitHubCache(client, (login) => login === this.self || isApp(login));
  }
  settings;
  cache;
  warned = /* @__PURE__ */ new Set();
  /** The token's owner; null for a token of Actions or of an App. */
  self;
  mayWrite = true;
  get links() {
    const { pull, issue, client } = this.cache;
    return { pullRequestUrl: pull?.url, issueUrl: issue === void 0 ? void 0 : `${client.url}/issues/${issue}` };
  }
  async pendingEvents(state) {
    const inbox = await this.attempt("read replies on", async () => {
      await this.identify();
      return readReplies(this.cache, state);
    });
    const { pull, issue, authors } = this.cache;
    const github = {
      ...state.github,
      issue: issue ?? state.github.issue,
      pull: pull?.number ?? state.github.pull,
      writers: [.../* @__PURE__ */ new Set([...state.github.writers, ...authors, ...this.self ? [this.self] : []])],
      readTo: inbox?.posts.reduce(
        (latest, post) => Math.max(latest, post.updatedAt),
        state.github.readTo ?? state.createdAt
      ) ?? state.github.readTo
    };
    const { retired: _, merged: __, ...found } = github;
    return [
      { type: "found", github: found },
      ...pullEvents(pull, state),
      ...(inbox?.pending ?? []).map(({ reply }) => ({ type: "reply", reply }))
    ];
  }
  /** Starts the next run. The state holds the iterations too, for a workflow that has no such input. */
  async dispatch({ resume: { workflow = "", ref = "" } }, iterations) {
    const { octokit, repo } = this.cache.client;
    const start = (inputs) => octokit.rest.actions.createWorkflowDispatch({ ...repo, workflow_id: workflow, ref, inputs, ...ONCE });
    await start({ iterations: String(iterations) }).catch((error) => statusOf(error) === 422 ? start({}) : Promise.reject(error)).catch((error) => {
      const fix = "`continue` needs a `workflow_dispatch` trigger and `actions: write`.";
      this.settings.warn(`Could not start the next run: ${messageOf(error)} ${fix}`);
    });
  }
  checkRules(branch) {
    return checkRules(this.cache.client, branch);
  }
  async sync(state) {
    if (this.settings.writes && !this.settings.app) await this.attempt("update", () => sync(this.cache, state));
  }
  /** The last `sync` of a run. With the App, it does only what the App has not done in good time. */
  async finish(state) {
    const { app, writes, clock, retryWaitMs, signal } = this.settings;
    if (!writes) return;
    for (let poll = 0; app && poll < POLLS_FOR_APP && !signal.aborted; poll++) {
      this.mayWrite = false;
      const synced = await readIssue(this.cache, state).then(() => sync(this.cache, state)).then(
        () => true,
        () => false
      );
      this.mayWrite = true;
      if (synced) return;
      await clock.sleep(retryWaitMs / 2, signal);
    }
    await this.attempt("update", () => sync(this.cache, state));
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
  /** Both calls look before they write, so trying again doubles nothing. */
  async attempt(verb, call) {
    const { clock, signal, retryWaitMs, warn } = this.settings;
    for (let tries = 1; ; tries++) {
      try {
        return await call();
      } catch (error) {
        if (signal.aborted) return void 0;
        if (tries < TRIES && isTransient(error)) {
          await clock.sleep(retryWaitMs / 5, signal);
          continue;
        }
        const message = `Could not ${verb} GitHub. ${messageOf(error)}`;
        if (!this.warned.has(message)) warn(message);
        this.warned.add(message);
        return void 0;
      }
    }
  }
};
export {
  GitHubForge
};
