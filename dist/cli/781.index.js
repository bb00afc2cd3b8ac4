export const id = 781;
export const ids = [781,444];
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

/***/ 98781:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GitHubForge: () => (/* binding */ GitHubForge)
});

// EXTERNAL MODULE: ./lib/src/core/model/parts.js
var model_parts = __webpack_require__(25840);
;// CONCATENATED MODULE: ./lib/src/core/pulls/read-pulls.js

async function closedWithTarget(host, { branch, target, closedAt = 0 }) {
    const below = host.all().findLast((other) => other.branch === target);
    if (below?.status === "merged" && closedAt < (below.closedAt ?? 0))
        return false;
    return !(await host.branchHead(target)) && (await host.branchHead(branch)) !== undefined;
}
async function eventFor(host, state, pull, part) {
    const { number, status, head, target } = pull;
    const known = (0,model_parts/* knownPull */.P4)(state, part);
    const isSuperseded = number === state.github.superseded;
    const which = {
        type: "pull",
        part: part?.number,
        number,
        ...(number <= known.retired && { reopened: true }),
    };
    if (status === "merged")
        return [{ ...which, status, head, into: target, at: pull.closedAt }];
    const isKnown = known.pull === number && known.shown === head && !which.reopened;
    if (status === "open")
        return isSuperseded || isKnown ? [] : [{ ...which, status, head }];
    if (number <= known.retired)
        return [];
    return [{ ...which, status, branchGone: !isSuperseded && (await closedWithTarget(host, pull)) }];
}
async function pullEvents(host, state) {
    const all = host.all();
    const numbered = (wanted) => all.find(({ number }) => number === wanted);
    const superseded = numbered(state.github.superseded);
    const events = superseded ? await eventFor(host, state, superseded) : [];
    for (const part of state.parts.filter(({ status }) => status === "finished")) {
        const pull = (0,model_parts/* currentPull */.vT)(all, state, part);
        if (pull?.status === "merged")
            events.push(...(await eventFor(host, state, pull, part)));
    }
    for (const part of [...(0,model_parts/* liveParts */.bm)(state), undefined]) {
        const last = numbered((0,model_parts/* knownPull */.P4)(state, part).pull);
        const pull = (0,model_parts/* currentPull */.vT)(all, state, part) ?? (last?.status === "merged" && last !== superseded ? last : undefined);
        if (pull)
            events.push(...(await eventFor(host, state, pull, part)));
    }
    return events;
}

// EXTERNAL MODULE: ./lib/src/errors/runner-error.js
var runner_error = __webpack_require__(35931);
// EXTERNAL MODULE: ./lib/src/core/jobs/kinds.js
var kinds = __webpack_require__(66322);
// EXTERNAL MODULE: ./lib/src/core/model/state.js
var model_state = __webpack_require__(3127);
// EXTERNAL MODULE: ./lib/src/core/model/state-commit.js
var state_commit = __webpack_require__(56977);
// EXTERNAL MODULE: ./lib/src/text/untrusted.js
var untrusted = __webpack_require__(11174);
// EXTERNAL MODULE: ./lib/src/report/figures.js
var figures = __webpack_require__(44720);
;// CONCATENATED MODULE: ./lib/src/report/comments.js






const TRIED_CHARS = 14_000;
function issueTitle(state) {
    return `Ralph: questions for ${(0,untrusted/* oneLine */.TN)(state.name, 200)}`;
}
function issueBody(state) {
    return (0,figures/* paragraphs */.qN)(`Ralph Runner is working through ${(0,untrusted/* code */.aY)(state.resume.tasks)} on ${(0,untrusted/* code */.aY)((0,model_parts/* workBranch */.gN)(state.name))}. When it cannot settle something, it asks here and goes on with the other tasks.`, "Reply to answer. `/ralph help` lists what else you can say. Only people with write access are heard.", mentions(state));
}
function howToAnswer(state, question, url, on) {
    const { job, patch } = question;
    const { answerable, fixesBranch } = (0,kinds/* askerOf */.YX)(state, question);
    if (job === model_state/* PUBLISH_QUESTION */.d6)
        return `**When that is put right,** run the publish job again, or say ${(0,untrusted/* code */.aY)("/ralph resume")} to have the work redone.`;
    if (!answerable)
        return "No reply is needed: this clears when a run can merge the base.";
    const command = (name) => (0,untrusted/* code */.aY)(`/ralph ${name} ${job}`);
    const reply = on === "issue" ? "reply" : `say ${(0,untrusted/* code */.aY)(`/ralph answer ${job} TEXT`)}`;
    const record = (0,model_state/* recordOf */.zv)(state, job);
    if (patch && record?.saved) {
        const link = `${url}/blob/${encodeURI((0,state_commit/* stateBranch */.GJ)(state.name))}/${(0,state_commit/* patchPath */.gq)(record)}`;
        const steps = `\`git apply\` [the patch](${link}) on ${(0,untrusted/* code */.aY)((0,model_parts/* workBranch */.gN)(state.name))}, push, and say ${command("done")}`;
        return `**To take the change,** ${steps}. Or ${reply} with another way, or ${command("skip")}.`;
    }
    if ((0,kinds/* isForPerson */.nt)(question))
        return `**When it is done,** say ${command("done")}. ${command("retry")} gives it to an agent.`;
    if (fixesBranch) {
        return `**To answer,** ${reply} with a hint, or fix the branch. ${command("skip")} goes on with these checks as advisory.`;
    }
    const allow = record?.failureCode === "guard" ? `${command("allow")}, ` : "";
    const several = on === "issue" ? `; start with ${(0,untrusted/* code */.aY)(job)} if several questions are open` : "";
    return `**To answer,** ${reply} here${several}. Or say ${allow}${command("retry")} or ${command("skip")}.`;
}
function questionComment(state, question, url, on = "issue") {
    const { job, title, kind, text, tried, runUrl, closed } = question;
    const what = (0,figures/* dotted */.Bs)((0,kinds/* askerOf */.YX)(state, question).answerable && (0,untrusted/* inline */.mG)(job, 40), (0,untrusted/* inline */.mG)(title, 100));
    const open = kind === "decide" ? "❓ Decide" : (0,kinds/* isForPerson */.nt)(question) ? "🙋 For a person" : "⛔ Blocked";
    const heading = closed ? `✅ ${what}` : `${open}: ${what}`;
    const ending = closed?.by === undefined
        ? closed && (0,untrusted/* inline */.mG)(closed.text)
        : `**${(0,untrusted/* inline */.mG)(closed.by)}** answered:\n\n${(0,untrusted/* quoted */.TL)(closed.text, 2000)}`;
    return (0,figures/* paragraphs */.qN)(`### ${heading}`, (0,untrusted/* quoted */.TL)(text, 4000), tried && (0,figures/* folded */.TM)("What was tried", (0,untrusted/* fenced */.OF)(tried, TRIED_CHARS)), ending ?? howToAnswer(state, question, url, on), runUrl && `<sub>[The run](${runUrl})</sub>`, on === "pull" && !closed && mentions(state));
}
const mentions = (state) => state.resume.notify
    .slice(0, 20)
    .map((login) => `@${login}`)
    .join(" ");
function unheardTeams(notify) {
    const teams = notify.filter((name) => name.includes("/"));
    if (teams.length === 0)
        return undefined;
    return `"notify" names ${teams.join(", ")}, but a team hears nothing from the workflow's token, or from an App without read access to members. Name people instead, or use a token or an App that can read members.`;
}

