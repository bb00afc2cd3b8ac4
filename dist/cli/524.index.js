export const id = 524;
export const ids = [524,428];
export const modules = {

/***/ 8428:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59988);
/* harmony import */ var _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35931);
/* harmony import */ var _text_debug_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34960);
/* harmony import */ var _access_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33129);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51695);
/* harmony import */ var _rate_limit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33683);
/* harmony import */ var _repo_client_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13435);









const REQUEST_TIMEOUT_MS = 20_000;
const MAX_WAIT_SECONDS = 20;
async function loggedFetch(url, init) {
    const since = performance.now();
    const { pathname, search } = new URL(url);
    const log = (result) => (0,_text_debug_log_js__WEBPACK_IMPORTED_MODULE_1__/* .debug */ .Y)(since, () => `${init.method} ${pathname}${search} -> ${result}`);
    try {
        const response = await (0,_proxy_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchWithProxy */ .Z)(url, init);
        log(response.status);
        return response;
    }
    catch (error) {
        log(`no response: ${(0,_errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error.cause ?? error)}`);
        throw error;
    }
}
function connect(access, { retryWaitMs, signal, mayWrite = () => true }) {
    const [owner = "", repo = ""] = access.repository.split("/");
    const waitBriefly = (seconds, _request, _octokit, retries) => retries < 1 && seconds <= MAX_WAIT_SECONDS;
    const quiet = () => { };
    const octokit = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_6__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_7__/* .retry */ .L, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_8__/* .throttling */ .A, _repo_client_js__WEBPACK_IMPORTED_MODULE_5__/* .ownRetryCount */ .Cj, _repo_client_js__WEBPACK_IMPORTED_MODULE_5__/* .nameFailedRequests */ .F_))({
        baseUrl: access.apiUrl,
        userAgent: "ralph-runner",
        log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
        retry: { retries: 2, doNotRetry: _rate_limit_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_QUICK_RETRY */ .n8, retryAfterBaseValue: Math.min(1000, retryWaitMs / 10) },
        throttle: { onRateLimit: waitBriefly, onSecondaryRateLimit: waitBriefly },
        request: {
            async fetch(url, init) {
                const headers = { ...init.headers, authorization: `token ${await (0,_access_js__WEBPACK_IMPORTED_MODULE_2__/* .tokenOf */ .B)(access)}` };
                const limit = AbortSignal.any([signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]);
                return loggedFetch(url, { ...init, headers, signal: limit });
            },
        },
    });
    octokit.hook.before("request", ({ method, url }) => {
        if (method !== "GET" && !mayWrite())
            throw new Error(`Not sent: ${method} ${url}`);
    });
    return { octokit, repo: { owner, repo }, url: `${access.serverUrl}/${access.repository}` };
}


/***/ }),

/***/ 33683:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a5: () => (/* binding */ isRateLimit),
/* harmony export */   n8: () => (/* binding */ NO_QUICK_RETRY),
/* harmony export */   qj: () => (/* binding */ RateLimit)
/* harmony export */ });
/* unused harmony export rateLimitWait */
/* harmony import */ var _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35931);
/* harmony import */ var _report_figures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44720);


const WITHOUT_ADVICE_MS = 60_000;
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
const NO_QUICK_RETRY = [400, 401, 403, 404, 410, 422, 429, 451];
class RateLimit {
    run;
    last;
    constructor(run) {
        this.run = run;
    }
    async respect(call, maxWaitMs) {
        const { clock, signal, deadline, warn } = this.run;
        const left = (this.last?.until ?? 0) - clock.now();
        if (this.last && left > 0) {
            if (left > maxWaitMs || this.last.until > deadline)
                throw this.last.error;
            warn(`GitHub limits the rate of requests. Waiting ${(0,_report_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(left)}.`);
            await clock.sleep(left, signal);
        }
        return call().catch((error) => {
            const wait = rateLimitWait(error, clock.now());
            if (wait !== undefined)
                this.last = { error, until: clock.now() + wait };
            throw error;
        });
    }
}


/***/ }),

/***/ 13435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ ownRetryCount),
/* harmony export */   ET: () => (/* binding */ ONCE),
/* harmony export */   F_: () => (/* binding */ nameFailedRequests),
/* harmony export */   GZ: () => (/* binding */ isDenied),
/* harmony export */   H0: () => (/* binding */ isRefused),
/* harmony export */   QV: () => (/* binding */ sameText),
/* harmony export */   ST: () => (/* binding */ isGone),
/* harmony export */   Wi: () => (/* binding */ unlessGone),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   dg: () => (/* binding */ isTransient),
/* harmony export */   ln: () => (/* binding */ isLocked)
/* harmony export */ });
/* harmony import */ var _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35931);
/* harmony import */ var _rate_limit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33683);


