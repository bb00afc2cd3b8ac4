export const id = 584;
export const ids = [584,490];
export const modules = {

/***/ 3720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ mayWrite),
/* harmony export */   N: () => (/* binding */ isUnaltered)
/* harmony export */ });
/* harmony import */ var _hub_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5554);

const EDITOR = "query($id: ID!) { node(id: $id) { ... on Comment { lastEditedAt editor { login } } } }";
/** By the API: `author_association` also calls read-only members MEMBER, and private ones NONE. */
async function mayWrite({ octokit, repo }, username) {
    try {
        const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
        return data.permission === "admin" || data.permission === "write";
    }
    catch (error) {
        if ((0,_hub_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) === 404)
            return false;
        throw error;
    }
}
/** Whether the text is still its author's own. */
async function isUnaltered({ octokit }, post) {
    try {
        const { node } = await octokit.graphql(EDITOR, { id: post.nodeId });
        return node !== null && (node.editor ? node.editor.login === post.author : !node.lastEditedAt);
    }
    catch (error) {
        // REST already shows that a comment was never edited. It cannot show that of a review.
        if (post.kind === "review" || post.updatedAt !== post.createdAt)
            throw error;
        return true;
    }
}


/***/ }),

/***/ 490:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9988);
/* harmony import */ var _hub_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5554);




const REQUEST_TIMEOUT_MS = 20_000;
/** A longer rate limit is not worth holding the loop up for: the next `sync` catches up. */
const LONGEST_WAIT_SECONDS = 20;
function connect(access, { retryWaitMs, signal, mayWrite }) {
    const [owner = "", repo = ""] = access.repository.split("/");
    const waitBriefly = (seconds, _request, _octokit, retries) => retries < 1 && seconds <= LONGEST_WAIT_SECONDS;
    const quiet = () => { };
    const octokit = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_1__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_2__/* .retry */ .L, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_3__/* .throttling */ .A, _hub_js__WEBPACK_IMPORTED_MODULE_0__/* .ownRetryCount */ .Cj))({
        auth: access.token,
        baseUrl: access.apiUrl,
        userAgent: "ralph-runner",
        log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
        retry: { retries: 2, retryAfterBaseValue: Math.min(1000, retryWaitMs / 10) },
        throttle: { onRateLimit: waitBriefly, onSecondaryRateLimit: waitBriefly },
        request: {
            fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.any([signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]) }),
        },
    });
    octokit.hook.before("request", ({ method, url }) => {
        if (method !== "GET" && !mayWrite())
            throw new Error(`Not sent: ${method} ${url}`);
    });
    return { octokit, repo: { owner, repo }, url: `${access.serverUrl}/${access.repository}` };
}


/***/ }),

/***/ 6584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GitHubForge: () => (/* binding */ GitHubForge)
});

