import { posix } from "node:path";
import picomatch from "picomatch";
import { git, listRefs, readBlob, resolveCommit } from "../git.js";
import { found, need, ok, page, Refusal, type Reply, type RepoCall, type Routes } from "../http.js";
import { can, type Json, nextId, notify, type Repo, roleOf } from "../model.js";
import { moveBranch, withBranches } from "../pulls.js";
import { apiUrl, htmlUrl, repoJson, userJson } from "../render.js";

const JSON_CONTENT_LIMIT = 1024 * 1024;
const BASE_ROLES: Record<string, string> = { maintain: "write", triage: "read" };

const rulesFor = (repo: Repo, branch: string) =>
  repo.settings.rules.filter(({ pattern }) => picomatch.isMatch(branch, pattern, { dot: true }));

async function listTree(repo: Repo, commit: string, pathspec: string) {
  const listing = await git(repo, ["ls-tree", "-z", "--long", commit, ...(pathspec ? ["--", pathspec] : [])]);
  return [...listing.matchAll(/\d+ (\w+) (\w+) +(\S+)\t([^\0]+)/g)].map(([, kind, sha, size, path = ""]) => ({
    type: kind === "tree" ? "dir" : "file",
    name: posix.basename(path),
    size: Number(size) || 0,
    path,
    sha,
  }));
}

async function getContent({ repo, caller, params, query, request }: RepoCall): Promise<Reply> {
  need(caller, "contents", "read");
  const ref = query.ref ?? repo.defaultBranch;
  const commit = found(await resolveCommit(repo, ref), `No commit found for the ref ${ref}`);
  const path: string = params.path.replace(/^\/+|\/+$/g, "");
  if (path.split("/").includes("..")) throw new Refusal(404, "Not Found");
  const entry = path ? found((await listTree(repo, commit, path))[0]) : undefined;
  if (entry?.type !== "file") return ok(await listTree(repo, commit, path && `${path}/`));
  const blob = found(await readBlob(repo, commit, path));
  if (/vnd\.github(\.v3)?\.raw/.test(request.headers.accept ?? "")) {
    return { status: 200, raw: blob, headers: { "content-type": "application/vnd.github.raw; charset=utf-8" } };
  }
  if (blob.length > JSON_CONTENT_LIMIT) return ok({ ...entry, encoding: "none", content: "" });
  return ok({ ...entry, encoding: "base64", content: blob.toString("base64").replace(/.{1,60}/g, "$&\n") });
}

async function refsFor({ repo, caller }: RepoCall) {
  need(caller, "contents", "read");
  const refs = await listRefs(repo);
  if (refs.length === 0) throw new Refusal(409, "Git Repository is empty.");
  return refs.map(({ ref, sha, type }) => ({ ref, object: { sha, type } }));
}

/** The inputs that a workflow declares, or undefined if it cannot be dispatched. */
async function declaredInputs(source: Buffer | undefined): Promise<Record<string, Json> | undefined> {
  const { parseDocument } = await import("yaml");
  const document = parseDocument(source?.toString() ?? "");
  const on = document.errors.length === 0 ? document.toJS()?.on : undefined;
  if ([on].flat().includes("workflow_dispatch")) return {};
  return on?.workflow_dispatch === undefined ? undefined : (on.workflow_dispatch?.inputs ?? {});
}

