import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { until } from "./processes.js";
import { COPILOT_BIN_DIR, type ModelOptions, type Script, startModel } from "./stand-ins/model.js";
import { taskList, World } from "./world.js";

/** A world that ends with the test. Its list has two tasks unless `files` says otherwise. A concurrent test passes its own `onTestFinished`. */
export async function makeWorld(
  files: Record<string, string | Buffer> = {},
  finished = onTestFinished,
): Promise<World> {
  const world = await World.create({ ".agent/tasks.json": taskList("Add the first", "Add the second"), ...files });
  finished(() => world.close());
  return world;
}

/** A world whose Action and CLI run in the likeness of a hosted runner. */
export const makeHostedWorld = async (files: Record<string, string | Buffer> = {}): Promise<World> =>
  (await makeWorld(files)).useHostedRunner();

/** Puts the project's own Copilot CLI on the world's PATH, aimed at a scripted model. */
export async function withCopilot(
  world: World,
  script: Script,
  options: ModelOptions & { mode?: "provider" | "github" } = {},
) {
  const model = await startModel(script, options);
  world.servers.push(model);
  Object.assign(world.env, model.env(options.mode ?? "github"), { PATH: `${COPILOT_BIN_DIR}:${world.env.PATH}` });
  return model;
}

export const taskOf = (prompt: string): string => /^# Your task: (.+)$/m.exec(prompt)?.[1] ?? "";

/** The start of an `agent-command` that keeps each prompt in `$NOTES/ID.ATTEMPT`, and lists its runs in `$NOTES/runs`. */
export const RECORD = 'cat > "$NOTES/$RALPH_TASK_ID.$RALPH_ATTEMPT"; printf "%s " "$RALPH_TASK_ID" >> "$NOTES/runs";';

/** An `agent-command` with a script for some of `ID.ATTEMPT`, as `case` patterns. It does the rest honestly. */
export function agent(cases: Record<string, string> = {}): string {
  const arms = Object.entries(cases).map(([pattern, script]) => `${pattern})\n${script}\n;;`);
  const helpers = 'tag() { echo "<promise>$1</promise>"; }; work() { echo work > "$RALPH_TASK_ID.txt"; };';
  return `${RECORD} ${helpers} case "$RALPH_TASK_ID.$RALPH_ATTEMPT" in\n${arms.join("\n")}\n*) work; echo "Wrote it."; tag DONE;;\nesac`;
}

/** Holds an agent until `meanwhile` has done its part. */
export const PAUSE = 'echo > "$NOTES/paused"; until test -f "$NOTES/go"; do sleep 0.05; done';

export async function meanwhile(world: World, action: () => unknown): Promise<void> {
  await until(() => world.note("paused"));
  await action();
  writeFileSync(join(world.dir, "notes/go"), "");
}
