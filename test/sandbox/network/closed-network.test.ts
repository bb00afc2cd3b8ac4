import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Server } from "proxy-chain";
import { expect, onTestFinished, test, vi } from "vitest";
import { runProcess } from "../../../src/process/spawn.js";
import { inBwrap } from "../../../src/sandbox/bwrap/bwrap.js";
import { AllowList } from "../../../src/sandbox/network/allow-list.js";
import { openClosedNetwork } from "../../../src/sandbox/network/closed-network.js";
import { askRegistries } from "../../../src/sandbox/network/registries.js";
import { needs } from "../../support/bwrap.js";
import { fileServer, scratchFolder } from "../../support/stand-ins/file-server.js";

const env = { PATH: process.env.PATH ?? "" };
const resolver = (address: string) => async () => [{ address, family: address.includes(":") ? 6 : 4 }];

async function shell(script: string, cwd: string, wrap = (command) => command): Promise<string> {
  let output = "";
  const add = (text: string) => (output += text);
  const command = wrap({ file: "/bin/sh", args: ["-c", script], cwd, env: { ...env, HOME: cwd } });
  await runProcess(command, { timeoutMs: 200_000, onStdout: add, onStderr: add });
  return output;
}

/** A sandbox in which every name leads to this machine. */
async function sandboxed(hosts: string[], resolve = resolver("127.0.0.1")) {
  const home = scratchFolder();
  const refused: string[] = [];
  const onRefused = (host: string) => void refused.push(host);
  const network = await openClosedNetwork({ hosts, env, onRefused, resolve });
  onTestFinished(network.close);
  const paths = { home, userHome: scratchFolder(), writable: [], readable: [], hidden: [], untrusted: [] };
  const sandbox = (command) => network.join(inBwrap(command, paths));
  return { home, refused, sandbox, run: (script: string) => shell(script, home, sandbox) };
}

test.each([
  ["example.com", "EXAMPLE.com.", 443, "allowed"],
  ["example.com", "sub.example.com", 443, "unlisted"],
  ["*.example.com", "a.b.example.com", 80, "allowed"],
  ["*.example.com", "example.com", 80, "unlisted"],
  ["*.example.com", "badexample.com", 80, "unlisted"],
  ["example.com:443", "example.com", 22, "unlisted"],
  ["*.1", "10.0.0.1", 80, "unlisted"],
])("with %s listed, %s on port %d is %s", async (entry, host, port, kind) => {
  const asked: string[] = [];
  const list = new AllowList([entry], (name) => {
    asked.push(name);
    return resolver("93.184.216.34")();
  });
  expect((await list.decide(host, port)).kind).toBe(kind);
  expect(asked).toHaveLength(kind === "allowed" ? 1 : 0);
});

test.each([
  "127.0.0.1",
  "0.0.0.0",
  "10.1.2.3",
  "192.168.0.1",
  "169.254.1.1",
  "100.64.0.1",
  "::1",
  "fd00::1",
  "::ffff:10.1.2.3",
])("a listed name does not lead to %s, unless that is listed too", async (address) => {
  const decide = (...entries: string[]) => new AllowList(entries, resolver(address)).decide("example.com", 443);
  expect(await decide("example.com")).toEqual({ kind: "private", address });
  expect((await decide("example.com", address.includes(":") ? `[${address}]` : address)).kind).toBe("allowed");
});

test.each([
  ["10.1.2.3", "allowed"],
  ["127.0.0.1", "private"],
  ["169.254.1.1", "private"],
])("a registry of `defaults` that leads to %s is %s", async (address, kind) => {
  const list = new AllowList([], resolver(address), ["registry.test:443", "*.wide.test"]);
  expect((await list.decide("registry.test", 443)).kind).toBe(kind);
  expect((await list.decide("a.wide.test", 443)).kind).toBe("private");
});

