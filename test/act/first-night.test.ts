import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { taskOf, withCopilot } from "../support/fixtures.js";
import { DIST, ROOT, World } from "../support/world.js";
import { runWorkflow } from "./act.js";

const PROJECTS = {
  Node: {
    files: {
      "package.json": JSON.stringify({ name: "widgets", type: "module", scripts: { test: "node --test" } }),
      "app.js": "export const routes = {};\n",
      "app.test.js": 'import "./app.js";\n',
    },
    work: `echo 'routes["/health"] = 200;' >> app.js`,
    check: "grep -q health app.js",
    tool: "actions/setup-node",
    detected: /npm (run )?test/,
  },
  Python: {
    files: {
      "app.py": "routes = {}\n",
      "test_app.py":
        "import unittest\nimport app\n\nclass Routes(unittest.TestCase):\n    def test_type(self):\n        self.assertIsInstance(app.routes, dict)\n",
    },
    work: `echo 'routes["/health"] = 200' >> app.py`,
    check: "grep -q health app.py",
    tool: "actions/setup-python",
    detected: /unittest/,
  },
};

/** The commands under the README's "Your first night". */
function readmeCommands(): string[] {
  const block = /^## Your first night$.*?^```sh\n(.*?)^```$/ms.exec(readFileSync(join(ROOT, "README.md"), "utf8"));
  return block[1].trim().split("\n");
}

async function shell(world: World, cwd: string, command: string, env = {}): Promise<string> {
  const { code, stdout, stderr } = await world.start("sh", ["-c", command], cwd, { env });
  expect(code, `${command}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

async function install(world: World): Promise<string> {
  const [source, prefix] = [world.folder("ralph-runner"), world.folder("prefix")];
  cpSync(join(ROOT, "package.json"), join(source, "package.json"));
  cpSync(DIST, join(source, "dist"), { recursive: true });
  await shell(world, source, 'npm install --global "./$(npm pack --silent)"', { npm_config_prefix: prefix });
  return join(prefix, "bin");
}

test.each(Object.keys(PROJECTS))("the README takes a %s project from a goal to a pull request", async (name) => {
  const { files, work, check, tool, detected } = PROJECTS[name];
  const world = await World.create(files);
  onTestFinished(() => world.close());
  const { repo, github } = world;
  await repo.commit("maintainer", { files: { ".github/workflows/ralph.yml": null } });
  const plan = `mkdir -p .agent/prd .agent/tasks; cd .agent
echo "A health route." | tee prd/PRD.md > prd/SUMMARY.md
echo '${JSON.stringify([{ id: "TASK-1", title: "Add a /health route", passes: false }])}' > tasks.json
echo '${JSON.stringify({ acceptanceCriteria: ["It answers 200"], checks: [check] })}' > tasks/TASK-1.json`;
  await withCopilot(world, ({ prompt, turn }) => {
    const bash = taskOf(prompt) ? work : prompt.includes("# The goal") && plan;
    return bash && turn === 0 ? { bash } : { say: "<promise>DONE</promise>" };
  });

  const dir = await world.clone();
  const token = github.token({ login: repo.owner });
  await world.git(dir, "remote", "set-url", "origin", repo.cloneUrlWith(token));
  const env = { PATH: `${await install(world)}:${world.env.PATH}`, GH_TOKEN: token, GITHUB_API_URL: github.url };
  // There is no terminal here for init's questions, and a tarball does not say where it came from.
  for (const line of readmeCommands())
    await shell(world, dir, line.replace("ralph init", "ralph init --yes --action acme/ralph-runner@v1"), env);
  expect(await world.git(dir, "status", "--porcelain")).toBe("");

  const workflow = await repo.readFile("main", ".github/workflows/ralph.yml");
  const setUp = world.folder("set-up");
  const steps = [{ shell: "sh", run: 'echo ran > "$NOTES/set-up"' }];
  writeFileSync(join(setUp, "action.yml"), JSON.stringify({ name: "Set up", runs: { using: "composite", steps } }));
  const actions = { [new RegExp(`${tool}@\\S+`).exec(workflow)[0]]: setUp };
  const { code, stdout, stderr } = await runWorkflow(world, workflow, { event: "schedule", actions });
  expect(code, stdout + stderr).toBe(0);
  expect(world.note("set-up")).toBe("ran\n");
  expect(await world.landed(), stdout).toEqual(["TASK-1"]);
  expect(await repo.git("log", "-1", "--format=%(trailers:key=Ralph-Checks)", "ralph/main")).toMatch(detected);
  expect((await repo.git("diff", "--name-only", "main", "ralph/main")).trim()).toMatch(
    /^\.agent\/tasks\.json\napp\.\w+$/,
  );
  expect(repo.pulls).toMatchObject([{ draft: false, body: expect.stringMatching(/1 of 1 tasks? done/) }]);
});
