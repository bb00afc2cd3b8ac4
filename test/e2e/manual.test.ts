// Follows docs/first-night.md and docs/morning.md as a new user would, with default settings and the real Copilot CLI.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { needsSandbox } from "../support/bwrap.js";
import { taskOf, withCopilot } from "../support/fixtures.js";
import { DOCUMENTS, SPEC, write } from "../support/plans.js";
import { fileServer } from "../support/stand-ins/file-server.js";
import { DIST, ROOT, World } from "../support/world.js";

const BLOCKS = ["first-night", "morning"]
  .flatMap((page) => [...readFileSync(join(ROOT, `docs/${page}.md`), "utf8").matchAll(/^```(\w+)\n(.*?)\n```$/gms)])
  .map(([, language, text]) => ({ language, text }));

const PROJECT = {
  "package.json": JSON.stringify({ name: "widgets", type: "module", scripts: { test: "node --test" } }),
  "routes.js": "export const routes = {};\n",
  "routes.test.js": 'import "./routes.js";\n',
};

function work(prompt: string): [command: string, message: string] {
  const done = (text) => `${text}\n<promise>DONE</promise>`;
  const list = BLOCKS.find(({ language }) => language === "json").text;
  const specs = Object.fromEntries(JSON.parse(list).map(({ id }) => [`.agent/tasks/${id}.json`, SPEC]));
  if (taskOf(prompt) === "TASK-3" && !prompt.includes("From package.json"))
    return ["true", "<promise>DECIDE:Should the version come from package.json or from the git tag?</promise>"];
  return {
    "": [write({ ...DOCUMENTS, ...specs, ".agent/tasks.json": list }), done("Three tasks.")],
    "TASK-1": [`echo 'routes["GET /health"] = 200;' >> routes.js`, done("A load balancer needs it.")],
    "TASK-2": ["echo 'export const log = console.log;' > log.js", done("Each request is one line on stdout.")],
    "TASK-3": ["echo 'export const version = 1;' > version.js", done("It is read once, at the start.")],
    "fix-1": [`echo 'routes["HEAD /health"] = 200;' >> routes.js`, done("A load balancer needs it, with GET or HEAD.")],
  }[taskOf(prompt)];
}

/** A clone of this project, and a registry. Its Copilot is an empty package, since the project's own is on the PATH. */
async function installation(world: World) {
  const clone = world.folder("ralph-runner");
  cpSync(join(ROOT, "package.json"), join(clone, "package.json"));
  cpSync(DIST, join(clone, "dist"), { recursive: true });
  const registry = await fileServer({ "empty/package.json": '{ "name": "@github/copilot", "version": "1.0.0" }' });
  const url = `http://127.0.0.1:${registry.port}`;
  const version = { name: "@github/copilot", version: "1.0.0", dist: { tarball: `${url}/github-copilot-1.0.0.tgz` } };
  const listing = { name: version.name, "dist-tags": { latest: "1.0.0" }, versions: { "1.0.0": version } };
  await world.start(
    "sh",
    ["-c", `npm pack ./empty; echo '${JSON.stringify(listing)}' > @github%2fcopilot`],
    registry.folder,
  );
  const init =
    "git init -q; git remote add origin https://github.com/acme/ralph-runner; git commit -qm v1 --allow-empty";
  await world.start("sh", ["-c", init], clone);
  const prefix = world.folder("prefix");
  world.env.PATH = `${prefix}/bin:${world.env.PATH}`;
  return { clone, env: { npm_config_registry: url, npm_config_prefix: prefix, npm_config_offline: "false" } };
}

const stable = (text: string): string =>
  text
    .replace(/\b[\da-f]{7}\b/g, "SHA")
    .replace(/\b\d+m \d+s\b|\b\d+s\b/g, "TIME")
    .trim();

test("every command of the first two pages works as written, and prints what they show", async (context) => {
  needsSandbox(context);
  const world = await World.create(PROJECT);
  onTestFinished(() => world.close());
  const { repo, github } = world;
  world.sandboxed = true;
  await repo.commit("maintainer", { files: { ".github/workflows/ralph.yml": null }, message: "Start the project" });
  await withCopilot(world, ({ prompt, turn }) => {
    if (!taskOf(prompt) && !prompt.includes("# The goal")) return { say: "OK" };
    const [bash, say] = work(prompt);
    return turn === 0 ? { bash } : { say };
  });
  const dir = await world.clone();
  const token = github.token({ login: repo.owner });
  await world.git(dir, "remote", "set-url", "origin", repo.cloneUrlWith(token));
  const login = { GH_TOKEN: token, COPILOT_GITHUB_TOKEN: "gho_dummy_login", GITHUB_API_URL: github.url };
  const installing = await installation(world);

  const codes = {};
  for (const [index, { language, text }] of BLOCKS.entries()) {
    if (language !== "sh") continue;
    let printed = "";
    for (const line of text.split("\n")) {
      const [cwd, env] = line.startsWith("npm") ? [installing.clone, installing.env] : [dir, login];
      const { code, stdout, stderr } = await world.start("sh", ["-c", line], cwd, { env });
      if (line === "ralph run") codes[index] = code;
      else expect(code, `${line}\n${stdout}${stderr}`).toBe(0);
      printed += stdout;
    }
    const next = BLOCKS[index + 1];
    if (next?.language === "console") expect.soft(stable(printed), text).toBe(stable(next.text));
  }
  expect(Object.values(codes)).toEqual([3, 0]);
  expect(await world.git(dir, "show", "main~:routes.js")).toContain("HEAD /health");

  // The same night and replies, on GitHub.
  expect((await world.action({})).outputs.outcome).toBe("decide");
  repo.comment("maintainer", repo.pulls[0].number, BLOCKS.find(({ text }) => text.startsWith("/ralph")).text);
  expect((await world.action({})).outputs.outcome).toBe("complete");
  await repo.merge("maintainer", repo.pulls[0].number, "rebase");
  expect(await repo.git("rev-parse", "main^{tree}")).toContain(await world.git(dir, "rev-parse", "main^{tree}"));
});