test("on a machine whose only way out is a proxy, listed hosts are reached through it, and no others", async (context) => {
  needs("bubblewrap", context);
  const { port } = await fileServer({ page: "outside\n" });
  const asked: string[] = [];
  const upstream = new Server({
    host: "127.0.0.1",
    port: 0,
    prepareRequestFunction({ hostname, password }) {
      asked.push(`${password} ${hostname}`);
      const local = [{ address: "127.0.0.1", family: 4 }];
      return { dnsLookup: ((_, { all }, done) => (all ? done(null, local) : done(null, "127.0.0.1", 4))) as never };
    },
  });
  await upstream.listen();
  onTestFinished(() => upstream.close(true));
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ["http_proxy", "https_proxy"]) vi.stubEnv(name, `http://me:dummy@127.0.0.1:${upstream.port}`);
  vi.stubEnv("no_proxy", "exempt.test");
  const noDns = () => Promise.reject(new Error("no DNS"));
  const { run, refused } = await sandboxed(["files.test", "exempt.test"], noDns);
  const output = await run(`get() { curl -fs "$@" || echo no; }
    get files.test:${port}/page; get --proxytunnel files.test:${port}/page
    get unlisted.test:${port}/page; get exempt.test:${port}/page; env | grep -c dummy`);
  expect(output).toBe("outside\noutside\nno\nno\n0\n");
  expect([asked, refused]).toEqual([["dummy files.test", "dummy files.test"], [`unlisted.test:${port}`]]);
});

test("only listed servers answer, with the proxy or around it, and each refusal is named", async (context) => {
  needs("bubblewrap", context);
  const [listed, other] = [await fileServer({ page: "listed\n" }), await fileServer({ page: "other\n" })];
  const { run, refused } = await sandboxed(["files.test", `localhost:${listed.port}`]);
  const output = await run(`get() { curl -fs "$@" || echo no; }
    get files.test:${listed.port}/page; get --proxytunnel files.test:${listed.port}/page; get localhost:${listed.port}/page
    get files.test:${other.port}/page; get --proxytunnel unlisted.test:${listed.port}/page
    get 127.0.0.1:${other.port}/page; get --noproxy '' 127.0.0.1:${other.port}/page`);
  expect(output).toBe("listed\nlisted\nlisted\nno\nno\nno\nno\n");
  expect(refused).toEqual([
    `files.test:${other.port} (at the private address 127.0.0.1)`,
    `unlisted.test:${listed.port}`,
    `127.0.0.1:${other.port}`,
  ]);
  expect(other.requests).toEqual([]);
});

test("npm, pip and git fetch through the proxy", async (context) => {
  needs("bubblewrap", context);
  const { port, folder } = await fileServer({
    "package/package.json": '{ "name": "left", "version": "1.0.0" }',
    "package/index.js": 'console.log("from npm")',
    "right.py": 'print("from pip")',
    "right-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: right\nVersion: 1.0\n",
    "right-1.0.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "right-1.0.dist-info/RECORD": "",
    "simple/right/index.html": '<a href="/right-1.0-py3-none-any.whl">right</a>',
    "repo/text": "from git\n",
  });
  const url = `http://files.test:${port}`;
  const version = { name: "left", version: "1.0.0", dist: { tarball: `${url}/left.tgz` } };
  writeFileSync(join(folder, "left"), JSON.stringify({ name: "left", versions: { "1.0.0": version } }));
  await shell(
    `tar czf left.tgz package; python3 -m zipfile -c right-1.0-py3-none-any.whl right.py right-1.0.dist-info; cd repo
    git init -q; git add .; git -c user.name=a -c user.email=a@example.com commit -qm a; git update-server-info`,
    folder,
  );
  const { run, refused } = await sandboxed(["files.test", `127.0.0.1:${port}`]);
  const output =
    await run(`npm install --silent --no-audit --no-update-notifier --registry ${url} left && node node_modules/left
    python3 -m pip install -qq --isolated --disable-pip-version-check --trusted-host files.test -i ${url}/simple -t lib right && python3 lib/right.py
    git clone -q ${url}/repo/.git && cat repo/text`);
  expect(output).toBe("from npm\nfrom pip\nfrom git\n");
  expect(refused).toEqual([]);
});

test("the package managers of a project say which registries they use", async (context) => {
  needs("bubblewrap", context);
  const { home, sandbox } = await sandboxed([]);
  const npmrc =
    "registry=https://all.test/npm/\r\n@acme:registry=http://acme.test:4873\r\n; registry=https://old.test\r\n";
  const hosts = await askRegistries({
    files: { read: async (path) => (path === "web/.npmrc" ? Buffer.from(npmrc) : undefined) } as never,
    paths: ["web/package.json", "api/requirements-dev.txt"],
    directory: "web",
    home,
    env: { ...env, PIP_CONFIG_FILE: "/dev/null", PIP_INDEX_URL: "https://user:dummy@python.test/simple" },
    sandbox,
    signal: new AbortController().signal,
  });
  expect(hosts.toSorted()).toEqual(["acme.test:4873", "all.test:443", "python.test:443"]);
});
