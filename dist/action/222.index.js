export const id = 222;
export const ids = [222];
export const modules = {

/***/ 92222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GitHubForge: () => (/* binding */ GitHubForge)
});

// EXTERNAL MODULE: ./lib/dist/src/core/outcome.js
var outcome = __webpack_require__(28109);
// EXTERNAL MODULE: ./lib/dist/src/github/client.js + 3 modules
var client = __webpack_require__(323);
// EXTERNAL MODULE: ./lib/dist/src/github/hub.js
var github_hub = __webpack_require__(95554);
// EXTERNAL MODULE: ./lib/dist/src/core/apply.js + 1 modules
var apply = __webpack_require__(16346);
// EXTERNAL MODULE: ./lib/dist/src/core/respond.js + 1 modules
var respond = __webpack_require__(60835);
// EXTERNAL MODULE: ./lib/dist/src/report/markers.js
var markers = __webpack_require__(40091);
// EXTERNAL MODULE: ./lib/dist/src/github/authority.js
var authority = __webpack_require__(43720);
// EXTERNAL MODULE: ./lib/dist/src/core/state.js
var core_state = __webpack_require__(45904);
// EXTERNAL MODULE: ./lib/dist/src/core/untrusted.js
var untrusted = __webpack_require__(34851);
// EXTERNAL MODULE: ./lib/dist/src/report/figures.js
var figures = __webpack_require__(43553);
// EXTERNAL MODULE: ./lib/dist/src/report/result.js
var result = __webpack_require__(31963);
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
    const mark = (0,markers/* marker */.xL)("issue", state.name);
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
    const body = `${(0,markers/* marker */.xL)("issue", state.name)}\n${issueBody(state)}`;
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

// EXTERNAL MODULE: ./lib/dist/src/report/pull-request.js
var pull_request = __webpack_require__(11209);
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
    const [open, close] = [(0,markers/* marker */.xL)("section", state.name), (0,markers/* marker */.xL)("end", state.name)];
    const from = body.indexOf(open);
    const to = body.indexOf(close, from);
    // With a marker missing we cannot tell our text from theirs, so all of it stays.
    const whole = from >= 0 && to >= 0;
    const before = whole ? body.slice(0, from) : body.replace(open, "").replace(/(?<=.)$/s, "\n\n");
    const after = whole ? body.slice(to + close.length) : "";
    const room = markers/* BODY_LIMIT */.Th - before.length - after.length - open.length - close.length - 4;
    const section = (0,pull_request/* pullSection */.l0)(state, url, room);
    return section.length > room ? body : `${before}${open}\n${section}\n\n${close}${after}`;
}
async function openPull(hub, state) {
    const { octokit, repo, url } = hub;
    const { base } = state.resume;
    const head = (0,core_state/* workBranch */.gN)(state.name);
    const create = async (draft) => {
        const fields = { title: (0,pull_request/* pullTitle */.SI)(state), body: bodyWith("", state, url), head, base, draft };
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

// EXTERNAL MODULE: ./lib/dist/src/github/reply-text.js
var reply_text = __webpack_require__(29565);
// EXTERNAL MODULE: ./lib/dist/src/core/command.js
var core_command = __webpack_require__(76772);
;// CONCATENATED MODULE: ./lib/dist/src/github/reviews.js



const FIX = /^fix(?![\w-])[:,.!]*\s*/i;
const isFix = (words) => FIX.test(words);
/** All that a post says, quotes included, but for its other commands. */
function remarks({ body }) {
    const { plain, commands } = (0,reply_text/* readReplyText */.qW)(body);
    if (commands.length === 0)
        return (0,reply_text/* visibleText */.Q6)(body);
    return [plain, ...commands.filter(isFix).map((words) => words.replace(FIX, ""))].filter(Boolean).join("\n\n");
}
function located({ line }, text) {
    return `In ${line?.path}, at the end of this hunk:\n${(0,untrusted/* fence */.EU)((0,untrusted/* tail */.RT)(line?.hunk ?? "", 1500))}\n${(0,untrusted/* head */.d5)(text, 4000)}`;
}
/** GitHub does not let people request changes on a pull request that their own token opened, so `/ralph fix` does too. */
const asksForFix = (review) => review.requestsChanges || (0,reply_text/* readReplyText */.qW)(review.body).commands.some(isFix);
/** The comments that the reviewer left on lines as part of this review. */
function inlineComments({ threads }, review) {
    return threads.filter((post) => post.line?.review === review.id && post.author === review.author);
}
/** A review that requests changes is one fix-up, with all of its comments. */
function reviewCommands(review, inline) {
    if (!asksForFix(review))
        return (0,reply_text/* commandsIn */.GO)(review.body);
    const others = (0,reply_text/* readReplyText */.qW)(review.body)
        .commands.filter((words) => !isFix(words))
        .map(core_command/* parseCommand */.RM);
    const asking = inline.filter((post) => remarks(post) !== "" || (0,reply_text/* readReplyText */.qW)(post.body).commands.some(isFix));
    const parts = [(0,untrusted/* head */.d5)(remarks(review), 12_000), ...asking.map((post) => located(post, remarks(post)))].filter(Boolean);
    if (parts.length === 0)
        return (0,reply_text/* commandsIn */.GO)(review.body);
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
    return (0,reply_text/* readReplyText */.qW)(post.body).commands.flatMap((words) => {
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
        return (0,reply_text/* commandsIn */.GO)(post.body);
    const isBefore = (key) => discussion.comments.some((other) => other.id < post.id && view.isOurs(state, other, (0,markers/* marker */.xL)("question", state.name, key)));
    return (0,reply_text/* commandsIn */.GO)(post.body, state.questions.filter(({ closed, key }) => !closed && isBefore(key)).map(({ key }) => key));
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
var rules = __webpack_require__(42886);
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
        const mark = (0,markers/* marker */.xL)("question", state.name, question.key);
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
        await comments.postOnce(place, (0,markers/* marker */.xL)("notice", state.name, key), text).catch((error) => {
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
    const mark = (0,markers/* marker */.xL)("digest", state.name, run.id);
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

/***/ 42886:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ checkRules)
/* harmony export */ });
/* harmony import */ var _core_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28109);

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
