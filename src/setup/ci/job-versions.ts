import type { ProjectFiles } from "../../checks/detect/project.js";
import { rustToolchainOf } from "./actions.js";
import type { Job } from "./jobs.js";
import { newest } from "./matrix.js";

// The runner's workflow has one job, and so one version of a language where CI may try several.

/** The toolchain that is the default after the job's steps. A hosted runner comes with `stable`. */
export const rustOf = ({ steps }: Job): string => steps.map(rustToolchainOf).findLast(Boolean) ?? "stable";

/** Whether the project pins a Rust toolchain, which overrides the default in CI and in the runner's workflow. */
export const pinsRust = async ({ names, read }: ProjectFiles): Promise<boolean> =>
  names.includes("rust-toolchain") || /^channel *=/m.test(await read("rust-toolchain.toml"));

function versionOf(job: Job): string {
  const inputs = job.steps.flatMap(({ inputs }) => Object.entries(inputs));
  return inputs.find(([name]) => /^(node|python|go|java|ruby|dotnet)-version$/.test(name))?.[1] ?? rustOf(job);
}

/** The job's commands without the version, which they may repeat. */
function scriptOf(job: Job): string {
  const words = job.steps.flatMap(({ run, directory }) => (run ? [directory, ...run.split(/[\s=]+/)] : []));
  return words.filter((word) => word !== versionOf(job)).join(" ");
}

/** Whether another job runs the same commands with a newer version of the language. */
export function hasNewerTwin(job: Job, all: readonly Job[]): boolean {
  const twins = all.filter((other) => scriptOf(other) === scriptOf(job));
  return scriptOf(job) !== "" && newest(twins.map(versionOf)) !== versionOf(job);
}
