import { parseState } from "../../core/model/migrations/parse-state.js";
import type { State } from "../../core/model/state.js";
import { stateBranch } from "../../core/model/state-commit.js";
import { type RepoClient, statusOf } from "./repo-client.js";

const PREFIX = `refs/heads/${stateBranch("")}`;

/** A loop's state, read through the API. Undefined when there is no such loop. */
export async function fetchState({ octokit, repo }: RepoClient, name: string): Promise<State | undefined> {
  try {
    // The raw form, because the JSON form stops at 1 MB.
    const query = { ...repo, path: "state.json", ref: `${PREFIX}${name}`, mediaType: { format: "raw" } };
    const data: unknown = (await octokit.rest.repos.getContent(query)).data;
    const state = parseState(
      typeof data === "string"
        ? data
        : data instanceof ArrayBuffer
          ? Buffer.from(data).toString()
          : JSON.stringify(data),
      name,
    );
    return state.name === name ? state : undefined;
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}

export async function loopNames({ octokit, repo }: RepoClient): Promise<string[]> {
  const { data } = await octokit.rest.git.listMatchingRefs({ ...repo, ref: PREFIX.slice("refs/".length) });
  return data.flatMap(({ ref }) => nameOfStateRef(ref) ?? []);
}

export function nameOfStateRef(ref: string): string | undefined {
  return ref.startsWith(PREFIX) ? ref.slice(PREFIX.length) : undefined;
}
