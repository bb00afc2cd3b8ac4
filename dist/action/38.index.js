export const id = 38;
export const ids = [38];
export const modules = {

/***/ 18038:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createGateway: () => (/* binding */ createGateway)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(24371);
// EXTERNAL MODULE: ./lib/src/core/model/agent.js
var agent = __webpack_require__(62203);
// EXTERNAL MODULE: ./lib/src/errors/runner-error.js
var runner_error = __webpack_require__(35931);
// EXTERNAL MODULE: ./lib/src/text/secrets.js
var secrets = __webpack_require__(59573);
// EXTERNAL MODULE: ./node_modules/@pydantic/genai-prices/dist/index.js
var dist = __webpack_require__(82294);
// EXTERNAL MODULE: ./lib/src/text/json.js
var json = __webpack_require__(70972);
;// CONCATENATED MODULE: ./lib/src/agents/gateway/meter.js



const CHARS_PER_TOKEN = 4;
const GENERATED = /"(?:delta|text|content|thinking|reasoning|arguments|partial_json)":\s*"([^"\\]*(?:\\.[^"\\]*)*)"/g;
const objectOf = (value) => (value && typeof value === "object" ? value : {});
const parseObject = (text) => objectOf((0,json/* parseJson */.q)(text));
function unlessInvalid(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}
function priceOf(tokens, models, provider) {
    const plain = { input_tokens: tokens.input_tokens, output_tokens: tokens.output_tokens };
    const price = (model, options) => (unlessInvalid(() => (0,dist/* calcPrice */.jh)(tokens, model, options)) ?? (0,dist/* calcPrice */.jh)(plain, model, options))?.total_price;
    for (const model of models) {
        const known = price(model, { provider }) ?? price(model.replace(/^.*\//, ""));
        if (known !== undefined)
            return known;
    }
    return Math.max(0, ...provider.models.map(({ id }) => price(id, { provider }) ?? 0));
}
class Meter {
    call;
    reported = {};
    model = "";
    generatedChars = 0;
    constructor(call) {
        this.call = call;
    }
    read(json) {
        for (const [, text = ""] of json.matchAll(GENERATED))
            this.generatedChars += text.length;
        if (!json.includes('"usage'))
            return;
        const parsed = parseObject(json);
        for (const event of Array.isArray(parsed) ? parsed.map(objectOf) : [parsed]) {
            const reply = objectOf(event.message ?? event.response ?? event);
            const counts = Object.entries(objectOf(reply.usage ?? reply.usageMetadata)).filter(([, count]) => count !== null);
            this.reported = { ...this.reported, ...Object.fromEntries(counts) };
            this.model = String(reply.model ?? reply.modelVersion ?? this.model);
        }
    }
    usage(complete) {
        const { route, url, model, requestBytes } = this.call;
        const format = (0,dist/* findProvider */.lh)({ providerId: route.api });
        const reply = { model, modelVersion: model, usage: this.reported, usageMetadata: this.reported };
        const counted = unlessInvalid(() => (0,dist/* extractUsage */.f5)(format, reply, route.flavor).usage) ?? {};
        const isCounted = Boolean(counted.input_tokens || counted.output_tokens);
        const generated = complete && isCounted ? 0 : Math.ceil(this.generatedChars / CHARS_PER_TOKEN);
        const inputTokens = isCounted ? (counted.input_tokens ?? 0) : Math.ceil(requestBytes / CHARS_PER_TOKEN);
        const outputTokens = Math.max(counted.output_tokens ?? 0, generated);
        const tokens = { ...counted, input_tokens: inputTokens, output_tokens: outputTokens };
        const dollars = priceOf(tokens, [model, this.model].filter(Boolean), (0,dist/* findProvider */.lh)({ providerApiUrl: url }) ?? format);
        return { inputTokens, outputTokens, credits: dollars * agent/* CREDITS_PER_DOLLAR */.CG };
    }
}

;// CONCATENATED MODULE: ./lib/src/agents/gateway/routes.js
const GOOGLE_MODEL = String.raw `^POST (/v1\w*)?(/publishers/google)?/models/(?<model>\w[\w.@-]*)`;
const ROUTES = [
    { api: "anthropic", flavor: "default", pattern: /^POST (\/v1)?\/messages$/ },
    { api: "anthropic", pattern: /^(POST (\/v1)?\/messages\/count_tokens|GET (\/v1)?\/models)$/ },
    { api: "openai", flavor: "responses", pattern: /^POST (\/v1)?\/responses(\/compact)?$/ },
    { api: "openai", flavor: "chat", pattern: /^POST (\/v1)?\/chat\/completions$/ },
    { api: "openai", pattern: /^GET (\/v1)?\/models$/ },
    { api: "google", flavor: "default", pattern: new RegExp(`${GOOGLE_MODEL}:(streamG|g)enerateContent$`) },
    { api: "google", pattern: new RegExp(`${GOOGLE_MODEL}:countTokens$`) },
];
function routeOf(apis, method, path) {
    const line = `${method} ${path}`;
    const route = ROUTES.find(({ api, pattern }) => apis.includes(api) && pattern.test(line));
    return route && { ...route, model: route.pattern.exec(line)?.groups?.model };
}

// EXTERNAL MODULE: ./node_modules/async-mutex/index.mjs
var async_mutex = __webpack_require__(8202);
;// CONCATENATED MODULE: ./lib/src/agents/gateway/spending.js


class Spending {
    budget;
    usage = agent/* NO_USAGE */.yJ;
    highestCallCost;
    running = new Set();
    admission = new async_mutex/* Mutex */.eu();
    constructor(budget) {
        this.budget = budget;
    }
    admit() {
        return this.admission.runExclusive(async () => {
            while (!(await this.hasRoom())) {
                if (this.running.size === 0)
                    return (await this.hasRoom()) ? this.begin() : undefined;
                await Promise.race(this.running);
            }
            return this.begin();
        });
    }
    async hasRoom() {
        const { maxCredits, reserve } = this.budget;
        if (this.running.size > 0 && this.highestCallCost === undefined)
            return false;
        const expected = 2 * this.running.size * (this.highestCallCost ?? 0);
        return reserve ? reserve(expected) : this.usage.credits + expected < maxCredits;
    }
    begin() {
        let ended = () => { };
        const call = new Promise((resolve) => {
            ended = resolve;
        });
        this.running.add(call);
        return (usage) => {
            this.running.delete(call);
            ended();
            if (usage === agent/* NO_USAGE */.yJ)
                return;
            this.usage = (0,agent/* addUsage */.vk)(this.usage, usage);
            this.highestCallCost = Math.max(this.highestCallCost ?? 0, usage.credits);
            this.budget.onUsage?.(this.usage);
        };
    }
}

;// CONCATENATED MODULE: ./lib/src/agents/gateway/gateway.js









const KEY_HEADERS = ["authorization", "x-api-key", "x-goog-api-key", "api-key"];
const NOT_PASSED = /^(host|connection|keep-alive|upgrade|te|trailer|expect|(transfer|accept|content)-encoding|content-length|(set-)?cookie|proxy-.*|x-(forwarded|original|rewrite)-.*|x-(http-)?method(-override)?)$/;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const MAX_REQUEST_BYTES = 100_000_000;
const passedOn = (headers) => Object.entries(headers).flatMap(([name, value]) => (NOT_PASSED.test(name) ? [] : [[name, String(value)]]));
function refuse(response, code, message) {
    if (response.headersSent)
        return void response.destroy();
    response.writeHead(code, { "content-type": "application/json" });
    response.end(JSON.stringify({ type: "error", error: { type: "gateway_error", code, message } }));
}
async function readBody(request) {
    const chunks = [];
    let size = 0;
    for await (const chunk of request) {
        size += chunk.length;
        if (size > MAX_REQUEST_BYTES)
            throw new Error("the request is too large");
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}
async function relay(reply, response, keys, meter) {
    const headers = passedOn(reply.headers).map(([name, value]) => [name, keys.redact(value)]);
    response.writeHead(reply.statusCode, Object.fromEntries(headers)).flushHeaders();
    const isStream = String(reply.headers["content-type"]).includes("event-stream");
    const pass = (text) => {
        if (isStream)
            for (const [, data = ""] of text.matchAll(/^data:([^\n]*)/gm))
                meter?.read(data);
        else
            meter?.read(text);
        response.write(keys.redact(text));
    };
    const decoder = new TextDecoder();
    let pending = "";
    for await (const chunk of reply.body) {
        pending += decoder.decode(chunk, { stream: true });
        const end = isStream ? pending.lastIndexOf("\n") + 1 : 0;
        if (end > 0)
            pass(pending.slice(0, end));
        pending = pending.slice(end);
    }
    pass(pending);
}
function createGateway(upstream, budget, onCap) {
    const pairs = Object.entries(upstream.keys).map(([variable, key]) => ({
        variable,
        key,
        dummy: `ralph-dummy-${(0,external_node_crypto_.randomBytes)(16).toString("hex")}`,
    }));
    const keys = new secrets/* Secrets */.S(Object.values(upstream.keys));
    const spending = new Spending(budget);
    const base = new URL(upstream.url);
    const direct = LOOPBACK.test(base.hostname) ? new undici.Agent() : undefined;
    function withRealKeys(given) {
        const keyed = KEY_HEADERS.flatMap((name) => {
            const [, scheme = "", token] = /^(Bearer )?(.*)$/i.exec(String(given[name])) ?? [];
            const key = pairs.find(({ dummy }) => dummy === token)?.key;
            return key === undefined ? [] : [[name, `${scheme}${key}`]];
        });
        const others = passedOn(given).filter(([name]) => !KEY_HEADERS.includes(name));
        if (keyed.length === 0)
            return undefined;
        return { ...Object.fromEntries([...others, ...keyed]), ...upstream.headers, "accept-encoding": "identity" };
    }
    async function handle(request, response, signal) {
        const method = request.method ?? "";
        const { pathname, searchParams } = new URL(request.url ?? "", "http://gateway");
        const headers = withRealKeys(request.headers);
        if (!headers)
            return refuse(response, 401, "Ralph Runner's gateway takes only the key that it gave this agent.");
        const route = routeOf(upstream.apis, method, pathname);
        if (!route)
            return refuse(response, 404, "Ralph Runner's gateway passes on only the provider's model routes.");
        const body = await readBody(request);
        const asked = parseObject(body.toString());
        if (asked.background)
            return refuse(response, 400, "Ralph Runner's gateway cannot meter a background request.");
        const url = new URL(base);
        url.pathname = `${base.pathname.replace(/\/$/, "")}${pathname}`;
        for (const [name, value] of searchParams)
            if (!/^(key|\$?fields)$/.test(name))
                url.searchParams.set(name, value);
        delete headers["x-goog-fieldmask"];
        const record = route.flavor ? await spending.admit() : () => { };
        if (!record) {
            onCap();
            return refuse(response, 402, "The run has reached max-credits.");
        }
        const model = route.model ?? String(asked.model ?? "");
        const meter = new Meter({ route, url: upstream.url, model, requestBytes: body.length });
        const isSent = !signal.aborted;
        let [status, complete] = [0, false];
        try {
            const limits = { signal, headersTimeout: 0, bodyTimeout: 0, ...(direct && { dispatcher: direct }) };
            const reply = await undici.request(url, { method, headers, body: body.length > 0 ? body : null, ...limits });
            status = reply.statusCode;
            if (status >= 300 && status < 400)
                throw new Error("it redirects, so give the final address as the base URL");
            await relay(reply, response, keys, meter);
            complete = true;
        }
        finally {
            const isBilled = route.flavor && (status === 0 ? isSent && signal.aborted : status < 300);
            record(isBilled ? meter.usage(complete) : agent/* NO_USAGE */.yJ);
        }
        response.end();
    }
    const calls = new Map();
    const server = (0,external_node_http_.createServer)((request, response) => {
        const call = new AbortController();
        response.on("close", () => call.abort());
        const failed = (error) => refuse(response, 502, keys.redact(`Ralph Runner's gateway cannot connect to ${base.host}: ${(0,runner_error/* messageOf */.b)(error)}`));
        const handled = handle(request, response, call.signal).catch(failed);
        calls.set(call, handled.finally(() => calls.delete(call)));
    });
    return {
        server,
        dummies: Object.fromEntries(pairs.map(({ variable, dummy }) => [variable, dummy])),
        async close() {
            for (const call of calls.keys())
                call.abort();
            await Promise.all(calls.values());
            await direct?.destroy();
            return spending.usage;
        },
    };
}


/***/ })

};
