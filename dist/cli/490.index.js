export const id = 490;
export const ids = [490];
export const modules = {

/***/ 490:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9988);
/* harmony import */ var _hub_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5554);




const REQUEST_TIMEOUT_MS = 20_000;
/** A longer rate limit is not worth holding the loop up for: the next `sync` catches up. */
const LONGEST_WAIT_SECONDS = 20;
function connect(access, { retryWaitMs, signal, mayWrite }) {
    const [owner = "", repo = ""] = access.repository.split("/");
    const waitBriefly = (seconds, _request, _octokit, retries) => retries < 1 && seconds <= LONGEST_WAIT_SECONDS;
    const quiet = () => { };
    const octokit = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_1__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_2__/* .retry */ .L, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_3__/* .throttling */ .A, _hub_js__WEBPACK_IMPORTED_MODULE_0__/* .ownRetryCount */ .Cj))({
        auth: access.token,
        baseUrl: access.apiUrl,
        userAgent: "ralph-runner",
        log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
        retry: { retries: 2, retryAfterBaseValue: Math.min(1000, retryWaitMs / 10) },
        throttle: { onRateLimit: waitBriefly, onSecondaryRateLimit: waitBriefly },
        request: {
            fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.any([signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]) }),
        },
    });
    octokit.hook.before("request", ({ method, url }) => {
        if (method !== "GET" && !mayWrite())
            throw new Error(`Not sent: ${method} ${url}`);
    });
    return { octokit, repo: { owner, repo }, url: `${access.serverUrl}/${access.repository}` };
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


/***/ })

};
