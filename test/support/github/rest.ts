// Routes a REST request by GitHub's OpenAPI description, and holds both sides of the exchange to it.
import { type App, appFor, appRoutes } from "./app.js";
import { type Call, found, ok, parseBody, Refusal, type Reply, type Request, stringify, tokenOf } from "./http.js";
import { account, type Caller, callerFor, findRepo, type Json, type Role, roleOf, type World } from "./model.js";
import { userJson } from "./render.js";
import { ciRoutes } from "./routes/ci.js";
import { issueRoutes } from "./routes/issues.js";
import { pullRoutes } from "./routes/pulls.js";
import { repoRoutes } from "./routes/repos.js";
import { stackRoutes } from "./routes/stacks.js";
import { fill, type Operation, problem, spec } from "./schema.js";

const NUMBERS = new Set([
  "stack_number",
  "run_id",
  "job_id",
  "issue_number",
  "pull_number",
  "comment_id",
  "review_id",
  "installation_id",
  "ruleset_id",
]);
const WITH_SLASHES = new Set(["path", "ref", "branch", "workflow_id"]);
const UNSUPPORTED_FILTERS = new Set(["milestone", "assignee", "type", "mentioned", "issue_field_values"]);
const ERROR = { $ref: "basic-error" };
const handlers = { ...repoRoutes, ...issueRoutes, ...pullRoutes, ...stackRoutes, ...ciRoutes };

const routes = Object.entries(spec.operations).map(([id, operation]) => {
  const source = operation.path.replace(
    /\{(\w+)\}/g,
    (_, name) => `(?<${name}>${NUMBERS.has(name) ? "\\d+" : WITH_SLASHES.has(name) ? ".*" : "[^/]+"})`,
  );
  return { id, operation, pattern: new RegExp(`^${source.replace("/(?<path>", "(?:/|$)(?<path>")}$`) };
});

export function authenticate(world: World, request: Request): Caller {
  const caller = callerFor(world, tokenOf(request));
  if (!caller) throw new Refusal(401, request.headers.authorization ? "Bad credentials" : "Requires authentication");
  return caller;
}

function checkRequest(operation: Operation, query: Call["query"], body: Json, report: (text: string) => void): void {
  for (const [name, text] of Object.entries(query)) {
    const schema = operation.query[name];
    if (name === "page" || name === "per_page") continue;
    if (!schema) report(`unknown query parameter "${name}"`);
    else if (UNSUPPORTED_FILTERS.has(name)) report(`the stand-in cannot filter by "${name}"`);
    else if (schema.type === "string" && problem(schema, text)) report(`query "${name}": ${problem(schema, text)}`);
  }
  const wrong = operation.body && problem(operation.body, body);
  if (wrong) {
    report(`request body: ${wrong}`);
    throw new Refusal(422, `Invalid request.\n\n${wrong}`);
  }
  // GitHub ignores a field it does not know, which is how a misspelt one goes unnoticed.
  const known = operation.body ? operation.body.properties : {};
  for (const key of Object.keys(body ?? {})) if (known && !(key in known)) report(`unknown body field "${key}"`);
}

/** A person's token can do no more than the person, whatever its permissions. */
function checkRole(role: Role, id: string): void {
  if (role === "none") throw new Refusal(404, "Not Found");
  if (id === "actions/create-workflow-dispatch" && (role === "read" || role === "triage"))
    throw new Refusal(403, "Must have admin rights to Repository.");
  if (id.includes("default-workflow-permissions") && role !== "admin")
    throw new Refusal(403, "Must have admin rights to Repository.");
}

function checkReply(operation: Operation, reply: Reply, report: (text: string) => void): Reply {
  const schema = operation.replies[reply.status] ?? (reply.status >= 400 ? ERROR : operation.replies[reply.status]);
  if (schema === undefined) report(`reply: status ${reply.status} is not in the description`);
  if (!schema || reply.raw) return reply;
  const json = fill(schema, reply.json);
  const wrong = problem(schema, JSON.parse(stringify(json)));
  if (wrong) report(`reply ${reply.status}: ${wrong}`);
  return { ...reply, json };
}

export async function serveRest(world: World, apps: App[], request: Request, actAs: (login: string) => void) {
  const report = (text: string) => void world.violations.push(`${request.method} ${request.path}: ${text}`);
  const route = routes.find(
    ({ operation, pattern }) => operation.method === request.method && pattern.test(request.path),
  );
  if (!route) {
    report("unknown route");
    throw new Refusal(404, "Not Found");
  }
  const { id, operation, pattern } = route;

  const handle = async (): Promise<Reply> => {
    const app = id in appRoutes ? appFor(apps, tokenOf(request)) : undefined;
    const caller = app ? { ...account(world, app.login), permissions: {}, expiresAt: 0 } : authenticate(world, request);
    actAs(caller.login);
    const params: Json = {};
    for (const [name, text] of Object.entries(pattern.exec(request.path)?.groups ?? {})) {
      params[name] = NUMBERS.has(name) ? Number(text) : decodeURIComponent(text);
    }
    const query = Object.fromEntries(request.url.searchParams);
    const call = { world, request, caller, params, query, body: parseBody(request) };
    checkRequest(operation, query, call.body, report);
    const repo = params.repo ? found(findRepo(world, params.owner, params.repo)) : undefined;
    if (app) return found(appRoutes[id])({ ...call, app });
    if (repo && caller.type === "User") checkRole(roleOf(repo, caller.login), id);
    if (repo) return found(handlers[id])({ ...call, repo });
    // Only GET /user is left.
    if (caller.type === "Bot") throw new Refusal(403, "Resource not accessible by integration");
    return ok(userJson(world, caller.login));
  };

  const reply = await handle().catch((error) => {
    if (error instanceof Refusal) return error.reply;
    throw error;
  });
  return checkReply(operation, reply, report);
}
