// The real CLIs with dummy logins. A proxy that refuses everything stands in for the vendors, so only Claude Code, whose address can be set, gets a reply.
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, dirname, join } from "node:path";
import { test } from "vitest";
import { needs } from "../support/bwrap.js";
import { localLoop } from "../support/local.js";
import { serve } from "../support/stand-ins/serve.js";
import { AGENTS, modelFor, PATH } from "./agents.js";

const FAR_OFF = 4_000_000_000_000;

async function loggedIn({ onTestFinished }, path: string, login: object) {
  const { world, dir } = await localLoop(onTestFinished);
  const file = join(world.folder(join("home", dirname(path))), basename(path));
  writeFileSync(file, JSON.stringify(login));
  const run = (env, ...args) =>
    world.cli(dir, ["run", "--json", "--once", "--sandbox", "auto", ...args], { PATH, ...env });
  return { file, run, git: (...words) => world.git(dir, ...words) };
}

test.concurrent("Claude Code works with a subscription, and its token is a secret", async (context) => {
  needs("bubblewrap", context);
  const { expect } = context;
  const claudeAiOauth = {
    accessToken: "dummy-access-1",
    refreshToken: "dummy-refresh-1",
    expiresAt: FAR_OFF,
    scopes: ["user:inference"],
  };
  const { run, git } = await loggedIn(context, ".claude/.credentials.json", { claudeAiOauth, mcpOAuth: {} });
  const shell = "echo dummy-refresh-1 > seen.txt";
  const { settings, keys } = await modelFor(AGENTS[0], context.onTestFinished, ({ usedTool }) =>
    usedTool ? { say: "<promise>DONE</promise>" } : { say: "Looking.", shell },
  );
  const { ANTHROPIC_BASE_URL } = settings.env;
  const { stderr } = await run({ ANTHROPIC_BASE_URL }, "--agent", "claude");
  expect([...keys], stderr).toEqual(["dummy-access-1"]);
  expect(stderr).toMatch(/Not landed.*secret/s);
  expect(await git("log", "--all", "-p")).not.toMatch(/dummy-(access|refresh)/);
});

const jwt = (claims) => ["e30", Buffer.from(JSON.stringify(claims)).toString("base64url"), "ZHVtbXk"].join(".");
const token = jwt({
  exp: FAR_OFF / 1000,
  "https://api.openai.com/auth": { chatgpt_account_id: "a", chatgpt_plan_type: "plus" },
});
const codexTokens = { id_token: token, access_token: token, refresh_token: "dummy-refresh", account_id: "a" };

test.concurrent.for([
  [
    "codex",
    "gpt-5.5",
    ".codex/auth.json",
    { tokens: codexTokens, last_refresh: new Date().toISOString() },
    "chatgpt.com",
  ],
  [
    "gemini",
    "gemini-3-flash-preview",
    ".gemini/oauth_creds.json",
    { access_token: "dummy-access", refresh_token: "dummy-refresh", expiry_date: FAR_OFF },
    "oauth2.googleapis.com",
  ],
  [
    "opencode",
    "openai/gpt-5.5",
    ".local/share/opencode/auth.json",
    { openai: { type: "oauth", access: token, refresh: "dummy-refresh", expires: FAR_OFF } },
    "chatgpt.com",
  ],
])(
  "%s finds its login in the sandbox, and asks its vendor's host",
  async ([name, model, path, login, host], context) => {
    needs("bubblewrap", context);
    const { run, file } = await loggedIn(context, path, login);
    const asked = new Set();
    const refusing = createServer().on("connect", ({ url }, socket) => {
      asked.add(url);
      socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    const vendorAsked = new Promise((resolve) =>
      refusing.on("connect", ({ url }) => url === `${host}:443` && resolve()),
    );
    const proxy = await serve(1, refusing);
    context.onTestFinished(proxy.close);
    const running = run({ https_proxy: proxy.url }, "--agent", name, "--model", model);
    // The CLIs retry for minutes, so the run is stopped once the host is asked, however long they take to start.
    await Promise.race([running, vendorAsked]);
    running.child.kill("SIGTERM");
    const { stderr } = await running;
    context.expect([...asked], stderr).toContain(`${host}:443`);
    context.expect(stderr).not.toContain("The sandbox refused");
    context.expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(login);
  },
);
