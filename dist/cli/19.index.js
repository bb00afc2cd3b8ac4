export const id = 19;
export const ids = [19];
export const modules = {

/***/ 33683:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ LONGEST_LIMIT_MS),
/* harmony export */   a5: () => (/* binding */ isRateLimit),
/* harmony export */   hD: () => (/* binding */ rateLimitWait),
/* harmony export */   kC: () => (/* binding */ SHORT_LIMIT_MS)
/* harmony export */ });
/* harmony import */ var _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35931);

const WITHOUT_ADVICE_MS = 60_000;
const SHORT_LIMIT_MS = 20_000;
const LONGEST_LIMIT_MS = 61 * 60_000;
function rateLimitWait(error, now) {
    const { status, response, headers = response?.headers ?? {} } = (error ?? {});
    if (status !== 429 && !/rate limit/i.test((0,_errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)))
        return undefined;
    const after = Number(headers["retry-after"]);
    if (after >= 0)
        return after * 1000;
    const reset = Number(headers["x-ratelimit-reset"]);
    if (headers["x-ratelimit-remaining"] === "0" && reset > 0)
        return Math.max(reset * 1000 - now, 0) + 1000;
    return WITHOUT_ADVICE_MS;
}
const isRateLimit = (error) => rateLimitWait(error, 0) !== undefined;


/***/ }),

/***/ 13435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F_: () => (/* binding */ nameFailedRequests),
/* harmony export */   GZ: () => (/* binding */ isDenied),
/* harmony export */   H0: () => (/* binding */ isRefused),
/* harmony export */   QV: () => (/* binding */ sameText),
/* harmony export */   ST: () => (/* binding */ isGone),
/* harmony export */   Wi: () => (/* binding */ unlessGone),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   dg: () => (/* binding */ isTransient),
/* harmony export */   jw: () => (/* binding */ ONLY_SPACE_WRITES),
/* harmony export */   ln: () => (/* binding */ isLocked)
/* harmony export */ });
/* harmony import */ var _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35931);
/* harmony import */ var _rate_limit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33683);


const ONLY_SPACE_WRITES = { onRateLimit: () => false, onSecondaryRateLimit: () => false };
const named = new WeakSet();
function nameFailedRequests(octokit) {
    const failed = ({ method, url }, status) => `${method} ${new URL(url).pathname} failed (${status === undefined ? "no response" : `status ${status}`}):`;
    octokit.hook.error("request", (error, options) => {
        if ((error.request || error.response) && !named.has(error)) {
            named.add(error);
            const request = error.request ?? octokit.request.endpoint.parse(options);
            error.message = `${failed(request, error.response?.status)} ${error.message}`;
        }
        throw error;
    });
    octokit.hook.after("request", ({ data, status }, options) => {
        const first = options.url.endsWith("/graphql") ? data?.errors?.[0] : undefined;
        if (first)
            first.message = `${failed(octokit.request.endpoint.parse(options), status)} ${first.message}`;
    });
}
const statusOf = (error) => error?.status;
function isTransient(error) {
    const isQueryFault = /Something went wrong while executing your query/.test((0,_errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error));
    return (statusOf(error) ?? 0) >= 500 || isQueryFault || (0,_rate_limit_js__WEBPACK_IMPORTED_MODULE_1__/* .isRateLimit */ .a5)(error);
}
const isGone = (error) => [404, 410].includes(statusOf(error) ?? 0);
function unlessGone(error) {
    if (!isGone(error))
        throw error;
}
const isLocked = (error) => statusOf(error) === 403 && /\blocked\b/i.test((0,_errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error));
const isRefused = (error) => isGone(error) || (statusOf(error) === 403 && !isTransient(error));
const isDenied = (error) => isRefused(error) || statusOf(error) === 422;
function sameText(a, b) {
    return a.replaceAll("\r\n", "\n").trim() === b.replaceAll("\r\n", "\n").trim();
}


/***/ }),

/***/ 70511:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ mayWrite),
/* harmony export */   N: () => (/* binding */ isUnaltered)
/* harmony export */ });
/* harmony import */ var _api_repo_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13435);

