import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { resolveOptions } from "../../src/config/resolve.js";
import { services } from "../../src/config/services.js";
import { AddressTaken } from "../../src/core/model/check.js";
import { workerServices } from "../../src/services/services.js";
import { Secrets } from "../../src/text/secrets.js";
import { isAlive, pidIn, tempDir } from "../process/processes.js";
import { freePort } from "../support/processes.js";

function startable(config, more = {}) {
  const [cwd, warnings] = [tempDir(), []];
  const settings = {
    cwd,
    env: { PATH: process.env.PATH, RALPH_WORKER: "2" },
    signal: new AbortController().signal,
    secrets: new Secrets(["dummy-secret-value"]),
    onActivity: () => {},
    onWarning: (text) => warnings.push(text),
    ...more,
  };
  return { cwd, warnings, ...workerServices(services.parse(JSON.stringify(config)))(settings) };
}
const nothing = async () => {};

test.for([false, true])(
  "a URL is ready once it stops failing, and the service then ends (tried by curl: %s)",
  async (ownNetwork) => {
    const port = `$((${(await freePort()) - 2} + RALPH_WORKER))`;
    const server = `let n = 0; require("http").createServer((_, r) => r.writeHead(++n < 3 ? 503 : 200).end("n=" + n)).listen(process.env.PORT, "127.0.0.1")`;
    const web = {
      run: `echo $$ > pid; PORT=${port} exec node -e '${server}'`,
      ready: `http://127.0.0.1:${port}/?a=1&b="2"`,
    };
    const { cwd, during } = startable({ web }, { ownNetwork });
    expect(await during(async ({ up }) => (await fetch(up[0].url)).text())).toEqual({
      result: "n=4",
      failed: undefined,
    });
    expect(isAlive(await pidIn(cwd, "pid"))).toBe(false);
  },
);

test("services start in order, keep their input, and end when their user throws", async () => {
  const { cwd, during } = startable({
    db: { run: "echo $$ > db; cat", ready: "test -s db" },
    web: { run: "test -s db && echo $$ > web && cat", ready: "test -s web" },
  });
  await expect(during(({ up }) => Promise.reject(new Error(`${up.length} up`)))).rejects.toThrow("2 up");
  expect([isAlive(await pidIn(cwd, "db")), isAlive(await pidIn(cwd, "web"))]).toEqual([false, false]);
});

test.each([
  ["echo no dummy-secret-value >&2; exit 3", {}, /\nno \[secret removed\]\n.*exit code 3/],
  ["sleep 300 &", {}, /stay in the foreground/],
  ["sleep 300", { ready: "echo refused; false", timeout: "300ms" }, /timeout of 0.3 s.*refused/],
  ["sleep 0.2; exit 1", { ready: "true" }, /exit code 1/],
])("`%s` does not start, and its log says why", async (run, more, log) => {
  const { failed } = await startable({ web: { run, ready: "false", ...more } }).during(nothing);
  expect(failed).toMatchObject({ service: "web", passed: false, output: expect.stringMatching(log) });
  expect(failed.output).not.toContain("dummy-secret-value");
});

test("another server on the port does not pass for the service, whatever it answers", async () => {
  const stranger = createServer((request, response) => response.writeHead(request.url === "/" ? 200 : 500).end());
  await once(stranger.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void stranger.close());
  const url = `http://127.0.0.1:${stranger.address().port}/`;
  for (const [ready, ownNetwork] of [
    [url],
    [`${url}broken`],
    [`${url}broken`, true],
    [`curl -fs --noproxy '*' ${url}`],
  ])
    await expect(startable({ web: { run: "sleep 300", ready } }, { ownNetwork }).during(nothing)).rejects.toThrow(
      AddressTaken,
    );
});

test.each([
  ["web: npm start", '"web" is none'],
  ["run: npm start\nready: x", "under its name"],
  ["- run: x", "under its name"],
  ["web: { run: x }", 'has no "ready" for "web"'],
  ["web: { run: x, redy: y }", 'Did you mean "ready"?'],
  ["web: { run: x, ready: 'localhost:3000' }", "Write a whole URL"],
  ["web: { run: x, ready: 'postgres://localhost' }", "Give a command"],
  ["web: { run: x, ready: y, timeout: soon }", "must be a duration"],
  ["web: { run: x, ready: 'http://localhost:3000' }", "each worker needs its own port"],
])("%j is refused with the way out", (given, message) => {
  const sources = { given: { services: given, parallel: "2" }, givenAs: "input", cwd: ".", inActions: false };
  expect(() => resolveOptions(sources, [])).toThrow(message);
});
