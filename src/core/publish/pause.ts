import { head } from "../../text/untrusted.js";
import { closeQuestions, withQuestion } from "../jobs/records.js";
import { isUnpushed } from "../jobs/stop-conditions.js";
import { openQuestions, PUBLISH_QUESTION, type Question, type State } from "../model/state.js";
import { isAncestor } from "../series/commits.js";
import type { Bundle } from "./bundle.js";
import { type Publisher, push } from "./push-work.js";

// The pause after a refusal that the next run's work would meet again, and its end when the same bundle is tried once more.

const PAUSED = "The last run's work could not be pushed. Say /ralph resume once that is put right.";

const questionKey = ({ to }: Bundle): string => `publish-${to.state}`;

/**
 * Pauses the loop and tells the maintainers why, so that no agent is paid for the same work again. Of the bundle it keeps
 * only the spending. `confirmed` has the replies that the run acted on, or an old `/ralph resume` would end the pause.
 */
export async function pauseAfterRefusal(
  run: Publisher,
  bundle: Bundle,
  { confirmed, validated: { spend, resume, run: record } }: { confirmed: State; validated: State },
  cause: string,
): Promise<State | undefined> {
  const { baseTaken, github } = run.ledger.stored;
  // A job without the `base` option takes the state's, and this job's may be the wrong one.
  const { base } = confirmed.resume;
  let state: State = {
    ...confirmed,
    spend,
    resume: { ...resume, base },
    baseTaken,
    paused: confirmed.paused ?? PAUSED,
    github: { ...confirmed.github, readTo: github.readTo },
  };
  if (!isUnpushed(state))
    state = withQuestion(state, {
      key: questionKey(bundle),
      job: PUBLISH_QUESTION,
      title: "Push the run's work",
      kind: "blocked",
      text:
        "The run's work could not be pushed, so the loop is paused. If what was refused is a merge or a replay of " +
        `${base}, merge or rebase by hand.\n${head(cause, 2000)}`,
      tried: "",
      runUrl: record?.url,
    });
  return (await push(run, state, {})).kind === "pushed" ? run.ledger.stored : undefined;
}

/** The question of the pause that this bundle caused, if nothing else has been pushed since, apart from its own first commits. */
export async function pauseCausedBy(
  { ledger: { stored }, ports: { repo, store } }: Publisher,
  bundle: Bundle,
  claimed: State,
): Promise<Question | undefined> {
  const question = openQuestions(stored).find(({ key }) => key === questionKey(bundle));
  if (!question) return undefined;
  const { from, to, moves } = bundle;
  const { work } = store.heads;
  const isBefore = async (older: string | undefined, newer: string | undefined): Promise<boolean> =>
    older === undefined || (newer !== undefined && isAncestor(repo, older, newer));
  const isUntouched =
    (stored.run?.startedAt ?? 0) <= (claimed.run?.startedAt ?? 0) &&
    stored.consumed.every((key) => claimed.consumed.includes(key)) &&
    moves.every((move) => move.from === store.partHeads.get(move.number)) &&
    (work === from.work || ((await isBefore(from.work, work)) && (await isBefore(work, to.work))));
  return isUntouched ? question : undefined;
}

/** A pause for any other reason stays. */
export function withoutPause(state: State, question: Question): State {
  const resumed = { ...state, paused: state.paused === PAUSED ? undefined : state.paused };
  return closeQuestions(withQuestion(resumed, question), PUBLISH_QUESTION, { text: "The work was pushed." });
}
