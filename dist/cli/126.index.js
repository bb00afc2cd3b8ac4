export const id = 126;
export const ids = [126];
export const modules = {

/***/ 18277:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tq: () => (/* binding */ dispatchAdvice),
/* harmony export */   wu: () => (/* binding */ ENABLE_WORKFLOW)
/* harmony export */ });
/* unused harmony export startWorkflow */
/* harmony import */ var _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35931);
/* harmony import */ var _text_untrusted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11174);
/* harmony import */ var _repo_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13435);



const ENABLE_WORKFLOW = "GitHub disables a scheduled workflow after 60 quiet days in a public repository, and in a new fork. Enable it in the Actions tab.";
const CAUSES = [
    [/disabled workflow/i, ENABLE_WORKFLOW],
    [
        /not allowed to trigger/i,
        "A policy under Settings > Actions forbids that. Allow `workflow_dispatch` for this actor.",
    ],
    [/no ref found/i, "That branch is gone. Start the workflow once by hand, from the right one."],
];
function dispatchAdvice(error, otherwise) {
    return CAUSES.find(([pattern]) => pattern.test((0,_errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)))?.[1] ?? otherwise;
}
async function startWorkflow({ octokit, repo }, { workflow = "", ref = "" }) {
    try {
        await octokit.rest.actions.createWorkflowDispatch({ ...repo, workflow_id: workflow, ref });
        return undefined;
    }
    catch (error) {
        if (![403, 404, 422].includes(statusOf(error) ?? 0) || isTransient(error))
            throw error;
        const fix = dispatchAdvice(error, "It needs a `workflow_dispatch` trigger with no required input, and the App needs write access to Actions.");
        return `I could not start ${inline(workflow)} on ${inline(ref)}: ${inline(messageOf(error), 400)} ${fix}`;
    }
}


/***/ }),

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

/***/ 32052:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MM: () => (/* binding */ checkRules),
/* harmony export */   Tv: () => (/* binding */ rulesOn),
/* harmony export */   b0: () => (/* binding */ ruleProblems)
/* harmony export */ });
/* harmony import */ var _core_model_parts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25840);
/* harmony import */ var _core_model_state_commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56977);
/* harmony import */ var _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35931);
/* harmony import */ var _text_untrusted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11174);
/* harmony import */ var _repo_client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13435);





const OBSTACLES = {
    required_signatures: `demands signed commits, which GitHub makes only in a workflow, for the job's or an App's token, and not with "sign: false"`,
    creation: "forbids creating it",
    update: "forbids pushing to it",
    pull_request: "allows changes only through a pull request",
    required_status_checks: "demands status checks before a push",
};
const NO_REWRITES = {
    non_fast_forward: "blocks force pushes, which the runner needs to replay work on a new base and to start over after a merge",
};
const NO_MERGES = { required_linear_history: "forbids merge commits, with which the runner takes in the base" };
async function rulesOn({ octokit, repo }, branch) {
    return (await octokit.rest.repos.getBranchRules({ ...repo, branch, per_page: 100 })).data;
}
const patternFor = (branch) => `${branch.split("/")[0]}/**/*`;
async function messagesFor(client, branch, obstacles) {
    const { octokit, repo } = client;
    const messages = [];
    for (const { type, ruleset_id } of await rulesOn(client, branch.name)) {
        const obstacle = obstacles[type];
        if (!obstacle || (type === "creation" && branch.exists) || (type === "required_signatures" && branch.signed))
            continue;
        const ruleset = ruleset_id === undefined
            ? undefined
            : await octokit.rest.repos
                .getRepoRuleset({ ...repo, ruleset_id })
                .catch((error) => ((0,_repo_client_js__WEBPACK_IMPORTED_MODULE_3__/* .isTransient */ .dg)(error) ? Promise.reject(error) : undefined));
        if (["always", "exempt"].includes(ruleset?.data.current_user_can_bypass ?? ""))
            continue;
        const which = ruleset ? `the ruleset "${(0,_text_untrusted_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(ruleset.data.name, 100)}"` : "that ruleset";
        messages.push(`A rule on ${branch.name} (${type}) ${obstacle}. Under Settings > Rules, exclude \`${patternFor(branch.name)}\` from ${which}.`);
    }
    return messages;
}
async function checkRules(client, branch) {
    const messages = await client.retry(() => messagesFor(client, branch, OBSTACLES)).catch(() => []);
    if (messages.length > 0)
        throw new _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_1__/* .RunnerError */ .R("environment", messages.join("\n"));
}
async function ruleProblems(client, branches) {
    const isStack = branches.some(({ name }) => (0,_core_model_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .partOfBranch */ .DR)(name));
    const found = branches.map((branch) => {
        if (branch.name.startsWith((0,_core_model_state_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .stateBranch */ .GJ)("")))
            return messagesFor(client, branch, OBSTACLES);
        return messagesFor(client, branch, { ...OBSTACLES, ...NO_REWRITES, ...(!isStack && NO_MERGES) });
    });
    return (await Promise.all(found)).flat();
}


