import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createAgent } from "../../src/agents/index.js";
import { Secrets } from "../../src/text/secrets.js";
import { tempDir } from "../process/processes.js";
import { serve } from "../support/stand-ins/serve.js";

/** An agent with a fresh HOME and an environment built from nothing. */
export function setUp(settings = {}) {
  const root = tempDir();
  const [cwd, home] = [join(root, "work"), join(root, "home")];
  for (const dir of [cwd, home]) mkdirSync(dir);
  const seen = { activity: [], warnings: [], infos: [] };
  const agent = createAgent({
    name: "copilot",
    args: [],
    inActions: false,
    scratchDir: join(root, "scratch"),
    transcriptDir: join(root, "transcripts"),
    secrets: new Secrets(),
    onInfo: (message) => seen.infos.push(message),
    serve,
    ...settings,
    env: { HOME: home, PATH: "/usr/bin:/bin", ...settings.env },
  });
  const run = (request = {}) =>
    agent.run({
      prompt: "Do the task.",
      cwd,
      jobId: "T-1",
      attempt: 2,
      label: "first",
      timeoutMs: 600_000,
      maxCredits: Infinity,
      signal: new AbortController().signal,
      onActivity: (line) => seen.activity.push(line),
      onWarning: (message) => seen.warnings.push(message),
      ...request,
    });
  const transcript = () => readFileSync(join(root, "transcripts", "first.log"), "utf8");
  return { agent, run, transcript, root, cwd, home, ...seen };
}
