// What a scripted agent drafts, and a project to plan for.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { agent } from "./fixtures.js";
import { taskList, World } from "./world.js";

export const SPEC = JSON.stringify({ description: "Build it.", acceptanceCriteria: ["It answers 200"] });
export const write = (files) =>
  Object.entries(files)
    .map(([path, text]) => `mkdir -p "$(dirname ${path})"; printf %s '${text}' > ${path}`)
    .join("\n");
export const DOCUMENTS = { ".agent/prd/PRD.md": "The goal", ".agent/prd/SUMMARY.md": "The project" };
export const FILES = { ...DOCUMENTS, ".agent/tasks.json": taskList("Add the route"), ".agent/tasks/T1.json": SPEC };
export const PATHS = Object.keys(FILES);
export const draft = (more = {}) => `${write({ ...FILES, ...more })}\necho "One step. <promise>DONE</promise>"`;

export async function project({ onTestFinished }, cases, files = {}) {
  const world = await World.create({ "app.js": "old\n", ...files });
  onTestFinished(() => world.close());
  const dir = await world.clone();
  return {
    world,
    dir,
    plan: (...args) => world.cli(dir, ["plan", ...args, "--agent-command", agent(cases)]),
    read: (path) => readFileSync(join(dir, path), "utf8"),
    changed: async () => (await world.git(dir, "status", "--porcelain", "-uall")).split("\n").filter(Boolean),
  };
}