/***/ }),

/***/ 43126:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settingsFindings: () => (/* binding */ settingsFindings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35931);
/* harmony import */ var _text_untrusted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11174);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18277);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32052);





const BRIEFLY = { tries: 3 };
const PULLS = '"Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General';
async function rules(client, branches) {
    const problems = await (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .ruleProblems */ .b0)(client, branches);
    if (problems.length > 0)
        return { status: "problem", text: problems.join("\n") };
    return { status: "ok", text: "No ruleset keeps this token from the runner's branches." };
}
async function protection({ octokit, repo }, branch) {
    const [{ data }, { data: applied }] = await Promise.all([
        octokit.rest.repos.getBranch({ ...repo, branch }),
        octokit.rest.repos.getBranchRules({ ...repo, branch }),
    ]);
    const guarded = applied.some(({ type }) => type === "pull_request" || type === "update") ||
        (data.protected && applied.length === 0);
    if (guarded)
        return { status: "ok", text: `${branch} is protected.` };
    return {
        status: "warning",
        text: `${branch} is not protected, so an agent that got hold of the job's token could push to it.`,
        fix: "Under Settings > Rules, require a pull request for it.",
    };
}
async function pulls({ octokit, repo }) {
    const { data } = await octokit.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo);
    if (data.can_approve_pull_request_reviews)
        return { status: "ok", text: "Actions may open pull requests." };
    return { status: "problem", text: "Actions may not open pull requests.", fix: `Turn on ${PULLS}.` };
}
async function issues({ octokit, repo }) {
    if ((await octokit.rest.repos.get(repo)).data.has_issues !== false)
        return [];
    const text = "They are turned off, so questions go on the pull request. Until a task has landed there is none, and a question shows only in the run's summary.";
    return [{ topic: "Issues", status: "warning", text, fix: "Turn them on under Settings > General > Features." }];
}
async function disabled({ octokit, repo }, path) {
    const { data } = await octokit.rest.actions.getWorkflow({ ...repo, workflow_id: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) });
    if (!data.state.startsWith("disabled"))
        return [];
    const text = `${path} is disabled on GitHub, so neither its schedule nor a reply starts it.`;
    return [{ topic: "Workflow", status: "problem", text, fix: _dispatch_js__WEBPACK_IMPORTED_MODULE_3__/* .ENABLE_WORKFLOW */ .wu }];
}
async function settingsFindings(client, loop) {
    const look = async (topic, fix, read) => {
        const unknown = (text) => ({ topic, status: "unknown", text, fix });
        if (!client)
            return unknown("Not checked: there is no `gh` login, or `origin` is not on GitHub.");
        return client
            .retry(() => read(client), BRIEFLY)
            .then((found) => ({ topic, ...found }), (error) => unknown(`This token cannot read that. ${(0,_text_untrusted_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_errors_runner_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error), 300)}`));
    };
    const rare = [issues, ...loop.workflows.map((path) => (found) => disabled(found, path))];
    const found = await Promise.all([
        look("Branch rules", "See that no rule covers `ralph/**/*`, `ralph-state/**/*` or `ralph-part/**/*`.", (found) => rules(found, loop.branches)),
        look("Base branch", `See that ${loop.base} requires a pull request.`, (found) => protection(found, loop.base)),
        ...(loop.opensPulls ? [look("Pull requests", `See that ${PULLS} is on.`, pulls)] : []),
        ...rare.map((read) => client?.retry(() => read(client), BRIEFLY).catch(() => []) ?? []),
    ]);
    return found.flat();
}


/***/ })

};