// EXTERNAL MODULE: ./lib/dist/src/core/outcome.js
var outcome = __webpack_require__(8109);
// EXTERNAL MODULE: ./lib/dist/src/github/client.js
var client = __webpack_require__(490);
// EXTERNAL MODULE: ./lib/dist/src/github/hub.js
var github_hub = __webpack_require__(5554);
// EXTERNAL MODULE: ./lib/dist/src/core/apply.js + 1 modules
var apply = __webpack_require__(6346);
// EXTERNAL MODULE: ./lib/dist/src/core/respond.js
var respond = __webpack_require__(5140);
;// CONCATENATED MODULE: ./lib/dist/src/report/markers.js
/** GitHub refuses a body of more than 65,536 characters. */
const BODY_LIMIT = 65_000;
/** A hidden comment by which the runner knows its own text. A stored format. */
function marker(kind, name, key) {
    const parts = [name, ...(key === undefined ? [] : [key])].map((part) => encodeURIComponent(part).replaceAll("--", "%2D%2D"));
    return `<!-- ralph:${kind} ${parts.join(" ")} -->`;
}
/** The loop that an issue's or a pull request's body says it belongs to. Anyone can write that, so it is only a hint. */
function nameInMarker(body) {
    try {
        return decodeURIComponent(/<!-- ralph:(?:issue|section) (\S+) -->/.exec(body)?.[1] ?? "") || undefined;
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./lib/dist/src/github/authority.js
var authority = __webpack_require__(3720);
// EXTERNAL MODULE: ./lib/dist/src/core/state.js
var core_state = __webpack_require__(5904);
// EXTERNAL MODULE: ./lib/dist/src/core/untrusted.js
var untrusted = __webpack_require__(4851);
// EXTERNAL MODULE: ./lib/dist/src/report/figures.js
var figures = __webpack_require__(3553);
// EXTERNAL MODULE: ./lib/dist/src/report/result.js
var result = __webpack_require__(1963);
;// CONCATENATED MODULE: ./lib/dist/src/report/comments.js




const MOST_LISTED = 10;
const paragraphs = (...parts) => parts.filter(Boolean).join("\n\n");
const mentions = (state) => state.resume.notify
    .slice(0, 20)
    .map((login) => `@${login}`)
    .join(" ");
function issueTitle(state) {
    return `Ralph: questions for ${(0,untrusted/* oneLine */.TN)(state.name, 200)}`;
}
function issueBody(state) {
    return paragraphs(`Ralph Runner is working through ${(0,untrusted/* code */.aY)(state.resume.tasks)} on ${(0,untrusted/* code */.aY)((0,core_state/* workBranch */.gN)(state.name))}. When it cannot settle something, it asks here and goes on with the other tasks.`, "Reply to answer. `/ralph help` lists what else you can say. Only people with write access are heard.", mentions(state));
}
function howToAnswer(state, { job, patch }, url) {
    if (job === core_state/* BASE_QUESTION */.pq)
        return "No reply is needed: this clears when a run can merge the base.";
    const command = (name) => (0,untrusted/* code */.aY)(`/ralph ${name} ${job}`);
    const record = (0,core_state/* recordOf */.zv)(state, job);
    if (patch && record?.saved) {
        const link = `${url}/blob/${encodeURI((0,core_state/* stateBranch */.GJ)(state.name))}/${(0,core_state/* patchPath */.gq)(record)}`;
        const steps = `\`git apply\` [the patch](${link}) on ${(0,untrusted/* code */.aY)((0,core_state/* workBranch */.gN)(state.name))}, push, and say ${command("done")}`;
        return `**To take the change,** ${steps}. Or reply with another way, or ${command("skip")}.`;
    }
    if (record?.request?.kind === "repair") {
        return `**To answer,** reply with a hint, or mend the branch. ${command("skip")} goes on with these checks as advisory.`;
    }
    const allow = record?.failure?.startsWith("A guard") ? `${command("allow")}, ` : "";
    return `**To answer,** reply here; start with ${(0,untrusted/* code */.aY)(job)} if several questions are open. Or say ${allow}${command("retry")} or ${command("skip")}.`;
}
function questionComment(state, question, url) {
    const { job, title, kind, text, tried, runUrl, closed } = question;
    const what = job === core_state/* BASE_QUESTION */.pq ? (0,untrusted/* inline */.mG)(title, 100) : `${(0,untrusted/* inline */.mG)(job, 40)} · ${(0,untrusted/* inline */.mG)(title, 100)}`;
    const heading = closed ? `✅ ${what}` : kind === "decide" ? `❓ Decide: ${what}` : `⛔ Blocked: ${what}`;
    const ending = closed?.by === undefined
        ? closed && (0,untrusted/* inline */.mG)(closed.text)
        : `**${(0,untrusted/* inline */.mG)(closed.by)}** answered:\n\n${(0,untrusted/* quoted */.TL)(closed.text, 2000)}`;
    return paragraphs(`### ${heading}`, (0,untrusted/* quoted */.TL)(text, 4000), tried && `<details><summary>What was tried</summary>\n\n${(0,untrusted/* fenced */.OF)(tried, 5000)}\n\n</details>`, ending ?? howToAnswer(state, question, url), runUrl && `<sub>[The run](${runUrl})</sub>`);
}
function listed(lines) {
    const more = lines.length - MOST_LISTED;
    return [...lines.slice(0, MOST_LISTED), ...(more > 0 ? [`and ${more} more`] : [])]
        .map((line) => `- ${line}`)
        .join("\n");
}
/** What a maintainer reads first in the morning. */
function digestComment(state, run, issue) {
    const landed = state.jobs.filter((job) => job.commit && run.landed.includes(job.id));
    const concern = ({ checks, flags }) => flags[0] ?? (checks.length === 0 ? "unverified" : undefined);
    const lines = [...landed.filter(concern), ...landed.filter((job) => !concern(job))].map((job) => {
        const note = concern(job);
        return `**${(0,untrusted/* inline */.mG)(job.id, 40)}** ${(0,untrusted/* inline */.mG)(job.title, 80)}${note ? ` (⚠️ ${(0,untrusted/* inline */.mG)(note, 80)})` : ""}`;
    });
    const questions = (0,core_state/* openQuestions */.qd)(state).map((asked) => `**${(0,untrusted/* inline */.mG)(asked.job, 40)}** ${(0,untrusted/* inline */.mG)(asked.text.split("\n", 1)[0] ?? "", 140)}`);
    const time = run.endedAt !== undefined && (0,figures/* duration */.p0)(run.endedAt - run.startedAt);
    return paragraphs(`### ${(0,figures/* dotted */.Bs)(run.outcome && result/* OUTCOME_WORDS */.nx[run.outcome], (0,figures/* tasksDone */.Fc)(state))}`, run.detail && (0,untrusted/* inline */.mG)(run.detail, 600), questions.length > 0 && `**Questions**${issue === undefined ? "" : ` in #${issue}`}\n${listed(questions)}`, lines.length > 0 && `**Landed in this run**\n${listed(lines)}`, `<sub>${(0,figures/* dotted */.Bs)((0,figures/* plural */.LS)(run.iterations, "iteration"), time, (0,figures/* cost */.y)(run.usage), run.url && `[The run](${run.url})`)}</sub>`, mentions(state));
}

;// CONCATENATED MODULE: ./lib/dist/src/github/issue.js



/** The numbers of the loop's tracking issues, oldest first. */
async function list(view, state, filter) {
    const { octokit, repo } = view.hub;
    const issues = await octokit.paginate(octokit.rest.issues.listForRepo, { ...repo, ...filter, per_page: 100 });
    const mark = marker("issue", state.name);
    return issues
        .filter(({ pull_request, user, body }) => !pull_request && view.isOurs(state, { author: user?.login ?? "", body: body ?? "" }, mark))
        .map((issue) => issue.number)
        .sort((a, b) => a - b);
}
/** There is none before the first question. */
async function findIssue(view, state) {
    view.issue ??= state.github.issue;
    if (view.issue !== undefined || state.questions.length === 0)
        return view.issue;
    const since = new Date(state.createdAt - 60_000).toISOString();
    view.issue = (await oldestOpen(view, state)) ?? (await list(view, state, { state: "closed", since }))[0];
    return view.issue;
}
async function oldestOpen(view, state) {
    const [oldest, ...doubles] = await list(view, state, { state: "open" });
    view.doubleIssues = doubles;
    return oldest;
}
/** Closes the newer issues that the last search came across. */
async function closeDoubles(view) {
    const { octokit, repo } = view.hub;
    for (const issue_number of view.doubleIssues) {
        const body = `Replaced by #${view.issue}.`;
        await octokit.rest.issues.update({ ...repo, issue_number, state: "closed", state_reason: "not_planned", body });
    }
    view.doubleIssues = [];
}
async function openIssue(view, state) {
    const { octokit, repo } = view.hub;
    const body = `${marker("issue", state.name)}\n${issueBody(state)}`;
    const { data } = await octokit.rest.issues.create({ ...repo, title: issueTitle(state), body, ...github_hub/* ONCE */.ET });
    if (data.user)
        view.authors.add(data.user.login);
    // The App and the Action may have done this at the same moment. Each then keeps the older.
    view.issue = (await oldestOpen(view, state)) ?? data.number;
    return view.issue;
}
async function setIssueState(view, issue_number, state) {
    const { octokit, repo } = view.hub;
    const { data } = await octokit.rest.issues.get({ ...repo, issue_number });
    if (data.state !== state)
        await octokit.rest.issues.update({ ...repo, issue_number, state });
}
/** Reads the issue's comments. An issue that was deleted is forgotten, so that the next question opens another. */
async function readIssue(view, state) {
    const number = await findIssue(view, state);
    if (number === undefined)
        return undefined;
    try {
        await view.discussion(number).readComments();
        return number;
    }
    catch (error) {
        if (number !== state.github.issue || ![404, 410].includes((0,github_hub/* statusOf */.c2)(error) ?? 0))
            throw error;
        view.issue = undefined;
        return readIssue(view, { ...state, github: { ...state.github, issue: undefined } });
    }
}

;// CONCATENATED MODULE: ./lib/dist/src/github/posts.js
const keyOf = ({ kind, id }) => `${kind}-${id}`;
function postOf(kind, data, place, created, updated = created) {
    const { user } = data;
    const times = { createdAt: Date.parse(created), updatedAt: Date.parse(updated) };
    const author = { author: user?.login ?? "", byBot: user?.type !== "User" };
    return { kind, id: Number(data.id), nodeId: data.node_id, place, body: data.body ?? "", ...author, ...times };
}
const PAGE = 100;
/** What is written under one issue or pull request. Reading it again costs the same however long it is. */
class Discussion {
    hub;
    number;
    comments = [];
    reviews = [];
    threads = [];
    since;
    reviewPage = 1;
    constructor(hub, number) {
        this.hub = hub;
        this.number = number;
    }
    async readComments() {
        const { octokit, repo } = this.hub;
        const query = { ...repo, issue_number: this.number, per_page: PAGE, ...(this.since ? { since: this.since } : {}) };
        const found = await octokit.paginate(octokit.rest.issues.listComments, query);
        const place = { number: this.number };
        this.comments = merged(this.comments, found.map((data) => postOf("comment", data, place, data.created_at, data.updated_at)));
        // Only what a list returned moves this on: a comment of our own may be newer than one that we have not seen.
        this.since =
            found
                .map((data) => data.updated_at)
                .sort()
                .at(-1) ?? this.since;
    }
    /** Reviews cannot be asked for by time, so the last page is read again. */
    async readReviews() {
        const { octokit, repo } = this.hub;
        for (;; this.reviewPage++) {
            const { data } = await octokit.rest.pulls.listReviews({
                ...repo,
                pull_number: this.number,
                per_page: PAGE,
                page: this.reviewPage,
            });
            const submitted = data.flatMap((review) => {
                if (!review.submitted_at)
                    return [];
                const post = postOf("review", review, { number: this.number }, review.submitted_at);
                return [{ ...post, requestsChanges: review.state === "CHANGES_REQUESTED" }];
            });
            this.reviews = merged(this.reviews, submitted);
            if (data.length < PAGE)
                return;
        }
    }
    /** Read whole, because a review's comments carry the time when they were drafted, not when they appeared. */
    async readThreads() {
        const { octokit, repo } = this.hub;
        const found = await octokit.paginate(octokit.rest.pulls.listReviewComments, {
            ...repo,
            pull_number: this.number,
            per_page: PAGE,
        });
        this.threads = found.map((data) => {
            const place = { number: this.number, thread: Number(data.in_reply_to_id ?? data.id) };
            const line = {
                review: data.pull_request_review_id === null ? null : Number(data.pull_request_review_id),
                path: data.path,
                hunk: data.diff_hunk,
            };
            return { ...postOf("thread", data, place, data.created_at, data.updated_at), line };
        });
    }
}
function merged(known, found) {
    return [...new Map([...known, ...found].map((post) => [post.id, post])).values()].sort((a, b) => a.id - b.id);
}

// EXTERNAL MODULE: ./lib/dist/src/report/rows.js
var rows = __webpack_require__(8887);
;// CONCATENATED MODULE: ./lib/dist/src/report/task-table.js


const HEADER = "| Task | Commit | Checks | Attempts | Cost |\n|---|---|---|--:|--:|";
const LOOK = {
    done: ["✅", ""],
    decide: ["❓", "**needs a decision**"],
    blocked: ["⛔", "**blocked**"],
    skipped: ["⏭️", "skipped"],
    deferred: ["💤", "deferred"],
    waiting: ["⬜", ""],
    open: ["⬜", ""],
};
/** A longer table is more than anyone reads. */
const MOST_IN_VIEW = 25;
function line({ id, title, state, waitsFor, record }, url) {
    const [icon, note] = LOOK[state];
    const short = record?.commit?.slice(0, 7);
    const commit = short && (url ? `[\`${short}\`](${url}/commit/${record?.commit})` : `\`${short}\``);
    const names = record?.checks ?? [];
    const passed = names.length === 1 && names.join().length <= 20 ? (0,untrusted/* inline */.mG)(names.join()) : `${names.length} passed`;
    const checks = short && (names.length > 0 ? passed : "**unverified**");
    const flags = record?.flags.slice(0, 3).map((flag) => `⚠️ ${(0,untrusted/* inline */.mG)(flag, 120)}`) ?? [];
    const waits = state === "waiting" && `after ${(0,untrusted/* inline */.mG)(waitsFor.join(", "), 60)}`;
    // Notes go under the title, because a sixth column leaves the title no room.
    const task = [`${icon} **${(0,untrusted/* inline */.mG)(id, 40)}** ${(0,untrusted/* inline */.mG)(title, 100)}`, note, waits, ...flags]
        .filter(Boolean)
        .join("<br>");
    const cells = [task, commit, checks, record?.attempts, record && (0,figures/* cost */.y)(record.usage)];
    return `| ${cells.map((cell) => cell || "").join(" | ")} |`;
}
/** What needs a person, what just landed, and what is next. */
function inView(rows) {
    if (rows.length <= MOST_IN_VIEW)
        return new Set(rows);
    const stuck = rows.filter((row) => row.state === "decide" || row.state === "blocked");
    const flagged = rows.filter((row) => row.record?.flags.length);
    const landed = rows.filter((row) => row.record?.commit);
    const next = rows.filter((row) => row.state === "open");
    return new Set([...stuck.slice(0, 10), ...flagged.slice(-5), ...landed.slice(-7), ...next.slice(0, 3)]);
}
/** A row for each task, within `room` characters where that is possible: the oldest and the furthest off go first. */
function taskTable(rows, url, room) {
    const near = inView(rows);
    const lines = new Map();
    const rest = rows.filter((row) => !near.has(row));
    const byInterest = [...near, ...rest.filter((row) => row.record).reverse(), ...rest.filter((row) => !row.record)];
    let left = room - 2 * HEADER.length - 200;
    for (const row of byInterest) {
        const text = line(row, url);
        left -= text.length + 1;
        if (left < 0)
            break;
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
        folded && `<details><summary>The other ${(0,figures/* plural */.LS)(rest.length, "task")}</summary>\n\n${folded}\n\n</details>`,
        dropped > 0 && `${(0,figures/* plural */.LS)(dropped, "task")} did not fit here; \`ralph tasks\` lists them all.`,
    ]
        .filter(Boolean)
        .join("\n\n");
}

;// CONCATENATED MODULE: ./lib/dist/src/report/pull-request.js





function pullTitle(state) {
    return `Ralph: tasks for ${(0,untrusted/* oneLine */.TN)(state.name, 200)}`;
}
function headline(state) {
    return `\`${(0,figures/* progressBar */.hr)(state)}\` ${(0,figures/* dotted */.Bs)(`**${(0,figures/* tasksDone */.Fc)(state)}**`, (0,figures/* cost */.y)((0,figures/* totalUsage */.GG)(state)))}`;
}
/** The only closing keywords that the runner writes. */
function closing({ tasks }) {
    return tasks.flatMap(({ done, closes }) => (done && closes !== undefined ? `Closes #${closes}` : [])).join(", ");
}
/** The runner's part of the pull request's body. */
function pullSection(state, url, room) {
    const unverified = state.jobs.some((job) => job.commit && job.checks.length === 0);
    const waiting = (0,core_state/* openQuestions */.qd)(state).length;
    const top = [
        headline(state),
        state.paused !== undefined && `⏸️ ${(0,untrusted/* inline */.mG)(state.paused)}`,
        waiting > 0 &&
            `❓ ${(0,figures/* plural */.LS)(waiting, "question")} for you${state.github.issue === undefined ? "" : ` in #${state.github.issue}`}.`,
        unverified && "⚠️ No check has run on the commits marked **unverified**.",
        closing(state),
    ]
        .filter(Boolean)
        .join("\n\n");
    const footer = "<sub>One commit for each task. Ralph Runner ran the checks itself. Request changes to get a fix-up, or say `/ralph help`.</sub>";
    return [top, taskTable((0,rows/* rowsOf */.R)(state), url, room - top.length - footer.length - 4), footer].join("\n\n");
}

;// CONCATENATED MODULE: ./lib/dist/src/github/pull.js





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
        counts,
    };
}
/** The loop's open pull request, or else one that was merged or closed without the runner knowing yet. */
async function findPull({ octokit, repo }, state, known) {
    if (known !== undefined) {
        const pull = pullOf((await octokit.rest.pulls.get({ ...repo, pull_number: known })).data);
        if (pull.status === "open" || known > state.github.retired)
            return pull;
    }
    const branch = (0,core_state/* workBranch */.gN)(state.name);
    const { data } = await octokit.rest.pulls.list({
        ...repo,
        head: `${repo.owner}:${branch}`,
        state: "all",
        per_page: 100,
    });
    const ours = data
        .filter(({ head, base }) => head.ref === branch && head.repo?.id === base.repo.id)
        .sort((a, b) => a.number - b.number);
    // GitHub's times have whole seconds.
    const sinceStart = (closedAt) => Date.parse(closedAt ?? "") + 1000 > state.createdAt;
    const found = ours.find((pull) => pull.state === "open") ??
        ours.findLast((pull) => pull.number > state.github.retired && sinceStart(pull.closed_at));
    return found && pullOf(found);
}
/** The body with the runner's section brought up to date, and all that people wrote around it. */
function bodyWith(body, state, url) {
    const [open, close] = [marker("section", state.name), marker("end", state.name)];
    const from = body.indexOf(open);
    const to = body.indexOf(close, from);
    // With a marker missing we cannot tell our text from theirs, so all of it stays.
    const whole = from >= 0 && to >= 0;
    const before = whole ? body.slice(0, from) : body.replace(open, "").replace(/(?<=.)$/s, "\n\n");
    const after = whole ? body.slice(to + close.length) : "";
    const room = BODY_LIMIT - before.length - after.length - open.length - close.length - 4;
    const section = pullSection(state, url, room);
    return section.length > room ? body : `${before}${open}\n${section}\n\n${close}${after}`;
}
async function openPull(hub, state) {
    const { octokit, repo, url } = hub;
    const { base } = state.resume;
    const head = (0,core_state/* workBranch */.gN)(state.name);
    const create = async (draft) => {
        const fields = { title: pullTitle(state), body: bodyWith("", state, url), head, base, draft };
        return pullOf((await octokit.rest.pulls.create({ ...repo, ...fields, ...github_hub/* ONCE */.ET })).data);
    };
    try {
        return await create(true);
    }
    catch (error) {
        if (/draft pull requests are not supported/i.test((0,outcome/* messageOf */.bD)(error)))
            return create(false);
        if ((0,github_hub/* statusOf */.c2)(error) === 403 && !(0,github_hub/* isTransient */.dg)(error)) {
            const mend = /not permitted to create/i.test((0,outcome/* messageOf */.bD)(error))
                ? 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General'
                : "Give the job `pull-requests: write`";
            const link = `${url}/compare/${encodeURI(base)}...${encodeURI(head)}?expand=1`;
            throw new Error(`The work is pushed, but GitHub refused to open the pull request. ${mend}, or open it yourself: ${link}`);
        }
        const existing = await findPull(hub, state, undefined);
        if (existing?.status === "open")
            return existing;
        throw error;
    }
}
async function updatePull({ octokit, repo, url }, state, pull) {
    const body = bodyWith(pull.body, state, url);
    if ((0,github_hub/* sameText */.QV)(body, pull.body))
        return;
    await octokit.rest.pulls.update({ ...repo, pull_number: pull.number, body });
}
async function markReady({ octokit }, pull) {
    await octokit.graphql("mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { pullRequest { isDraft } } }", { id: pull.nodeId });
}

// EXTERNAL MODULE: ./lib/dist/src/core/command.js
var core_command = __webpack_require__(6772);
// EXTERNAL MODULE: ./lib/dist/src/core/nearest.js
var nearest = __webpack_require__(8183);
;// CONCATENATED MODULE: ./lib/dist/src/github/reply-text.js


/** A job of its own answers this one, on any issue. */
const PLAN = /^plan\b/i;
const QUOTE = /^\s*>/;
const TIME = /\d[:.h]\d\d\b/;
/** GitHub turns every address in an email into `***@***.***`. */
const SENDER = /\*{3}@\*{3}|<\S+@\S+>|\s(wrote|schrieb|a écrit|escribió|ha scritto|schreef|escreveu)[\s:]/i;
/** Outlook puts the original below a block of headers, with no quote marks. */
const FROM = /^\W{0,3}(From|Von|De|Da|Van|Från|Fra|Od|От|发件人|差出人)\s?[:：]/i;
const SENT = /^\W{0,3}(Sent|Date|Gesendet|Datum|Envoyé|Enviad[oa]( el| em)?|Inviato|Verzonden|Skickat|Sendt|Wysłano|Отправлено|发送时间|送信日時)\s?[:：]/i;
const SIGNATURE = /^\s*(--\s*$|—\s*$|_{5,}\s*$|-{2,}\s*(Original|Forwarded) Message|Sent (from|with|via) (my |Mail|Outlook|Yahoo|Proton|Gmail|GitHub)|Get Outlook for|Von meinem \S+ gesendet|Envoyé de mon |Enviado desde mi )/i;
const SIGN_OFF = /^\s*((best|kind|warm)( regards| wishes)?|regards|(many )?thanks|thank you|cheers|sincerely),\s*$/i;
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})/;
const CODE_OR_COMMENT = /(\n *```[^`\n]*\n[\s\S]*?\n *```|`[^`\n]+`)|<!--[\s\S]*?(?:-->|$)/g;
const COMMAND = /^\s*\/ralph(?![\w/-])/i;
/** The text as a reader sees it on GitHub, where an HTML comment shows only in code. */
function visibleText(body) {
    return `\n${body}`
        .replace(/\r\n?/g, "\n")
        .replace(/[\u200b\u2060\ufeff]/g, "")
        .replace(/[\u00a0\u202f]/g, " ")
        .replace(CODE_OR_COMMENT, "$1")
        .trim();
}
/** How many lines a mail program's "On Monday at 9:00, someone wrote:" takes up, if one starts with this line. */
function attribution(line, next) {
    const isOne = (text) => text.length < 300 && /[:：]\s*$/.test(text) && (TIME.test(text) || /\b20\d\d\b/.test(text)) && SENDER.test(text);
    if (isOne(line))
        return 1;
    return TIME.test(line) && !isOne(next) && !QUOTE.test(next) && isOne(`${line} ${next}`) ? 2 : 0;
}
/** The leading text that the person wrote themselves, split before each line that starts with `/ralph`. */
function ownParts(body) {
    const lines = visibleText(body).split("\n");
    const parts = [];
    let fence;
    for (let at = 0; at < lines.length; at++) {
        const [line = "", next = ""] = lines.slice(at, at + 2);
        const mark = FENCE.exec(line)?.[1];
        if (fence === undefined) {
            const started = parts.length > 0;
            if (!started && (QUOTE.test(line) || line.trim() === ""))
                continue;
            if (SIGNATURE.test(line) || (FROM.test(line) && (SENT.test(next) || line.includes("***@***"))))
                break;
            // "Thanks," may also open a reply.
            if (QUOTE.test(line) || (SIGN_OFF.test(line) && (started || !/thank/i.test(line))))
                break;
            const length = attribution(line, next);
            if (length > 0) {
                // Without quote marks there is no telling where the original ends.
                if (started || !QUOTE.test(lines.slice(at + length, at + length + 4).join("")))
                    break;
                at += length - 1;
                continue;
            }
            if (!started || COMMAND.test(line))
                parts.push([]);
            fence = mark;
        }
        else if (mark?.startsWith(fence))
            fence = undefined;
        parts.at(-1)?.push(line);
    }
    return parts.map((part) => part.join("\n").trim());
}
function readReplyText(body) {
    const parts = ownParts(body);
    const [first = ""] = parts;
    // People talking to each other, even about a command.
    if (/^@[\w-]/.test(first))
        return { plain: "", commands: [] };
    const plain = COMMAND.test(first) ? "" : first;
    const commands = parts
        .filter((part) => COMMAND.test(part))
        .map((part) => part.replace(COMMAND, "").replace(/^[:,]/, "").trim());
    // "The label is wrong", and under it a bare `/ralph fix`.
    const [command = "", ...others] = commands;
    const takesPlain = plain !== "" && /^(answer|steer|add|fix)[:.!]?$/i.test(command);
    return takesPlain ? { plain: "", commands: [`${command} ${plain}`, ...others] } : { plain, commands };
}
/** A command in backticks, or with `/ralph` misspelt or left out, must not pass for an answer. */
function missedCommand(plain) {
    const [, word = "", rest = ""] = /^`*\s*[/\\] ?(\w{1,10}) (.+?)`*$/.exec(plain.slice(0, 300)) ?? [];
    const meant = (0,nearest/* nearest */.p)(word, ["ralph"]) ? (0,core_command/* parseCommand */.RM)(rest) : (0,core_command/* parseCommand */.RM)(`${word} ${rest}`);
    if (word === "" || meant.kind === "mistake" || (!(0,nearest/* nearest */.p)(word, ["ralph"]) && !("id" in meant)))
        return undefined;
    return { kind: "mistake", text: `To give a command, start a line with \`/ralph ${meant.kind}\`, as plain text.` };
}
/** The commands in a comment. `among` is given on the tracking issue, where plain text may answer those questions. */
function commandsIn(body, among) {
    const { plain, commands } = readReplyText(body);
    const parsed = commands.filter((words) => !PLAN.test(words)).map(core_command/* parseCommand */.RM);
    if (plain === "" || !among?.length)
        return parsed;
    const answer = missedCommand(plain) ?? (0,core_command/* parseCommand */.RM)(`answer ${plain}`);
    const aside = parsed.some(({ kind }) => kind !== "resume");
    return [answer.kind === "answer" ? { ...answer, among, aside } : answer, ...parsed];
}

