export const id = 889;
export const ids = [889];
export const modules = {

/***/ 84889:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openClosedNetwork: () => (/* binding */ openClosedNetwork)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./lib/src/errors/runner-error.js
var runner_error = __webpack_require__(35931);
// EXTERNAL MODULE: ./lib/src/process/programs.js
var programs = __webpack_require__(85439);
// EXTERNAL MODULE: external "node:dns/promises"
var promises_ = __webpack_require__(71553);
// EXTERNAL MODULE: ./node_modules/ipaddr.js/lib/ipaddr.js
var ipaddr = __webpack_require__(48280);
;// CONCATENATED MODULE: ./lib/src/sandbox/network/allow-list.js


const COMPANY_RANGES = ["private", "uniqueLocal", "carrierGradeNat"];
function canonical(host) {
    const bare = host.toLowerCase().replace(/^\[|\]$|\.$/g, "");
    return ipaddr.isValid(bare) ? ipaddr.process(bare).toString() : bare;
}
function rulesOf(entry) {
    const [, name = entry, digits] = /^(.*):(\d+)$/.exec(entry) ?? [];
    const [host, port] = [canonical(name), digits === undefined ? undefined : Number(digits)];
    const hosts = ["localhost", "127.0.0.1"].includes(host) ? ["localhost", "127.0.0.1"] : [host];
    return hosts.map((one) => ({ host: one, port }));
}
class AllowList {
    resolve;
    rules;
    trusted;
    constructor(entries, resolve = (name) => (0,promises_.lookup)(name, { all: true }), trusted = []) {
        this.resolve = resolve;
        this.rules = [...entries, ...trusted].flatMap(rulesOf);
        this.trusted = trusted.flatMap(rulesOf).map(({ host }) => host);
    }
    get localPorts() {
        return [...new Set(this.rules.flatMap(({ host, port }) => (host === "localhost" && port ? [port] : [])))];
    }
    lists(host, port) {
        const matches = (pattern) => pattern.startsWith("*.") ? !ipaddr.isValid(host) && host.endsWith(pattern.slice(1)) : pattern === host;
        return this.rules.some((rule) => matches(rule.host) && (rule.port ?? port) === port);
    }
    async decide(given, port) {
        const host = canonical(given);
        if (!this.lists(host, port))
            return { kind: "unlisted" };
        const found = await this.resolve(host);
        const ranges = ["unicast", ...(this.trusted.includes(host) ? COMPANY_RANGES : [])];
        const addresses = found.filter(({ address }) => ranges.includes(ipaddr.process(address).range()) || this.lists(canonical(address), port));
        return addresses.length > 0
            ? { kind: "allowed", addresses }
            : { kind: "private", address: found[0]?.address ?? host };
    }
}

// EXTERNAL MODULE: ./node_modules/proxy-chain/dist/index.js + 23 modules
var dist = __webpack_require__(89472);
// EXTERNAL MODULE: ./node_modules/proxy-from-env/index.js
var proxy_from_env = __webpack_require__(98182);
;// CONCATENATED MODULE: ./lib/src/sandbox/network/proxy.js


function pinned(addresses) {
    const found = (_, { all }, done) => process.nextTick(() => all ? done(null, addresses) : done(null, addresses[0]?.address ?? "", addresses[0]?.family));
    return found;
}
const answer = (text, status) => Object.assign(new dist/* RequestError */.GI(text, status), { name: "RequestError" });
const upstreamFor = (hostname, port, isHttp) => /^(localhost|127\.[\d.]+|\[?::1\]?)$/i.test(hostname)
    ? ""
    : (0,proxy_from_env/* getProxyForUrl */.T)(`${isHttp ? "http" : "https"}://${hostname}:${port}`);
function allowListProxy(list, { onRefused, onUnreachable }) {
    const proxy = new dist/* Server */.gq({
        async prepareRequestFunction({ hostname, port, isHttp }) {
            const host = port === 80 || port === 443 ? hostname : `${hostname}:${port}`;
            const upstreamProxyUrl = upstreamFor(hostname, port, isHttp);
            const decision = await list.decide(hostname, port).catch(() => undefined);
            if (decision && decision.kind !== "allowed") {
                const refused = decision.kind === "private" ? `${host} (at the private address ${decision.address})` : host;
                onRefused(refused);
                throw answer(`Ralph Runner's \`network\` option does not allow ${refused}.\n`, 403);
            }
            if (upstreamProxyUrl)
                return { upstreamProxyUrl, customTag: host };
            if (decision)
                return { dnsLookup: pinned(decision.addresses) };
            onUnreachable?.(host);
            throw answer(`${hostname} could not be resolved.\n`, 502);
        },
    });
    proxy.on("tunnelConnectFailed", ({ customTag }) => onUnreachable?.(customTag));
    return (client) => void proxy.server.emit("connection", client);
}
const javaOptions = (port) => [
    ...["http", "https"].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${port}`),
    "-Daether.connector.http.useSystemProperties=true",
];
function proxyVariables(port, env) {
    const url = `http://127.0.0.1:${port}`;
    const usual = { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: "localhost,127.0.0.1,::1" };
    const lowerCase = Object.entries(usual).map(([name, value]) => [name.toLowerCase(), value]);
    const JAVA_TOOL_OPTIONS = [env.JAVA_TOOL_OPTIONS ?? "", ...javaOptions(port)].join(" ").trim();
    return {
        ...usual,
        ...Object.fromEntries(lowerCase),
        YARN_HTTP_PROXY: url,
        YARN_HTTPS_PROXY: url,
        NODE_USE_ENV_PROXY: "1",
        JAVA_TOOL_OPTIONS,
    };
}

;// CONCATENATED MODULE: ./lib/src/sandbox/network/closed-network.js








const LISTEN = `
process.on("message", (port) => {
  const server = require("net").createServer();
  server.listen(port, "127.0.0.1", () => process.send(process.pid, server));
});
process.on("disconnect", () => process.exit());`;
const OTHER_PROXIES = /^(all_proxy|npm_config_(https?_|no)?proxy)$/i;
function forward(client, port) {
    const server = (0,external_node_net_.connect)({ host: "localhost", port, allowHalfOpen: true });
    client.allowHalfOpen = true;
    client.pipe(server).pipe(client);
    server.on("error", () => client.destroy());
    client.on("close", () => server.destroy());
}
async function openClosedNetwork(settings) {
    const { hosts, trusted, env, resolve } = settings;
    const list = new AllowList(hosts, resolve, trusted);
    const nsenter = (0,programs/* requireProgram */.qi)("nsenter", env.PATH);
    const kinds = process.getuid?.() === 0 ? ["net"] : ["user", "net"];
    const unshare = [...kinds.map((kind) => `--unshare-${kind}`), "--cap-add", "CAP_NET_BIND_SERVICE"];
    const maker = (0,external_node_child_process_.spawn)((0,programs/* requireProgram */.qi)("bwrap", env.PATH), [...unshare, "--die-with-parent", "--dev-bind", "/", "/", "--", process.execPath, "-e", LISTEN], { env, cwd: "/", stdio: ["ignore", "ignore", "pipe", "ipc"] });
    let stderr = "";
    maker.stderr?.on("data", (text) => (stderr += text));
    const ended = (0,external_node_events_.once)(maker, "close").then(() => {
        throw new runner_error/* RunnerError */.R("environment", `bubblewrap could not make a network for \`network\`.\n${stderr}`.trim());
    });
    const open = new Set();
    const descriptors = [];
    function close() {
        for (const one of open)
            "destroy" in one ? one.destroy() : one.close();
        for (const descriptor of descriptors.splice(0))
            (0,external_node_fs_.closeSync)(descriptor);
        open.clear();
        entering = undefined;
    }
    async function listen(port, serve) {
        maker.send(port, () => { });
        const [pid, server] = (await Promise.race([(0,external_node_events_.once)(maker, "message"), ended]));
        open.add(server.unref());
        server.on("connection", (client) => {
            open.add(client.on("close", () => open.delete(client)).on("error", () => { }));
            serve(client);
        });
        return { pid, port: server.address().port };
    }
    let entering;
    let serving;
    try {
        for (const port of list.localPorts)
            await listen(port, (client) => forward(client, port));
        const { pid, port } = await listen(0, allowListProxy(list, settings));
        const own = await listen(0, (client) => {
            serving?.clients.push(client);
            if (!serving?.server.emit("connection", client))
                client.destroy();
        });
        for (const kind of kinds)
            descriptors.push((0,external_node_fs_.openSync)(`/proc/${pid}/ns/${kind}`, "r"));
        entering = kinds.map((kind, index) => `--${kind}=/proc/${process.pid}/fd/${descriptors[index]}`);
        return {
            close,
            serve(server) {
                const clients = [];
                serving = { server, clients };
                return {
                    url: `http://127.0.0.1:${own.port}`,
                    close() {
                        serving = undefined;
                        for (const client of clients)
                            client.destroy();
                    },
                };
            },
            join(command) {
                if (!entering)
                    throw new Error("The sandbox's network has been closed.");
                const kept = Object.entries(command.env).filter(([name]) => !OTHER_PROXIES.test(name));
                return {
                    file: nsenter,
                    args: [...entering, "--preserve-credentials", "--", command.file, ...command.args],
                    cwd: command.cwd,
                    env: { ...Object.fromEntries(kept), ...proxyVariables(port, command.env) },
                };
            },
        };
    }
    catch (error) {
        close();
        throw error;
    }
    finally {
        if (maker.connected)
            maker.disconnect();
    }
}


/***/ })

};