const EDITOR = "query($id: ID!) { node(id: $id) { ... on Comment { lastEditedAt editor { login } } } }";
async function mayWrite({ octokit, repo }, username) {
    try {
        const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
        return data.permission === "admin" || data.permission === "write";
    }
    catch (error) {
        if ((0,_api_repo_client_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) === 404)
            return false;
        throw error;
    }
}
async function isUnaltered({ octokit }, post) {
    try {
        const { node } = await octokit.graphql(EDITOR, { id: post.nodeId });
        return node !== null && (node.editor ? node.editor.login === post.author : !node.lastEditedAt);
    }
    catch (error) {
        if (post.kind === "review" || post.updatedAt !== post.createdAt)
            throw error;
        return true;
    }
}


/***/ }),

/***/ 19019:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  issuesReader: () => (/* binding */ issuesReader)
});

// EXTERNAL MODULE: ./lib/src/errors/runner-error.js
var runner_error = __webpack_require__(35931);
// EXTERNAL MODULE: ./lib/src/github/api/repo-client.js
var repo_client = __webpack_require__(13435);
// EXTERNAL MODULE: ./lib/src/text/markdown.js + 14 modules
var markdown = __webpack_require__(93509);
// EXTERNAL MODULE: ./lib/src/text/untrusted.js
var untrusted = __webpack_require__(11174);
// EXTERNAL MODULE: ./lib/src/tasks/common/graph.js
var graph = __webpack_require__(4865);
// EXTERNAL MODULE: ./lib/src/tasks/formats/structured/vocabulary.js
var vocabulary = __webpack_require__(46068);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(27597);
// EXTERNAL MODULE: ./lib/src/core/model/parts.js
var parts = __webpack_require__(25840);
// EXTERNAL MODULE: ./lib/src/github/inbox/permissions.js
var permissions = __webpack_require__(70511);
;// CONCATENATED MODULE: ./lib/src/tasks/trackers/issues/api.js



