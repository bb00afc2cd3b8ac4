export const id = 468;
export const ids = [468];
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

/***/ 9468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  issuesReader: () => (/* binding */ issuesReader)
});

// EXTERNAL MODULE: ./lib/dist/src/core/outcome.js
var outcome = __webpack_require__(8109);
// EXTERNAL MODULE: ./lib/dist/src/core/untrusted.js
var untrusted = __webpack_require__(4851);
// EXTERNAL MODULE: ./lib/dist/src/github/hub.js
var github_hub = __webpack_require__(5554);
// EXTERNAL MODULE: ./lib/dist/src/tasks/graph.js
var graph = __webpack_require__(8816);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 13 modules
var schemas = __webpack_require__(5491);
// EXTERNAL MODULE: ./lib/dist/src/github/authority.js
var authority = __webpack_require__(3720);
;// CONCATENATED MODULE: ./lib/dist/src/tasks/issues-api.js


/** GitHub keeps no more of a body's history than this. */
const MOST_EDITS = 100;
const BATCH = 50;
// The text and its history come in one answer, so no edit can slip between them.
const ISSUES_QUERY = `query($ids: [ID!]!) { nodes(ids: $ids) { ... on Issue {
  number title body createdAt lastEditedAt
  userContentEdits(first: ${MOST_EDITS}) { nodes { editedAt deletedAt diff editor { __typename login } } }
  timelineItems(last: 100, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT, REOPENED_EVENT]) { nodes {
    __typename
    ... on LabeledEvent { createdAt actor { __typename login } label { name } }
    ... on RenamedTitleEvent { createdAt actor { __typename login } previousTitle }
    ... on ReopenedEvent { createdAt actor { __typename login } }
  } }
} } }`;
const time = schemas/* string */.YjP().transform(Date.parse);
/** Null for a deleted account. */
const actor = schemas/* object */.Ikc({ __typename: schemas/* string */.YjP(), login: schemas/* string */.YjP() }).nullable();
const edit = schemas/* object */.Ikc({ editedAt: time, deletedAt: time.nullable(), diff: schemas/* string */.YjP().nullable(), editor: actor });
const issues_api_event = schemas/* object */.Ikc({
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
    /** Newest first. `diff` is the whole body after the edit, and the oldest is the body as first written. */
    userContentEdits: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(edit) }).nullable(),
    timelineItems: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(issues_api_event) }),
});
/** Asks once for each person. GraphQL drops a bot's "[bot]", which could leave a person's login. */
function writers(hub) {
    const known = new Map();
    return async (who) => {
        if (who?.__typename !== "User")
            return false;
        if (!known.has(who.login))
            known.set(who.login, await (0,authority/* mayWrite */.J)(hub, who.login));
        return known.get(who.login) === true;
    };
}
/** The open issues with the label, oldest first. */
async function labelledIssues({ octokit, repo }, label) {
    const filter = { ...repo, state: "open", labels: label, per_page: 100 };
    const listed = (await octokit.paginate(octokit.rest.issues.listForRepo, filter)).filter(({ pull_request, body }) => !pull_request && !body?.startsWith("<!-- ralph:issue "));
    // An issue that is labelled between two pages shifts another onto both.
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
/** When each issue was last in a merged pull request from the branch. A squash may keep none of the commits' trailers. */
async function mergedIssues(hub, branch, isWriter) {
    const { octokit, repo } = hub;
    const filter = { ...repo, state: "closed", head: `${repo.owner}:${branch}`, per_page: 100 };
    const merged = new Map();
    for (const { merged_at, body, user } of (await octokit.rest.pulls.list(filter)).data) {
        const line = /<!-- ralph:section [\s\S]*?^(Closes #\d+(?:, Closes #\d+)*)$/m.exec(body ?? "")?.[1];
        if (!merged_at || !line || !user)
            continue;
        // Anyone can open a pull request from the branch, and edit its body later.
        if (user.type !== "Bot" && !(await isWriter({ __typename: user.type, login: user.login })))
            continue;
        for (const number of (line.match(/\d+/g) ?? []).map(Number))
            merged.set(number, Math.max(merged.get(number) ?? 0, Date.parse(merged_at)));
    }
    return merged;
}

;// CONCATENATED MODULE: ./lib/dist/src/tasks/issues-trust.js

async function firstByOutsider(changes, byWriter) {
    for (const change of changes)
        if (!(await byWriter(change)))
            return change;
    return undefined;
}
/** A writer's edit on top of an outsider's vouches for nothing: it may be one tick in a box. */
async function vouchedBody(issue, labelledAt, isWriter) {
    // Times are in seconds, so an edit in the labelling's second counts as after it.
    if (issue.lastEditedAt === null || issue.lastEditedAt < labelledAt)
        return issue.body;
    const edits = [...(issue.userContentEdits?.nodes ?? [])].reverse().sort((a, b) => a.editedAt - b.editedAt);
    const later = edits.filter(({ editedAt }, index) => editedAt >= labelledAt && (index > 0 || editedAt > issue.createdAt));
    if (later.length === 0 || edits.length >= MOST_EDITS)
        return undefined;
    const foreign = await firstByOutsider(later, ({ editor }) => isWriter(editor));
    if (!foreign)
        return issue.body;
    const before = edits[edits.indexOf(foreign) - 1];
    return before?.deletedAt === null ? (before.diff ?? undefined) : undefined;
}
/** Undefined unless the label was last put on by someone with write permission. */
async function vouchedFor(issue, label, isWriter) {
    const events = issue.timelineItems.nodes;
    const labellings = events.filter((event) => event.label?.name.toLowerCase() === label.toLowerCase());
    const labelled = labellings.at(-1);
    if (!labelled || !(await isWriter(labelled.actor)))
        return undefined;
    const renames = events.slice(events.indexOf(labelled)).filter((event) => event.previousTitle !== undefined);
    const title = (await firstByOutsider(renames, ({ actor }) => isWriter(actor)))?.previousTitle ?? issue.title;
    const body = await vouchedBody(issue, labelled.createdAt, isWriter);
    let since = (labellings[0] ?? labelled).createdAt;
    for (const { __typename, actor, createdAt } of events)
        if (__typename === "ReopenedEvent" && (await isWriter(actor)))
            since = Math.max(since, createdAt);
    return { title, body, altered: title !== issue.title || body !== issue.body, since };
}

// EXTERNAL MODULE: ./node_modules/mdast-util-from-markdown/lib/index.js + 53 modules
var lib = __webpack_require__(3825);
;// CONCATENATED MODULE: ./lib/dist/src/tasks/issues-visible.js


function descendants(root) {
    const found = [root];
    for (const node of found)
        if ("children" in node)
            for (const child of node.children)
                found.push(child);
    return found;
}
const spanOf = ({ position }) => [position?.start.offset ?? 0, position?.end.offset ?? 0];
/** Without control characters, or the invisible copy of ASCII that models can read. */
const legible = (text) => (0,untrusted/* printable */.g$)(text).replace(/[\u{e0000}-\u{e007f}]/gu, "");
/** An issue's body without what GitHub does not show: HTML comments outside code, and unused link definitions. */
function visibleBody(body) {
    const text = legible(body);
    if (!/<!--|\]:/.test(text))
        return text.trim();
    const nodes = descendants((0,lib/* fromMarkdown */.Y)(text));
    const used = new Set(nodes.map((node) => ("referenceType" in node ? node.identifier : undefined)));
    // In a table, a bar ends a code span.
    const code = nodes
        .filter((node) => node.type === "code" || (node.type === "inlineCode" && !node.value.includes("|")))
        .map(spanOf);
    const hidden = nodes.filter((node) => node.type === "definition" && !used.has(node.identifier)).map(spanOf);
    for (let start = text.indexOf("<!--"); start >= 0;) {
        let end = code.find(([from, to]) => from <= start && start < to)?.[1];
        if (end === undefined) {
            const close = text.indexOf("-->", start + 2);
            end = close < 0 ? text.length : close + 3;
            hidden.push([start, end]);
        }
        start = text.indexOf("<!--", end);
    }
    let [shown, at] = ["", 0];
    for (const [from, to] of hidden.sort((a, b) => a[0] - b[0])) {
        shown += text.slice(at, from);
        at = Math.max(at, to);
    }
    return (shown + text.slice(at)).trim();
}

// EXTERNAL MODULE: ./lib/dist/src/tasks/vocabulary.js
var vocabulary = __webpack_require__(5438);
;// CONCATENATED MODULE: ./lib/dist/src/tasks/issues.js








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
async function readIssues({ hub, label }, isWriter) {
    const name = JSON.stringify(label);
    const release = `To accept it as it is now, someone with write permission takes the label ${name} off and puts it on again.`;
    const issues = await labelledIssues(hub, label);
    const warnings = issues.length === 0 ? [`No open issue has the label ${name}.`] : [];
    const drafts = [];
    for (const issue of issues) {
        const where = `Issue #${issue.number}`;
        const warn = (cause) => void warnings.push(`${where} ${cause} ${release}`);
        const vouched = await vouchedFor(issue, label, isWriter);
        if (!vouched) {
            warn("is left out: GitHub does not show that someone with write permission labelled it.");
            continue;
        }
        const isHeld = vouched.body === undefined;
        if (isHeld)
            warn("is held: it was edited after it was labelled, and GitHub does not give the earlier text.");
        else if (vouched.altered)
            warn("was changed by someone without write permission after it was labelled, so the earlier text is used.");
        const body = visibleBody(vouched.body ?? "");
        drafts.push({
            id: String(issue.number),
            where,
            title: legible(vouched.title),
            done: false,
            held: isHeld ? "blocked" : undefined,
            priority: priorityFrom(issue.labels),
            needs: dependenciesIn(body).map((id) => ({ id, where, loose: true })),
            category: issue.labels.find((other) => /^(bug|docs|documentation)$/i.test(other)),
            body,
            checks: [],
            closes: issue.number,
            since: vouched.since,
        });
    }
    return { tasks: (0,graph/* link */.n)(drafts).tasks, files: [], warnings };
}
function unreadable({ hub, label }, error) {
    if (error instanceof outcome/* Fault */.vC)
        return error;
    const mend = (0,github_hub/* isTransient */.dg)(error)
        ? "Run again later."
        : "Check that the token is valid and may read the repository's issues and pull requests.";
    const cause = (0,untrusted/* oneLine */.TN)(`${(0,github_hub/* statusOf */.c2)(error) ?? ""} ${(0,outcome/* messageOf */.bD)(error)}`, 300).replace(/\.$/, "");
    const what = `the issues labelled ${JSON.stringify(label)} in ${hub.repo.owner}/${hub.repo.repo}`;
    return new outcome/* Fault */.vC("environment", `Could not read ${what}: ${cause}. ${mend}`);
}
/** Reads the issues once, and asks again what is merged when the base moves. */
function issuesReader(settings) {
    const isWriter = writers(settings.hub);
    let list;
    let merged;
    return async () => {
        try {
            list ??= await readIssues(settings, isWriter);
            const base = settings.base();
            if (list.tasks.length > 0 && merged?.base !== base)
                merged = { base, at: await mergedIssues(settings.hub, settings.branch, isWriter) };
        }
        catch (error) {
            throw unreadable(settings, error);
        }
        const tasks = list.tasks.map((task) => ({
            ...task,
            done: (merged?.at.get(Number(task.id)) ?? 0) > (task.since ?? 0),
        }));
        return { ...list, tasks };
    };
}


/***/ })

};
