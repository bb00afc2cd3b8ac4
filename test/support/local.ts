import type { onTestFinished } from "vitest";
import { makeWorld } from "./fixtures.js";
import { COPILOT_BIN_DIR, type ModelOptions, type Script, startModel } from "./stand-ins/model.js";
import { taskList } from "./world.js";

/** A maintainer's clone with one task, from which the CLI pushes. Safe in concurrent tests. */
export async function localLoop(finished: typeof onTestFinished, files: Record<string, string> = {}) {
  const world = await makeWorld({ ".agent/tasks.json": taskList("One"), ...files }, finished);
  const dir = await world.clone();
  async function ralph(...args: string[]) {
    const result = await world.cli(dir, [...args, "--json"]);
    return { ...result, json: JSON.parse(result.stdout) };
  }
  return {
    world,
    dir,
    ralph,
    run: (...args: string[]) => ralph("run", "--push", "--retry-wait", "20ms", ...args),
    /** The unfinished work on the state branch. */
    saved: () => world.repo.git("grep", "-h", "^+", "ralph-state/main", "--", "patches"),
    /** Puts the project's own Copilot CLI on the PATH, logged in to a scripted service. */
    async copilot(script: Script, options: ModelOptions = {}) {
      const model = await startModel(script, options);
      finished(() => model.close());
      const PATH = `${COPILOT_BIN_DIR}:${world.env.PATH}`;
      Object.assign(world.env, model.env("github"), { PATH, COPILOT_GITHUB_TOKEN: "gho_dummy_login" });
      return model;
    },
  };
}