// EXTERNAL MODULE: ./lib/src/github/api/client.js + 1 modules
var client = __webpack_require__(56444);
// EXTERNAL MODULE: ./lib/src/github/api/dispatch.js
var dispatch = __webpack_require__(18277);
// EXTERNAL MODULE: ./lib/src/github/api/rate-limit.js
var rate_limit = __webpack_require__(33683);
// EXTERNAL MODULE: ./lib/src/github/api/repo-client.js
var repo_client = __webpack_require__(13435);
// EXTERNAL MODULE: ./lib/src/github/api/rules.js
var rules = __webpack_require__(32052);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./lib/src/report/markers.js
const BODY_LIMIT = 65_000;
function marker(kind, name, key) {
    const parts = [name, ...(key === undefined ? [] : [key])].map((part) => encodeURIComponent(part).replaceAll("--", "%2D%2D"));
    return `<!-- ralph:${kind} ${parts.join(" ")} -->`;
}
function nameInMarker(body) {
    try {
        return decodeURIComponent(/<!-- ralph:(?:issue|section) (\S+) -->/.exec(body)?.[1] ?? "") || undefined;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./lib/src/github/ci/needs-person.js



const BY_NAME = [
    [/\b(cla|easycla|clabot|claassistant)\b|contributor licen[cs]e/i, "wants a signed contributor agreement"],
    [/\bdco\b|signed.off.by|certificate of origin/i, "wants a person's sign-off on each commit"],
];
const BY_TEXT = [
    [/contributor licen[cs]e agreement|\bsign(ed)? (the|our) CLA\b/i, "wants a signed contributor agreement"],
    [
        /(deployment|build|review) rate.limit|resource is limited|spending limit|payments have failed|billing issue|(quota|credits|build minutes) (has been |have been |is |are )?(hit|exceeded|exhausted|reached|used up)|(out of|insufficient|no) (credits|build minutes)|exceeded (your|its|the) [\w ]*quota/i,
        "has run into a quota or a billing limit",
    ],
    [
        /authori[sz]ation required to deploy|must have access to the project|needs to authori[sz]e|(awaiting|awaits|waiting for|pending|requires|needs) (\w+ )?(approval|authori[sz]ation)/i,
        "waits for a person's approval",
    ],
];
const HEADLINE_LINES = 2;
const NEVER_STARTED = "did not start, as happens at a spending limit or when a deployment is not approved";
function whyStuck({ name, text, result, wantsAction }) {
    if (result !== "failed" && !wantsAction)
        return undefined;
    const headline = text.split("\n", HEADLINE_LINES).join("\n").slice(0, 500);
    const found = BY_NAME.find(([pattern]) => pattern.test(name)) ?? BY_TEXT.find(([pattern]) => pattern.test(headline));
    return found?.[1] ?? (wantsAction ? "waits for a person to act" : undefined);
}
const stuckText = ({ name, reason }) => `The check ${(0,untrusted/* code */.aY)(name)} ${reason}. No change to the code can fix that, so no agent is started for it.`;
async function postStuck(comments, loop, pull, check) {
    const key = (0,external_node_crypto_.createHash)("sha256").update(check.name).digest("hex").slice(0, 12);
    await comments.postOnce({ number: pull }, marker("notice", loop, `ci-${key}`), stuckText(check));
}

// EXTERNAL MODULE: ./lib/src/core/events/red-ci.js
var red_ci = __webpack_require__(69572);
// EXTERNAL MODULE: ./lib/src/github/api/proxy.js
var proxy = __webpack_require__(51695);
;// CONCATENATED MODULE: ./lib/src/github/ci/logs.js



const MAX_CHECKS = 4;
const MAX_CHARS = 15_000;
const KEPT_CHARS = 256_000;
const DOWNLOAD_MS = 120_000;
const TIMESTAMP = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z /gm;
async function logLink({ octokit, repo }, job_id) {
    const request = { redirect: "manual" };
    const { headers } = await octokit.rest.actions.downloadJobLogsForWorkflowRun({ ...repo, job_id, request });
    return headers.location ?? "";
}
function neverStarted(client, job) {
    return logLink(client, job).then(() => false, (error) => ((0,repo_client/* isTransient */.dg)(error) ? Promise.reject(error) : (0,repo_client/* statusOf */.c2)(error) === 404));
}
async function download(client, job, signal) {
    const link = await logLink(client, job);
    const limit = AbortSignal.any([signal, AbortSignal.timeout(DOWNLOAD_MS)]);
    const response = await (0,proxy/* fetchWithProxy */.Z)(link, { signal: limit });
    if (!response.ok)
        throw new Error(`status ${response.status}`);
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
        const log = job &&
            (await download(client, job.id, signal).then(upToFailure, (error) => (0,repo_client/* isTransient */.dg)(error) || signal.aborted ? Promise.reject(error) : `${text}\n(The log could not be read.)`));
        const heading = `== ${(0,untrusted/* oneLine */.TN)(name, 100)} ${(0,untrusted/* oneLine */.TN)(url, 200)}`.trim();
        parts.push(`${heading}\n${(0,untrusted/* tail */.RT)((0,untrusted/* printable */.g$)(log ?? text).trim(), MAX_CHARS / shown.length - heading.length)}`);
    }
    return parts.join("\n\n");
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./lib/src/github/ci/checks.js

const RESULTS = {
    success: "passed",
    failure: "failed",
    error: "failed",
    timed_out: "failed",
    pending: "pending",
};
const HINT = "Red CI is not seen in full, because this token may not read checks, commit statuses or their logs. " +
    "Give it `checks: read`, `statuses: read` and `actions: read`, or set `fix-ci: false`.";
async function ifPermitted(cache, scope, read) {
    if (cache.givenUp.has(scope))
        return undefined;
    return read().catch((error) => {
        if (!(0,repo_client/* isDenied */.GZ)(error))
            throw error;
        if ((0,repo_client/* statusOf */.c2)(error) !== 403)
            return undefined;
        cache.giveUp(scope);
        cache.giveUp("ci", HINT);
        return undefined;
    });
}
async function readChecks(cache, ref) {
    const { octokit, repo } = cache.client;
    const query = { ...repo, ref, per_page: 100 };
    const runs = await ifPermitted(cache, "checks", () => octokit.paginate(octokit.rest.checks.listForRef, query));
    const combined = await ifPermitted(cache, "statuses", () => octokit.rest.repos.getCombinedStatusForRef(query));
    return [
        ...(runs ?? []).map(({ id, name, status, conclusion, output, details_url, app, check_suite, head_sha }) => ({
            name,
            result: status === "completed" ? (RESULTS[conclusion ?? ""] ?? "none") : "pending",
            wantsAction: conclusion === "action_required" && app?.slug !== "github-actions",
            text: [output.title, output.summary, output.text].filter(Boolean).join("\n"),
            url: details_url ?? "",
            job: app?.slug === "github-actions" ? { id: Number(id), suite: check_suite?.id, commit: head_sha } : undefined,
        })),
        ...(combined?.data.statuses ?? []).map(({ context, state, description, target_url }) => ({
            name: context,
            result: RESULTS[state] ?? "none",
            text: description ?? "",
            url: target_url ?? "",
        })),
    ];
}

;// CONCATENATED MODULE: ./lib/src/github/ci/verdicts.js





const runIn = (runs, { job }) => job && runs.find(({ suite }) => suite === job.suite);
function isOutdated(check, { checks, runs }) {
    const own = runIn(runs, check);
    return checks.some((other) => {
        const later = other.name === check.name && other.result !== "none" && runIn(runs, other);
        return own && later && later.id > own.id && later.workflow === own.workflow && later.event === own.event;
    });
}
class CiVerdicts {
    cache;
    state;
    reruns;
    results = new Map();
    constructor(cache, state, reruns) {
        this.cache = cache;
        this.state = state;
        this.reruns = reruns;
    }
    async of(pull) {
        const { checks: all, runs } = await this.resultsOn(pull.head);
        const runOf = (check) => runIn(runs, check);
        const { resume, run } = this.state;
        const isOwn = (check) => (runOf(check)?.workflow ?? null) === resume.workflow || (!!run?.url && check.url.startsWith(`${run.url}/`));
        const [checks, stuck] = [[], []];
        for (const check of all.filter((one) => !isOwn(one))) {
            const reason = whyStuck(check);
            if (reason)
                stuck.push({ name: check.name, reason });
            else
                checks.push(check);
        }
        const has = (result) => checks.some((check) => check.result === result);
        if (!has("failed"))
            return { kind: has("passed") && !has("pending") ? "green" : "unknown", stuck };
        const inherited = await this.failuresBelow(pull);
        const failed = checks.filter(({ result, name }) => result === "failed" && !inherited.has(name));
        let waits = failed.length === 0;
        for (const one of new Set(failed.flatMap((check) => runOf(check) ?? [])))
            if (!one.ended || (one.attempt === 1 && (await this.runAgain(one, pull))))
                waits = true;
        if (waits)
            return { kind: "unknown", stuck };
        const unstarted = await this.unstarted(failed.filter((check) => runOf(check) && !check.text));
        stuck.push(...unstarted.slice(0, 1).map(({ name }) => ({ name, reason: NEVER_STARTED })));
        const fixable = failed.filter((check) => !unstarted.includes(check));
        return fixable.length > 0 ? { kind: "red", failed: fixable, stuck } : { kind: "unknown", stuck };
    }
    async unstarted(jobs) {
        const found = [];
        for (const check of jobs) {
            if (!check.job || !(await neverStarted(this.cache.client, check.job.id)))
                break;
            found.push(check);
        }
        return found;
    }
    async failuresBelow({ target }) {
        const below = this.cache.pulls.open(this.state).find(({ branch }) => branch === target);
        const base = await this.resultsOn(`heads/${this.state.resume.base}`);
        const onBase = base.checks.filter(({ result }) => result === "failed");
        const onBelow = below ? (await this.resultsOn(below.head)).checks : [];
        const unsettled = onBelow.filter(({ result }) => result === "failed" || result === "pending");
        return new Set([...onBase, ...unsettled].map(({ name }) => name));
    }
    async resultsOn(ref) {
        const known = this.results.get(ref);
        if (known)
            return known;
        const checks = await readChecks(this.cache, ref);
        const job = checks.find(({ job, result }) => job && (result === "failed" || result === "pending"))?.job;
        const runs = job ? await this.runsOn(job.commit) : [];
        const results = { checks: checks.filter((check) => !isOutdated(check, { checks, runs })), runs };
        this.results.set(ref, results);
        return results;
    }
    async runsOn(head_sha) {
        const { octokit, repo } = this.cache.client;
        const found = await ifPermitted(this.cache, "actions", () => octokit.rest.actions.listWorkflowRunsForRepo({ ...repo, head_sha, per_page: 100 }));
        return (found?.data.workflow_runs ?? []).map(({ id, check_suite_id, path, event, status, run_attempt }) => ({
            id: Number(id),
            suite: check_suite_id,
            workflow: external_node_path_.posix.basename(path.replace(/@.*/, "")),
            event,
            ended: status === "completed",
            attempt: run_attempt ?? 1,
        }));
    }
    async runAgain({ id }, { head }) {
        const { octokit, repo } = this.cache.client;
        if (!this.reruns)
            return false;
        return octokit.rest.actions.reRunWorkflowFailedJobs({ ...repo, run_id: id }).then(() => true, async (error) => {
            if (!(0,repo_client/* isRefused */.H0)(error))
                throw error;
            return (await this.runsOn(head)).some((run) => run.id === id && run.attempt > 1);
        });
    }
}

;// CONCATENATED MODULE: ./lib/src/github/ci/watch.js



const INTERVAL_MS = 5 * 60_000;
class CiWatch {
    cache;
    run;
    lookedAt;
    seen = new Map();
    green = new Set();
    stuck = new Map();
    constructor(cache, run) {
        this.cache = cache;
        this.run = run;
    }
    async events(state) {
        if (!state.resume.fixCi || state.paused !== undefined)
            return [];
        const now = this.run.clock.now();
        const verdicts = new CiVerdicts(this.cache, state, this.run.reruns);
        const events = [];
        const due = this.due(state, now);
        for (const pull of due) {
            const { number, head } = pull;
            const verdict = await verdicts.of(pull);
            if (verdict.stuck.length > 0)
                this.stuck.set(number, verdict.stuck);
            if (verdict.kind === "green" && wasRed(state, pull))
                events.push({ type: "ci-passed", pull: number });
            else if (verdict.kind === "green")
                this.green.add(head);
            if (verdict.kind !== "red" || !(0,red_ci/* awaitsCi */._)(state, number, head))
                continue;
            const log = await logsOf(this.cache.client, verdict.failed, this.run.signal);
            events.push({ type: "ci-failed", pull: number, head, checks: verdict.failed.map(({ name }) => name), log });
        }
        for (const { head } of due)
            this.seen.set(head, now);
        if (due.length > 0 || this.lookedAt === undefined)
            this.lookedAt = now;
        return events;
    }
    due(state, now) {
        const open = this.cache.pulls.open(state).filter(({ head }) => !this.green.has(head));
        for (const { head } of open)
            if (!this.seen.has(head))
                this.seen.set(head, now);
        if (this.lookedAt === undefined)
            return open;
        if (now - this.lookedAt < INTERVAL_MS)
            return [];
        const since = ({ head }) => this.seen.get(head) ?? now;
        return open
            .filter((pull) => now - since(pull) >= INTERVAL_MS && (0,red_ci/* awaitsCi */._)(state, pull.number, pull.head))
            .sort((a, b) => since(a) - since(b))
            .slice(0, 1);
    }
}
const wasRed = ({ redCi }, { number }) => redCi.some(({ pull }) => pull === number);

// EXTERNAL MODULE: ./lib/src/core/events/apply.js + 5 modules
var apply = __webpack_require__(45503);
// EXTERNAL MODULE: ./lib/src/core/replies/respond.js
var respond = __webpack_require__(42649);
;// CONCATENATED MODULE: ./lib/src/github/objects/posts.js
function isByDispatcher({ user, performed_via_github_app: app }) {
    return user?.type === "Bot" && !!app && "actions" in app.permissions && app.permissions.actions === "write";
}
const keyOf = ({ kind, id }) => `${kind}-${id}`;
function postOf(kind, data, place, created, updated = created) {
    const { user } = data;
    const times = { createdAt: Date.parse(created), updatedAt: Date.parse(updated) };
    const author = { author: user?.login ?? "", byBot: user?.type !== "User", byDispatcher: isByDispatcher(data) };
    return { kind, id: Number(data.id), nodeId: data.node_id, place, body: data.body ?? "", ...author, ...times };
}
const PAGE = 100;
class Discussion {
    client;
    number;
    comments = [];
    reviews = [];
    threads = [];
    since;
    reviewPage = 1;
    constructor(client, number) {
        this.client = client;
        this.number = number;
    }
    async readComments() {
        const { octokit, repo } = this.client;
        const query = { ...repo, issue_number: this.number, per_page: PAGE, ...(this.since ? { since: this.since } : {}) };
        const found = await octokit.paginate(octokit.rest.issues.listComments, query);
        const place = { number: this.number };
        this.comments = merged(this.comments, found.map((data) => postOf("comment", data, place, data.created_at, data.updated_at)));
        this.since =
            found
                .map((data) => data.updated_at)
                .sort()
                .at(-1) ?? this.since;
    }
    async readReviews() {
        const { octokit, repo } = this.client;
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
                const approves = (review.state === "APPROVED" && review.commit_id) || undefined;
                return [{ ...post, requestsChanges: review.state === "CHANGES_REQUESTED", approves }];
            });
            this.reviews = merged(this.reviews, submitted);
            if (data.length < PAGE)
                return;
        }
    }
    async readThreads() {
        const { octokit, repo } = this.client;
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

;// CONCATENATED MODULE: ./lib/src/github/objects/issue.js




async function list(cache, state, filter) {
    const { octokit, repo } = cache.client;
    const issues = await octokit
        .paginate(octokit.rest.issues.listForRepo, { ...repo, ...filter, per_page: 100 })
        .catch((error) => ((0,repo_client/* isRefused */.H0)(error) ? [] : Promise.reject(error)));
    const mark = marker("issue", state.name);
    return issues
        .sort((a, b) => a.number - b.number)
        .filter((issue) => {
        const post = { author: issue.user?.login ?? "", body: issue.body ?? "", byDispatcher: isByDispatcher(issue) };
        return !issue.pull_request && cache.isOurs(state, post, mark);
    })
        .map((issue) => issue.number);
}
async function findIssue(cache, state) {
    cache.issue ??= state.github.issue;
    if (cache.issue !== undefined || state.questions.length === 0)
        return cache.issue;
    const since = new Date(state.createdAt - 60_000).toISOString();
    cache.issue = (await oldestOpen(cache, state)) ?? (await list(cache, state, { state: "closed", since }))[0];
    return cache.issue;
}
async function oldestOpen(cache, state) {
    const [oldest, ...duplicates] = await list(cache, state, { state: "open" });
    cache.duplicateIssues = duplicates;
    return oldest;
}
async function closeDuplicates(cache) {
    const { octokit, repo } = cache.client;
    for (const issue_number of cache.duplicateIssues) {
        const body = `Replaced by #${cache.issue}.`;
        await octokit.rest.issues.update({ ...repo, issue_number, state: "closed", state_reason: "not_planned", body });
    }
    cache.duplicateIssues = [];
}
async function openIssue(cache, state) {
    const { octokit, repo } = cache.client;
    const body = `${marker("issue", state.name)}\n${issueBody(state)}`;
    const { data } = await octokit.rest.issues.create({ ...repo, title: issueTitle(state), body });
    if (data.user)
        cache.authors.add(data.user.login);
    cache.issue = (await oldestOpen(cache, state)) ?? data.number;
    return cache.issue;
}
async function setIssueState(cache, issue_number, state) {
    const { octokit, repo } = cache.client;
    const { data } = await octokit.rest.issues.get({ ...repo, issue_number });
    if (data.state !== state)
        await octokit.rest.issues.update({ ...repo, issue_number, state });
}
async function readIssue(cache, state) {
    const number = await findIssue(cache, state);
    if (number === undefined)
        return undefined;
    try {
        await cache.discussion(number).readComments();
        return number;
    }
    catch (error) {
        if (number !== state.github.issue || !(0,repo_client/* isGone */.ST)(error))
            throw error;
        cache.issue = undefined;
        return readIssue(cache, { ...state, github: { ...state.github, issue: undefined } });
    }
}

;// CONCATENATED MODULE: ./lib/src/github/objects/pulls.js


const pulls_PAGE = 100;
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
        title: data.title,
        body: data.body ?? "",
        updatedAt: Date.parse(data.updated_at),
        closedAt: data.closed_at ? Date.parse(data.closed_at) : undefined,
        stack: data.stack?.number,
        autoMergeBy: data.auto_merge?.enabled_by?.login,
        counts: { comments: data.comments, threads: data.review_comments },
    };
}
const hasParts = ({ parts, partsMade }) => parts.length > 0 || partsMade > 0;
class Pulls {
    client;
    listedAt;
    known = new Map();
    constructor(client) {
        this.client = client;
    }
    get all() {
        return [...this.known.values()].sort((a, b) => a.number - b.number);
    }
    get(number) {
        return number === undefined ? undefined : this.known.get(number);
    }
    note(state, data) {
        const pull = Object.assign(this.known.get(data.number) ?? {}, pullOf(data));
        const isOurs = pull.branch === (0,model_parts/* workBranch */.gN)(state.name) || (0,model_parts/* isPartOf */.xm)(state, pull.branch);
        if (isOurs && data.head.repo?.id === data.base.repo.id)
            this.known.set(pull.number, pull);
        return pull;
    }
    current(state, part) {
        return (0,model_parts/* currentPull */.vT)(this.all, state, part);
    }
    open(state) {
        return [...state.parts.filter(({ status }) => status !== "finished"), undefined]
            .flatMap((part) => this.current(state, part) ?? [])
            .filter(({ status }) => status === "open");
    }
    async read(state, withEnded = false) {
        if (hasParts(state))
            await this.readChanged(state);
        else
            await this.readWork(state, withEnded);
        const { superseded } = state.github;
        if (superseded !== undefined && !(hasParts(state) && this.known.has(superseded)))
            await this.readOne(state, superseded);
    }
    async readBranch(state, branch) {
        const { octokit, repo } = this.client;
        const query = { ...repo, head: `${repo.owner}:${branch}`, state: "all", per_page: pulls_PAGE };
        const { data, headers } = await octokit.rest.pulls.list(query);
        for (const one of data)
            this.note(state, one);
        return Date.parse(headers.date ?? "") || 0;
    }
    async readOne(state, pull_number) {
        const { octokit, repo } = this.client;
        const found = await octokit.rest.pulls.get({ ...repo, pull_number }).catch(repo_client/* unlessGone */.Wi);
        if (found)
            this.note(state, found.data);
    }
    async readWork(state, withEnded) {
        const number = this.current(state)?.number ?? state.github.pull;
        const lists = number === undefined || (withEnded && state.github.retired > 0);
        if (lists)
            this.listedAt = await this.readBranch(state, (0,model_parts/* workBranch */.gN)(state.name));
        if (number !== undefined)
            await this.readOne(state, number);
        if (!lists && this.current(state)?.number !== number)
            await this.readBranch(state, (0,model_parts/* workBranch */.gN)(state.name));
    }
    async readChanged(state) {
        const { octokit, repo } = this.client;
        const unseen = () => [...state.parts, undefined].flatMap((part) => {
            const mayHaveOne = part || state.resume.pulls === "one" || state.github.pull !== undefined;
            const branch = (0,model_parts/* branchOf */.W0)(state, part);
            return mayHaveOne && !this.current(state, part) ? [branch] : [];
        });
        const first = this.listedAt === undefined;
        const since = (this.listedAt ?? state.createdAt) - model_parts/* SECOND_MS */._L;
        let listedAt;
        for (let page = 1;; page++) {
            const query = { ...repo, state: "all", sort: "updated", direction: "desc", per_page: pulls_PAGE, page };
            const { data, headers } = await octokit.rest.pulls.list(query);
            listedAt ??= Date.parse(headers.date ?? data[0]?.updated_at ?? "") || 0;
            for (const one of data)
                this.note(state, one);
            if (data.length < pulls_PAGE || Date.parse(data.at(-1)?.updated_at ?? "") < since)
                break;
            if (!first || unseen().length > page)
                continue;
            for (const branch of unseen())
                await this.readBranch(state, branch);
            break;
        }
        this.listedAt = listedAt;
    }
}