const ONCE = { request: { retries: 0 } };
function ownRetryCount(octokit) {
    octokit.hook.before("request", (options) => {
        options.request = { ...options.request };
    });
}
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
    return (statusOf(error) ?? 0) >= 500 || (0,_rate_limit_js__WEBPACK_IMPORTED_MODULE_1__/* .isRateLimit */ .a5)(error);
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
/* harmony import */ var _core_model_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25840);
/* harmony import */ var _core_model_state_commit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56977);
/* harmony import */ var _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35931);
/* harmony import */ var _text_untrusted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11174);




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
function rulesOn({ octokit, repo }, branch) {
    return octokit.rest.repos.getBranchRules({ ...repo, branch, per_page: 100 }).then(({ data }) => data, () => []);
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
            : await octokit.rest.repos.getRepoRuleset({ ...repo, ruleset_id }).catch(() => undefined);
        if (["always", "exempt"].includes(ruleset?.data.current_user_can_bypass ?? ""))
            continue;
        const which = ruleset ? `the ruleset "${(0,_text_untrusted_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(ruleset.data.name, 100)}"` : "that ruleset";
        messages.push(`A rule on ${branch.name} (${type}) ${obstacle}. Under Settings > Rules, exclude \`${patternFor(branch.name)}\` from ${which}.`);
    }
    return messages;
}
async function checkRules(client, branch) {
    const messages = await messagesFor(client, branch, OBSTACLES);
    if (messages.length > 0)
        throw new _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_1__/* .RunnerError */ .R("environment", messages.join("\n"));
}
async function ruleProblems(client, branches) {
    const isStack = branches.some(({ name }) => (0,_core_model_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .partOfBranch */ .DR)(name));
    const found = branches.map((branch) => {
        if (branch.name.startsWith((0,_core_model_state_commit_js__WEBPACK_IMPORTED_MODULE_0__/* .stateBranch */ .GJ)("")))
            return messagesFor(client, branch, OBSTACLES);
        return messagesFor(client, branch, { ...OBSTACLES, ...NO_REWRITES, ...(!isStack && NO_MERGES) });
    });
    return (await Promise.all(found)).flat();
}


/***/ }),

/***/ 97524:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SignedCommits: () => (/* binding */ SignedCommits)
/* harmony export */ });
/* harmony import */ var _errors_retry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44214);
/* harmony import */ var _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35931);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8428);
/* harmony import */ var _rate_limit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33683);
/* harmony import */ var _repo_client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13435);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32052);






const TRIES = 7;
const MAX_LIMIT_WAIT_MS = 61 * 60_000;
class SignedCommits {
    settings;
    client;
    limit;
    demands = new Map();
    constructor(access, settings) {
        this.settings = settings;
        const signal = new AbortController().signal;
        this.client = (0,_client_js__WEBPACK_IMPORTED_MODULE_1__.connect)(access, { retryWaitMs: settings.retryWaitMs, signal });
        this.limit = new _rate_limit_js__WEBPACK_IMPORTED_MODULE_2__/* .RateLimit */ .qj(settings);
    }
    areDemanded(branch) {
        const answer = this.demands.get(branch) ??
            (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .rulesOn */ .Tv)(this.client, branch).then((rules) => rules.some(({ type }) => type === "required_signatures"));
        this.demands.set(branch, answer);
        return answer;
    }
    async create({ tree, parents, message }) {
        const { clock, signal, retryWaitMs } = this.settings;
        const { octokit, repo } = this.client;
        const call = () => octokit.rest.git.createCommit({ ...repo, tree, parents, message, ..._repo_client_js__WEBPACK_IMPORTED_MODULE_3__/* .ONCE */ .ET });
        const { data } = await (0,_errors_retry_js__WEBPACK_IMPORTED_MODULE_5__/* .retry */ .L)(() => this.limit.respect(call, MAX_LIMIT_WAIT_MS), {
            tries: TRIES,
            when: (error) => !signal.aborted && (0,_repo_client_js__WEBPACK_IMPORTED_MODULE_3__/* .isTransient */ .dg)(error),
            wait: async (error, failures) => (0,_rate_limit_js__WEBPACK_IMPORTED_MODULE_2__/* .isRateLimit */ .a5)(error) || clock.sleep((0,_errors_retry_js__WEBPACK_IMPORTED_MODULE_5__/* .backoff */ .J)(retryWaitMs / 10, failures), signal),
        }).catch((error) => {
            const cause = (0,_repo_client_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(error) === 401 ? " The token has expired or was revoked." : "";
            throw new _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__/* .RunnerError */ .R("environment", `GitHub did not sign a commit, so it was not pushed. ${(0,_errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)}${cause}`);
        });
        if (data.verification.verified && /^[\da-f]{40,64}$/.test(data.sha))
            return data.sha;
        throw new _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__/* .RunnerError */ .R("environment", `GitHub made a commit but does not call it verified (${data.verification.reason}), so it was not pushed. ` +
            'On an Enterprise Server, turn on web commit signing. Or set "sign: false".');
    }
}


/***/ })

};
