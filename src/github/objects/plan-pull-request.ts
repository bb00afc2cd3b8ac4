import { commitText, oneLine } from "../../text/untrusted.js";
import { ONCE, type RepoClient, statusOf } from "../api/repo-client.js";

/** Gives the pull request's address, or where the repository does not let Actions open one, the link that opens it. */
export async function proposePlan(
  { octokit, repo, url }: RepoClient,
  plan: { branch: string; base: string; title: string; body: string },
): Promise<string> {
  const { branch: head, base, body } = plan;
  try {
    const title = `Plan: ${commitText(oneLine(plan.title, 200))}`;
    return (await octokit.rest.pulls.create({ ...repo, head, base, title, body, ...ONCE })).data.html_url;
  } catch (error) {
    if (statusOf(error) === undefined) throw error;
    return `${url}/compare/${encodeURI(base)}...${head}?expand=1`;
  }
}
