export const id = 524;
export const ids = [524];
export const modules = {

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
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56533);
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
