import type { ProjectFiles } from "../../checks/detect/project.js";
import { rustToolchainOf } from "./actions.js";
import { type Known, named, OTHER_SYSTEM } from "./expressions.js";
import type { Job } from "./jobs.js";

// The runner's workflow has one job, and so one version of a language where CI may try several.

/** GitHub's own limit. */
const MAX_JOBS = 256;
const VERSIONED = /node|python|\bpy\b|\bgo\b|java|jdk|rust|ruby|dotnet|version|toolchain/;
const byNumber = new Intl.Collator("en", { numeric: true }).compare;

/** The highest plain number, or else a name that stands for a release. */
export function newest(versions: readonly string[]): string | undefined {
  const numbers = versions.filter((version) => /^v?\d+(\.(\d+|x))*$/.test(version)).sort(byNumber);
  return versions.find((version) => version === "stable") ?? numbers.at(-1) ?? versions[0];
}

function combinations({ include, exclude, ...axes }: Record<string, unknown>): Known[] {
  const rows = (value: unknown): Known[] => (Array.isArray(value) ? value.map((row) => named("matrix", row)) : []);
  let all: Known[] = [{}];
  for (const [key, values] of Object.entries(axes)) {
    const options = Array.isArray(values)
      ? values.map((value) => named(`matrix.${key}`, value))
      : [named(`matrix.${key}`, values)];
    all = all.flatMap((row) => options.map((option) => ({ ...row, ...option }))).slice(0, MAX_JOBS);
  }
  const agrees = (row: Known, other: Known): boolean =>
    Object.keys(row).every((key) => (other[key] ?? row[key]) === row[key]);
  const kept = all.filter((row) => !rows(exclude).some((other) => agrees(row, other)));
  if (Object.keys(axes).length === 0) return rows(include).length > 0 ? rows(include) : kept;
  return [
    ...kept.map((row) => Object.assign({}, row, ...rows(include).filter((other) => agrees(row, other)))),
    ...rows(include).filter((other) => !kept.some((row) => agrees(row, other))),
  ];
}

/** A matrix's jobs on Linux, with one version of each tool. Other axes, such as a list of folders, stay. */
export function matrixRows(matrix: string | Record<string, unknown>): Known[] {
  // A run computes this matrix, so none of its values is known.
  if (typeof matrix === "string" || typeof matrix.include === "string") return [{ matrix: "" }];
  let rows = combinations(matrix).filter(
    (row) => !Object.values(row).some((value) => OTHER_SYSTEM.test(value)) && row["matrix.experimental"] !== "true",
  );
  for (const key of new Set(rows.flatMap(Object.keys).filter((name) => VERSIONED.test(name)))) {
    const best = newest(rows.flatMap((row) => row[key] ?? []));
    rows = rows.filter((row) => (row[key] ?? best) === best);
  }
  return rows;
}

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
