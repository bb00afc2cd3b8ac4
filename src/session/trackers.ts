import { join } from "node:path";
import { AGENT_KEYS } from "../agents/index.js";
import { workBranch } from "../core/model/parts.js";
import { recordOf, type State } from "../core/model/state.js";
import type { TaskList, TaskSource } from "../core/model/task.js";
import { RunnerError } from "../errors/runner-error.js";
import { originUrl } from "../git/transport.js";
import { localAccess } from "../github/api/access.js";
import { type Bd, bdCommand, beadsSource } from "../tasks/trackers/beads.js";
import { usersFiles } from "./folders.js";
import { environmentFor } from "./secrets.js";
import type { Uses } from "./session.js";

type TrackerContext = Uses<
  "host" | "repository" | "name" | "branches" | "access" | "folder" | "inPlace",
  "retry-wait" | "github-token" | "copilot-token" | "pass-env" | "parallel"
>;

const BD_TIMEOUT_MS = 60_000;

/** A tracker's name as the state has it. */
export const trackerPath = (tasks: string): string =>
  /^beads$/i.test(tasks) ? "beads" : `issues:${tasks.slice("issues:".length).trim()}`;

async function openIssues(
  located: TrackerContext,
  label: string,
  state: () => State,
): Promise<(again: boolean) => Promise<TaskList>> {
  const { host, options, repository, name, branches } = located;
  // A local run that does not push has not looked for a login yet.
  const access =
    located.access ?? (host.actions ? undefined : await localAccess(originUrl(repository) ?? "", host.env));
  if (!access) {
    const fix = host.actions
      ? 'Set "github-token".'
      : "Point `origin` at it, and run `gh auth login` or set GH_TOKEN (for an Enterprise Server, GH_ENTERPRISE_TOKEN).";
    throw new RunnerError("environment", `issues:${label} needs a repository on GitHub and a login for it. ${fix}`);
  }
  host.secrets.add(access.token);
  // Loaded only when needed: most of a local run's start-up time would go to them.
  const [{ connect }, { issuesReader }] = await Promise.all([
    import("../github/api/client.js"),
    import("../tasks/trackers/issues/issues.js"),
  ]);

  const client = connect(access, { retryWaitMs: options["retry-wait"], signal: host.signal });
  const partsSince = (): number | undefined => (state().partsMade > 0 ? state().createdAt : undefined);
  return issuesReader({ client, label, branch: workBranch(name), base: () => branches.base, partsSince });
}

function issues(located: TrackerContext, label: string, state: () => State): TaskSource {
  // GitHub reads a comma as "and".
  if (label === "" || label.includes(","))
    throw new RunnerError(
      "invalid",
      '"tasks" needs one label, without a comma, after "issues:". For example: issues:ralph',
    );
  let reader: ReturnType<typeof openIssues> | undefined;
  let isOutdated = false;
  return {
    path: `issues:${label}`,
    async read() {
      reader ??= openIssues(located, label, state);
      const again = isOutdated;
      isOutdated = false;
      return (await reader)(again);
    },
    forget() {
      isOutdated = true;
    },
  };
}

function beads(context: TrackerContext, state: () => State): TaskSource {
  // `bd` gets a check's environment, because it runs hooks from a folder that the agent may have written to.
  const env = environmentFor(context, AGENT_KEYS);
  const bd: Bd = (...args) =>
    bdCommand({ cwd: join(usersFiles(context), context.repository.directory), env, timeoutMs: BD_TIMEOUT_MS })(...args);
  const heldFor = context.branches.remote.onlyHolds ? workBranch(context.name) : undefined;
  return beadsSource(bd, (id) => recordOf(state(), id) !== undefined, heldFor);
}

/** Nothing is asked of the tracker before the first `read`. */
export function trackerSource(located: TrackerContext, tasks: string, state: () => State): TaskSource {
  return /^beads$/i.test(tasks) ? beads(located, state) : issues(located, tasks.slice("issues:".length).trim(), state);
}

/** The jobs that a dead or cancelled run was working on. If the tracker calls one done, only the agent said so. */
export function interruptedJobs(state: State | undefined): string[] {
  if (!state?.run || (state.run.endedAt !== undefined && state.run.outcome !== "interrupted")) return [];
  return state.jobs.filter(({ status }) => status === "open").map(({ id }) => id);
}