;// CONCATENATED MODULE: ./lib/dist/src/github/reviews.js



const FIX = /^fix(?![\w-])[:,.!]*\s*/i;
const isFix = (words) => FIX.test(words);
/** All that a post says, quotes included, but for its other commands. */
function remarks({ body }) {
    const { plain, commands } = readReplyText(body);
    if (commands.length === 0)
        return visibleText(body);
    return [plain, ...commands.filter(isFix).map((words) => words.replace(FIX, ""))].filter(Boolean).join("\n\n");
}
function located({ line }, text) {
    return `In ${line?.path}, at the end of this hunk:\n${(0,untrusted/* fence */.EU)((0,untrusted/* tail */.RT)(line?.hunk ?? "", 1500))}\n${(0,untrusted/* head */.d5)(text, 4000)}`;
}
/** GitHub does not let people request changes on a pull request that their own token opened, so `/ralph fix` does too. */
const asksForFix = (review) => review.requestsChanges || readReplyText(review.body).commands.some(isFix);
/** The comments that the reviewer left on lines as part of this review. */
function inlineComments({ threads }, review) {
    return threads.filter((post) => post.line?.review === review.id && post.author === review.author);
}
/** A review that requests changes is one fix-up, with all of its comments. */
function reviewCommands(review, inline) {
    if (!asksForFix(review))
        return commandsIn(review.body);
    const others = readReplyText(review.body)
        .commands.filter((words) => !isFix(words))
        .map(core_command/* parseCommand */.RM);
    const asking = inline.filter((post) => remarks(post) !== "" || readReplyText(post.body).commands.some(isFix));
    const parts = [(0,untrusted/* head */.d5)(remarks(review), 12_000), ...asking.map((post) => located(post, remarks(post)))].filter(Boolean);
    if (parts.length === 0)
        return commandsIn(review.body);
    const threads = [...new Set(asking.map((post) => post.place.thread ?? post.id))];
    return [{ kind: "fix", text: [`Address the review by ${review.author}`, ...parts].join("\n\n"), threads }, ...others];
}
/** `/ralph fix` in a thread carries the path, the hunk, and the comment that began the thread. */
function threadCommands({ threads, reviews }, post) {
    const review = reviews.find(({ id }) => id === post.line?.review);
    // Its review is still a draft, which its author's token can see, or came after we read the reviews.
    if (!review && post.line?.review)
        return [];
    // Text that changed after the maintainer pointed at it is not what they meant.
    const first = threads.find(({ id, updatedAt }) => id === post.place.thread && id !== post.id && updatedAt <= post.createdAt);
    const context = first ? `The thread began with this, by ${first.author}:\n${(0,untrusted/* fence */.EU)((0,untrusted/* head */.d5)(remarks(first), 3500))}` : "";
    return readReplyText(post.body).commands.flatMap((words) => {
        if (isFix(words) && review && asksForFix(review))
            return [];
        const bare = first && words.replace(FIX, "") === "" && isFix(words);
        const command = (0,core_command/* parseCommand */.RM)(bare ? `fix Address the comment on ${post.line?.path}` : words);
        if (command.kind !== "fix")
            return [command];
        return [
            { kind: "fix", text: `${command.text}\n\n${located(post, context)}`, threads: [post.place.thread ?? post.id] },
        ];
    });
}

