import { type RepoClient, statusOf } from "../api/repo-client.js";
import type { Post } from "../objects/posts.js";

const EDITOR = "query($id: ID!) { node(id: $id) { ... on Comment { lastEditedAt editor { login } } } }";

/** Asks the API, because `author_association` says MEMBER for read-only members, and NONE for private ones. */
export async function mayWrite({ octokit, repo }: RepoClient, username: string): Promise<boolean> {
  try {
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
    return data.permission === "admin" || data.permission === "write";
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}

/** Whether the text is still its author's own. */
export async function isUnaltered(
  { octokit }: RepoClient,
  post: Pick<Post, "kind" | "nodeId" | "author" | "createdAt" | "updatedAt">,
): Promise<boolean> {
  try {
    type Answer = { node: { lastEditedAt: string | null; editor: { login: string } | null } | null };
    const { node } = await octokit.graphql<Answer>(EDITOR, { id: post.nodeId });
    return node !== null && (node.editor ? node.editor.login === post.author : !node.lastEditedAt);
  } catch (error) {
    // REST already shows that a comment was never edited. It cannot show that of a review.
    if (post.kind === "review" || post.updatedAt !== post.createdAt) throw error;
    return true;
  }
}