;// CONCATENATED MODULE: ./lib/src/github/objects/questions.js








function mainPull({ pulls }, state) {
    const known = (0,model_parts/* liveParts */.bm)(state).find(({ pull }) => pull !== undefined)?.pull;
    return (pulls.open(state)[0] ?? pulls.current(state))?.number ?? state.github.pull ?? known;
}
function pullForReplies(cache, state) {
    const last = Math.max(state.github.retired, hasParts(state) ? (cache.pulls.all.at(-1)?.number ?? 0) : 0);
    const lastResort = cache.issue === undefined && last > 0 && (0,model_state/* openQuestions */.qd)(state).length > 0;
    return mainPull(cache, state) ?? (lastResort ? last : undefined);
}
function nowhereToAsk(cause) {
    const fix = "Turn issues on, unlock the conversation, or give the job `issues: write`, as the cause below calls for.";
    return new Error(`A question waits, but neither an issue nor a pull request can take it. It is in the run's summary and in \`ralph status\`; answer with \`ralph answer ID TEXT\`. ${fix}\n${(0,runner_error/* messageOf */.b)(cause)}`);
}
async function syncQuestions(cache, state, comments, steps) {
    const unread = cache.issue === undefined || cache.discussion(cache.issue).comments.length === 0;
    await (unread ? readIssue : findIssue)(cache, state);
    const markOf = ({ key }) => marker("question", state.name, key);
    const textOf = (question, number) => questionComment(state, question, cache.client.url, number === cache.issue ? "issue" : "pull");
    async function prepareIssue() {
        if (cache.issue === undefined)
            return openIssue(cache, state);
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
            if (!(0,repo_client/* isRefused */.H0)(error))
                throw error;
            const pull = pullForReplies(cache, state);
            if (pull === undefined)
                throw nowhereToAsk(error);
            await post(pull).catch((again) => Promise.reject((0,repo_client/* isRefused */.H0)(again) ? nowhereToAsk(again) : again));
        });
    }
    for (const question of state.questions) {
        await steps.run(async () => {
            const posted = await comments.findOn([cache.issue, pullForReplies(cache, state)], markOf(question));
            if (posted && !question.closed)
                cache.questionsOn = posted.place.number;
            if (posted)
                await comments.update(posted, markOf(question), textOf(question, posted.place.number));
            else if (!question.closed)
                await ask(question);
        });
    }
    await steps.run(() => closeDuplicates(cache));
}

// EXTERNAL MODULE: ./lib/src/github/inbox/permissions.js
var permissions = __webpack_require__(70511);
// EXTERNAL MODULE: ./lib/src/core/replies/parse-command.js
var parse_command = __webpack_require__(55884);
// EXTERNAL MODULE: ./lib/src/text/markdown.js + 14 modules
var markdown = __webpack_require__(93509);
// EXTERNAL MODULE: ./lib/src/text/nearest.js + 1 modules
var nearest = __webpack_require__(5141);
;// CONCATENATED MODULE: ./lib/src/github/inbox/reply-text.js



const PLAN = /^plan\b/i;
const QUOTE = /^\s*>/;
const TIME = /\d[:.h]\d\d\b/;
const SENDER = /\*{3}@\*{3}|<\S+@\S+>|\s(wrote|schrieb|a écrit|escribió|ha scritto|schreef|escreveu)[\s:]/i;
const FROM = /^\W{0,3}(From|Von|De|Da|Van|Från|Fra|Od|От|发件人|差出人)\s?[:：]/i;
const SENT = /^\W{0,3}(Sent|Date|Gesendet|Datum|Envoyé|Enviad[oa]( el| em)?|Inviato|Verzonden|Skickat|Sendt|Wysłano|Отправлено|发送时间|送信日時)\s?[:：]/i;
const SIGNATURE = /^\s*(--\s*$|—\s*$|_{5,}\s*$|-{2,}\s*(Original|Forwarded) Message|Sent (from|with|via) (my |Mail|Outlook|Yahoo|Proton|Gmail|GitHub)|Get Outlook for|Von meinem \S+ gesendet|Envoyé de mon |Enviado desde mi )/i;
const SIGN_OFF = /^\s*((best|kind|warm)( regards| wishes)?|regards|(many )?thanks|thank you|cheers|sincerely),\s*$/i;
const COMMAND = /^\s*\/ralph(?![\w/-])/i;
function visibleText(body) {
    const text = body
        .replace(/\r\n?/g, "\n")
        .replace(/[\u200b\u2060\ufeff]/g, "")
        .replace(/[\u00a0\u202f]/g, " ");
    return (0,markdown/* withoutComments */.fx)(text).trim();
}
function attribution(line, next) {
    const isOne = (text) => text.length < 300 && /[:：]\s*$/.test(text) && (TIME.test(text) || /\b20\d\d\b/.test(text)) && SENDER.test(text);
    if (isOne(line))
        return 1;
    return TIME.test(line) && !isOne(next) && !QUOTE.test(next) && isOne(`${line} ${next}`) ? 2 : 0;
}
function ownParts(body) {
    const text = visibleText(body);
    const lines = text.split("\n");
    const parts = [];
    const fenceEnds = new Map((0,markdown/* typedFences */.dU)(text).map(({ line, nextLine }) => [line, nextLine]));
    for (let at = 0; at < lines.length; at++) {
        const [line = "", next = ""] = lines.slice(at, at + 2);
        const started = parts.length > 0;
        if (!started && (QUOTE.test(line) || line.trim() === ""))
            continue;
        if (SIGNATURE.test(line) || (FROM.test(line) && (SENT.test(next) || line.includes("***@***"))))
            break;
        if (QUOTE.test(line) || (SIGN_OFF.test(line) && (started || !/thank/i.test(line))))
            break;
        const length = attribution(line, next);
        if (length > 0) {
            if (started || !QUOTE.test(lines.slice(at + length, at + length + 4).join("")))
                break;
            at += length - 1;
            continue;
        }
        if (!started || COMMAND.test(line))
            parts.push([]);
        const end = fenceEnds.get(at) ?? at + 1;
        parts.at(-1)?.push(lines.slice(at, end).join("\n"));
        at = end - 1;
    }
    return parts.map((part) => part.join("\n").trim());
}
function readReplyText(body) {
    const parts = ownParts(body);
    const [first = ""] = parts;
    if (/^@[\w-]/.test(first))
        return { plain: "", commands: [] };
    const plain = COMMAND.test(first) ? "" : first;
    const commands = parts
        .filter((part) => COMMAND.test(part))
        .map((part) => part.replace(COMMAND, "").replace(/^[:,]/, "").trim());
    const [command = "", ...others] = commands;
    const takesPlain = plain !== "" && /^(answer|steer|add|fix)[:.!]?$/i.test(command);
    return takesPlain ? { plain: "", commands: [`${command} ${plain}`, ...others] } : { plain, commands };
}
function missedCommand(plain) {
    const [, word = "", rest = ""] = /^`*\s*[/\\] ?(\w{1,10}) (.+?)`*$/.exec(plain.slice(0, 300)) ?? [];
    const meant = (0,nearest/* nearest */.pA)(word, ["ralph"]) ? (0,parse_command/* parseCommand */.RM)(rest) : (0,parse_command/* parseCommand */.RM)(`${word} ${rest}`);
    if (word === "" || meant.kind === "mistake" || (!(0,nearest/* nearest */.pA)(word, ["ralph"]) && !("id" in meant)))
        return undefined;
    return { kind: "mistake", text: `To give a command, start a line with \`/ralph ${meant.kind}\`, as plain text.` };
}
function commandsIn(body, among) {
    const { plain, commands } = readReplyText(body);
    const parsed = commands.filter((words) => !PLAN.test(words)).map(parse_command/* parseCommand */.RM);
    if (plain === "" || !among?.length)
        return parsed;
    const answer = missedCommand(plain) ?? (0,parse_command/* parseCommand */.RM)(`answer ${plain}`);
    const withCommand = parsed.some(({ kind }) => kind !== "resume");
    return [answer.kind === "answer" ? { ...answer, among, withCommand } : answer, ...parsed];
}

;// CONCATENATED MODULE: ./lib/src/github/inbox/reviews.js



const FIX = /^fix(?![\w-])[:,.!]*\s*/i;
const isFix = (words) => FIX.test(words);
function reviewText({ body }) {
    const { plain, commands } = readReplyText(body);
    if (commands.length === 0)
        return visibleText(body);
    return [plain, ...commands.filter(isFix).map((words) => words.replace(FIX, ""))].filter(Boolean).join("\n\n");
}
const commentOf = ({ id, place, line, author }, text) => ({
    path: line?.path ?? "",
    hunk: (0,untrusted/* tail */.RT)(line?.hunk ?? "", 1500),
    text: `${author} wrote: ${(0,untrusted/* head */.d5)(text, 8000)}`,
    thread: place.thread ?? id,
});
const asksForFix = (review) => review.requestsChanges || readReplyText(review.body).commands.some(isFix);
function inlineComments({ threads }, review) {
    return threads.filter((post) => post.line?.review === review.id && post.author === review.author);
}
function reviewCommands(review, inline) {
    const approval = review.approves === undefined ? [] : [{ kind: "approve", head: review.approves }];
    if (!asksForFix(review))
        return [...commandsIn(review.body), ...approval];
    const others = readReplyText(review.body)
        .commands.filter((words) => !isFix(words))
        .map(parse_command/* parseCommand */.RM);
    const asking = inline.filter((post) => reviewText(post) !== "" || readReplyText(post.body).commands.some(isFix));
    const [text, comments] = [(0,untrusted/* head */.d5)(reviewText(review), 12_000), asking.map((post) => commentOf(post, reviewText(post)))];
    if (text === "" && comments.length === 0)
        return commandsIn(review.body);
    return [
        { kind: "fix", ...(comments.length > 0 && { title: `Address the review by ${review.author}` }), text, comments },
        ...others,
    ];
}
function threadCommands({ threads, reviews }, post) {
    const review = reviews.find(({ id }) => id === post.line?.review);
    if (!review && post.line?.review)
        return [];
    const first = threads.find(({ id, updatedAt }) => id === post.place.thread && id !== post.id && updatedAt <= post.createdAt);
    const context = first
        ? `The thread began with this, by ${first.author}:\n${(0,untrusted/* fence */.EU)((0,untrusted/* head */.d5)(reviewText(first), 3500))}`
        : "";
    return readReplyText(post.body).commands.flatMap((words) => {
        if (isFix(words) && review && asksForFix(review))
            return [];
        const bare = first && words.replace(FIX, "") === "" && isFix(words);
        const command = (0,parse_command/* parseCommand */.RM)(bare ? `fix Address the comment on ${post.line?.path}` : words);
        if (command.kind !== "fix")
            return [command];
        return [
            {
                kind: "fix",
                title: command.text,
                text: "",
                comments: [commentOf(post, `${command.text}\n\n${context}`.trim())],
            },
        ];
    });
}

