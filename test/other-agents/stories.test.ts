import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "vitest";
import { needs } from "../support/bwrap.js";
import { localLoop } from "../support/local.js";
import { taskList } from "../support/world.js";
import { AGENTS, KEYS, modelFor } from "./agents.js";

async function loopWith(agent, finished, script) {
  const { world, dir } = await localLoop(finished, { ".agent/tasks.json": taskList("Write", "Choose") });
  const { settings, bodies, keys } = await modelFor(agent, finished, script);
  async function run(...flags) {
    const args = ["run", "--json", "--agent", agent.name, "--model", agent.model, ...flags, "--", ...settings.args];
    const result = await world.cli(dir, args, settings.env);
    return { ...result, json: JSON.parse(result.stdout) };
  }
  return { world, run, bodies, keys, settings, git: (...words) => world.git(dir, ...words) };
}

describe.concurrent.each(AGENTS)("$name", (agent) => {
  test("lands a task, parks a DECIDE, and sees no other agent's key", async ({ expect, onTestFinished }) => {
    const { run, git } = await loopWith(agent, onTestFinished, ({ text, usedTool }) => {
      if (text.includes("# Your task: T2")) return { say: "<promise>DECIDE: Red or blue?</promise>" };
      if (usedTool) return { say: "Wrote it. <promise>DONE</promise>" };
      return { say: "<promise>BLOCKED: not the last word</promise>", shell: "env | cut -d= -f1 > names.txt" };
    });
    const { json, stderr } = await run();
    expect(json.done, stderr).toEqual(["T1"]);
    expect(JSON.stringify(json.questions)).toContain("Red or blue?");
    const names = (await git("show", "ralph/main:names.txt")).split("\n");
    expect(names).toContain("PATH");
    expect(AGENTS.filter((other) => other !== agent && names.includes(other.key))).toEqual([]);
  });

  test("works and resumes inside bubblewrap, without the user's settings", async (context) => {
    needs("bubblewrap", context);
    const { expect } = context;
    const look = `{ tr '\\0' ' ' < /proc/1/cmdline; cat "\${GEMINI_CLI_HOME:-$HOME}/.gemini/settings.json"; } > seen.txt`;
    const { world, run, git } = await loopWith(agent, context.onTestFinished, ({ text, usedTool }) => {
      if (usedTool && text.includes("Halfway there")) return { say: "<promise>DONE</promise>" };
      return usedTool ? { say: "Halfway there." } : { say: "Looking.", shell: look };
    });
    writeFileSync(join(world.folder("home/.gemini"), "settings.json"), '{"private": "dummy-setting"}');
    expect((await run("--sandbox", "bwrap", "--once")).json.done).toEqual([]);
    const { json, stderr } = await run("--sandbox", "bwrap", "--resume");
    expect(json.done, stderr).toEqual(["T1"]);
    const seen = await git("show", "ralph/main:seen.txt");
    expect(seen).toContain("bwrap --unshare-pid");
    expect(seen).not.toContain("dummy-setting");
  });

  test("finds its real key nowhere in the default sandbox, and the provider gets it", async (context) => {
    needs("bubblewrap", context);
    const { expect } = context;
    // The runner would withhold a file that holds the key, so the search is for its end, and only matches are printed.
    const places = `/proc/[0-9]*/environ /proc/[0-9]*/cmdline "$HOME" "\${GEMINI_CLI_HOME:-$HOME}" /tmp`;
    const look = `{ env | cut -d= -f1; grep -rhaos 'key-o[f]-[a-z]*' ${places}; } > seen.txt; true`;
    const { run, git, keys } = await loopWith(agent, context.onTestFinished, ({ usedTool }) =>
      usedTool ? { say: "<promise>DONE</promise>" } : { say: "Looking.", shell: look },
    );
    const { json, stderr } = await run("--sandbox", "auto", "--once");
    expect(json.done, stderr).toEqual(["T1"]);
    const seen = await git("show", "ralph/main:seen.txt");
    expect(seen).toContain("PATH");
    expect(seen).not.toContain("key-of-");
    expect([...keys]).toEqual([KEYS[agent.key]]);
    expect(stderr).not.toContain("The sandbox refused");
  });

  test("is stopped one call past max-credits, at no attempt", async ({ expect, onTestFinished }) => {
    const { run, bodies } = await loopWith(agent, onTestFinished, () => ({
      say: "More.",
      shell: `echo ${bodies.length} >> a.txt`,
    }));
    const { json, stderr } = await run("--max-credits", String(agent.credits * 2.5), "--max-attempts", "1");
    expect(json, stderr).toMatchObject({ outcome: "budget", questions: [] });
    expect(bodies).toHaveLength(3);
  });

  test("stops at a refused key, and names the fix", async ({ expect, onTestFinished }) => {
    const { run } = await loopWith(agent, onTestFinished, () => ({ status: 401 }));
    const { json, stderr } = await run();
    expect(stderr).toMatch(/could not authenticate.*on your own machine/s);
    expect(json.done).toEqual([]);
  });
});

test("Claude Code's tag counts although a background task brings a second result", async ({
  expect,
  onTestFinished,
}) => {
  const shell = (command) => ({ name: "Bash", arguments: JSON.stringify({ command, run_in_background: true }) });
  let answers = 0;
  const { run } = await loopWith({ ...AGENTS[0], shell }, onTestFinished, ({ usedTool }) => {
    if (!usedTool) return { say: "Starting.", shell: "echo x > a.txt; sleep 2" };
    return { say: ++answers === 1 ? "<promise>DONE</promise>" : "The background task has ended." };
  });
  const { json, stderr } = await run("--once");
  expect([json.done, answers], stderr).toEqual([["T1"], 2]);
});
