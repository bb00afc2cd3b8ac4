import { liveParts } from "../../core/model/parts.js";
import type { State } from "../../core/model/state.js";
import { messageOf } from "../../errors/runner-error.js";
import { oneLine } from "../../text/untrusted.js";
import { isDenied, statusOf, unlessGone } from "../api/repo-client.js";
import type { GitHubCache } from "../objects/cache.js";
import type { Pull } from "../objects/pulls.js";

const MAX_SIZE = 100;
const STACKS = "/repos/{owner}/{repo}/stacks";

export async function unstack({ client, pulls }: GitHubCache, stack_number: number): Promise<void> {
  const route: string = `POST ${STACKS}/{stack_number}/unstack`;
  await client.octokit.request(route, { ...client.repo, stack_number }).catch(unlessGone);
  for (const pull of pulls.all) if (pull.stack === stack_number) pull.stack = undefined;
}

/** The parts' open pull requests, from the base up for as long as each targets the one before. */
function chainOf({ pulls }: GitHubCache, state: State): Pull[] {
  const chain: Pull[] = [];
  for (const part of liveParts(state).slice(0, MAX_SIZE)) {
    const pull = pulls.current(state, part);
    if (pull?.status !== "open" || pull.target !== (chain.at(-1)?.branch ?? state.resume.base)) break;
    chain.push(pull);
  }
  return chain;
}

async function register(cache: GitHubCache, chain: Pull[]): Promise<void> {
  const { octokit, repo } = cache.client;
  async function send(route: string, pulls: Pull[], more = {}): Promise<void> {
    const pull_requests = pulls.map(({ number }) => number);
    const { data } = await octokit.request(`POST ${route}`, { ...repo, ...more, pull_requests });
    for (const pull of pulls) pull.stack = data.number;
  }
  const stack_number = chain[0]?.stack;
  const outside = chain.findIndex(({ stack }) => stack === undefined || stack !== stack_number);
  if (outside < 0) return;
  try {
    if (outside > 0) return await send(`${STACKS}/{stack_number}/add`, chain.slice(outside), { stack_number });
  } catch (error) {
    if (statusOf(error) !== 422) throw error;
  }
  // A stack grows only at its top. For any other change it is made again.
  for (const { stack } of chain) if (stack !== undefined) await unstack(cache, stack);
  await send(STACKS, chain);
}

/** Registers the parts as a stack where GitHub has stacks, except with `auto-merge`, which a stack does not offer. */
export async function syncStack(cache: GitHubCache, state: State): Promise<void> {
  const chain = chainOf(cache, state);
  if (chain.length < 2 || state.resume.autoMerge || cache.givenUp.has("stacks")) return;
  await register(cache, chain).catch((error: unknown) => {
    if (!isDenied(error)) throw error;
    const warning = `The parts are not registered as a stack. Merge them from the lowest up. ${oneLine(messageOf(error), 300)}`;
    cache.giveUp("stacks", statusOf(error) === 404 ? undefined : warning);
  });
}
