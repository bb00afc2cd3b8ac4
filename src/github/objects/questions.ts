import { liveParts } from "../../core/model/parts.js";
import { openQuestions, type Question, type State } from "../../core/model/state.js";
import { messageOf } from "../../errors/runner-error.js";
import { questionComment } from "../../report/comments.js";
import { marker } from "../../report/markers.js";
import { isRefused } from "../api/repo-client.js";
import type { Steps } from "../api/steps.js";
import type { GitHubCache } from "./cache.js";
import type { Comments } from "./comments.js";
import { closeDuplicates, findIssue, openIssue, readIssue, setIssueState } from "./issue.js";
import { hasParts } from "./pulls.js";

/** The lowest open pull request, or else the last that the state knows to have been opened. */
export function mainPull({ pulls }: GitHubCache, state: State): number | undefined {
  const known = liveParts(state).find(({ pull }) => pull !== undefined)?.pull;
  return (pulls.open(state)[0] ?? pulls.current(state))?.number ?? state.github.pull ?? known;
}

/** The pull request where the loop is talked to. Without an issue, a merged one serves until the next is opened. */
export function pullForReplies(cache: GitHubCache, state: State): number | undefined {
  const last = Math.max(state.github.retired, hasParts(state) ? (cache.pulls.all.at(-1)?.number ?? 0) : 0);
  const lastResort = cache.issue === undefined && last > 0 && openQuestions(state).length > 0;
  return mainPull(cache, state) ?? (lastResort ? last : undefined);
}

function nowhereToAsk(cause: unknown): Error {
  const fix = "Turn issues on, unlock the conversation, or give the job `issues: write`, as the cause below calls for.";
  return new Error(
    `A question waits, but neither an issue nor a pull request can take it. It is in the run's summary and in \`ralph status\`; answer with \`ralph answer ID TEXT\`. ${fix}\n${messageOf(cause)}`,
  );
}

/** One comment for each question: on the tracking issue, or where that is refused, on the pull request. */
export async function syncQuestions(cache: GitHubCache, state: State, comments: Comments, steps: Steps): Promise<void> {
  const unread = cache.issue === undefined || cache.discussion(cache.issue).comments.length === 0;
  await (unread ? readIssue : findIssue)(cache, state);
  const markOf = ({ key }: Question): string => marker("question", state.name, key);
  const textOf = (question: Question, number: number): string =>
    questionComment(state, question, cache.client.url, number === cache.issue ? "issue" : "pull");

  async function prepareIssue(): Promise<number> {
    if (cache.issue === undefined) return openIssue(cache, state);
    await setIssueState(cache, cache.issue, "open");
    return cache.issue;
  }
  let issue: Promise<number> | undefined;

  async function ask(question: Question): Promise<void> {
    async function post(number: number): Promise<void> {
      await comments.post({ number }, markOf(question), textOf(question, number));
      cache.questionsOn = number;
    }
    issue ??= prepareIssue();
    await issue.then(post).catch(async (error: unknown) => {
      if (!isRefused(error)) throw error;
      const pull = pullForReplies(cache, state);
      if (pull === undefined) throw nowhereToAsk(error);
      await post(pull).catch((again: unknown) => Promise.reject(isRefused(again) ? nowhereToAsk(again) : again));
    });
  }

  for (const question of state.questions) {
    await steps.run(async () => {
      const posted = await comments.findOn([cache.issue, pullForReplies(cache, state)], markOf(question));
      if (posted && !question.closed) cache.questionsOn = posted.place.number;
      if (posted) await comments.update(posted, markOf(question), textOf(question, posted.place.number));
      else if (!question.closed) await ask(question);
    });
  }
  await steps.run(() => closeDuplicates(cache));
}