;// CONCATENATED MODULE: ./lib/dist/src/github/inbox.js









/** Lists are read one after another, so a post can be older than another that we saw first. */
const OVERLAP_MS = 10 * 60_000;
async function readPull(view, state) {
    const known = view.pull?.number ?? state.github.pull;
    if (known === undefined && !state.jobs.some((job) => job.commit))
        return undefined;
    view.pull = await findPull(view.hub, state, known);
    // A closed pull request is still where people say `/ralph resume`.
    const number = view.pull?.number ?? known;
    if (number === undefined)
        return undefined;
    const discussion = view.discussion(number);
    const reviewsSeen = discussion.reviews.length;
    await discussion.readReviews();
    // Every comment in a thread comes with a review.
    if (view.pull?.counts.threads !== discussion.threads.length || discussion.reviews.length !== reviewsSeen)
        await discussion.readThreads();
    // Their count does not show a comment that was edited, or deleted and written again. The App dispatches a run for
    // such a one, so with the App they are read only when the count differs, or a newer post is about to move `readTo`.
    const others = [
        ...(view.issue === undefined ? [] : view.discussion(view.issue).comments),
        ...discussion.reviews,
        ...discussion.threads,
    ];
    const moves = others.some((post) => post.updatedAt > (state.github.readTo ?? 0));
    if (state.resume.reporter !== "app" || moves || view.pull?.counts.comments !== discussion.comments.length)
        await discussion.readComments();
    return discussion;
}
function commandsOf(view, state, post) {
    const discussion = view.discussion(post.place.number);
    if (post.kind === "thread")
        return threadCommands(discussion, post);
    if (post.kind === "review")
        return reviewCommands(post, inlineComments(discussion, post));
    if (post.place.number !== view.issue)
        return commandsIn(post.body);
    const isBefore = (key) => discussion.comments.some((other) => other.id < post.id && view.isOurs(state, other, marker("question", state.name, key)));
    return commandsIn(post.body, state.questions.filter(({ closed, key }) => !closed && isBefore(key)).map(({ key }) => key));
}
/** Reads the tracking issue and the pull request. Throws unless it could decide on every post, so none is passed over. */
async function readInbox(view, before) {
    const issue = await readIssue(view, before);
    const pull = await readPull(view, before);
    const posts = [
        ...(issue === undefined ? [] : view.discussion(issue).comments),
        ...(pull ? [...pull.comments, ...pull.reviews, ...pull.threads] : []),
    ].sort((a, b) => a.createdAt - b.createdAt || a.id - b.id);
    const consumed = new Set(before.consumed);
    const horizon = (before.github.readTo ?? before.createdAt) - OVERLAP_MS;
    const appearedAt = (post) => Math.max(post.updatedAt, pull?.reviews.find((review) => review.id === post.line?.review)?.createdAt ?? 0);
    const strangers = new Set();
    const letters = [];
    let state = before;
    for (const post of posts) {
        const key = keyOf(post);
        const version = `${key} ${post.updatedAt}`;
        if (post.byBot || post.body.startsWith("<!-- ralph:") || consumed.has(key) || view.dismissed.has(version))
            continue;
        if (appearedAt(post) < horizon)
            continue;
        const reply = {
            key,
            by: post.author,
            at: post.createdAt,
            place: post.place,
            commands: commandsOf(view, state, post),
        };
        if ((0,respond/* respond */.u)(state, reply).effect === "talk")
            continue;
        if (strangers.has(post.author) || !(await (0,authority/* mayWrite */.J)(view.hub, post.author)))
            strangers.add(post.author);
        if (strangers.has(post.author) || !(await (0,authority/* isUnaltered */.N)(view.hub, post))) {
            view.dismissed.add(version);
            continue;
        }
        if (post.kind === "review" && pull)
            reply.commands = reviewCommands(post, await unaltered(view, inlineComments(pull, post)));
        letters.push({ post, reply, response: (0,respond/* respond */.u)(state, reply) });
        state = (0,apply/* apply */.B)(state, { type: "reply", reply });
    }
    return { letters, posts };
}
async function unaltered(view, posts) {
    const kept = [];
    for (const post of posts)
        if (await (0,authority/* isUnaltered */.N)(view.hub, post))
            kept.push(post);
    return kept;
}

