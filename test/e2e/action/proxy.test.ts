import { Server } from "proxy-chain";
import { expect, onTestFinished, test, vi } from "vitest";
import { startApp } from "../../support/app.js";
import { agent, makeWorld } from "../../support/fixtures.js";
import { taskList } from "../../support/world.js";

const INPUTS = { "agent-command": agent(), checks: "none" };

/** Notes the address of each request, and each tunnel, that it passes on. */
async function startProxy() {
  const asked: string[] = [];
  const server = new Server({
    host: "127.0.0.1",
    port: 0,
    prepareRequestFunction: ({ request }) => void asked.push(request.url),
  });
  await server.listen();
  onTestFinished(() => server.close(true));
  return { asked, address: `127.0.0.1:${server.port}` };
}

test("the API's requests and git's go through the proxy, unless no_proxy names the host", async () => {
  const world = await makeWorld({ ".agent/tasks.json": taskList({}, {}) });
  const { asked, address } = await startProxy();
  const inputs = { ...INPUTS, "max-iterations": "1" };
  const toApi = () => asked.filter((url) => url.startsWith(`${world.github.url}/repos/`)).length;
  const first = await world.action(inputs, { env: { http_proxy: `http://${address}` } });
  const served = world.github.requests.filter(({ kind, path }) => kind === "api" && path.startsWith("/repos/")).length;
  expect([await world.landed(), toApi()], first.stdout).toEqual([["T1"], served]);
  expect(served).toBeGreaterThan(0);
  expect(asked).toContainEqual(expect.stringContaining("git-receive-pack"));

  await world.action(inputs, { env: { http_proxy: `http://${address}`, no_proxy: "127.0.0.1" } });
  expect([await world.landed(), toApi()]).toEqual([["T1", "T2"], served]);
});

test("the requests for the App's token get a tunnel from HTTPS_PROXY, whose scheme may be left out", async () => {
  const world = await makeWorld();
  const { asked, address } = await startProxy();
  // The proxy's own port speaks no TLS, so the request ends there.
  const oidc = {
    ACTIONS_ID_TOKEN_REQUEST_URL: `https://${address}/oidc`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: "dummy-request",
  };
  const { stdout } = await world.action(
    { ...INPUTS, "app-url": `https://${address}` },
    { env: { ...oidc, HTTPS_PROXY: address } },
  );
  expect(asked, stdout).toContain(address);
});

test("the App's requests go through the proxy", async () => {
  const world = await makeWorld();
  const { asked, address } = await startProxy();
  await startApp(world, { http_proxy: `http://${address}`, REDELIVER_SECONDS: "1" });
  const deliveries = expect.stringContaining(`${world.github.url}/app/hook/deliveries`);
  await vi.waitFor(() => expect(asked).toContainEqual(deliveries), { timeout: 60_000 });
});
