import type { PushResult, RefUpdate } from "../../core/model/repo.js";
import { tail } from "../../text/untrusted.js";

export type Refusal = Extract<PushResult, { kind: "refused" }>;

export const DENIED =
  /error: 40[13]|Permission to .* denied|Write access .* not granted|Authentication failed|could not read Username|Permission denied \(|read.only/i;
/** The remote does not recognise the credentials. If they only lack a permission, it answers 403 or 404. */
export const UNKNOWN = /error: 401|Authentication failed|could not read Username/i;
export const UNKNOWN_TEXT =
  "The remote does not accept the credentials. If they worked before, the token has expired or was revoked. " +
  'An App\'s token from an earlier step lasts only an hour, and "app-url" renews it. Outside a workflow, check your git credentials.';
export const DECLINED = /hook declined/;

const WRITE_FIX = "In a workflow, give the job `contents: write`; elsewhere, check your git credentials.";
const FOR_CHANGE = "The remote refused the change for what it holds. Take that out, or ask.";

export function branchInTheWay(detail: string): string {
  return `Git cannot hold a branch whose name is a folder of another's (${detail}). Rename or delete that branch.`;
}

/** The first that matches wins. */
const REFUSALS: [RegExp, Refusal["cause"], string][] = [
  [
    /PUSH PROTECTION|cannot contain secrets/i,
    "secret",
    "GitHub's push protection found a secret in the change. Take it out.",
  ],
  [
    /refusing to allow .* workflow/i,
    "workflow",
    "The token may not push workflow files, so a maintainer has to apply this change.",
  ],
  [
    /GH00[18]|GH013[\s\S]*file (path|size|extension)|exceeds .*(size|limit)|unpack failed: (index-pack|unpack-objects) abnormal|fsck error/i,
    "change",
    FOR_CHANGE,
  ],
  // A web server in front of the remote, and Git LFS, have limits of their own.
  [/(HTTP|error:) 413\b|over its data quota|exceeded its LFS budget|Size must be less than/i, "change", FOR_CHANGE],
  [UNKNOWN, "rules", UNKNOWN_TEXT],
  [DENIED, "rules", `The token may not push to this repository. ${WRITE_FIX}`],
  [/exists; cannot create|directory file conflict/, "rules", branchInTheWay("see below")],
  [
    /must have verified signatures/i,
    "rules",
    "A rule demands signed commits. In a workflow, set `sign: true`; or exempt `ralph/**/*`, `ralph-state/**/*` and `ralph-part/**/*` from it.",
  ],
  [
    /GH0\d\d|hook declined|protected branch|rule violations|currently checked out/i,
    "rules",
    "The remote refused the push. Exempt `ralph/**/*`, `ralph-state/**/*` and `ralph-part/**/*` from the rule below.",
  ],
];

function detailOf(output: string): string {
  const lines = output.replace(/^(remote: *|To .*|Done)$/gm, "").replace(/\n+/g, "\n");
  return tail(lines.trim(), 2500);
}

export const refusedForChange = (output: string): Refusal => ({
  kind: "refused",
  cause: "change",
  message: `${FOR_CHANGE}\n${detailOf(output)}`,
});

/** Classifies a failed push by git's output. */
export function explain(output: string): PushResult {
  // GitHub wraps this sentence over lines, and gives it the code GH006, which otherwise means a permanent rule.
  if (/queued\s+for\s+merging/i.test(detailOf(output))) {
    const fix = "Wait until it has merged, or take it out of the queue.";
    return { kind: "failed", message: `The pull request is in the merge queue, so its branch takes no push. ${fix}` };
  }
  const [, cause, message] = REFUSALS.find(([pattern]) => pattern.test(output)) ?? [];
  if (cause) return { kind: "refused", cause, message: `${message}\n${detailOf(output)}` };
  return { kind: "failed", message: `The push failed.\n${detailOf(output)}` };
}

/** A push can go through and still report a failure. This tells from the branches' heads afterwards what happened, if they show it. */
export function resultByHeads(
  updates: readonly RefUpdate[],
  heads: ReadonlyMap<string, string>,
): PushResult | undefined {
  if (updates.every(({ branch, to }) => heads.get(branch) === to)) return { kind: "pushed" };
  return updates.some(({ branch, from }) => heads.get(branch) !== from) ? { kind: "stale" } : undefined;
}

export const branchInUse = (branch: string): string =>
  `${branch} is checked out, so it cannot be moved. Switch to another branch and run again.`;