// EXTERNAL MODULE: ./lib/dist/src/github/rules.js
var rules = __webpack_require__(2886);
;// CONCATENATED MODULE: ./lib/dist/src/github/comments.js

/** Keeps the runner's comments on one `sync`. Each discussion is read once, and only if it is needed. */
class Comments {
    view;
    state;
    read = new Set();
    constructor(view, state) {
        this.view = view;
        this.state = state;
    }
    /** Our comment with this marker, if there is one. Of two, the newer is deleted. */
    async find(place, marker) {
        const discussion = this.view.discussion(place.number);
        const list = place.thread === undefined ? "comments" : "threads";
        const ours = () => discussion[list].filter((post) => this.view.isOurs(this.state, post, marker));
        if (ours().length === 0 && !this.read.has(`${list} ${place.number}`)) {
            await (list === "comments" ? discussion.readComments() : discussion.readThreads());
            this.read.add(`${list} ${place.number}`);
        }
        const [oldest, ...doubles] = ours();
        const { octokit, repo } = this.view.hub;
        for (const double of doubles) {
            const target = { ...repo, comment_id: double.id };
            await (list === "comments"
                ? octokit.rest.issues.deleteComment(target)
                : octokit.rest.pulls.deleteReviewComment(target)).catch(unlessGone);
            discussion[list] = discussion[list].filter((post) => post !== double);
        }
        return oldest;
    }
    async post(place, marker, text) {
        const { octokit, repo } = this.view.hub;
        const fields = { ...repo, body: `${marker}\n${text}`, ...github_hub/* ONCE */.ET };
        const { number, thread } = place;
        // A thread can be deleted.
        if (thread !== undefined && !this.view.discussion(number).threads.some(({ id }) => id === thread))
            return;
        const { data } = await (thread === undefined
            ? octokit.rest.issues.createComment({ ...fields, issue_number: number })
            : octokit.rest.pulls.createReplyForReviewComment({ ...fields, pull_number: number, comment_id: thread }));
        if (data.user)
            this.view.authors.add(data.user.login);
        // Reading it back also shows whether someone else posted it at the same moment.
        this.read.delete(`${thread === undefined ? "comments" : "threads"} ${number}`);
        await this.find(place, marker);
    }
    async postOnce(place, marker, text) {
        if (!(await this.find(place, marker)))
            await this.post(place, marker, text);
    }
    async update(post, marker, text) {
        const { octokit, repo } = this.view.hub;
        const body = `${marker}\n${text}`;
        if ((0,github_hub/* sameText */.QV)(post.body, body))
            return;
        await octokit.rest.issues.updateComment({ ...repo, comment_id: post.id, body }).catch(unlessGone);
        post.body = body;
    }
}
function unlessGone(error) {
    if ((0,github_hub/* statusOf */.c2)(error) !== 404)
        throw error;
}