async function dispatch({ world, repo, caller, params, body }: RepoCall): Promise<Reply> {
  need(caller, "actions", "write");
  const workflow = String(params.workflow_id).replace(/^\.github\/workflows\//, "");
  const path = `.github/workflows/${workflow}`;
  found(await readBlob(repo, `refs/heads/${repo.defaultBranch}`, path));
  if (repo.settings.disabledWorkflows.includes(workflow))
    throw new Refusal(422, "Cannot trigger a 'workflow_dispatch' on a disabled workflow");
  const names = [body.ref, `refs/heads/${body.ref}`, `refs/tags/${body.ref}`];
  const target = (await listRefs(repo)).find(({ ref }) => names.includes(ref));
  if (!target) throw new Refusal(422, `No ref found for: ${body.ref}`);
  const declared = await declaredInputs(await readBlob(repo, target.sha, path));
  if (!declared) throw new Refusal(422, "Workflow does not have 'workflow_dispatch' trigger");
  const inputs = body.inputs ?? {};
  const unexpected = Object.keys(inputs).filter((name) => !Object.hasOwn(declared, name));
  if (unexpected.length > 0) throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
  for (const [name, input] of Object.entries(declared)) {
    if (input?.required && input.default === undefined && inputs[name] === undefined) {
      throw new Refusal(422, `Required input '${name}' not provided`);
    }
  }
  const record = { workflow, ref: body.ref, inputs, login: caller.login, runId: nextId(world) };
  repo.dispatches.push(record);
  notify(world, repo.dispatchListeners, record);
  if (!body.return_run_details) return { status: 204 };
  const run = `/actions/runs/${record.runId}`;
  return ok({ workflow_run_id: record.runId, run_url: apiUrl(repo, run), html_url: htmlUrl(repo, run) });
}

const SIGNATURE = "-----BEGIN PGP SIGNATURE-----\n\nstand-in\n-----END PGP SIGNATURE-----";

/** Signs only for a bot that names no author, committer or signature. */
async function createCommit({ world, repo, caller, body }: RepoCall): Promise<Reply> {
  need(caller, "contents", "write");
  const { tree, parents = [], message } = { ...body, ...repo.settings.wrongCommit };
  const types = await git(repo, ["cat-file", "--batch-check=%(objecttype)"], { input: [tree, ...parents].join("\n") });
  if (types !== ["tree", ...parents.map(() => "commit")].join("\n"))
    throw new Refusal(422, "Tree SHA or parent SHA does not exist");
  const verified = caller.type === "Bot" && !body.author && !body.committer && !body.signature;
  const time = `${Math.floor(world.now() / 1000)} +0000`;
  const head = [
    `tree ${tree}`,
    ...parents.map((parent: string) => `parent ${parent}`),
    `author ${caller.login} <${caller.id}+${caller.login}@users.noreply.github.com> ${time}`,
    `committer GitHub <noreply@github.com> ${time}`,
    ...(verified ? [`gpgsig ${SIGNATURE.replaceAll("\n", "\n ")}`] : []),
  ];
  const input = `${head.join("\n")}\n\n${message}`;
  const sha = await git(repo, ["hash-object", "-t", "commit", "-w", "--stdin"], { input });
  return ok({ sha, message, verification: { verified, reason: verified ? "valid" : "unsigned" } }, 201);
}

export const repoRoutes: Routes = {
  "repos/get": ({ repo, caller }) => {
    const [admin, push] = [can(caller, "administration", "write"), can(caller, "contents", "write")];
    // GitHub does not tell a bot's permissions here.
    return ok({ ...repoJson(repo), permissions: caller.type === "User" ? { admin, push, pull: true } : undefined });
  },
  "repos/get-content": getContent,
  "git/create-commit": createCommit,
  "git/get-ref": async (call) => ok(found((await refsFor(call)).find(({ ref }) => ref === `refs/${call.params.ref}`))),
  "git/delete-ref": ({ repo, caller, params }) =>
    withBranches(repo, async () => {
      need(caller, "contents", "write");
      const branch = params.ref.replace(/^heads\//, "");
      if (!repo.branches.has(branch)) throw new Refusal(422, "Reference does not exist");
      if (rulesFor(repo, branch).some(({ type }) => type === "deletion"))
        throw new Refusal(422, "Repository rule violations found\n\nCannot delete this branch");
      await moveBranch(repo, caller.login, branch, undefined);
      return { status: 204 };
    }),
  "git/list-matching-refs": async (call) =>
    ok((await refsFor(call)).filter(({ ref }) => ref.startsWith(`refs/${call.params.ref}`))),
  "repos/get-branch": async ({ repo, caller, params: { branch } }) => {
    need(caller, "contents", "read");
    const sha = found(await resolveCommit(repo, `refs/heads/${branch}`), "Branch not found");
    const [tree, ...message] = (await git(repo, ["log", "-1", "--format=%T%n%B", sha])).split("\n");
    const commit = { sha, commit: { tree: { sha: tree }, message: message.join("\n") } };
    return ok({ name: branch, commit, protected: rulesFor(repo, branch).length > 0 });
  },
  "repos/get-branch-rules": (call) =>
    page(call, rulesFor(call.repo, call.params.branch), (rule) => ({
      type: rule.type,
      ruleset_source_type: "Repository",
      ruleset_source: call.repo.fullName,
      ruleset_id: call.repo.settings.rules.indexOf(rule) + 1,
    })),
  "repos/get-repo-ruleset": ({ repo, params: { ruleset_id: id } }) => {
    const { pattern, type, bypass = "never" } = found(repo.settings.rules[id - 1]);
    return ok({
      ...{ id, name: `${type} on ${pattern}`, target: "branch", enforcement: "active", rules: [{ type }] },
      ...{ source_type: "Repository", source: repo.fullName, current_user_can_bypass: bypass },
    });
  },
  "repos/get-collaborator-permission-level": ({ world, repo, params: { username } }) => {
    const role = roleOf(repo, username);
    const role_name = role === "none" ? "" : role;
    return ok({ permission: BASE_ROLES[role] ?? role, role_name, user: { ...userJson(world, username), role_name } });
  },
  "actions/get-workflow": async ({ repo, caller, params: { workflow_id: name } }) => {
    if (repo.settings.private) need(caller, "actions", "read");
    const path = `.github/workflows/${name}`;
    found(await readBlob(repo, `refs/heads/${repo.defaultBranch}`, path));
    return ok({ name, path, state: repo.settings.disabledWorkflows.includes(name) ? "disabled_inactivity" : "active" });
  },
  "actions/create-workflow-dispatch": dispatch,
  "actions/get-github-actions-default-workflow-permissions-repository": ({ repo, caller }) => {
    need(caller, "administration", "read");
    const can_approve_pull_request_reviews = repo.settings.actionsCanCreatePulls;
    return ok({ default_workflow_permissions: "read", can_approve_pull_request_reviews });
  },
};
