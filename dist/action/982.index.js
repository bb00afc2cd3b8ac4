export const id = 982;
export const ids = [982];
export const modules = {

/***/ 28982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  issuesReader: () => (/* binding */ issuesReader)
});

// EXTERNAL MODULE: ./lib/dist/src/core/outcome.js
var outcome = __webpack_require__(28109);
// EXTERNAL MODULE: ./lib/dist/src/core/untrusted.js
var untrusted = __webpack_require__(34851);
// EXTERNAL MODULE: ./lib/dist/src/github/hub.js
var github_hub = __webpack_require__(95554);
// EXTERNAL MODULE: ./lib/dist/src/tasks/graph.js
var graph = __webpack_require__(18816);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 13 modules
var schemas = __webpack_require__(55491);
// EXTERNAL MODULE: ./lib/dist/src/github/authority.js
var authority = __webpack_require__(43720);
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

// EXTERNAL MODULE: ./lib/dist/src/tasks/issues-visible.js + 54 modules
var issues_visible = __webpack_require__(85090);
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
        const body = (0,issues_visible/* visibleBody */.F)(vouched.body ?? "");
        drafts.push({
            id: String(issue.number),
            where,
            title: (0,issues_visible/* legible */.b)(vouched.title),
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