;// CONCATENATED MODULE: ./lib/dist/src/github/sync.js







async function syncPull(view, state) {
    const hasWork = state.jobs.some((job) => job.commit);
    if (!hasWork && (view.pull?.number ?? state.github.pull) === undefined)
        return;
    view.pull = await findPull(view.hub, state, view.pull?.number ?? state.github.pull);
    if (hasWork && state.paused === undefined && state.github.merged === undefined)
        view.pull ??= await openPull(view.hub, state);
    if (view.pull?.status === "open")
        await updatePull(view.hub, state, view.pull);
}
async function syncQuestions(view, state, comments) {
    const unread = view.issue === undefined || view.discussion(view.issue).comments.length === 0;
    const found = await (unread ? readIssue : findIssue)(view, state);
    if (found === undefined && (0,core_state/* openQuestions */.qd)(state).length === 0)
        return;
    const place = { number: found ?? (await openIssue(view, state)) };
    await closeDoubles(view);
    for (const question of state.questions) {
        const mark = marker("question", state.name, question.key);
        const text = questionComment(state, question, view.hub.url);
        const posted = await comments.find(place, mark);
        if (posted)
            await comments.update(posted, mark, text);
        else if (!question.closed) {
            if (found !== undefined)
                await setIssueState(view, found, "open");
            await comments.post(place, mark, text);
        }
    }
}
async function syncNotices(state, comments) {
    for (const { key, place, text } of state.notices)
        await comments.postOnce(place, marker("notice", state.name, key), text).catch((error) => {
            // Its issue was deleted, which must not hold up the rest for good.
            if ((0,github_hub/* statusOf */.c2)(error) !== 404 && (0,github_hub/* statusOf */.c2)(error) !== 410)
                throw error;
        });
}
/** The digest goes last, as the record that the rest is done: what people change afterwards is left as they set it. */
async function syncEnding(view, state, comments) {
    const { run } = state;
    if (run?.endedAt === undefined || (run.iterations === 0 && run.landed.length === 0))
        return;
    const { pull, issue } = view;
    const number = pull?.number ?? issue;
    if (number === undefined)
        return;
    const mark = marker("digest", state.name, run.id);
    if (await comments.find({ number }, mark))
        return;
    if (pull?.status === "open" && pull.draft)
        await markReady(view.hub, pull);
    if (issue !== undefined && run.outcome === "complete" && (0,core_state/* openQuestions */.qd)(state).length === 0)
        await setIssueState(view, issue, "closed");
    await comments.post({ number }, mark, digestComment(state, run, issue));
}
/**
 * Makes GitHub show what the state says. It writes only what differs, so it is safe to call at any time, but only one
 * call for each name may be under way.
 */
