import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { localLoop } from "../../support/local.js";

const NAMES = ["split-a-task", "test-a-web-page", "write-a-test-that-bites"];

test("Copilot finds the skills that init writes when asked, and a skill of the user's own is kept", async () => {
  const mine = "---\nname: split-a-task\ndescription: My own way\n---\nMine\n";
  const { world, dir, ralph, copilot } = await localLoop(onTestFinished, {
    ".agents/skills/split-a-task/SKILL.md": mine,
  });
  await ralph("init", "--yes");
  expect(readdirSync(join(dir, ".agents/skills"))).toEqual(["split-a-task"]);
  await ralph("init", "--yes", "--skills");
  expect(readFileSync(join(dir, ".agents/skills/split-a-task/SKILL.md"), "utf8")).toBe(mine);
  await world.git(dir, "add", ".agents");
  await world.git(dir, "commit", "-m", "Add skills");
  const model = await copilot(({ turn }) =>
    turn === 0
      ? { tool: "skill", arguments: { skill: "write-a-test-that-bites" } }
      : { say: "<promise>BLOCKED:no</promise>" },
  );
  await ralph("run", "--once", "--sandbox", "none", "--network", "any");
  expect(JSON.stringify(model.requests.at(-1))).toContain("never paste what the code printed");
});

test("--agent goes into the config and chooses the folder, and a kept config's need of it is said", async () => {
  const { world, dir, ralph } = await localLoop(onTestFinished);
  const { json } = await ralph("init", "--yes", "--skills", "--agent", "claude");
  expect(readdirSync(join(dir, ".claude/skills"))).toEqual(NAMES);
  expect(existsSync(join(dir, ".agents"))).toBe(false);
  expect(parse(readFileSync(join(dir, ".agent/ralph.yml"), "utf8")).agent).toBe("claude");
  expect(json.next.join("\n")).toContain("ANTHROPIC_API_KEY");
  expect((await ralph("init", "--yes", "-a", "codex")).json.next).toContain('In .agent/ralph.yml, set "agent: codex".');
  expect(await world.cli(dir, ["init", "--yes", "--agent", "clod"])).toMatchObject({
    code: 64,
    stderr: expect.stringContaining("copilot, claude"),
  });
});
