import { RunnerError } from "../../errors/runner-error.js";
import { errorAt } from "./value.js";

/** The parsers check these as they go, so a refusal does not wait for the end of the file. */
export const LIMITS = { megabytes: 10, tasks: 10_000, depth: 64, parts: 500_000, warnings: 20 };

interface Position {
  where: string;
}

export const tooDeep = (position: Position): RunnerError =>
  errorAt(position, `this is nested more than ${LIMITS.depth} levels deep. Flatten it.`);

export const tooLong = (position: Position): RunnerError =>
  errorAt(position, `this list has more than ${LIMITS.tasks} entries, the most that is read. Split it up.`);

export const tooManyParts = (position: Position): RunnerError =>
  errorAt(position, `the file has more than ${LIMITS.parts} values or blocks, the most that is read. Split it up.`);

export function refuseTooLarge(bytes: Buffer, path: string): void {
  if (bytes.length > LIMITS.megabytes * 1024 * 1024)
    throw new RunnerError(
      "invalid",
      `${path} is larger than ${LIMITS.megabytes} MB, the most that is read. Split it up.`,
    );
}

export function fewWarnings(warnings: string[], path: string): string[] {
  const more = warnings.length - LIMITS.warnings;
  return more > 1 ? [...warnings.slice(0, LIMITS.warnings), `${path} has ${more} more warnings.`] : warnings;
}
