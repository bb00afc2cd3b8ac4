// A repository on the GitHub stand-in, and the three ways in which the benchmarks run a bundle on it.
import { join } from "node:path";
import type { Finished, Running } from "../test/support/processes.js";
import { taskList, World } from "../test/support/world.js";

export const KINDS = ["local", "push", "action"] as const;
export type Kind = (typeof KINDS)[number];

export interface Launched {
  main: Running;
  /** The user's clone, or the job's checkout. */
  workspace: string;
  /** Waits for the run, and then for the Action's post step. */
  finish(): Promise<Finished>;
}

export interface Stage {
  world: World;
  /** Where the loop's branches are. */
  gitDir: string;
  /** The user's clone. */
  clone: string;
  launch(options: Record<string, string>, env?: Record<string, string>): Promise<Launched>;
}

export async function openStage(kind: Kind, tasks: number): Promise<Stage> {
  const world = await World.create({ ".agent/tasks.json": taskList(...Array(tasks).fill({})) });
  // The runner leads a process group of its own, as it does in a terminal.
  const start = world.start.bind(world);
  world.start = (file, args, ...rest) =>
    file === process.execPath ? start("setsid", [file, ...args], ...rest) : start(file, args, ...rest);
  const clone = await world.clone();
  // Over HTTP the receiving git is no child of the runner, and outlives it as a server's does.
  await world.git(clone, "remote", "set-url", "origin", world.repo.cloneUrlWith(world.token));

  async function launch(options: Record<string, string>, env: Record<string, string> = {}): Promise<Launched> {
    if (kind === "action") return world.startJob(options, { env });
    const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
    const main = world.cli(clone, ["--retry-wait", "20ms", ...flags, kind === "push" ? "--push" : "--no-push"], env);
    return { main, workspace: clone, finish: () => main };
  }
  return { world, clone, launch, gitDir: kind === "local" ? join(clone, ".git") : world.repo.gitDir };
}