async function sync(view, state, scope = "everything") {
    if (scope === "nothing")
        return;
    if (scope === "progress")
        return syncPull(view, state);
    const comments = new Comments(view, state);
    // A pull request that cannot be opened must not keep a question from being asked.
    const failures = [];
    for (const step of [
        () => syncPull(view, state),
        () => syncQuestions(view, state, comments),
        () => syncNotices(state, comments),
    ]) {
        await step().catch((error) => failures.push(error));
    }
    if (failures.length > 0)
        throw failures[0];
    await syncEnding(view, state, comments);
}

;// CONCATENATED MODULE: ./lib/dist/src/github/view.js

const ACTIONS_BOT = "github-actions[bot]";
/** What one caller has learnt of one loop on GitHub, so that it need not ask again. It may always be thrown away. */
class View {
    hub;
    isPartner;
    pull;
    issue;
    doubleIssues = [];
    /** Posts that are not for the runner, or not from a maintainer, as they stood when we decided that. */
    dismissed = new Set();
    /** Who GitHub says made our writes. */
    authors = new Set();
    discussions = new Map();
    /** `isPartner` tells the logins that write on the runner's behalf, besides Actions' own and those in the state. */
    constructor(hub, isPartner) {
        this.hub = hub;
        this.isPartner = isPartner;
    }
    discussion(number) {
        const discussion = this.discussions.get(number) ?? new Discussion(this.hub, number);
        this.discussions.set(number, discussion);
        return discussion;
    }
    /** Whether the runner or the App wrote this, and began it with the marker. Anyone else's marker is just text. */
    isOurs(state, { author, body }, marker) {
        if (!body.startsWith(marker))
            return false;
        // The App answers `help` for any loop, and a run that was not told of the App should not answer it again.
        if (marker.startsWith("<!-- ralph:notice ") && author.endsWith("[bot]"))
            return true;
        return (author === ACTIONS_BOT ||
            state.github.writers.includes(author) ||
            this.authors.has(author) ||
            this.isPartner(author));
    }
}

;// CONCATENATED MODULE: ./lib/dist/src/github/forge.js








