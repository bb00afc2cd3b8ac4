import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runGit } from "./git.js";
import { type Reply, type Request, tokenOf } from "./http.js";
import { type Caller, callerFor, can, findRepo, nextId, type Repo, type World } from "./model.js";
import { noticePushes, withBranches } from "./pulls.js";
import { htmlUrl } from "./render.js";

export const GIT_PATH = /^\/([^/]+)\/([^/]+?)(?:\.git)?\/(info\/refs|git-upload-pack|git-receive-pack)$/;

const WORKFLOW_REFUSALS = {
  Bot: "refusing to allow a GitHub App to create or update workflow `PATH` without `workflows` permission",
  User: "refusing to allow an OAuth App to create or update workflow `PATH` without `workflow` scope",
};
const CONFIG = [
  "http.receivepack=true",
  "receive.autogc=false",
  "receive.hideRefs=refs/pull",
  "uploadpack.allowFilter=true",
  "uploadpack.allowAnySHA1InWant=true",
];

/** Node takes longer to start than a push takes, so it starts only when the push could be refused. */
const HOOK = `#!/bin/sh
while read -r before after ref; do
  updates="$updates$before $after $ref
"
  case $after in *[!0]*) tips="$tips $after";; esac
done
if [ -z "$HAS_RULES" ]; then
  workflows=$(git rev-list -1 $tips --not --branches --full-history -- .github/workflows) && [ -z "$workflows" ] && exit 0
fi
printf %s "$updates" | "$HOOK_NODE" "$HOOK_SCRIPT"
`;

/** The hook lives outside the repositories, so a push straight to `gitDir` obeys no rule. */
export async function installHook(root: string): Promise<void> {
  await mkdir(join(root, "hooks"));
  await writeFile(join(root, "hooks/pre-receive"), HOOK, { mode: 0o755 });
}

const text = (status: number, message: string, headers = {}): Reply => ({
  status,
  raw: Buffer.from(`${message}\n`),
  headers: { "content-type": "text/plain", ...headers },
});

async function backend(repo: Repo, request: Request, service: string, more: Record<string, string> = {}) {
  const config = [...CONFIG, `core.hooksPath=${join(repo.world.root, "hooks")}`].flatMap((it) => ["-c", it]);
  const env = {
    GIT_PROJECT_ROOT: repo.gitDir,
    GIT_HTTP_EXPORT_ALL: "1",
    PATH_INFO: `/${service}`,
    REQUEST_METHOD: request.method,
    QUERY_STRING: request.url.search.slice(1),
    CONTENT_TYPE: request.headers["content-type"] ?? "",
    CONTENT_LENGTH: String(request.body.length),
    HTTP_CONTENT_ENCODING: request.headers["content-encoding"] ?? "",
    HTTP_GIT_PROTOCOL: String(request.headers["git-protocol"] ?? ""),
    ...more,
  };
  const { stdout, stderr } = await runGit(repo, [...config, "http-backend"], { input: request.body, env });
  const end = stdout.indexOf("\r\n\r\n");
  if (end < 0) throw new Error(`git http-backend gave no reply: ${stderr}`);
  const fields = stdout.subarray(0, end).toString().split("\r\n");
  const { Status = "200", ...headers } = Object.fromEntries(fields.map((field) => field.split(": ")));
  return { status: Number.parseInt(Status, 10), headers, raw: stdout.subarray(end + 4) };
}

function mapPackets(stream: string, change: (payload: string) => string): string {
  let out = "";
  for (let at = 0; at < stream.length; ) {
    const size = Number.parseInt(stream.slice(at, at + 4), 16);
    const payload = size > 4 ? change(stream.slice(at + 4, at + size)) : undefined;
    out += payload ? (payload.length + 4).toString(16).padStart(4, "0") + payload : stream.slice(at, at + 4);
    at += Math.max(size, 4);
  }
  return out;
}

/** A hook cannot choose the reason in `[remote rejected] ... (reason)`, which is where GitHub puts its own. */
function withReason(report: Buffer, reason: string): Buffer {
  const swap = (line: string) =>
    line.replace("pre-receive hook declined", () => Buffer.from(reason).toString("latin1"));
  const inBand = (packet: string) => (packet[0] === "\x01" ? `\x01${mapPackets(packet.slice(1), swap)}` : swap(packet));
  return Buffer.from(mapPackets(report.toString("latin1"), inBand), "latin1");
}

async function receivePack(repo: Repo, caller: Caller, request: Request): Promise<Reply> {
  // Before a large push, git sends an empty one to see whether it is let in.
  if (request.body.toString("latin1", 0, 4) === "0000") return backend(repo, request, "git-receive-pack");
  await repo.beforePush.shift()?.();
  const fault = repo.pushFaults.shift();
  if (typeof fault === "number") return text(fault, "Service unavailable");
  const reasonFile = join(repo.world.root, `refusal-${nextId(repo.world)}`);
  const workflowRefusal = can(caller, "workflows", "write") ? undefined : WORKFLOW_REFUSALS[caller.type];
  const env = {
    HAS_RULES: repo.settings.rules.length + repo.settings.secrets.length + repo.settings.queued.length > 0 ? "1" : "",
    HOOK_NODE: process.execPath,
    HOOK_SCRIPT: fileURLToPath(new URL("./pre-receive.js", import.meta.url)),
    PUSH_POLICY: JSON.stringify({ ...repo.settings, workflowRefusal, reasonFile, htmlUrl: htmlUrl(repo) }),
  };
  const reply = await withBranches(repo, async () => {
    const received = await backend(repo, request, "git-receive-pack", env);
    await noticePushes(repo, caller.login);
    return received;
  });
  const reason = await readFile(reasonFile, "utf8").catch(() => undefined);
  return { ...reply, raw: reason ? withReason(reply.raw, reason) : reply.raw, drop: fault === "drop" };
}

export async function serveGit(world: World, request: Request): Promise<Reply> {
  const [, owner = "", name = "", service = ""] = GIT_PATH.exec(request.path) ?? [];
  const caller = callerFor(world, tokenOf(request));
  if (!caller) return text(401, "Invalid username or token.", { "www-authenticate": 'Basic realm="GitHub"' });
  const repo = findRepo(world, owner, name);
  if (!repo || !can(caller, "contents", "read")) return text(404, "Repository not found.");
  const pushing = [service, request.url.searchParams.get("service")].includes("git-receive-pack");
  if (pushing && !can(caller, "contents", "write")) {
    return text(403, `Permission to ${repo.fullName}.git denied to ${caller.login}.`);
  }
  return service === "git-receive-pack" ? receivePack(repo, caller, request) : backend(repo, request, service);
}
