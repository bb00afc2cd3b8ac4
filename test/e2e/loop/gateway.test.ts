import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "vitest";
import { needs } from "../../support/bwrap.js";
import { localLoop } from "../../support/local.js";
import { serve } from "../../support/stand-ins/serve.js";

/** A stand-in for Claude Code that makes one model call, and then hangs. */
const AGENT = `#!/bin/sh
curl -s -H "x-api-key: $ANTHROPIC_API_KEY" -d '{"model":"claude-sonnet-4-6"}' "$ANTHROPIC_BASE_URL/v1/messages"
sleep 600
`;

test.concurrent.for(["none", "auto"])(
  "with sandbox: %s, the gateway follows the machine's proxy, and a run that times out is paid for",
  async (sandbox, context) => {
    if (sandbox === "auto") needs("bubblewrap", context);
    const { run, world } = await localLoop(context.onTestFinished);
    const seen = [];
    const proxy = await serve(
      1,
      createServer(({ url, headers }, response) => {
        seen.push([url, headers["x-api-key"], headers["x-team-key"]]);
        response.end('{"usage":{"input_tokens":1000000,"output_tokens":0}}');
      }),
    );
    context.onTestFinished(proxy.close);
    const program = join(world.folder("bin"), "claude");
    writeFileSync(program, AGENT, { mode: 0o755 });
    Object.assign(world.env, {
      ...{
        http_proxy: proxy.url,
        no_proxy: "127.0.0.1,localhost",
        ANTHROPIC_BASE_URL: "http://models.example.invalid",
      },
      ...{ ANTHROPIC_API_KEY: "dummy-real-key", ANTHROPIC_CUSTOM_HEADERS: "X-Team-Key: dummy-team-key" },
    });
    const limits = ["--iteration-timeout", "30s", "--max-credits", "100"];
    const { json, stderr } = await run("--agent", "claude", "--agent-path", program, "--sandbox", sandbox, ...limits);
    context
      .expect(seen, stderr)
      .toEqual([["http://models.example.invalid/v1/messages", "dummy-real-key", "dummy-team-key"]]);
    context.expect(json).toMatchObject({ outcome: "budget", iterations: 1 });
    context.expect((await world.state()).spend[0].credits).toBeGreaterThanOrEqual(300);
  },
);
