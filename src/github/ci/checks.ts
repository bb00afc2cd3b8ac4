import { isDenied, statusOf } from "../api/repo-client.js";
import type { GitHubCache } from "../objects/cache.js";

/** A check run or a commit status. All of its text is untrusted. */
export interface CiCheck {
  name: string;
  /** `none` is for one that was skipped or cancelled, or waits for someone's approval. */
  result: "passed" | "failed" | "pending" | "none";
  /** An app has ended it with `action_required`. */
  wantsAction?: boolean;
  /** What it says of itself. */
  text: string;
  url: string;
  /** For a job of GitHub Actions. */
  job?: { id: number; suite: number | undefined; commit: string } | undefined;
}

const RESULTS: Record<string, CiCheck["result"]> = {
  success: "passed",
  failure: "failed",
  error: "failed",
  timed_out: "failed",
  pending: "pending",
};

const HINT =
  "Red CI is not seen in full, because this token may not read checks, commit statuses or their logs. " +
  "Give it `checks: read`, `statuses: read` and `actions: read`, or set `fix-ci: false`.";

/** Returns undefined, and warns once, if the token lacks the permission. The request is then not made again. */
export async function ifPermitted<T>(
  cache: GitHubCache,
  scope: string,
  read: () => Promise<T>,
): Promise<T | undefined> {
  if (cache.givenUp.has(scope)) return undefined;
  return read().catch((error: unknown) => {
    if (!isDenied(error)) throw error;
    // Any other refusal is about a commit that is gone.
    if (statusOf(error) !== 403) return undefined;
    cache.giveUp(scope);
    cache.giveUp("ci", HINT);
    return undefined;
  });
}

/** The newest result of each check in each suite on a commit, or on `heads/BRANCH`. */
export async function readChecks(cache: GitHubCache, ref: string): Promise<CiCheck[]> {
  const { octokit, repo } = cache.client;
  const query = { ...repo, ref, per_page: 100 };
  const runs = await ifPermitted(cache, "checks", () => octokit.paginate(octokit.rest.checks.listForRef, query));
  const combined = await ifPermitted(cache, "statuses", () => octokit.rest.repos.getCombinedStatusForRef(query));
  return [
    ...(runs ?? []).map(
      ({ id, name, status, conclusion, output, details_url, app, check_suite, head_sha }): CiCheck => ({
        name,
        result: status === "completed" ? (RESULTS[conclusion ?? ""] ?? "none") : "pending",
        wantsAction: conclusion === "action_required" && app?.slug !== "github-actions",
        text: [output.title, output.summary, output.text].filter(Boolean).join("\n"),
        url: details_url ?? "",
        job: app?.slug === "github-actions" ? { id: Number(id), suite: check_suite?.id, commit: head_sha } : undefined,
      }),
    ),
    ...(combined?.data.statuses ?? []).map(({ context, state, description, target_url }) => ({
      name: context,
      result: RESULTS[state] ?? "none",
      text: description ?? "",
      url: target_url ?? "",
    })),
  ];
}
