import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeWorld, taskOf, withCopilot } from "../../support/fixtures.js";
import { DIST, ROOT, type World } from "../../support/world.js";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** What npm reads of a checkout, with the bundles under test, and sources that must stay out of the package. */
function checkout(world: World): string {
  const dir = world.folder("ralph-runner");
  const names = ["package.json", "package-lock.json", ".npmrc", ".gitignore", ".gitattributes", "action.yml"];
  for (const name of [...names, "README.md", "LICENSE", "src"]) {
    cpSync(join(ROOT, name), join(dir, name), { recursive: true });
  }
  cpSync(DIST, join(dir, "dist"), { recursive: true });
  return dir;
}

async function npm(world: World, cwd: string, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await world.start("npm", args, cwd);
  expect(code, stderr).toBe(0);
  return stdout.trim();
}

const SOURCES = {
  "npm pack": async (world: World, dir: string) => join(dir, await npm(world, dir, "pack", "--silent")),
  "a git URL": async (world: World, dir: string) => {
    await world.git(dir, "init", "--quiet");
    await world.git(dir, "add", "--all");
    await world.git(dir, "commit", "--quiet", "--message=Release");
    return `git+file://${dir}`;
  },
};

test.each(Object.keys(SOURCES))("installed from %s, with no registry, `ralph run` does the job", async (source) => {
  const world = await makeWorld();
  const prefix = world.folder("prefix");
  await npm(world, world.dir, "install", "--global", "--prefix", prefix, await SOURCES[source](world, checkout(world)));
  expect(readdirSync(join(prefix, "lib/node_modules/ralph-runner")).sort()).toEqual([
    "LICENSE",
    "README.md",
    "action.yml",
    "dist",
    "package.json",
  ]);

  await withCopilot(world, ({ prompt, turn }) =>
    turn === 0 ? { bash: `echo work > ${taskOf(prompt)}.txt` } : { say: "<promise>DONE</promise>" },
  );
  const project = await world.clone();
  const env = { GH_TOKEN: "gho_dummy_login" };
  const ralph = (...args: string[]) => world.start(join(prefix, "bin/ralph"), args, project, { env });
  expect((await ralph("--version")).stdout.trim()).toBe(version);

  const { code, stdout, stderr } = await ralph("run", "--check", "! grep -x broken *.txt", "--json");
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ outcome: "complete", done: ["T1", "T2"] });
  expect(await world.git(project, "log", "--format=%s", "main..ralph/main")).toBe(
    "feat: add the second\nfeat: add the first",
  );
  expect(await world.git(project, "show", "ralph/main:T2.txt")).toBe("work");
});