const MAX_EDITS = 100;
const BATCH = 50;
const ISSUES_QUERY = `query($ids: [ID!]!) { nodes(ids: $ids) { ... on Issue {
  number title body createdAt lastEditedAt
  userContentEdits(first: ${MAX_EDITS}) { nodes { editedAt deletedAt diff editor { __typename login } } }
  timelineItems(last: 100, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT, REOPENED_EVENT]) { nodes {
    __typename
    ... on LabeledEvent { createdAt actor { __typename login } label { name } }
    ... on RenamedTitleEvent { createdAt actor { __typename login } previousTitle }
    ... on ReopenedEvent { createdAt actor { __typename login } }
  } }
} } }`;
const time = schemas/* string */.YjP().transform(Date.parse);
const actor = schemas/* object */.Ikc({ __typename: schemas/* string */.YjP(), login: schemas/* string */.YjP() }).nullable();
const edit = schemas/* object */.Ikc({ editedAt: time, deletedAt: time.nullable(), diff: schemas/* string */.YjP().nullable(), editor: actor });
const api_event = schemas/* object */.Ikc({
    __typename: schemas/* string */.YjP(),
    createdAt: time,
    actor,
    label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).optional(),
    previousTitle: schemas/* string */.YjP().optional(),
});
const issueSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    createdAt: time,
    lastEditedAt: time.nullable(),
    userContentEdits: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(edit) }).nullable(),
    timelineItems: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(api_event) }),
});
function writers(client) {
    const known = new Map();
    return async (who) => {
        if (who?.__typename !== "User")
            return false;
        if (!known.has(who.login))
            known.set(who.login, await (0,permissions/* mayWrite */.J)(client, who.login));
        return known.get(who.login) === true;
    };
}
async function labelledIssues({ octokit, repo }, label) {
    const filter = { ...repo, state: "open", labels: label, per_page: 100 };
    const listed = (await octokit.paginate(octokit.rest.issues.listForRepo, filter)).filter(({ pull_request, body }) => !pull_request && !body?.startsWith("<!-- ralph:issue "));
    const byNumber = new Map(listed.map((issue) => [issue.number, issue]));
    const ids = [...byNumber.values()].map((issue) => issue.node_id);
    const issues = [];
    for (let from = 0; from < ids.length; from += BATCH) {
        const answer = await octokit.graphql(ISSUES_QUERY, { ids: ids.slice(from, from + BATCH) });
        for (const issue of schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(issueSchema) }).parse(answer).nodes) {
            const labels = byNumber.get(issue.number)?.labels ?? [];
            issues.push({ ...issue, labels: labels.map((one) => (typeof one === "string" ? one : (one.name ?? ""))) });
        }
    }
    return issues.sort((a, b) => a.number - b.number);
}
async function closedParts({ octokit, repo }, branch, since) {
    const filter = { ...repo, state: "closed", sort: "updated", direction: "desc", per_page: 100 };
    const closed = await octokit.paginate(octokit.rest.pulls.list, filter, ({ data }, done) => {
        if (Date.parse(data.at(-1)?.updated_at ?? "") < since)
            done();
        return data;
    });
    return closed.filter(({ head, base }) => head.repo?.id === base.repo.id &&
        (0,parts/* partOfBranch */.DR)(head.ref)?.name === (0,parts/* loopOfBranch */.O7)(branch) &&
        !(0,parts/* partOfBranch */.DR)(base.ref));
}
async function mergedIssues(client, branch, partsSince, isWriter) {
    const { octokit, repo } = client;
    const filter = { ...repo, state: "closed", head: `${repo.owner}:${branch}`, per_page: 100 };
    const merged = new Map();
    const parts = partsSince === undefined ? [] : await closedParts(client, branch, partsSince);
    for (const { merged_at, body, user } of [...(await octokit.rest.pulls.list(filter)).data, ...parts]) {
        const line = /<!-- ralph:section [\s\S]*?^(Closes #\d+(?:, Closes #\d+)*)$/m.exec(body ?? "")?.[1];
        if (!merged_at || !line || !user)
            continue;
        if (user.type !== "Bot" && !(await isWriter({ __typename: user.type, login: user.login })))
            continue;
        for (const number of (line.match(/\d+/g) ?? []).map(Number))
            merged.set(number, Math.max(merged.get(number) ?? 0, Date.parse(merged_at)));
    }
    return merged;
}

;// CONCATENATED MODULE: ./lib/src/tasks/trackers/issues/trust.js

async function firstByOutsider(changes, byWriter) {
    for (const change of changes)
        if (!(await byWriter(change)))
            return change;
    return undefined;
}
async function approvedBody(issue, labelledAt, isWriter) {
    if (issue.lastEditedAt === null || issue.lastEditedAt < labelledAt)
        return issue.body;
    const edits = [...(issue.userContentEdits?.nodes ?? [])].reverse().sort((a, b) => a.editedAt - b.editedAt);
    const later = edits.filter(({ editedAt }, index) => editedAt >= labelledAt && (index > 0 || editedAt > issue.createdAt));
    if (later.length === 0 || edits.length >= MAX_EDITS)
        return undefined;
    const foreign = await firstByOutsider(later, ({ editor }) => isWriter(editor));
    if (!foreign)
        return issue.body;
    const before = edits[edits.indexOf(foreign) - 1];
    return before?.deletedAt === null ? (before.diff ?? undefined) : undefined;
}
async function approvedIssue(issue, label, isWriter) {
    const events = issue.timelineItems.nodes;
    const labellings = events.filter((event) => event.label?.name.toLowerCase() === label.toLowerCase());
    const labelled = labellings.at(-1);
    if (!labelled || !(await isWriter(labelled.actor)))
        return undefined;
    const renames = events.slice(events.indexOf(labelled)).filter((event) => event.previousTitle !== undefined);
    const title = (await firstByOutsider(renames, ({ actor }) => isWriter(actor)))?.previousTitle ?? issue.title;
    const body = await approvedBody(issue, labelled.createdAt, isWriter);
    let since = (labellings[0] ?? labelled).createdAt;
    for (const { __typename, actor, createdAt } of events)
        if (__typename === "ReopenedEvent" && (await isWriter(actor)))
            since = Math.max(since, createdAt);
    return { title, body, altered: title !== issue.title || body !== issue.body, since };
}

;// CONCATENATED MODULE: ./lib/src/tasks/trackers/issues/issues.js








function priorityFrom(labels) {
    const ranks = labels.flatMap((label) => {
        const [, after, before, short] = /^(?:prio(?:rity)?\W+(\w.*)|(\w.*?)\W+priority|(p\d)\b.*)$/i.exec(label) ?? [];
        const word = after ?? before ?? short;
        return (word === undefined ? undefined : (0,vocabulary/* priorityOf */.a2)(word)) ?? [];
    });
    return ranks.length === 0 ? undefined : Math.min(...ranks);
}
function dependenciesIn(body) {
    const phrases = body.match(/\b(?:depends on|blocked by)(?:(?:[\s:*,&-]|and\b){1,20}#\d+\b)+/gi) ?? [];
    return phrases.flatMap((phrase) => phrase.match(/\d+/g) ?? []);
}
async function readIssues({ client, label }, isWriter) {
    const name = JSON.stringify(label);
    const release = `To accept it as it is now, someone with write permission takes the label ${name} off and puts it on again.`;
    const issues = await labelledIssues(client, label);
    const warnings = issues.length === 0 ? [`No open issue has the label ${name}.`] : [];
    const drafts = [];
    for (const issue of issues) {
        const where = `Issue #${issue.number}`;
        const warn = (cause) => void warnings.push(`${where} ${cause} ${release}`);
        const approved = await approvedIssue(issue, label, isWriter);
        if (!approved) {
            warn("is left out: GitHub does not show that someone with write permission labelled it.");
            continue;
        }
        const isHeld = approved.body === undefined;
        if (isHeld)
            warn("is held: it was edited after it was labelled, and GitHub does not give the earlier text.");
        else if (approved.altered)
            warn("was changed by someone without write permission after it was labelled, so the earlier text is used.");
        const body = (0,markdown/* visibleBody */.FU)(approved.body ?? "");
        drafts.push({
            id: String(issue.number),
            where,
            title: (0,markdown/* visibleCharacters */.hS)(approved.title),
            done: false,
            held: isHeld ? "blocked" : undefined,
            priority: priorityFrom(issue.labels),
            needs: dependenciesIn(body).map((id) => ({ id, where, loose: true })),
            category: issue.labels.find((other) => /^(bug|docs|documentation)$/i.test(other)),
            body,
            checks: [],
            closes: issue.number,
            since: approved.since,
        });
    }
    return { tasks: (0,graph/* link */.n)(drafts).tasks, files: [], warnings };
}
function unreadable({ client, label }, error) {
    if (error instanceof runner_error/* RunnerError */.R)
        return error;
    const fix = (0,repo_client/* isTransient */.dg)(error)
        ? "Run again later."
        : "Check that the token is valid and may read the repository's issues and pull requests.";
    const cause = (0,untrusted/* oneLine */.TN)((0,runner_error/* messageOf */.b)(error), 300).replace(/\.$/, "");
    const what = `the issues labelled ${JSON.stringify(label)} in ${client.repo.owner}/${client.repo.repo}`;
    return new runner_error/* RunnerError */.R("environment", `Could not read ${what}: ${cause}. ${fix}`);
}
function issuesReader(settings) {
    const { retry } = settings.client;
    const isWriter = writers(settings.client);
    let list;
    let merged;
    async function read() {
        list ??= await readIssues(settings, isWriter);
        const base = settings.base();
        if (list.tasks.length > 0 && merged?.base !== base)
            merged = { base, at: await mergedIssues(settings.client, settings.branch, settings.partsSince(), isWriter) };
        const tasks = list.tasks.map((task) => ({
            ...task,
            done: (merged?.at.get(Number(task.id)) ?? 0) > (task.since ?? 0),
        }));
        return { ...list, tasks };
    }
    return async (again) => {
        if (list && again)
            list = await retry(() => readIssues(settings, isWriter)).catch(() => list);
        return retry(read).catch((error) => Promise.reject(unreadable(settings, error)));
    };
}


/***/ })

};
