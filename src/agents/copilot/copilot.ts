import { existsSync, realpathSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { type Allowance, NO_USAGE } from "../../core/model/agent.js";
import { RunnerError } from "../../errors/runner-error.js";
import type { AgentCli, AgentLaunch, AgentRun, AgentSettings } from "../driver/cli.js";
import { flag, resumed } from "../driver/event-reader.js";
import { hasMusl, locateProgram, nativeNear, validateVersion } from "../driver/locate.js";
import { HOOK_TIMEOUT_SECONDS, pluginArgument } from "../driver/stop-hook.js";
import { refuse } from "../driver/validate-settings.js";
import { CONFIRM_GRANTS, confirmPlugin, GRANTS } from "./confirm.js";
import { type CopilotProgress, failureOf, readEvent, TITLE } from "./events.js";
import { authMessage, usesProvider } from "./failures.js";
import { askAllowance, loggedInUser, SERVER_ARGS } from "./server.js";
import { finalUsage, UsageLog, usageSince } from "./usage.js";

/** The version that the tests run, and that is installed when there is none. */
export const COPILOT_VERSION = "1.0.102";

const LOWEST_CREDIT_CAP = 30;
/** The CLI writes its log a moment after each event, so the log is also read between events. */
const COUNT_MS = 200;
const SWITCHES = ["--no-ask-user", "--no-auto-update", "--disable-builtin-mcps"];

/** These would replace the prompt, bring back an old context, or take away the output that is read here. */
const RESERVED =
  /^(-[pir]|--(prompt|interactive|resume|continue|session-id|connect|output-format|usage-output-file|max-ai-credits))(=|$)/;

const CONVERSATION = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

export const copilot: AgentCli = {
  title: TITLE,
  hasStopHook: true,
  reportsCost: (settings) => !usesProvider(settings),
  billing: (settings) => (usesProvider(settings) ? undefined : { minCredits: LOWEST_CREDIT_CAP, readAllowance }),
  keys: ["COPILOT_GITHUB_TOKEN", "COPILOT_PROVIDER_API_KEY", "COPILOT_PROVIDER_BEARER_TOKEN"],

  service({ env }) {
    if (env.COPILOT_PROVIDER_BASE_URL) return [env.COPILOT_PROVIDER_BASE_URL];
    const tenant = (env.COPILOT_GH_HOST || env.GH_HOST || hostEnv(env).GH_HOST || loggedInUser(env)?.host)?.match(
      /[\w-]+\.ghe\.com/,
    )?.[0];
    return [
      env.COPILOT_DEBUG_GITHUB_API_URL || `https://api.${tenant ?? "github.com"}`,
      env.COPILOT_API_URL || (tenant ? `https://copilot-api.${tenant}` : "https://*.githubcopilot.com"),
    ];
  },

  validate({ args, version, resume, confirm }) {
    validateVersion(version);
    // The CLI also takes names and prefixes, but what a conversation has cost so far is found by its id.
    if (resume !== undefined && !CONVERSATION.test(resume))
      refuse(
        `"${resume}" is not the whole id (a UUID) of a Copilot conversation. Give that, or --resume alone for the last one.`,
      );
    const grant = confirm && args.find((arg) => GRANTS.test(arg))?.split("=")[0];
    if (grant) refuse(`Remove ${grant} from \`agent-args\`: with --confirm, a person allows each command.`);
    const reserved = args.find((arg) => RESERVED.test(arg))?.split("=")[0];
    const reason = "The runner sets Copilot's prompt, session, output and credit cap (`max-credits`) itself";
    if (reserved) refuse(`Remove ${reserved} from \`agent-args\`. ${reason}.`);
  },

  async locate(settings) {
    // Given such a token, the CLI may fall back on some other login without a word.
    if (tokenOf(settings)?.startsWith("ghp_")) {
      throw new RunnerError(
        "auth",
        authMessage("Copilot does not accept classic personal access tokens (ghp_).", settings),
      );
    }
    return locateProgram(
      { title: TITLE, bin: "copilot", package: "@github/copilot", testedVersion: COPILOT_VERSION, resolve: nativeOf },
      settings,
    );
  },

  start,
};

/** A custom provider needs no GitHub token, so it gets none. */
function tokenOf(settings: AgentSettings): string | undefined {
  return usesProvider(settings) ? undefined : settings.copilotToken?.trim();
}

/** A job's token belongs to no user, and the CLI looks up no plan for it. */
export const isJobToken = (token: string | undefined): boolean => token?.trim().startsWith("ghs_") ?? false;

async function readAllowance(file: string, { settings, request, dir }: Omit<AgentRun, "report">): Promise<Allowance> {
  const token = tokenOf(settings);
  if (isJobToken(token)) return { kind: "unknown" };
  const env = {
    ...settings.env,
    ...(token && { COPILOT_GITHUB_TOKEN: token }),
    ...hostEnv(settings.env),
    ...(settings.inActions && { COPILOT_HOME: join(dir, "home") }),
    // The CLI's own login has no token to name in the call, so it gets an empty cache. The unpacked program stays where it is.
    ...(!token && {
      COPILOT_CACHE_HOME: join(dir, "cache"),
      ...(settings.env.COPILOT_CACHE_HOME && { COPILOT_PKG_CACHE_HOME: settings.env.COPILOT_CACHE_HOME }),
    }),
  };
  const server = { file, args: SERVER_ARGS, cwd: request.cwd, env };
  return askAllowance(settings.sandbox?.(server) ?? server, request);
}

/** A token from GHE.com is good only there, and the CLI does not read Actions' own variable. */
export function hostEnv({ GH_HOST, GITHUB_SERVER_URL = "" }: Record<string, string>): Record<string, string> {
  const host = /^https:\/\/([\w-]+\.ghe\.com)\/?$/.exec(GITHUB_SERVER_URL)?.[1];
  return host && !GH_HOST ? { GH_HOST: host } : {};
}

/** npm's `copilot` is a wrapper that does not forward signals. The real program is in a package near it. */
function nativeOf(found: string): string | undefined {
  const file = realpathSync(found);
  // Anything else runs under the name it was found by, which a version manager's shim needs.
  if (basename(file) !== "npm-loader.js") return found;
  const linux = hasMusl() ? ["linuxmusl", "linux"] : ["linux"];
  const platforms = process.platform === "linux" ? linux : [process.platform];
  return nativeNear(
    file,
    platforms.map((platform) => `@github/copilot-${platform}-${process.arch}/copilot`),
  );
}

/** A run that is stopped inside a tool prints no `result`, so only its log names the conversation. */
async function conversationIn(logs: string): Promise<string | undefined> {
  const names = (await readdir(logs).catch(() => [])).filter((name) => name.startsWith("process-"));
  const texts = await Promise.all(names.map((name) => readFile(join(logs, name), "utf8").catch(() => "")));
  return /Workspace initialized: ([\da-f-]{36})/.exec(texts.join("\n"))?.[1];
}

async function start(run: AgentRun): Promise<AgentLaunch> {
  const { settings, request, dir } = run;
  const usageFile = join(dir, "usage.json");
  const token = tokenOf(settings);
  const resume = resumed(run);
  const logs = join(dir, "logs");
  // Locally the user's own home holds their login.
  const ownHome = settings.inActions ? join(dir, "home") : undefined;
  const home = ownHome ?? settings.env.COPILOT_HOME ?? join(settings.env.HOME ?? homedir(), ".copilot");
  const seen: CopilotProgress = { started: false, concluded: false, finished: false, finalMessage: "" };
  const log = new UsageLog(home, async () => resume ?? seen.conversation ?? conversationIn(logs));
  const before = resume ? await log.read() : NO_USAGE;
  const mcp = await mcpArgs(run);
  const hook = await stopHookArgs(run);
  const supervisor = settings.confirm && (await confirmPlugin(run, settings.confirm));
  const switches = [...(supervisor ? [...CONFIRM_GRANTS, ...supervisor.args] : ["--allow-all"]), ...SWITCHES];
  // A resumed conversation keeps the cap that it began with, if it had one, and counts towards it from zero.
  const creditCap = Math.max(LOWEST_CREDIT_CAP, Math.floor(request.maxCredits));
  let credits = before.credits;
  /** An agent that has given its last message is not stopped for what that cost. A failed read is made up for by the next. */
  async function count(isNextCall: boolean): Promise<void> {
    const total = await log.read().catch(() => undefined);
    if (!total || (total.credits === credits && !isNextCall)) return;
    credits = total.credits;
    run.report.used(usageSince(before, total), isNextCall || !seen.concluded);
  }
  const counting = setInterval(() => count(false), COUNT_MS);
  return {
    args: [
      ...switches.filter((name) => !settings.args.includes(name)),
      // This tool searches earlier sessions.
      "--excluded-tools=session_store_sql",
      "--output-format=json",
      `--usage-output-file=${usageFile}`,
      // With a provider nothing is billed, and a cap would only tell the model to be frugal.
      ...(Number.isSafeInteger(creditCap) && !usesProvider(settings) ? [`--max-ai-credits=${creditCap}`] : []),
      ...flag("--model", settings.model),
      ...flag("--reasoning-effort", settings.reasoningEffort),
      ...flag("--agent", settings.persona),
      // Not --session-id: with it, the CLI hangs when it cannot reach its service at start-up.
      ...flag("--resume", resume),
      ...(settings.args.some((arg) => arg.startsWith("--log-dir")) ? [] : [`--log-dir=${logs}`]),
      ...mcp,
      ...hook,
      ...settings.args,
    ],
    env: {
      // A dev server that the agent left attached would otherwise hold up the exit for ten minutes.
      COPILOT_TASK_WAIT_TIMEOUT_SECONDS: settings.env.COPILOT_TASK_WAIT_TIMEOUT_SECONDS ?? "30",
      ...(token && { COPILOT_GITHUB_TOKEN: token }),
      ...hostEnv(settings.env),
      ...(ownHome && { COPILOT_HOME: ownHome }),
      ...(supervisor && { COPILOT_ALLOW_ALL: "false" }),
      ...skillsEnv(run),
    },
    onEvent: (event) => readEvent(event, seen, run, () => count(true)),
    lastMessage: () => seen.finalMessage,
    async finish(exit) {
      const [logged, final] = [await log.read().catch(() => before), await finalUsage(usageFile)];
      return {
        finalMessage: seen.finalMessage,
        model: seen.model,
        usage: usageSince(before, final && final.credits >= logged.credits ? final : logged),
        // A CLI that never took the prompt has nothing to resume.
        conversation: seen.started ? log.conversation : undefined,
        failure: failureOf(seen, exit, settings),
      };
    },
    close() {
      clearInterval(counting);
      supervisor?.close();
    },
  };
}

async function stopHookArgs({ dir, stopHook }: AgentRun): Promise<string[]> {
  if (!stopHook) return [];
  const agentStop = [{ type: "command", bash: stopHook, timeoutSec: HOOK_TIMEOUT_SECONDS }];
  const files = {
    "plugin.json": { name: "ralph-stop", hooks: "hooks.json" },
    "hooks.json": { version: 1, hooks: { agentStop } },
  };
  return [await pluginArgument(join(dir, "stop-plugin"), files)];
}

/** A file, because any user of the machine can read a command line, and headers hold secrets. */
async function mcpArgs({ settings, dir }: AgentRun): Promise<string[]> {
  const servers = Object.entries(settings.mcpServers ?? {});
  if (servers.length === 0) return [];
  const mcpServers = Object.fromEntries(
    servers.map(([name, server]) => [name, { ...server, tools: server.tools ?? ["*"] }]),
  );
  const file = join(dir, "mcp.json");
  await writeFile(file, JSON.stringify({ mcpServers }), { mode: 0o600 });
  return [`--additional-mcp-config=@${file}`];
}

function skillsEnv({ settings, request }: AgentRun): Record<string, string> {
  const skills = join(request.cwd, ".agent", "skills");
  if (!existsSync(skills)) return {};
  return { COPILOT_SKILLS_DIRS: [skills, settings.env.COPILOT_SKILLS_DIRS].filter(Boolean).join(",") };
}
