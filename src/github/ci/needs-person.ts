import { createHash } from "node:crypto";
import { marker } from "../../report/markers.js";
import { code } from "../../text/untrusted.js";
import type { Comments } from "../objects/comments.js";
import type { CiCheck } from "./checks.js";

/** A check that no change to the code can turn green. */
export interface StuckCheck {
  name: string;
  /** The runner's own text, which continues a sentence that starts with the check's name. */
  reason: string;
}

const BY_NAME: [RegExp, string][] = [
  [/\b(cla|easycla|clabot|claassistant)\b|contributor licen[cs]e/i, "wants a signed contributor agreement"],
  [/\bdco\b|signed.off.by|certificate of origin/i, "wants a person's sign-off on each commit"],
];

const BY_TEXT: [RegExp, string][] = [
  [/contributor licen[cs]e agreement|\bsign(ed)? (the|our) CLA\b/i, "wants a signed contributor agreement"],
  [
    /(deployment|build|review) rate.limit|resource is limited|spending limit|payments have failed|billing issue|(quota|credits|build minutes) (has been |have been |is |are )?(hit|exceeded|exhausted|reached|used up)|(out of|insufficient|no) (credits|build minutes)|exceeded (your|its|the) [\w ]*quota/i,
    "has run into a quota or a billing limit",
  ],
  [
    /authori[sz]ation required to deploy|must have access to the project|needs to authori[sz]e|(awaiting|awaits|waiting for|pending|requires|needs) (\w+ )?(approval|authori[sz]ation)/i,
    "waits for a person's approval",
  ],
];

/** A service reports its own problem in its first lines. Further down, the same words may be a test's name. */
const HEADLINE_LINES = 2;

export const NEVER_STARTED = "did not start, as happens at a spending limit or when a deployment is not approved";

/** Why only a person can get this check to pass, as far as its name and its own text tell. */
export function whyStuck({ name, text, result, wantsAction }: CiCheck): string | undefined {
  if (result !== "failed" && !wantsAction) return undefined;
  const headline = text.split("\n", HEADLINE_LINES).join("\n").slice(0, 500);
  const found = BY_NAME.find(([pattern]) => pattern.test(name)) ?? BY_TEXT.find(([pattern]) => pattern.test(headline));
  return found?.[1] ?? (wantsAction ? "waits for a person to act" : undefined);
}

export const stuckText = ({ name, reason }: StuckCheck): string =>
  `The check ${code(name)} ${reason}. No change to the code can fix that, so no agent is started for it.`;

/** Each check gets one comment on a pull request, however many pushes it fails on. */
export async function postStuck(comments: Comments, loop: string, pull: number, check: StuckCheck): Promise<void> {
  const key = createHash("sha256").update(check.name).digest("hex").slice(0, 12);
  await comments.postOnce({ number: pull }, marker("notice", loop, `ci-${key}`), stuckText(check));
}
