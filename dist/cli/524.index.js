export const id = 524;
export const ids = [524,444];
export const modules = {

/***/ 56444:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect)
});

// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var dist_bundle = __webpack_require__(86856);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 22 modules
var dist_src = __webpack_require__(60891);
// EXTERNAL MODULE: ./lib/src/errors/runner-error.js
var runner_error = __webpack_require__(35931);
// EXTERNAL MODULE: ./lib/src/text/debug-log.js
var debug_log = __webpack_require__(34960);
// EXTERNAL MODULE: ./lib/src/github/api/access.js + 8 modules
var api_access = __webpack_require__(33129);
// EXTERNAL MODULE: ./lib/src/github/api/proxy.js
var proxy = __webpack_require__(51695);
// EXTERNAL MODULE: ./lib/src/github/api/repo-client.js
var repo_client = __webpack_require__(13435);
// EXTERNAL MODULE: ./lib/src/errors/retry.js + 2 modules
var retry = __webpack_require__(44214);
// EXTERNAL MODULE: ./lib/src/process/clock.js
var process_clock = __webpack_require__(85926);
// EXTERNAL MODULE: ./lib/src/report/figures.js
var figures = __webpack_require__(44720);
// EXTERNAL MODULE: ./lib/src/github/api/rate-limit.js
var rate_limit = __webpack_require__(33683);
;// CONCATENATED MODULE: ./lib/src/github/api/retries.js





const TRIES = 5;
function retrier({ retryWaitMs, signal, deadline = Infinity, clock = process_clock/* clock */.p, warn }) {
    const firstPauseMs = Math.min(1000, retryWaitMs / 10);
    let limit;
    return (call, rules = {}) => {
        let { limitWaitMs = 0 } = rules;
        const { tries = TRIES, when = repo_client/* isTransient */.dg, pauseMs } = rules;
        async function once() {
            const left = (limit?.until ?? 0) - clock.now();
            if (limit && left > rate_limit/* SHORT_LIMIT_MS */.kC) {
                if (left > limitWaitMs || limit.until > deadline)
                    throw limit.error;
                limitWaitMs -= left;
                warn?.(`GitHub limits the rate of requests. Waiting ${(0,figures/* duration */.p0)(left)}.`);
            }
            if (left > 0)
                await clock.sleep(left, signal);
            return call().catch((error) => {
                const wait = (0,rate_limit/* rateLimitWait */.hD)(error, clock.now());
                if (wait !== undefined)
                    limit = { error, until: clock.now() + wait };
                throw error;
            });
        }
        return (0,retry/* retry */.L)(once, {
            tries,
            when: (error) => !signal.aborted && when(error),
            wait: async (error, failures) => (0,rate_limit/* isRateLimit */.a5)(error) || clock.sleep(pauseMs ?? (0,retry/* backoff */.J)(firstPauseMs, failures), signal),
        });
    };
}

;// CONCATENATED MODULE: ./lib/src/github/api/client.js








const REQUEST_TIMEOUT_MS = 20_000;
async function loggedFetch(url, init) {
    const since = performance.now();
    const { pathname, search } = new URL(url);
    const log = (result) => (0,debug_log/* debug */.Y)(since, () => `${init.method} ${pathname}${search} -> ${result}`);
    try {
        const response = await (0,proxy/* fetchWithProxy */.Z)(url, init);
        log(response.status);
        return response;
    }
    catch (error) {
        log(`no response: ${(0,runner_error/* messageOf */.b)(error.cause ?? error)}`);
        throw error;
    }
}
function connect(access, settings) {
    const { signal, finishesRequests, mayWrite = () => true } = settings;
    const [owner = "", repo = ""] = access.repository.split("/");
    const quiet = () => { };
    const octokit = new (dist_src/* Octokit */.E.plugin(dist_bundle/* throttling */.A, repo_client/* nameFailedRequests */.F_))({
        baseUrl: access.apiUrl,
        userAgent: "ralph-runner",
        log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
        throttle: repo_client/* ONLY_SPACE_WRITES */.jw,
        request: {
            async fetch(url, init) {
                const headers = { ...init.headers, authorization: `token ${await (0,api_access/* tokenOf */.B)(access)}` };
                const timeout = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
                const limit = finishesRequests ? timeout : AbortSignal.any([signal, timeout]);
                return loggedFetch(url, { ...init, headers, signal: limit });
            },
        },
    });
    octokit.hook.before("request", ({ method, url }) => {
        if (method !== "GET" && !mayWrite())
            throw new Error(`Not sent: ${method} ${url}`);
    });
    return { octokit, repo: { owner, repo }, url: `${access.serverUrl}/${access.repository}`, retry: retrier(settings) };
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

/***/ 97524:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SignedCommits: () => (/* binding */ SignedCommits)
/* harmony export */ });
/* harmony import */ var _errors_runner_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35931);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56444);
/* harmony import */ var _rate_limit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33683);
/* harmony import */ var _repo_client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13435);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32052);





const PATIENCE = { tries: 7, limitWaitMs: _rate_limit_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_LIMIT_MS */ .CH };
class SignedCommits {
    client;
    demands = new Map();
    constructor(access, settings) {
        this.client = (0,_client_js__WEBPACK_IMPORTED_MODULE_1__.connect)(access, { ...settings, finishesRequests: true });
    }
    areDemanded(branch) {
        const answer = this.demands.get(branch) ??
            this.client
                .retry(() => (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .rulesOn */ .Tv)(this.client, branch))
                .then((rules) => rules.some(({ type }) => type === "required_signatures"), () => false);
        this.demands.set(branch, answer);
        return answer;
    }
    async create({ tree, parents, message }) {
        const { octokit, repo, retry } = this.client;
        const call = () => octokit.rest.git.createCommit({ ...repo, tree, parents, message });
        const { data } = await retry(call, PATIENCE).catch((error) => {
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
