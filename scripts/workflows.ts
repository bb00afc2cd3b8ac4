// Writes each workflow that `ralph init` can make into a folder, for the linters: npx tsx scripts/workflows.ts FOLDER
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../src/core/model/task.js";
import { toolchainSteps } from "../src/setup/toolchain.js";
import { workflowText } from "../src/setup/workflow.js";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder to write to.");

const files: Files = {
  read: async () => undefined,
  list: async () => ["package.json", ".nvmrc", "go.mod", "global.json"],
};
const directory = "my app";
const toolchain = await toolchainSteps(files, directory, ["pnpm", "uv", "poetry", "gradle", "dotnet"]);
for (const app of [false, true]) {
  for (const isolated of [false, true]) {
    const name = `init${app ? "-app" : ""}${isolated ? "-isolated" : ""}.yml`;
    writeFileSync(join(folder, name), workflowText({ app, isolated, toolchain, directory }));
  }
}