;// CONCATENATED MODULE: ./lib/src/github/inbox/read-replies.js












const OVERLAP_MS = 10 * 60_000;
const postsIn = ({ comments, reviews, threads }) => [...comments, ...reviews, ...threads];
async function readOnlyPull(cache, state, number, elsewhere) {
    const pull = cache.pulls.current(state);
    const discussion = cache.discussion(number);
    const reviewsSeen = discussion.reviews.length;
    try {
        await discussion.readReviews();
    }
    catch (error) {
        if (pull || !(0,repo_client/* isGone */.ST)(error))
            throw error;
        return [];
    }
    if (pull?.counts.threads !== discussion.threads.length || discussion.reviews.length !== reviewsSeen)
        await discussion.readThreads();
    const others = [
        ...(cache.issue === undefined ? [] : cache.discussion(cache.issue).comments),
        ...elsewhere,
        ...discussion.reviews,
        ...discussion.threads,
    ];
    const moves = others.some((post) => post.updatedAt > (state.github.readTo ?? 0));
    if (state.resume.reporter !== "app" || moves || pull?.counts.comments !== discussion.comments.length)
        await discussion.readComments();
    return postsIn(discussion);
}
async function readIfChanged(cache, { number, updatedAt }) {
    if (cache.readAt.get(number) === updatedAt)
        return;
    const discussion = cache.discussion(number);
    await discussion.readReviews();
    if (discussion.reviews.length > 0)
        await discussion.readThreads();
    await discussion.readComments();
    if (updatedAt < (cache.pulls.listedAt ?? 0))
        cache.readAt.set(number, updatedAt);
}
async function readPulls(cache, state, since) {
    await cache.pulls.read(state, true);
    const only = hasParts(state) ? undefined : pullForReplies(cache, state);
    const changed = cache.pulls.all.filter(({ number, updatedAt, closedAt = Infinity }) => number !== only && updatedAt >= since && closedAt + model_parts/* SECOND_MS */._L > state.createdAt);
    for (const pull of changed)
        await readIfChanged(cache, pull);
    const posts = changed.flatMap(({ number }) => postsIn(cache.discussion(number)));
    return only === undefined ? posts : [...posts, ...(await readOnlyPull(cache, state, only, posts))];
}
function commandsOf(cache, state, post) {
    const discussion = cache.discussion(post.place.number);
    if (post.kind === "thread")
        return threadCommands(discussion, post);
    if (post.kind === "review")
        return reviewCommands(post, inlineComments(discussion, post));
    if (post.place.number !== cache.issue)
        return commandsIn(post.body);
    const isBefore = (key) => discussion.comments.some((other) => other.id < post.id && cache.isOurs(state, other, marker("question", state.name, key)));
    return commandsIn(post.body, state.questions.filter(({ closed, key }) => !closed && isBefore(key)).map(({ key }) => key));
}
async function readReplies(cache, before) {
    const issue = await readIssue(cache, before);
    const since = (before.github.readTo ?? before.createdAt) - OVERLAP_MS;
    const onPulls = await readPulls(cache, before, since);
    const posts = [...(issue === undefined ? [] : cache.discussion(issue).comments), ...onPulls].sort((a, b) => a.createdAt - b.createdAt || a.id - b.id);
    const consumed = new Set(before.consumed);
    const appearedAt = (post) => Math.max(post.updatedAt, cache.discussion(post.place.number).reviews.find((review) => review.id === post.line?.review)?.createdAt ?? 0);
    const strangers = new Set();
    const pending = [];
    const parts = before.parts.map((part) => ({ ...part, pull: cache.pulls.current(before, part)?.number ?? part.pull }));
    let state = { ...before, parts };
    for (const post of posts) {
        const key = keyOf(post);
        const version = `${key} ${post.updatedAt}`;
        if (post.byBot || post.body.startsWith("<!-- ralph:") || consumed.has(key) || cache.dismissed.has(version))
            continue;
        if (appearedAt(post) < since)
            continue;
        const reply = {
            key,
            by: post.author,
            at: post.createdAt,
            place: post.place,
            commands: commandsOf(cache, state, post),
        };
        if ((0,respond/* respond */.u)(state, reply).effect === "talk")
            continue;
        if (strangers.has(post.author) || !(await (0,permissions/* mayWrite */.J)(cache.client, post.author)))
            strangers.add(post.author);
        if (strangers.has(post.author) || !(await (0,permissions/* isUnaltered */.N)(cache.client, post))) {
            cache.dismissed.add(version);
            continue;
        }
        if (post.kind === "review")
            reply.commands = reviewCommands(post, await unaltered(cache, inlineComments(cache.discussion(post.place.number), post)));
        pending.push({ post, reply, response: (0,respond/* respond */.u)(state, reply) });
        state = (0,apply/* apply */.B)(state, { type: "reply", reply });
    }
    const changed = [...posts, ...(hasParts(before) ? cache.pulls.all : [])];
    const readTo = changed.reduce((latest, { updatedAt }) => Math.max(latest, updatedAt), since + OVERLAP_MS);
    return { pending, posts, readTo };
}
async function unaltered(cache, posts) {
    const kept = [];
    for (const post of posts)
        if (await (0,permissions/* isUnaltered */.N)(cache.client, post))
            kept.push(post);
    return kept;
}

;// CONCATENATED MODULE: ./lib/src/github/objects/cache.js


const ACTIONS_BOT = "github-actions[bot]";
class GitHubCache {
    client;
    isPartner;
    warn;
    unfinished;
    pulls;
    readAt = new Map();
    givenUp = new Set();
    issue;
    questionsOn;
    duplicateIssues = [];
    dismissed = new Set();
    authors = new Set();
    learnsApp = false;
    app;
    discussions = new Map();
    constructor(client, isPartner, warn = () => { }, unfinished = new Set()) {
        this.client = client;
        this.isPartner = isPartner;
        this.warn = warn;
        this.unfinished = unfinished;
        this.pulls = new Pulls(client);
    }
    giveUp(what, warning) {
        if (warning !== undefined && !this.givenUp.has(what))
            this.warn(warning);
        this.givenUp.add(what);
    }
    discussion(number) {
        const discussion = this.discussions.get(number) ?? new Discussion(this.client, number);
        this.discussions.set(number, discussion);
        return discussion;
    }
    isOurs(state, post, marker) {
        const { author, body, byDispatcher } = post;
        if (!body.startsWith(marker))
            return false;
        if (this.isRunner(state, author))
            return true;
        if (!byDispatcher)
            return false;
        if (this.learnsApp && (this.app ?? state.github.app) === undefined)
            this.app = author;
        return this.isRunner(state, author) || marker.startsWith("<!-- ralph:notice ");
    }
    isRunner(state, author) {
        return (author === ACTIONS_BOT ||
            state.github.writers.includes(author) ||
            this.authors.has(author) ||
            (this.learnsApp && author === (state.github.app ?? this.app)) ||
            this.isPartner(author));
    }
}

;// CONCATENATED MODULE: ./lib/src/github/objects/comments.js

class Comments {
    cache;
    state;
    read = new Set();
    constructor(cache, state) {
        this.cache = cache;
        this.state = state;
    }
    async find(place, marker) {
        const discussion = this.cache.discussion(place.number);
        const list = place.thread === undefined ? "comments" : "threads";
        const ours = () => discussion[list].filter((post) => this.cache.isOurs(this.state, post, marker));
        if (ours().length === 0 && !this.read.has(`${list} ${place.number}`)) {
            await (list === "comments" ? discussion.readComments() : discussion.readThreads());
            this.read.add(`${list} ${place.number}`);
        }
        const [oldest, ...duplicates] = ours();
        const { octokit, repo } = this.cache.client;
        for (const duplicate of duplicates) {
            const target = { ...repo, comment_id: duplicate.id };
            await (list === "comments"
                ? octokit.rest.issues.deleteComment(target)
                : octokit.rest.pulls.deleteReviewComment(target)).catch(repo_client/* unlessGone */.Wi);
            discussion[list] = discussion[list].filter((post) => post !== duplicate);
        }
        return oldest;
    }
    async findOn(numbers, marker) {
        const known = numbers.filter((number) => number !== undefined);
        const isRead = (number) => this.cache.discussion(number).comments.some((post) => this.cache.isOurs(this.state, post, marker));
        for (const number of new Set([...known.filter(isRead), ...known])) {
            const found = await this.find({ number }, marker).catch(repo_client/* unlessGone */.Wi);
            if (found)
                return found;
        }
        return undefined;
    }
    async post(place, marker, text) {
        const { octokit, repo } = this.cache.client;
        const fields = { ...repo, body: `${marker}\n${text}` };
        const { number, thread } = place;
        if (thread !== undefined && !this.cache.discussion(number).threads.some(({ id }) => id === thread))
            return;
        const { data } = await (thread === undefined
            ? octokit.rest.issues.createComment({ ...fields, issue_number: number })
            : octokit.rest.pulls.createReplyForReviewComment({ ...fields, pull_number: number, comment_id: thread }));
        if (data.user)
            this.cache.authors.add(data.user.login);
        this.read.delete(`${thread === undefined ? "comments" : "threads"} ${number}`);
        await this.find(place, marker);
    }
    async postOnce(place, marker, text) {
        if (!(await this.find(place, marker)))
            await this.post(place, marker, text);
    }
    async update(post, marker, text) {
        const { octokit, repo } = this.cache.client;
        const body = `${marker}\n${text}`;
        if ((0,repo_client/* sameText */.QV)(post.body, body))
            return;
        await octokit.rest.issues.updateComment({ ...repo, comment_id: post.id, body }).catch(repo_client/* unlessGone */.Wi);
        post.body = body;
    }
}

// EXTERNAL MODULE: ./lib/src/core/jobs/needs-review.js
var needs_review = __webpack_require__(70641);
;// CONCATENATED MODULE: ./lib/src/github/pulls/auto-merge.js





const ENABLE = `mutation($id: ID!, $how: PullRequestMergeMethod!, $head: GitObjectID!) {
  enablePullRequestAutoMerge(input: { pullRequestId: $id, mergeMethod: $how, expectedHeadOid: $head }) { clientMutationId }
}`;
const DISABLE = "mutation($id: ID!) { disablePullRequestAutoMerge(input: { pullRequestId: $id }) { clientMutationId } }";
const TURNED_OFF = `query($id: ID!) { node(id: $id) { ... on PullRequest {
  timelineItems(last: 100, itemTypes: [AUTO_MERGE_DISABLED_EVENT]) {
    nodes { __typename ... on AutoMergeDisabledEvent { actor { __typename } } }
  }
} } }`;
const NEEDS = 'It needs "Allow auto-merge" under Settings > General, a requirement on the base that is not met yet, and write access to contents.';
function isAccepted({ resume, acceptance, jobs }) {
    if (!resume.accept)
        return true;
    const hasFindings = jobs.some(({ request, status, pending }) => request?.kind === "accept" && (status === "open" || status === "parked" || pending));
    return acceptance !== undefined && !acceptance.outdated && acceptance.judge === undefined && !hasFindings;
}
function mayMergeUnread(state, pull, part) {
    const { base } = state.resume;
    const jobs = (0,model_parts/* jobsIn */.ev)(state, part);
    const waiting = state.jobs.filter(({ status, chore, pending }) => status === "open" || status === "parked" || chore || pending);
    const isFinal = part
        ? part.sealed &&
            pull.head === part.head &&
            (0,model_parts/* splitReverts */.md)(state, part).undoneLater.length === 0 &&
            !waiting.some((job) => job.request?.part === part.number || jobs.some(({ id }) => id === job.id || id === job.request?.amends))
        : state.run?.outcome === "complete" && !waiting.some((job) => job.request || job.chore);
    return (isFinal &&
        isAccepted(state) &&
        !pull.draft &&
        pull.target === base &&
        (0,model_parts/* targetOf */.$r)(state, part) === base &&
        state.paused === undefined &&
        !state.purged &&
        jobs.length > 0 &&
        (0,needs_review/* needingReview */.bq)(state, jobs).length === 0);
}
async function stopAutoMerge(cache, state, pull) {
    const { autoMergeBy: by } = pull;
    if (by === undefined)
        return;
    const [isBot, isRunner] = [by.endsWith("[bot]"), cache.isRunner(state, by)];
    if (!(state.resume.autoMerge ? isBot || isRunner : isBot && isRunner))
        return;
    await cache.client.octokit.graphql(DISABLE, { id: pull.nodeId });
    pull.autoMergeBy = undefined;
}
async function wasRefused({ client }, { nodeId: id }) {
    const { node } = await client.octokit.graphql(TURNED_OFF, {
        id,
    });
    return node.timelineItems.nodes.some(({ __typename, actor }) => __typename === "AutoMergeDisabledEvent" && actor?.__typename !== "Bot");
}
async function syncAutoMerge(cache, state, pull, part) {
    const { graphql } = cache.client.octokit;
    const method = state.resume.autoMerge?.toUpperCase();
    if (method === undefined || !mayMergeUnread(state, pull, part))
        return stopAutoMerge(cache, state, pull);
    const { nodeId: id, head } = pull;
    const key = `auto-merge ${pull.number} ${head}`;
    if (pull.autoMergeBy !== undefined || cache.givenUp.has(key))
        return;
    if (await wasRefused(cache, pull))
        return cache.giveUp(key);
    try {
        await graphql(ENABLE, { id, how: method, head });
        pull.autoMergeBy = pull.author ?? "";
    }
    catch (error) {
        if ((0,repo_client/* isTransient */.dg)(error) || !error.errors)
            throw error;
        cache.giveUp(key);
        cache.giveUp("auto-merge", `Could not turn on auto-merge. ${NEEDS} ${(0,untrusted/* oneLine */.TN)((0,runner_error/* messageOf */.b)(error), 300)}`);
    }
}

