export const id = 876;
export const ids = [876];
export const modules = {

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


/***/ }),

/***/ 6876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settingsFindings: () => (/* binding */ settingsFindings)
/* harmony export */ });
/* harmony import */ var _core_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8109);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2886);


const PULLS = '"Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General';
async function rules(hub, branches) {
    // `checkRules` takes silence for consent, which would be no answer here.
    await hub.octokit.rest.repos.getBranchRules({ ...hub.repo, branch: branches[0]?.name ?? "" });
    try {
        for (const branch of branches)
            await (0,_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .checkRules */ .M)(hub, branch);
        return { status: "ok", text: "No ruleset keeps this token from the runner's two branches." };
    }
    catch (error) {
        if (error instanceof _core_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC)
            return { status: "problem", text: error.message };
        throw error;
    }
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
        mend: "Under Settings > Rules, require a pull request for it.",
    };
}
async function pulls({ octokit, repo }) {
    const { data } = await octokit.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo);
    if (data.can_approve_pull_request_reviews)
        return { status: "ok", text: "Actions may open pull requests." };
    return { status: "problem", text: "Actions may not open pull requests.", mend: `Turn on ${PULLS}.` };
}
/** The repository's settings on GitHub. Without a hub, or where the token may not read one, they are unknown. */
function settingsFindings(hub, loop) {
    const look = async (topic, mend, read) => {
        const text = hub
            ? "This token cannot read that."
            : "Not checked: there is no `gh` login, or `origin` is not on GitHub.";
        return { topic, ...((hub && (await read(hub).catch(() => undefined))) ?? { status: "unknown", text, mend }) };
    };
    return Promise.all([
        look("Branch rules", "See that no rule covers `ralph/**` or `ralph-state/**`.", (found) => rules(found, loop.branches)),
        look("Base branch", `See that ${loop.base} requires a pull request.`, (found) => protection(found, loop.base)),
        ...(loop.opensPulls ? [look("Pull requests", `See that ${PULLS} is on.`, pulls)] : []),
    ]);
}


/***/ })

};
