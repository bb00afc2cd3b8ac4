import { existsSync, realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { z } from "zod";
import { NO_USAGE, type Usage } from "../core/evidence.js";
import { Fault } from "../core/outcome.js";
import type { AgentCli, AgentSettings, Run, Session } from "./cli.js";
import { failureOf, readEvent, type Seen, TITLE } from "./copilot-events.js";
import { authMessage, usesProvider } from "./copilot-failures.js";
import { isExecutable, locateProgram, validateVersion } from "./locate.js";

/** The version that the tests run, and that is installed when there is none. */
export const COPILOT_VERSION = "1.0.102";

const LOWEST_CREDIT_CAP = 30;
const SWITCHES = ["--allow-all", "--no-ask-user", "--no-auto-update", "--disable-builtin-mcps"];

/** These would replace the prompt, bring back an old context, or take away the output that is read here. */
const RESERVED =
  /^(-[pir]|--(prompt|interactive|resume|continue|session-id|connect|output-format|usage-output-file|max-ai-credits))(=|$)/;

export const copilot: AgentCli = {
  title: TITLE,
  keys: ["COPILOT_GITHUB_TOKEN", "COPILOT_PROVIDER_API_KEY", "COPILOT_PROVIDER_BEARER_TOKEN"],

  validate({ args, version }) {
    validateVersion(version);
    const flag = args.find((arg) => RESERVED.test(arg))?.split("=")[0];
    if (!flag) return;
    const reason = "The runner sets Copilot's prompt, session, output and credit cap (`max-credits`) itself";
    throw new Fault("invalid", `Remove ${flag} from \`agent-args\`. ${reason}.`);
  },

  async locate(settings) {
    // Given such a token, the CLI may fall back on some other login without a word.
    if (tokenOf(settings)?.startsWith("ghp_")) {
      throw new Fault("auth", authMessage("Copilot does not accept classic personal access tokens (ghp_).", settings));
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

/** npm's `copilot` is a wrapper that does not forward signals. The real program is in a package near it. */
function nativeOf(found: string): string | undefined {
  const file = realpathSync(found);
  // Anything else runs under the name it was found by, which a version manager's shim needs.
  if (basename(file) !== "npm-loader.js") return found;
  const isMusl = existsSync(`/lib/ld-musl-${process.arch === "arm64" ? "aarch64" : "x86_64"}.so.1`);
  const linux = isMusl ? ["linuxmusl", "linux"] : ["linux"];
  const packages = (process.platform === "linux" ? linux : [process.platform]).map(
    (platform) => `copilot-${platform}-${process.arch}`,
  );
  for (let dir = dirname(file); ; dir = dirname(dir)) {
    const native = packages.map((name) => join(dir, "node_modules", "@github", name, "copilot")).find(isExecutable);
    if (native || dir === dirname(dir)) return native;
  }
}

function start(run: Run): Session {
  const { settings, request, dir } = run;
  const usageFile = join(dir, "usage.json");
  const token = tokenOf(settings);
  const creditCap = Math.max(LOWEST_CREDIT_CAP, Math.ceil(request.maxCredits));
  const seen: Seen = { started: false, concluded: false, finished: false, finalMessage: "" };
  return {
    args: [
      ...SWITCHES.filter((flag) => !settings.args.includes(flag)),
      // This tool searches earlier sessions.
      "--excluded-tools=session_store_sql",
      "--output-format=json",
      `--usage-output-file=${usageFile}`,
      // With a provider nothing is billed, and a cap would only tell the model to be frugal.
      ...(Number.isSafeInteger(creditCap) && !usesProvider(settings) ? [`--max-ai-credits=${creditCap}`] : []),
      ...(settings.model ? [`--model=${settings.model}`] : []),
      ...(settings.reasoningEffort ? [`--reasoning-effort=${settings.reasoningEffort}`] : []),
      ...settings.args,
    ],
    env: {
      // A dev server that the agent left attached would otherwise hold up the exit for ten minutes.
      COPILOT_TASK_WAIT_TIMEOUT_SECONDS: settings.env.COPILOT_TASK_WAIT_TIMEOUT_SECONDS ?? "30",
      ...(token && { COPILOT_GITHUB_TOKEN: token }),
      // Locally the user's own home holds their login.
      ...(settings.inActions && { COPILOT_HOME: join(dir, "home") }),
    },
    onEvent: (event) => readEvent(event, seen, run),
    finish: async (exit) => ({
      finalMessage: seen.finalMessage,
      usage: await readUsage(usageFile),
      failure: failureOf(seen, exit, settings),
    }),
  };
}

const count = z.number().nonnegative().catch(0);

const UsageFile = z.object({
  totalNanoAiu: count,
  modelMetrics: z
    .record(z.string(), z.object({ usage: z.object({ inputTokens: count, outputTokens: count }) }))
    .catch({}),
});

/** The CLI writes this file on SIGTERM too, but not when it is killed or refuses a flag. */
async function readUsage(path: string): Promise<Usage> {
  try {
    const { totalNanoAiu, modelMetrics } = UsageFile.parse(JSON.parse(await readFile(path, "utf8")));
    const models = Object.values(modelMetrics);
    return {
      inputTokens: models.reduce((sum, { usage }) => sum + usage.inputTokens, 0),
      outputTokens: models.reduce((sum, { usage }) => sum + usage.outputTokens, 0),
      credits: totalNanoAiu / 1e9,
    };
  } catch {
    return NO_USAGE;
  }
}