// EXTERNAL MODULE: ./lib/src/core/jobs/stop-conditions.js
var stop_conditions = __webpack_require__(71088);
// EXTERNAL MODULE: ./lib/src/core/message/habit.js
var habit = __webpack_require__(9458);
;// CONCATENATED MODULE: ./lib/src/core/message/squash-subject.js

const WEIGHTIEST_FIRST = ["feat", "fix", "perf"];
const SUBJECT_CHARS = 72;
function squashSubject(subjects) {
    if (subjects.length <= 1)
        return subjects[0] ?? "";
    const prefixes = subjects.map(habit/* prefixOf */.MT);
    const isAll = (style) => subjects.every((subject) => (0,habit/* styleOf */.Vj)(subject) === style);
    const typeOf = (subject) => habit/* CONVENTIONAL */.XI.exec(subject)?.[1] ?? "";
    const type = WEIGHTIEST_FIRST.find((one) => subjects.map(typeOf).includes(one)) ?? typeOf(subjects[0] ?? "");
    const isShared = new Set(prefixes).size === 1;
    let prefix = isShared || isAll("ticket") ? (prefixes[0] ?? "") : "";
    if (!isShared && isAll("area"))
        prefix = "all: ";
    if (!isShared && isAll("conventional"))
        prefix = `${type}${prefixes.some((one) => one.endsWith("!: ")) ? "!" : ""}: `;
    const phrases = subjects
        .toSorted((a, b) => Number(typeOf(b) === type) - Number(typeOf(a) === type))
        .map((subject) => subject.slice((0,habit/* prefixOf */.MT)(subject).length).replace(/\.$/, ""))
        .map((words, index) => (index > 0 ? words.replace(/^[A-Z][a-z]+(?= )/, (word) => word.toLowerCase()) : words));
    const naming = (count) => {
        const more = phrases.length - count;
        const last = more > 0 ? `${more} more change${more > 1 ? "s" : ""}` : phrases.at(-1);
        return `${prefix}${phrases.slice(0, more > 0 ? count : -1).join(", ")} and ${last}`;
    };
    const most = Math.min(phrases.length, 8);
    return (Array.from({ length: most }, (_, index) => naming(most - index)).find(({ length }) => length <= SUBJECT_CHARS) ??
        naming(1));
}

// EXTERNAL MODULE: ./lib/src/report/rows.js
var report_rows = __webpack_require__(52832);
// EXTERNAL MODULE: ./lib/src/core/model/proof.js
var proof = __webpack_require__(72108);
;// CONCATENATED MODULE: ./lib/src/report/task-table.js



