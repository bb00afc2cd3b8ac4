import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  statusOf
} from "./chunk-ZFRNCMH7.js";

// src/github/inbox/permissions.ts
var EDITOR = "query($id: ID!) { node(id: $id) { ... on Comment { lastEditedAt editor { login } } } }";
async function mayWrite({ octokit, repo }, username) {
  try {
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
    return data.permission === "admin" || data.permission === "write";
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}
async function isUnaltered({ octokit }, post) {
  try {
    const { node } = await octokit.graphql(EDITOR, { id: post.nodeId });
    return node !== null && (node.editor ? node.editor.login === post.author : !node.lastEditedAt);
  } catch (error) {
    if (post.kind === "review" || post.updatedAt !== post.createdAt) throw error;
    return true;
  }
}

export {
  mayWrite,
  isUnaltered
};
