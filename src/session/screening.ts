import { posix } from "node:path";
import type { Screening } from "../git/workspace/screen-change.js";
import { type GuardPolicy, inspect } from "../guards/index.js";
import { STEERING_FILE } from "../tasks/steering-file.js";
import { protectedByOptions } from "./folders.js";
import type { Uses } from "./session.js";

type Guarded = Uses<"host" | "repository", "push" | "protect" | "config" | "proof">;

export function guardPolicy(session: Guarded): Omit<GuardPolicy, "checks"> {
  const { options, host, repository } = session;
  return {
    directory: repository.directory,
    protect: protectedByOptions(session),
    workflows: host.actions ? "unpushable" : "protected",
    published: host.actions !== undefined && !options.push,
    proves: options.proof !== "off",
  };
}

export function screening(session: Guarded & Uses<"own" | "ports">): Screening {
  const { host, repository, own } = session;
  const { project, store, repo } = session.ports;
  const { directory } = repository;
  return {
    git: own.git,
    repo,
    secrets: host.secrets,
    isPutBack: (path, job) =>
      project.holdsTasks(path) || (!job.steers && path === posix.join(directory, STEERING_FILE)),
    async inspect(job, diff) {
      const { checks } = await project.context(store.snapshot.tip);
      return inspect(job, diff, { ...guardPolicy(session), checks: [...checks, ...job.checks] });
    },
  };
}
