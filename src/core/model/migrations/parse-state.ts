import * as z from "zod";
import { messageOf, RunnerError } from "../../../errors/runner-error.js";
import { workBranch } from "../parts.js";
import { STATE_VERSION, type State, stateSchema } from "../state.js";
import { stateBranch } from "../state-commit.js";
import { toVersion2 } from "./v2.js";
import { toVersion3 } from "./v3.js";

/** In order: the first takes version 1 to version 2. */
const MIGRATIONS = [toVersion2, toVersion3];

/** `problem` is the cause alone, for a caller whose state is not the one on the branch. */
export class UnreadableState extends RunnerError {
  constructor(
    name: string,
    readonly problem: string,
    fix: string,
  ) {
    super("environment", `state.json on the branch ${stateBranch(name)} ${problem}, and was left as it is. ${fix}`);
  }
}

function causeOf(error: unknown): string {
  const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
  return issue ? `${issue.path.join(".") || "top level"}: ${issue.message}` : messageOf(error);
}

/** Reads state.json of any released version, as the present one. */
export function parseState(content: string, name: string): State {
  let version: number;
  try {
    const stored: unknown = JSON.parse(content);
    ({ version } = z.object({ version: z.number().int().positive() }).parse(stored));
    if (version <= STATE_VERSION)
      return stateSchema.parse(MIGRATIONS.slice(version - 1).reduce((state, migrate) => migrate(state), stored));
  } catch (error) {
    const fix = `Reset that branch to its last good commit, or delete it to start over: finished tasks stay on ${workBranch(name)}.`;
    throw new UnreadableState(name, `is damaged (${causeOf(error)})`, fix);
  }
  const problem = `has version ${version}, while this Ralph Runner reads up to version ${STATE_VERSION}`;
  throw new UnreadableState(name, problem, "Upgrade Ralph Runner.");
}
