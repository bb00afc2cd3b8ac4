import { code, inline } from "../../text/untrusted.js";
import type { NoticeTopic } from "../model/state.js";

/** The Markdown of a notice that answers no reply. All of the topic is treated as untrusted. */
export function noticeText(about: NoticeTopic): string {
  if (about.kind === "shipped")
    return about.part === undefined
      ? `${code(about.job)} is no longer on the work branch, so nothing was shipped.`
      : `${about.only ? "Those commits" : `The commits up to ${code(about.job)}`} are in part ${about.part}, which has a pull request of its own.`;
  if (about.kind === "not-reverted")
    return `${code(about.job)} ${inline(about.cause, 500)}. The agent can do it: ${code(`/ralph fix undo ${about.job}`)}.`;
  if (about.kind === "edit") return `${code(about.job)} ${inline(about.cause, 1000)}.`;
  const { commit, old } = about;
  // GitHub resolves this from the address of any pull request or issue.
  const change =
    commit && old && /^[\da-f]+$/.test(old + commit) ? ` [What changed](../compare/${old}..${commit}).` : "";
  const opening = commit
    ? `${old ? "Amended" : "Done"} in ${inline(commit, 64)}.${change}`
    : "Nothing needed to change.";
  return `${opening} ${inline(about.summary, 400)}`.trim();
}
