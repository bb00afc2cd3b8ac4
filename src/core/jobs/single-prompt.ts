import { oneLine } from "../../text/untrusted.js";
import type { SinglePrompt } from "../model/event.js";
import type { State } from "../model/state.js";
import type { TaskSource } from "../model/task.js";
import { closeQuestions, withRequest } from "./records.js";

export const NO_LIST: TaskSource = { path: "prompt", read: async () => ({ tasks: [], files: [], warnings: [] }) };

/** The same prompt goes on where it stopped, or starts again once it has finished. Any other that is unfinished is set aside. */
export function withPrompt(state: State, prompt: SinglePrompt | undefined): State {
  const unfinished = state.jobs.filter(
    ({ request, status }) => request?.kind === "prompt" && (status === "open" || status === "parked"),
  );
  const same = unfinished.find(({ request }) => request?.body === prompt?.text && request?.promise === prompt?.promise);
  const others = unfinished.filter((job) => job !== same);
  const cleared = others.reduce((next, { id }) => closeQuestions(next, id, { text: "The prompt has changed." }), {
    ...state,
    jobs: state.jobs.filter((job) => !others.includes(job)),
  });
  if (same || !prompt) return cleared;
  const title = oneLine(prompt.text.trim().split("\n", 1)[0]?.replace(/^#+/, "") ?? "", 100);
  return withRequest(cleared, title, { kind: "prompt", body: prompt.text, promise: prompt.promise }).state;
}