const HEADER = "| Task | Commit |\n|---|---|";
const LOOK = {
    done: ["✅", ""],
    decide: ["❓", "**needs a decision**"],
    blocked: ["⛔", "**blocked**"],
    skipped: ["⏭️", "skipped"],
    dropped: ["🗑️", "dropped"],
    deferred: ["💤", "deferred"],
    waiting: ["⬜", ""],
    open: ["⬜", ""],
};
const MAX_IN_VIEW = 25;
const MAX_SCREENSHOTS = 3;
function proofNote({ newTests, oldTests, failing, cause }) {
    const fresh = newTests === "none" ? "no new tests" : `new tests ${newTests}`;
    const parts = [
        newTests === "pass without the change" ? `**${fresh}**` : fresh,
        oldTests &&
            (oldTests === "fail"
                ? `**old tests fail**${failing ? `: ${(0,untrusted/* inline */.mG)(failing, 200)}` : ""}`
                : `old tests ${oldTests}`),
    ];
    const why = cause && [newTests, oldTests].includes(proof/* NOT_TRIED */.r) ? ` (${(0,untrusted/* inline */.mG)(cause, 120)})` : "";
    return `🧪 ${parts.filter(Boolean).join(", ")}${why}`;
}
const inUrl = (text) => encodeURIComponent((0,untrusted/* printable */.g$)(text)).replace(/[()'*!~]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
function commitLink({ commit = "" }, url) {
    const short = `\`${commit.slice(0, 7)}\``;
    return url ? `[${short}](${url}/commit/${commit})` : short;
}
function screenshots({ commit, screenshots: paths = [] }, url) {
    if (!commit || !url)
        return "";
    const shown = paths.slice(0, MAX_SCREENSHOTS).map((path) => {
        const file = `${url}/blob/${commit}/${path.split("/").map(inUrl).join("/")}`;
        return `[![${(0,untrusted/* inline */.mG)(path.split("/").at(-1) ?? "", 60)}](${file}?raw=true)](${file})`;
    });
    const more = paths.length - shown.length;
    return [...shown, ...(more > 0 ? [`and ${(0,figures/* plural */.LS)(more, "more screenshot")}`] : [])].join("<br>");
}
function scope({ commit, files, lines = 0 }) {
    if (!commit || !files?.count)
        return "";
    const more = files.count - files.paths.length;
    const named = `${(0,untrusted/* inline */.mG)(files.paths.join(", "), 200)}${more > 0 ? ` and ${more} more` : ""}`;
    return `<sub>${(0,figures/* dotted */.Bs)(named, (0,figures/* plural */.LS)(lines, "line"))}</sub>`;
}
const openFlags = (record) => record?.flags.filter((flag) => !record.cleared?.includes(flag)) ?? [];
function details({ commit, checks, proof, attempts, usage }) {
    const named = checks.length === 1 && checks.join().length <= 20 ? (0,untrusted/* inline */.mG)(checks.join()) : (0,figures/* plural */.LS)(checks.length, "check");
    const text = (0,figures/* dotted */.Bs)(commit && (checks.length > 0 ? `${named} passed` : "**unverified**"), proof && proofNote(proof), attempts > 0 && (0,figures/* plural */.LS)(attempts, "attempt"), (0,figures/* cost */.y)(usage));
    return text && `<sub>${text}</sub>`;
}
function tableRow({ id, title, state, waitsFor, record, worker }, url) {
    const [icon, note] = LOOK[state];
    const task = [
        `${icon} **${(0,untrusted/* inline */.mG)(id, 40)}** ${(0,untrusted/* inline */.mG)(title, 100)}`,
        note,
        record?.heldTests && "its tests are held until they pass",
        worker && `🔧 ${worker}`,
        state === "waiting" && `after ${(0,untrusted/* inline */.mG)(waitsFor.join(", "), 60)}`,
        ...openFlags(record)
            .slice(0, 3)
            .map((flag) => `⚠️ ${(0,untrusted/* inline */.mG)(flag, 120)}`),
        record?.amended && `amended ${(0,untrusted/* inline */.mG)(record.request?.amends ?? "", 40)}`,
        record && scope(record),
        record && screenshots(record, url),
        record && details(record),
    ];
    return `| ${task.filter(Boolean).join("<br>")} | ${record?.commit ? commitLink(record, url) : ""} |`;
}
const table = (lines) => (lines.length === 0 ? "" : [HEADER, ...lines].join("\n"));
const notShown = (count) => count > 0 ? `${(0,figures/* plural */.LS)(count, "task")} did not fit here; \`ralph tasks\` lists them all.` : "";
function fitting(room) {
    let left = room;
    return (items, line) => items.flatMap((item) => {
        const text = left < 0 ? "" : line(item);
        left -= text.length + 1;
        return left < 0 ? [] : [text];
    });
}
function inView(rows) {
    if (rows.length <= MAX_IN_VIEW)
        return new Set(rows);
    const stuck = rows.filter((row) => row.state === "decide" || row.state === "blocked");
    const flagged = rows.filter(({ record }) => openFlags(record).length > 0 || record?.proof?.oldTests === "fail");
    const landed = rows.filter((row) => row.record?.commit);
    const next = rows.filter((row) => row.state === "open");
    return new Set([...stuck.slice(0, 10), ...flagged.slice(-5), ...landed.slice(-7), ...next.slice(0, 3)]);
}
function task_table_taskTable(rows, url, room) {
    const near = inView(rows);
    const rest = rows.filter((row) => !near.has(row));
    const byInterest = [...near, ...rest.filter((row) => row.record).reverse(), ...rest.filter((row) => !row.record)];
    const fitted = fitting(room - 2 * HEADER.length - 200)(byInterest, (row) => tableRow(row, url));
    const lines = new Map(byInterest.map((row, index) => [row, fitted[index]]));
    const tableOf = (some) => table(some.flatMap((row) => lines.get(row) ?? []));
    return paragraphs(tableOf(rows.filter((row) => near.has(row))), folded(`The other ${plural(rest.length, "task")}`, tableOf(rest)), notShown(rows.length - fitted.length));
}

;// CONCATENATED MODULE: ./lib/src/report/pull-request/acceptance.js



const VERDICTS = { "not met": "❌ not met", "not judged": "❔ not judged", met: "✅ met" };
function row({ task, text, verdict, file, note }) {
    const why = [file && (0,untrusted/* inline */.mG)(file, 120), note && (0,untrusted/* inline */.mG)(note, 300)].filter(Boolean).join(": ");
    return `| ${(0,untrusted/* inline */.mG)(task, 40)} | ${(0,untrusted/* inline */.mG)(text, 200)} | ${VERDICTS[verdict]}${why && `. ${why}`} |`;
}
function acceptance_table(criteria, room) {
    const rows = fitting(room)(criteria, row);
    const more = criteria.length - rows.length;
    return (0,figures/* paragraphs */.qN)(rows.length > 0 && ["| Task | Criterion | Opinion |", "|---|---|---|", ...rows].join("\n"), more > 0 && `And ${more} more, which \`ralph log --json\` has.`);
}
function acceptanceSection({ acceptance }, jobs, room) {
    const criteria = (0,figures/* criteriaIn */.Vp)(jobs);
    if (!acceptance || criteria.length === 0)
        return false;
    const { model, outdated, judge, failure, dropped, usage } = acceptance;
    const [unmet = [], unsure = [], met = []] = figures/* VERDICTS_IN_ORDER */.yG.map((word) => criteria.filter(({ verdict }) => verdict === word));
    const unjudged = jobs.filter((job) => job.commit && !job.request && !job.criteria).length;
    const open = acceptance_table([...unmet, ...unsure], room);
    const facts = (0,figures/* dotted */.Bs)(model && (0,untrusted/* code */.aY)(model, 60), (0,figures/* cost */.y)(usage), dropped > 0 && `${(0,figures/* plural */.LS)(dropped, "finding")} dropped for citing no real file or criterion`);
    return (0,figures/* paragraphs */.qN)(`### Acceptance criteria: ${(0,figures/* tally */.N4)(criteria)}`, [
        "This is a model's opinion, not a check.",
        (outdated || judge !== undefined) && "The branch has changed since it was given.",
        unjudged > 0 && `It leaves out ${(0,figures/* plural */.LS)(unjudged, "task")}.`,
        failure && (0,untrusted/* inline */.mG)(failure, 300),
    ]
        .filter(Boolean)
        .join(" "), open, met.length > 0 && (0,figures/* folded */.TM)(`${met.length} met`, acceptance_table(met, room - open.length)), facts && `<sub>${facts}</sub>`);
}

;// CONCATENATED MODULE: ./lib/src/report/pull-request/where-to-look.js




const IN_VIEW = 7;
const MAX_REASONS = 4;
const FRAME_CHARS = 900;
const named = ({ id, title }) => `**${(0,untrusted/* inline */.mG)(id, 40)}** ${(0,untrusted/* inline */.mG)(title, 100)}`;
const isStuck = ({ state }) => state === "decide" || state === "blocked";
const stuckItem = (row) => `- ${named(row)}<br>${row.state === "decide" ? "❓ Needs a decision" : "⛔ Blocked"}`;
function reviewItem({ record, reasons }, url) {
    const more = reasons.length - MAX_REASONS;
    const lines = [
        `${named(record)} ${commitLink(record, url)}`,
        ...reasons.slice(0, MAX_REASONS).map(({ text }) => `⚠️ ${(0,untrusted/* inline */.mG)(text, 140)}`),
        more > 0 && `and ${(0,figures/* plural */.LS)(more, "more reason")}`,
    ];
    return `- ${lines.filter(Boolean).join("<br>")}`;
}
function whereToLook(state, rows, url, room) {
    const landed = rows.filter(({ record }) => record?.commit);
    const left = rows.filter((row) => !row.record?.commit && row.state !== "done");
    const earlier = rows.filter((row) => !row.record?.commit && row.state === "done");
    const records = landed.flatMap(({ record }) => record ?? []);
    const flagged = (0,needs_review/* needingReview */.bq)(state, records);
    const fit = fitting(room - FRAME_CHARS);
    const first = fit(flagged.slice(0, IN_VIEW), (one) => reviewItem(one, url));
    const waiting = fit(left.filter(isStuck).slice(0, IN_VIEW), stuckItem);
    const later = fit(flagged.slice(IN_VIEW), (one) => reviewItem(one, url));
    const commits = fit(landed, (row) => tableRow(row, url));
    const others = fit([...left, ...earlier], (row) => tableRow(row, url));
    const count = (0,figures/* plural */.LS)(landed.length, "commit");
    const pictures = records.flatMap(({ screenshots = [] }) => screenshots).length;
    return (0,figures/* paragraphs */.qN)(landed.length > 0 &&
        (flagged.length > 0 ? `### Look at ${flagged.length} of ${count}` : "### No commit is flagged"), first.join("\n"), (0,figures/* folded */.TM)(`${flagged.length - IN_VIEW} more to look at`, later.join("\n")), waiting.length > 0 && `### Waiting for you\n\n${waiting.join("\n")}`, flagged.length === 0 && landed.length <= IN_VIEW
        ? table(commits)
        : (0,figures/* folded */.TM)((0,figures/* dotted */.Bs)("Every commit, with its checks", pictures > 0 && (0,figures/* plural */.LS)(pictures, "screenshot")), table(commits)), (0,figures/* folded */.TM)((0,figures/* dotted */.Bs)(left.length > 0 && `${(0,figures/* plural */.LS)(left.length, "task")} to go`, earlier.length > 0 && `${earlier.length} done before`), table(others)), notShown(rows.length - commits.length - others.length));
}

;// CONCATENATED MODULE: ./lib/src/report/pull-request/section.js











const FOOTER = "<sub>One commit for each task. Ralph Runner ran the checks itself. Comment on lines and request changes to have those commits amended, or say `/ralph help`.</sub>";
const plainTitle = (state, part) => `Ralph: tasks for ${(0,untrusted/* oneLine */.TN)(state.name, 200)}${part ? `, part ${part.number}` : ""}`;
function pullTitle(state, part) {
    const jobs = (0,model_parts/* jobsIn */.ev)(state, part).filter(({ request }) => request?.kind !== "conflict");
    const subjects = jobs.map(({ subject, title }) => subject ?? title);
    const prefix = (0,habit/* prefixOf */.MT)(squashSubject(subjects));
    const reverts = (0,model_parts/* splitReverts */.md)(state, part).undoing.map(({ job }) => `${prefix}${prefix ? "revert" : "Revert"} ${job.replace(/^\d+$/, "task $&")}`);
    return (0,untrusted/* commitText */.tT)((0,untrusted/* oneLine */.TN)(squashSubject([...reverts, ...subjects]), 200)) || plainTitle(state, part);
}
function rowsFor(state, part) {
    const rows = (0,report_rows/* allRowsOf */.GM)(state);
    if (part)
        return (0,model_parts/* jobsIn */.ev)(state, part).flatMap((job) => rows.find(({ record }) => record === job) ?? []);
    const own = new Set((0,model_parts/* jobsIn */.ev)(state));
    return rows.filter(({ record }) => !record?.commit || own.has(record));
}
function partHeadline(state, part) {
    const jobs = (0,model_parts/* jobsIn */.ev)(state, part);
    const lines = jobs.reduce((sum, job) => sum + (job.lines ?? 0), 0);
    const size = [(0,figures/* plural */.LS)(part.commits.length, "commit"), lines > 0 && (0,figures/* plural */.LS)(lines, "changed line")];
    return (0,figures/* dotted */.Bs)(`**Part ${part.number}**`, ...size, (0,figures/* cost */.y)((0,figures/* totalUsage */.GG)({ jobs })));
}
function lessonsSection({ lessons }) {
    const lines = lessons.map(({ number, file, text }) => `> **${number}** ${(0,untrusted/* code */.aY)(file, 80)}: ${(0,untrusted/* inline */.mG)(text, 240)}`);
    const text = `Nobody has checked them. \`/ralph forget N\` drops one.\n\n${lines.join("\n>\n")}`;
    return lines.length > 0 && (0,figures/* folded */.TM)(`${(0,figures/* plural */.LS)(lines.length, "lesson")} that agents left for later ones`, text);
}
function lessonsOutsideParts(state) {
    const inParts = new Set((0,model_parts/* liveParts */.bm)(state).flatMap((part) => (0,model_parts/* jobsIn */.ev)(state, part).map(({ id }) => id)));
    return state.lessons.filter(({ job }) => !inParts.has(job));
}
function modelsLine(jobs) {
    const costs = (0,figures/* costByModel */.YA)(jobs, (model) => (0,untrusted/* code */.aY)(model, 60));
    return costs !== "" && `By model: ${costs}`;
}
function revertLines(state, part) {
    const { undoneLater, undoing } = (0,model_parts/* splitReverts */.md)(state, part);
    const named = (reverts) => `**${(0,untrusted/* inline */.mG)(reverts.map(({ job }) => job).join(", "), 300)}**`;
    return [
        undoneLater.length > 0 &&
            `↩️ It holds ${named(undoneLater)}, which was reverted. The revert is in a later pull request.`,
        undoing.length > 0 && `↩️ It reverts ${named(undoing)}.`,
    ];
}
function loopNews(state) {
    const waiting = (0,model_state/* openQuestions */.qd)(state).length;
    return [
        (0,figures/* headline */.Pl)(state),
        state.paused !== undefined && `⏸️ ${(0,untrusted/* inline */.mG)(state.paused)}`,
        waiting > 0 &&
            `❓ ${(0,figures/* plural */.LS)(waiting, "question")} for you${state.github.issue === undefined ? "" : ` in #${state.github.issue}`}.`,
    ];
}
function finishedPlans(state, part) {
    const issueOf = new Map(state.tasks.map(({ id, plannedFrom }) => [id, plannedFrom]));
    const issues = [...new Set(issueOf.values())].filter((issue) => issue !== undefined);
    if (issues.length === 0)
        return [];
    for (const { id, request } of state.jobs)
        if (request?.meets)
            issueOf.set(id, issueOf.get(request.meets.task));
    const open = new Set((0,stop_conditions/* unfinished */.M1)(state).map((id) => issueOf.get(id)));
    const places = [...(0,model_parts/* liveParts */.bm)(state), undefined];
    const later = places.slice(places.indexOf(part) + 1).flatMap((place) => (0,model_parts/* jobsIn */.ev)(state, place));
    const has = (jobs, issue) => jobs.some(({ id }) => issueOf.get(id) === issue);
    return issues.filter((issue) => !open.has(issue) && has((0,model_parts/* jobsIn */.ev)(state, part), issue) && !has(later, issue));
}
function closingLine(state, ids, part) {
    const tracked = state.tasks.flatMap(({ id, done, closes }) => (done && ids.has(id) ? (closes ?? []) : []));
    return [...tracked, ...finishedPlans(state, part)].map((issue) => `Closes #${issue}`).join(", ");
}
function pullSection(state, url, room, part) {
    const rows = rowsFor(state, part);
    const ids = new Set(rows.map(({ id }) => id));
    const target = (0,model_parts/* targetOf */.$r)(state, part);
    const below = (0,model_parts/* partOfBranch */.DR)(target)?.number;
    const search = `${url}/pulls?q=${inUrl(`is:pr head:${target}`)}`;
    const top = (0,figures/* paragraphs */.qN)(...(part ? [partHeadline(state, part)] : loopNews(state)), ...revertLines(state, part), below !== undefined && `Merge [part ${below}](${search}) first. This one then moves to ${(0,untrusted/* code */.aY)(state.resume.base)}.`);
    const bottom = (0,figures/* paragraphs */.qN)(acceptanceSection(state, (0,model_parts/* jobsIn */.ev)(state, part), room / 3), lessonsSection({ lessons: part ? state.lessons.filter(({ job }) => ids.has(job)) : lessonsOutsideParts(state) }), modelsLine(part ? (0,model_parts/* jobsIn */.ev)(state, part) : (0,figures/* spendersIn */.iX)(state)), closingLine(state, ids, part), FOOTER);
    return (0,figures/* paragraphs */.qN)(top, whereToLook(state, rows, url, room - top.length - bottom.length - 4), bottom);
}

;// CONCATENATED MODULE: ./lib/src/github/pulls/stack.js




const MAX_SIZE = 100;
const STACKS = "/repos/{owner}/{repo}/stacks";
async function unstack({ client, pulls }, stack_number) {
    const route = `POST ${STACKS}/{stack_number}/unstack`;
    await client.octokit.request(route, { ...client.repo, stack_number }).catch(repo_client/* unlessGone */.Wi);
    for (const pull of pulls.all)
        if (pull.stack === stack_number)
            pull.stack = undefined;
}
function chainOf({ pulls }, state) {
    const chain = [];
    for (const part of (0,model_parts/* liveParts */.bm)(state).slice(0, MAX_SIZE)) {
        const pull = pulls.current(state, part);
        if (pull?.status !== "open" || pull.target !== (chain.at(-1)?.branch ?? state.resume.base))
            break;
        chain.push(pull);
    }
    return chain;
}
async function register(cache, chain) {
    const { octokit, repo } = cache.client;
    async function send(route, pulls, more = {}) {
        const pull_requests = pulls.map(({ number }) => number);
        const { data } = await octokit.request(`POST ${route}`, { ...repo, ...more, pull_requests });
        for (const pull of pulls)
            pull.stack = data.number;
    }
    const stack_number = chain[0]?.stack;
    const outside = chain.findIndex(({ stack }) => stack === undefined || stack !== stack_number);
    if (outside < 0)
        return;
    try {
        if (outside > 0)
            return await send(`${STACKS}/{stack_number}/add`, chain.slice(outside), { stack_number });
    }
    catch (error) {
        if ((0,repo_client/* statusOf */.c2)(error) !== 422)
            throw error;
    }
    for (const { stack } of chain)
        if (stack !== undefined)
            await unstack(cache, stack);
    await send(STACKS, chain);
}
async function syncStack(cache, state) {
    const chain = chainOf(cache, state);
    if (chain.length < 2 || state.resume.autoMerge || cache.givenUp.has("stacks"))
        return;
    await register(cache, chain).catch((error) => {
        if (!(0,repo_client/* isDenied */.GZ)(error))
            throw error;
        const warning = `The parts are not registered as a stack. Merge them from the lowest up. ${(0,untrusted/* oneLine */.TN)((0,runner_error/* messageOf */.b)(error), 300)}`;
        cache.giveUp("stacks", (0,repo_client/* statusOf */.c2)(error) === 404 ? undefined : warning);
    });
}

;// CONCATENATED MODULE: ./lib/src/github/pulls/pull-request.js









const titleMarker = ({ name }, title) => marker("title", name, (0,external_node_crypto_.createHash)("sha256").update(title).digest("hex").slice(0, 8));
const reviewsOf = (branch) => `reviews ${branch}`;
function bodyWith(body, state, url, part) {
    const [open, close] = [
        marker("section", state.name),
        `${titleMarker(state, pullTitle(state, part))}\n${marker("end", state.name)}`,
    ];
    const from = body.indexOf(open);
    const to = body.indexOf(marker("end", state.name), from);
    const whole = from >= 0 && to >= 0;
    const before = whole ? body.slice(0, from) : body.replace(open, "").replace(/(?<=.)$/s, "\n\n");
    const after = whole ? body.slice(to + marker("end", state.name).length) : "";
    const room = BODY_LIMIT - before.length - after.length - open.length - close.length - 4;
    const section = pullSection(state, url, room, part);
    return section.length > room ? body : `${before}${open}\n${section}\n\n${close}${after}`;
}
async function openPull(cache, state, part, asDraft) {
    const { octokit, repo, url } = cache.client;
    const [head, base] = [(0,model_parts/* branchOf */.W0)(state, part), (0,model_parts/* targetOf */.$r)(state, part)];
    const create = async (draft) => {
        const fields = { title: pullTitle(state, part), body: bodyWith("", state, url, part), head, base, draft };
        const { data } = await octokit.rest.pulls.create({ ...repo, ...fields });
        const pull = cache.pulls.note(state, data);
        if (data.user)
            cache.authors.add(data.user.login);
        cache.readAt.set(pull.number, pull.updatedAt);
        if (!draft)
            await requestReviews(cache, state, pull);
    };
    try {
        await create(asDraft);
    }
    catch (error) {
        if (!asDraft && (0,repo_client/* isTransient */.dg)(error))
            cache.unfinished.add(reviewsOf(head));
        if ((0,rate_limit/* isRateLimit */.a5)(error) || cache.pulls.current(state, part))
            throw error;
        if (/draft pull requests are not supported/i.test((0,runner_error/* messageOf */.b)(error)))
            return create(false);
        if ((0,repo_client/* statusOf */.c2)(error) === 403) {
            const fix = /not permitted to create/i.test((0,runner_error/* messageOf */.b)(error))
                ? 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General'
                : "Give the job `pull-requests: write`";
            const link = `${url}/compare/${encodeURI(base)}...${encodeURI(head)}?expand=1`;
            throw new Error(`The work is pushed, but GitHub refused to open the pull request. ${fix}, or open it yourself: ${link}\n${(0,runner_error/* messageOf */.b)(error)}`);
        }
        await cache.pulls.readBranch(state, head);
        if (cache.pulls.current(state, part)?.status !== "open")
            throw error;
    }
}
async function changePull(cache, state, pull, change) {
    const { octokit, repo } = cache.client;
    if (change.base !== undefined && pull.stack !== undefined)
        await unstack(cache, pull.stack);
    cache.readAt.delete(pull.number);
    cache.pulls.note(state, (await octokit.rest.pulls.update({ ...repo, pull_number: pull.number, ...change })).data);
}
async function updateBody(cache, state, pull, part) {
    const body = bodyWith(pull.body, state, cache.client.url, part);
    const title = pullTitle(state, part);
    const isOurs = pull.body.includes(titleMarker(state, pull.title)) || pull.title === plainTitle(state, part);
    const retitled = isOurs && title !== pull.title && { title };
    if (retitled || !(0,repo_client/* sameText */.QV)(body, pull.body))
        await changePull(cache, state, pull, { body, ...retitled });
}
async function markReady(cache, state, pull) {
    cache.readAt.delete(pull.number);
    try {
        await cache.client.octokit.graphql("mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { pullRequest { isDraft } } }", { id: pull.nodeId });
    }
    catch (error) {
        if (error.errors?.some(({ type }) => type === "FORBIDDEN"))
            return false;
        if ((0,repo_client/* isTransient */.dg)(error))
            cache.unfinished.add(reviewsOf(pull.branch));
        throw error;
    }
    pull.draft = false;
    await requestReviews(cache, state, pull);
    return true;
}
async function requestReviews(cache, { resume }, pull) {
    const { octokit, repo } = cache.client;
    async function ask(names) {
        if (names.length === 0)
            return;
        const reviewers = names.filter((name) => !name.includes("/"));
        const team_reviewers = names.flatMap((name) => name.split("/")[1] ?? []);
        try {
            await octokit.rest.pulls.requestReviewers({ ...repo, pull_number: pull.number, reviewers, team_reviewers });
        }
        catch (error) {
            if (!(0,repo_client/* isDenied */.GZ)(error))
                throw error;
            if (names.length > 1)
                for (const name of names)
                    await ask([name]);
            else
                cache.giveUp(`reviewer ${names[0]}`, `Could not ask ${names[0]} for a review. A reviewer needs access to the repository, and a team must be visible to the token, which the workflow's own token sees none of. ${(0,untrusted/* oneLine */.TN)((0,runner_error/* messageOf */.b)(error), 300)}`);
        }
    }
    const isAuthor = (name) => name.toLowerCase() === pull.author?.toLowerCase();
    cache.unfinished.add(reviewsOf(pull.branch));
    await ask(resume.reviewers.filter((name) => !isAuthor(name) && !cache.givenUp.has(`reviewer ${name}`)));
    cache.unfinished.delete(reviewsOf(pull.branch));
}
async function finishReviewRequests(cache, state) {
    for (const pull of cache.pulls.open(state))
        if (!pull.draft && cache.unfinished.has(reviewsOf(pull.branch)))
            await requestReviews(cache, state, pull);
}

;// CONCATENATED MODULE: ./lib/src/github/pulls/pull-host.js






function pullHost(cache, state) {
    const { pulls, client } = cache;
    const { octokit, repo } = client;
    const branchHead = async (branch) => (await octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` }).catch(repo_client/* unlessGone */.Wi))?.data.object.sha;
    return {
        all: () => pulls.all,
        async into(base) {
            const found = await octokit.paginate(octokit.rest.pulls.list, { ...repo, base, per_page: 100 });
            return found.map((data) => pulls.note(state, data));
        },
        branchHead,
        open: (part, draft) => openPull(cache, state, part, draft),
        retarget: (pull, base) => changePull(cache, state, pull, { base }),
        close: (pull) => changePull(cache, state, pull, { state: "closed" }),
        markReady: (pull) => markReady(cache, state, pull),
        syncBody: (pull, part) => updateBody(cache, state, pull, part),
        syncAutoMerge: (pull, part) => syncAutoMerge(cache, state, pull, part),
        mayDelete: (branch) => !cache.givenUp.has(`branch ${branch}`),
        async deleteBranch(branch) {
            await octokit.rest.git.deleteRef({ ...repo, ref: `heads/${branch}` }).catch(async (error) => {
                if (!(0,repo_client/* isDenied */.GZ)(error))
                    throw error;
                if ((await branchHead(branch)) === undefined)
                    return;
                const fix = "That takes write access to contents, and no rule against it. You can delete it yourself.";
                cache.giveUp(`branch ${branch}`, `Could not delete ${branch}. ${fix} ${(0,untrusted/* oneLine */.TN)((0,runner_error/* messageOf */.b)(error), 300)}`);
            });
        },
        syncStack: () => syncStack(cache, state),
    };
}

;// CONCATENATED MODULE: ./lib/src/core/pulls/sync-pulls.js

function awaitsRunner(all, state, part) {
    const lower = part ? state.parts.slice(0, state.parts.indexOf(part)) : state.parts;
    const below = lower.findLast(({ status }) => status !== "finished");
    if (!below)
        return false;
    return below.status !== "open" || ((0,model_parts/* currentPull */.vT)(all, state, below)?.status ?? "open") !== "open";
}
function isOffTarget(state, pull, part) {
    const target = (0,model_parts/* targetOf */.$r)(state, part);
    return pull.target !== target && ((0,model_parts/* isPartOf */.xm)(state, pull.target) || (0,model_parts/* isPartOf */.xm)(state, target));
}
function isDue(all, state, part) {
    const live = (0,model_parts/* liveParts */.bm)(state);
    const above = live[live.indexOf(part) + 1];
    return above !== undefined && !(0,model_parts/* isGrowing */.yx)(state, part) && above.retired === 0 && !(0,model_parts/* currentPull */.vT)(all, state, above);
}
async function syncOne(host, state, part) {
    const { paused, github, run } = state;
    const pull = (0,model_parts/* currentPull */.vT)(host.all(), state, part);
    const held = awaitsRunner(host.all(), state, part);
    if (!pull) {
        const wanted = part !== undefined || ((0,model_parts/* wantsWorkPull */.wy)(state) && paused === undefined && github.merged === undefined);
        const awaitsEnd = (run?.endedAt === undefined || github.retired === 0) && (0,model_parts/* jobsIn */.ev)(state).length > 0;
        if (wanted && !held)
            await host.open(part, part ? (0,model_parts/* isGrowing */.yx)(state, part) : awaitsEnd);
        return wanted && !held;
    }
    if (pull.status !== "open")
        return false;
    const isEmpty = !part && pull.head === (0,model_parts/* liveParts */.bm)(state).at(-1)?.head;
    const moves = !held && !isEmpty && isOffTarget(state, pull, part);
    if (moves)
        await host.retarget(pull, (0,model_parts/* targetOf */.$r)(state, part));
    await host.syncBody(pull, part);
    if (part && pull.draft && isDue(host.all(), state, part))
        await host.markReady(pull);
    return moves;
}
async function removePart(host, state, part) {
    const branch = (0,model_parts/* branchOf */.W0)(state, part);
    if (!host.mayDelete(branch) || (await host.branchHead(branch)) === undefined)
        return;
    for (const pull of await host.into(branch))
        await host.retarget(pull, (0,model_parts/* targetOf */.$r)(state, part));
    const own = (0,model_parts/* currentPull */.vT)(host.all(), state, part);
    if (own?.status === "open")
        await host.close(own);
    if ((await host.branchHead(branch)) === part.head)
        await host.deleteBranch(branch);
}
async function syncPulls(host, state, steps) {
    const superseded = host.all().find(({ number }) => number === state.github.superseded);
    if (superseded?.status === "open")
        await steps.run(() => host.close(superseded));
    let reshaped = false;
    for (const part of [...state.parts.filter(({ status }) => status === "open"), undefined]) {
        const done = await steps.run(async () => {
            if (await syncOne(host, state, part))
                reshaped = true;
        });
        const pull = (0,model_parts/* currentPull */.vT)(host.all(), state, part);
        if (pull?.status === "open")
            await steps.run(() => host.syncAutoMerge(pull, part));
        if (!done && (!pull || steps.worthRetrying))
            return;
    }
    for (const part of state.parts.filter(({ status }) => status === "finished").reverse())
        await steps.run(() => removePart(host, state, part));
    if (reshaped)
        await steps.run(() => host.syncStack());
}

;// CONCATENATED MODULE: ./lib/src/github/api/steps.js



class Steps {
    failures = [];
    async run(step) {
        if (this.failures.some(rate_limit/* isRateLimit */.a5))
            return false;
        try {
            await step();
            return true;
        }
        catch (error) {
            this.failures.push(error);
            return false;
        }
    }
    get worthRetrying() {
        return this.failures.some(repo_client/* isTransient */.dg);
    }
    end() {
        const [first, second] = this.failures;
        if (first === undefined)
            return;
        const passing = this.failures.find(rate_limit/* isRateLimit */.a5) ?? this.failures.find(repo_client/* isTransient */.dg);
        if (passing || second === undefined)
            throw passing ?? first;
        throw new AggregateError(this.failures, [...new Set(this.failures.map(runner_error/* messageOf */.b))].slice(0, 5).join("\n"));
    }
}

// EXTERNAL MODULE: ./lib/src/core/model/outcome.js
var outcome = __webpack_require__(30854);
// EXTERNAL MODULE: ./lib/src/core/model/task.js
var task = __webpack_require__(21409);
// EXTERNAL MODULE: ./lib/src/report/result.js
var result = __webpack_require__(49356);
;// CONCATENATED MODULE: ./lib/src/report/digest.js











const MAX_LISTED = 10;
const UNDONE = {
    ready: "The pull request could not be marked ready for review.",
    "may-not-ready": "The pull request is still a draft: marking it ready takes write access to contents. Grant that to the App or the token, or press **Ready for review**.",
};
function listed(lines) {
    const more = lines.length - MAX_LISTED;
    return [...lines.slice(0, MAX_LISTED), ...(more > 0 ? [`and ${more} more`] : [])]
        .map((line) => `- ${line}`)
        .join("\n");
}
function digestComment(state, run, askedOn, undone = []) {
    const landed = state.jobs.filter((job) => job.commit && run.landed.includes(job.id));
    const toReview = (0,needs_review/* needingReview */.bq)(state, landed);
    const quiet = landed.filter((job) => !toReview.some(({ record }) => record === job));
    const named = ({ id, title }) => `**${(0,untrusted/* inline */.mG)(id, 40)}** ${(0,untrusted/* inline */.mG)(title, 80)}`;
    const lines = [
        ...toReview.map(({ record, reasons }) => `${named(record)} (⚠️ ${(0,untrusted/* inline */.mG)(reasons[0]?.text ?? "", 80)})`),
        ...quiet.map(named),
    ];
    const parts = (0,model_parts/* liveParts */.bm)(state).map((part) => {
        const flagged = (0,needs_review/* needingReview */.bq)(state, (0,model_parts/* jobsIn */.ev)(state, part)).length;
        const size = (0,figures/* plural */.LS)(part.commits.length, "commit");
        return (0,figures/* dotted */.Bs)(part.pull ? `#${part.pull}` : `Part ${part.number}`, size, flagged > 0 && `⚠️ ${flagged} to look at`);
    });
    const questions = (0,model_state/* openQuestions */.qd)(state).map((asked) => `**${(0,untrusted/* inline */.mG)(asked.job, 40)}** ${(0,untrusted/* inline */.mG)(asked.text.split("\n", 1)[0] ?? "", 140)}`);
    const flakes = [...new Set(run.flakes)].map((name) => `${(0,untrusted/* code */.aY)(name, 100)}: ${(0,figures/* plural */.LS)(run.flakes.filter((other) => other === name).length, "time")}`);
    const refused = (run.refusedHosts ?? []).map((host) => (0,untrusted/* code */.aY)(host, 100));
    const time = run.endedAt !== undefined && (0,figures/* duration */.p0)(run.endedAt - run.startedAt);
    return (0,figures/* paragraphs */.qN)(`### ${(0,figures/* dotted */.Bs)(run.outcome && result/* OUTCOME_WORDS */.n[run.outcome], (0,figures/* tasksDone */.Fc)(state))}`, run.detail && (0,untrusted/* inline */.mG)(run.detail, 600), (0,figures/* criteriaLine */.m9)(state), questions.length > 0 && `**Questions**${askedOn === undefined ? "" : ` in #${askedOn}`}\n${listed(questions)}`, parts.length > 0 && `**Parts,** in the order to merge them\n${listed(parts)}`, lines.length > 0 && `**Landed in this run**\n${listed(lines)}`, flakes.length > 0 && `**Flaky checks,** which failed and then passed on the same files\n${listed(flakes)}`, refused.length > 0 && `**Refused hosts.** If the work needs one, add it to \`network\`\n${listed(refused)}`, (run.usageByModel?.length ?? 0) > 1 && `By model: ${(0,figures/* costByModel */.YA)([run], (model) => (0,untrusted/* code */.aY)(model, 60))}`, ...undone.map((what) => `⚠️ ${UNDONE[what]}`), `<sub>${(0,figures/* dotted */.Bs)((0,figures/* plural */.LS)(run.iterations, "iteration"), time, (0,figures/* cost */.y)(run.usage), run.url && `[The run](${run.url})`)}</sub>`, mentions(state));
}
function listSummary(state) {
    const isTracked = (0,task/* isTracker */.Xq)(state.resume.tasks);
    const merged = state.merged.filter(({ id, title }) => isTracked || state.tasks.some((task) => task.id === id && task.title === title));
    const left = state.jobs.filter(({ status, request }) => status === "skipped" && !request);
    return (0,figures/* paragraphs */.qN)(`### All merged · ${isTracked ? (0,figures/* plural */.LS)(merged.length, "commit") : (0,figures/* tasksDone */.Fc)(state)}`, listed(merged.map(({ id, subject }) => `**${(0,untrusted/* inline */.mG)(id, 40)}** ${(0,untrusted/* inline */.mG)(subject, 100)}`)), left.length > 0 &&
        `**Dropped or skipped**\n${listed(left.map(({ id, title }) => `**${(0,untrusted/* inline */.mG)(id, 40)}** ${(0,untrusted/* inline */.mG)(title, 80)}`))}`, "`ralph log` tells the whole story.");
}
const TABLE_CHARS = 200_000;
function jobSummary(report, warnings) {
    const { outcome, detail, state, pullRequestUrl, issueUrl } = report;
    const questions = (state ? openQuestions(state) : []).slice(0, 20);
    const parts = [
        `## Ralph Runner: ${outcome ? OUTCOME_WORDS[outcome] : "not started"}`,
        detail && (isFailure(outcome) ? fenced(detail, 4000) : inline(detail, 1000)),
        state && headline(state),
        dotted(plural(report.iterations, "iteration"), pullRequestUrl && `[Pull request](${pullRequestUrl})`, issueUrl && `[Questions](${issueUrl})`),
        ...warnings.slice(0, 10).map((warning) => quoted(`⚠️ ${warning}`, 1000)),
        ...questions.map((asked) => `**${inline(asked.job)}** asks:\n\n${quoted(asked.text, 1500)}`),
        state && taskTable(rowsOf(state), report.repositoryUrl, TABLE_CHARS),
    ];
    return `${parts.filter(Boolean).join("\n\n")}\n`;
}

;// CONCATENATED MODULE: ./lib/src/github/ending.js









const SHIPPED_WITHIN_MS = 60_000;
async function markPullsReady(cache, state, steps) {
    const { pulls } = cache;
    const undone = [];
    const grown = (0,model_parts/* liveParts */.bm)(state).filter((part) => !part.sealed || (0,model_parts/* jobsIn */.ev)(state, part).some(({ id }) => state.run?.landed.includes(id)));
    for (const part of [...grown, undefined]) {
        const pull = pulls.current(state, part);
        if (pull?.status !== "open" || !pull.draft || undone.length > 0)
            continue;
        let allowed = true;
        await steps.run(async () => {
            allowed = await markReady(cache, state, pull);
            await syncAutoMerge(cache, state, pull, part);
        });
        if (pull.draft)
            undone.push(allowed ? "ready" : "may-not-ready");
    }
    return undone;
}
async function syncEnding(cache, state, comments, steps) {
    const { run } = state;
    if (run?.endedAt === undefined)
        return;
    const shipped = state.notices.some(({ about, at }) => about?.kind === "shipped" && at > run.startedAt - SHIPPED_WITHIN_MS);
    if (run.iterations === 0 && run.landed.length === 0 && !run.judged && !shipped)
        return;
    const places = [mainPull(cache, state), cache.issue];
    const [first, second] = places.filter((number) => number !== undefined);
    if (first === undefined)
        return;
    const mark = marker("digest", state.name, run.id);
    const unfinished = marker("unfinished", state.name);
    const { endedAt } = run;
    const ended = cache.pulls.all.filter(({ closedAt = 0 }) => closedAt + 1000 > endedAt).map(({ number }) => number);
    const posted = await comments.findOn([...places, ...ended, state.github.retired || undefined], mark);
    const isDone = posted && !posted.body.trimEnd().endsWith(unfinished);
    const incomplete = !isDone && steps.worthRetrying;
    const undone = isDone ? [] : await markPullsReady(cache, state, steps);
    if (incomplete && !posted && places[0] === undefined && state.jobs.some((job) => job.commit))
        return;
    const parts = (0,model_parts/* liveParts */.bm)(state).map((part) => ({ ...part, pull: cache.pulls.current(state, part)?.number }));
    const digest = digestComment({ ...state, parts }, run, cache.questionsOn, undone);
    const text = incomplete || undone.length > 0 ? `${digest}\n\n${unfinished}` : digest;
    if (isDone && parts.every(({ pull }) => !pull || posted.body.includes(`- #${pull} `)))
        return;
    await steps.run(() => posted
        ? comments.update(posted, mark, text)
        : comments.post({ number: first }, mark, text).catch((error) => {
            if (second === undefined || !(0,repo_client/* isRefused */.H0)(error))
                throw error;
            return comments.post({ number: second }, mark, text);
        }));
}
async function syncListEnd(cache, state, comments) {
    const { issue } = cache;
    if (issue === undefined || !(0,model_parts/* isListOver */.rm)(state) || (0,model_state/* openQuestions */.qd)(state).length > 0)
        return;
    const mark = marker("summary", state.name, `${state.merged.at(-1)?.commit ?? ""}${state.questions.at(-1)?.key ?? ""}`);
    if (await comments.find({ number: issue }, mark))
        return;
    await setIssueState(cache, issue, "closed");
    await comments.post({ number: issue }, mark, listSummary(state));
}

;// CONCATENATED MODULE: ./lib/src/github/sync.js










async function syncNotices(state, comments, steps) {
    for (const { key, place, text } of state.notices)
        await steps.run(() => comments.postOnce(place, marker("notice", state.name, key), text).catch((error) => {
            if (!(0,repo_client/* isGone */.ST)(error) && !(0,repo_client/* isLocked */.ln)(error))
                throw error;
        }));
}
async function finishEarlierTry(cache, state, steps) {
    if (steps.worthRetrying)
        return void cache.unfinished.add("stack");
    await finishReviewRequests(cache, state);
    if (cache.unfinished.has("stack"))
        await syncStack(cache, state);
    cache.unfinished.delete("stack");
}
async function sync(cache, state, scope = "everything") {
    if (scope === "nothing")
        return;
    const steps = new Steps();
    await steps.run(async () => {
        await cache.pulls.read(state);
        await syncPulls(pullHost(cache, state), state, steps);
        await finishEarlierTry(cache, state, steps);
    });
    if (scope === "progress")
        return steps.end();
    const comments = new Comments(cache, state);
    await steps.run(() => syncQuestions(cache, state, comments, steps));
    await syncNotices(state, comments, steps);
    await steps.run(() => syncEnding(cache, state, comments, steps));
    await steps.run(() => syncListEnd(cache, state, comments));
    steps.end();
}

;// CONCATENATED MODULE: ./lib/src/github/forge.js


















const POLLS_FOR_APP = 7;
const MAX_LIMIT_WAIT_MS = 90_000;
const EXPIRED = 'The token has expired or was revoked. An App\'s token from an earlier step lasts only an hour, and "app-url" renews it.';
class GitHubForge {
    settings;
    cache;
    warned = new Set();
    self;
    mayWrite = true;
    last;
    ci;
    client;
    constructor(settings) {
        this.settings = settings;
        const { access, app } = settings;
        this.client = (0,client.connect)(access, { ...settings, mayWrite: () => this.mayWrite });
        this.cache = new GitHubCache(this.client, (login) => login === this.self || login === app || login === access.app?.login, (text) => this.warnOnce(text));
        this.cache.learnsApp = app === true && access.app?.login === undefined;
        this.ci = new CiWatch(this.cache, settings);
    }
    get links() {
        const { pulls, issue, client } = this.cache;
        const pull = this.last && (pulls.open(this.last)[0] ?? pulls.current(this.last));
        return { pullRequestUrl: pull?.url, issueUrl: issue === undefined ? undefined : `${client.url}/issues/${issue}` };
    }
    async pendingEvents(state) {
        this.last = state;
        const inbox = await this.attempt("read replies on", async () => {
            await this.identify();
            return readReplies(this.cache, state);
        });
        const changes = (await this.attempt("read pull requests on", () => pullEvents(pullHost(this.cache, state), state), 0)) ?? [];
        const ci = (inbox && (await this.attempt("read checks on", () => this.ci.events(state), 0))) ?? [];
        await this.reportStuckChecks(state);
        const { issue, authors } = this.cache;
        const github = {
            issue: inbox ? issue : (issue ?? state.github.issue),
            writers: [...new Set([...state.github.writers, ...authors, ...(this.self ? [this.self] : [])])],
            app: this.settings.access.app?.login ?? state.github.app ?? this.cache.app,
            readTo: inbox?.readTo ?? state.github.readTo,
        };
        return [
            { type: "found", github },
            ...changes,
            ...ci,
            ...(inbox?.pending ?? []).map(({ reply }) => ({ type: "reply", reply })),
        ];
    }
    async pullChanges(state) {
        const read = async () => {
            await this.cache.pulls.read(state);
            return pullEvents(pullHost(this.cache, state), state);
        };
        return (await this.attempt("read pull requests on", read)) ?? [];
    }
    async reportStuckChecks(state) {
        const comments = new Comments(this.cache, state);
        for (const [pull, checks] of this.ci.stuck) {
            this.ci.stuck.delete(pull);
            for (const check of checks) {
                this.warnOnce(stuckText(check));
                if (this.settings.writes && !this.settings.app)
                    await this.attempt("comment on", () => postStuck(comments, state.name, pull, check), 0);
            }
        }
    }
    async dispatch({ resume: { workflow = "", ref = "" } }, iterations) {
        const { octokit, repo } = this.client;
        const start = (inputs) => octokit.rest.actions.createWorkflowDispatch({ ...repo, workflow_id: workflow, ref, inputs });
        const startEither = () => start({ iterations: String(iterations) }).catch((error) => (0,repo_client/* statusOf */.c2)(error) === 422 ? start({}) : Promise.reject(error));
        await this.client
            .retry(startEither, { when: rate_limit/* isRateLimit */.a5, limitWaitMs: rate_limit/* LONGEST_LIMIT_MS */.CH })
            .catch((error) => {
            const fix = (0,repo_client/* isTransient */.dg)(error)
                ? "The work goes on at the next run."
                : (0,dispatch/* dispatchAdvice */.Tq)(error, "`continue` needs a `workflow_dispatch` trigger and `actions: write`.");
            this.settings.warn(`Could not start the next run: ${(0,runner_error/* messageOf */.b)(error)} ${fix}`);
        });
    }
    async hasRunEnded(id, attempt) {
        const { octokit, repo, retry } = this.client;
        return retry(() => octokit.rest.actions.getWorkflowRun({ ...repo, run_id: id })).then(({ data }) => data.status === "completed" || (data.run_attempt ?? 1) > attempt, (error) => ((0,repo_client/* isTransient */.dg)(error) ? false : undefined));
    }
    checkRules(branch) {
        return (0,rules/* checkRules */.MM)(this.client, branch);
    }
    async sync(state) {
        this.last = state;
        if (this.settings.writes && !this.settings.app)
            await this.attempt("update", () => sync(this.cache, state));
    }
    async stopAutoMerge(state, branches) {
        const { cache } = this;
        const stop = async () => {
            await this.identify();
            await cache.pulls.read(state);
            for (const pull of cache.pulls.all)
                if (pull.status === "open" && branches.includes(pull.branch))
                    await stopAutoMerge(cache, state, pull);
        };
        await this.client.retry(stop, { limitWaitMs: MAX_LIMIT_WAIT_MS }).catch((error) => {
            throw new Error(`Could not make sure that auto-merge is off, so no work was pushed. ${(0,runner_error/* messageOf */.b)(error)}`);
        });
    }
    async finish(state) {
        const { app, writes, access } = this.settings;
        this.last = state;
        if (!writes)
            return;
        const teams = !app && !access.app?.login && access.token.startsWith("ghs_") && unheardTeams(state.resume.notify);
        if (teams)
            this.warnOnce(teams);
        if (app && (await this.appHasReported(state)))
            return;
        await this.attempt("update", () => sync(this.cache, state), rate_limit/* LONGEST_LIMIT_MS */.CH);
    }
    async appHasReported(state) {
        const look = async () => {
            await readIssue(this.cache, state);
            const pull = this.cache.pulls.get(mainPull(this.cache, state));
            if (pull)
                await this.cache.discussion(pull.number).readComments();
            await sync(this.cache, state);
            return true;
        };
        this.mayWrite = false;
        const polling = { tries: POLLS_FOR_APP, when: () => true, pauseMs: this.settings.retryWaitMs / 2 };
        const reported = await this.client.retry(look, polling).catch(() => false);
        this.mayWrite = true;
        return reported;
    }
    async identify() {
        if (this.self !== undefined)
            return;
        const { octokit } = this.client;
        this.self = this.settings.access.token.startsWith("ghs_")
            ? null
            : await octokit.rest.users.getAuthenticated().then(({ data }) => data.login, (error) => {
                if ((0,repo_client/* isTransient */.dg)(error))
                    throw error;
                return null;
            });
    }
    warnOnce(message) {
        if (!this.warned.has(message))
            this.settings.warn(message);
        this.warned.add(message);
    }
    async attempt(verb, call, limitWaitMs = MAX_LIMIT_WAIT_MS) {
        try {
            return await this.client.retry(call, { limitWaitMs });
        }
        catch (error) {
            const advice = (0,repo_client/* statusOf */.c2)(error) === 401 ? ` ${EXPIRED}` : "";
            if (!this.settings.signal.aborted)
                this.warnOnce(`Could not ${verb} GitHub. ${(0,runner_error/* messageOf */.b)(error)}${advice}`);
            return undefined;
        }
    }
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


/***/ })

};