function fateOf(pull, state) {
    if (!pull)
        return [];
    const retired = pull.number <= state.github.retired;
    if (pull.status === "open")
        return retired ? [{ type: "pull-reopened", number: pull.number }] : [];
    if (retired)
        return [];
    const { number, head } = pull;
    return [pull.status === "merged" ? { type: "pull-merged", number, head } : { type: "pull-closed", number }];
}
const TRIES = 3;
const POLLS_FOR_APP = 6;
/** GitHub as the loop sees it. A failing API is a warning, given once. */
class GitHubForge {
    settings;
    view;
    warned = new Set();
    /** The token's owner; null for a token of Actions or of an App. */
    self;
    mayWrite = true;
    constructor(settings) {
        this.settings = settings;
        const { access, app, retryWaitMs } = settings;
        const hub = (0,client.connect)(access, { retryWaitMs, signal: settings.signal, mayWrite: () => this.mayWrite });
        const isApp = (login) => (app === true ? login.endsWith("[bot]") : login === app);
        this.view = new View(hub, (login) => login === this.self || isApp(login));
    }
    get links() {
        const { pull, issue, hub } = this.view;
        return { pullRequestUrl: pull?.url, issueUrl: issue === undefined ? undefined : `${hub.url}/issues/${issue}` };
    }
    async news(state) {
        const inbox = await this.attempt("read replies on", async () => {
            await this.identify();
            return readInbox(this.view, state);
        });
        const { pull, issue, authors } = this.view;
        const github = {
            ...state.github,
            issue: issue ?? state.github.issue,
            pull: pull?.number ?? state.github.pull,
            writers: [...new Set([...state.github.writers, ...authors, ...(this.self ? [this.self] : [])])],
            readTo: inbox?.posts.reduce((latest, post) => Math.max(latest, post.updatedAt), state.github.readTo ?? state.createdAt) ?? state.github.readTo,
        };
        const { retired: _, merged: __, ...found } = github;
        return [
            { type: "found", github: found },
            ...fateOf(pull, state),
            ...(inbox?.letters ?? []).map(({ reply }) => ({ type: "reply", reply })),
        ];
    }
    /** Starts the next run. The state holds the iterations too, for a workflow that has no such input. */
    async dispatch({ resume: { workflow = "", ref = "" } }, iterations) {
        const { octokit, repo } = this.view.hub;
        const start = (inputs) => octokit.rest.actions.createWorkflowDispatch({ ...repo, workflow_id: workflow, ref, inputs, ...github_hub/* ONCE */.ET });
        await start({ iterations: String(iterations) })
            .catch((error) => ((0,github_hub/* statusOf */.c2)(error) === 422 ? start({}) : Promise.reject(error)))
            .catch((error) => {
            const mend = "`continue` needs a `workflow_dispatch` trigger and `actions: write`.";
            this.settings.warn(`Could not start the next run: ${(0,outcome/* messageOf */.bD)(error)} ${mend}`);
        });
    }
    checkRules(branch) {
        return (0,rules/* checkRules */.M)(this.view.hub, branch);
    }
    async sync(state) {
        if (this.settings.writes && !this.settings.app)
            await this.attempt("update", () => sync(this.view, state));
    }
    /** The last `sync` of a run. With the App, it does only what the App has not done in good time. */
    async finish(state) {
        const { app, writes, clock, retryWaitMs, signal } = this.settings;
        if (!writes)
            return;
        for (let poll = 0; app && poll < POLLS_FOR_APP && !signal.aborted; poll++) {
            this.mayWrite = false;
            // The App edits the questions' comments, so our copies of them go stale.
            const synced = await readIssue(this.view, state)
                .then(() => sync(this.view, state))
                .then(() => true, () => false);
            this.mayWrite = true;
            if (synced)
                return;
            await clock.sleep(retryWaitMs / 2, signal);
        }
        await this.attempt("update", () => sync(this.view, state));
    }
    async identify() {
        if (this.self !== undefined)
            return;
        const { octokit } = this.view.hub;
        this.self = this.settings.access.token.startsWith("ghs_")
            ? null
            : await octokit.rest.users.getAuthenticated().then(({ data }) => data.login, (error) => {
                if ((0,github_hub/* isTransient */.dg)(error))
                    throw error;
                return null;
            });
    }
    /** Both calls look before they write, so trying again doubles nothing. */
    async attempt(verb, call) {
        const { clock, signal, retryWaitMs, warn } = this.settings;
        for (let tries = 1;; tries++) {
            try {
                return await call();
            }
            catch (error) {
                if (signal.aborted)
                    return undefined;
                if (tries < TRIES && (0,github_hub/* isTransient */.dg)(error)) {
                    await clock.sleep(retryWaitMs / 5, signal);
                    continue;
                }
                const message = `Could not ${verb} GitHub. ${(0,outcome/* messageOf */.bD)(error)}`;
                if (!this.warned.has(message))
                    warn(message);
                this.warned.add(message);
                return undefined;
            }
        }
    }
}


/***/ }),

/***/ 5554:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ ownRetryCount),
/* harmony export */   ET: () => (/* binding */ ONCE),
/* harmony export */   QV: () => (/* binding */ sameText),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   dg: () => (/* binding */ isTransient)
/* harmony export */ });
/* harmony import */ var _core_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8109);

/** For every POST: one that seemed to fail may have worked, so the next `sync` looks before it tries again. */
const ONCE = { request: { retries: 0 } };
/** A plugin. Octokit counts retries in an object that all requests share, so one failure would slow each later retry. */
function ownRetryCount(octokit) {
    octokit.hook.before("request", (options) => {
        options.request = { ...options.request };
    });
}
const statusOf = (error) => error?.status;
/** Whether the same call may work a little later. Octokit reports a lost connection as 500. */
function isTransient(error) {
    const status = statusOf(error) ?? 0;
    return status >= 500 || status === 429 || /rate limit/i.test((0,_core_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
}
/** GitHub trims a body, and its editor turns every line end into CRLF. */
function sameText(a, b) {
    return a.replaceAll("\r\n", "\n").trim() === b.replaceAll("\r\n", "\n").trim();
}


/***/ }),

/***/ 2886:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ checkRules)
/* harmony export */ });
/* harmony import */ var _core_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8109);

const OBSTACLES = {
    required_signatures: "demands signed commits, which the runner cannot make here",
    creation: "forbids creating it",
    update: "forbids pushing to it",
    pull_request: "allows changes only through a pull request",
    required_status_checks: "demands status checks before a push",
};
/** Throws for a rule that would refuse our pushes. An API that does not answer is no reason to stop. */
async function checkRules({ octokit, repo }, branch) {
    const rules = await octokit.rest.repos.getBranchRules({ ...repo, branch: branch.name, per_page: 100 }).then(({ data }) => data, () => []);
    for (const { type, ruleset_id } of rules) {
        const obstacle = OBSTACLES[type];
        if (!obstacle || (type === "creation" && branch.exists) || (type === "required_signatures" && branch.signed))
            continue;
        const ruleset = ruleset_id === undefined
            ? undefined
            : await octokit.rest.repos.getRepoRuleset({ ...repo, ruleset_id }).catch(() => undefined);
        if (["always", "exempt"].includes(ruleset?.data.current_user_can_bypass ?? ""))
            continue;
        throw new _core_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC("environment", `A rule on ${branch.name} ${obstacle}. Under Settings > Rules, exclude \`ralph/**\` and \`ralph-state/**\` from that ruleset.`);
    }
}


/***/ })

};
