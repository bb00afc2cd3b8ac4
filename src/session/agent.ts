import { join } from "node:path";
import { conversationToResume, keepScreenshots, rememberConversation } from "../agents/artifacts.js";
import { isJobToken } from "../agents/copilot/copilot.js";
import { createAgent, type Metering } from "../agents/index.js";
import type { Options } from "../config/options.js";
import type { Agent } from "../core/model/agent.js";
import type { Progress } from "../core/model/ports.js";
import { withModels } from "../core/run/choose-model.js";
import { SMALLEST_PLAN, withPlanLimit } from "../core/run/plan-limit.js";
import { withAuthRetries } from "../core/run/retry-auth.js";
import { messageOf, RunnerError } from "../errors/runner-error.js";
import { useProxy } from "../github/api/proxy.js";
import { clock } from "../process/clock.js";
import { indent } from "../report/terminal/run.js";
import { agentSandbox } from "./sandbox.js";
import { serveToAgent } from "./sandbox-network.js";
import { hiddenScriptAdvice, homesOf, kindOf } from "./sandbox-paths.js";
import { environmentFor } from "./secrets.js";
import type { Session, Uses } from "./session.js";
import { cargoTargets } from "./workspaces.js";

export const transcriptFolder = ({ folder }: Uses<"folder">): string => join(folder, "artifact/transcripts");

/** Says that `max-credits` cannot hold. It is a warning only if the user set that option, and so relies on it. */
function uncapped(options: Options, metering: Metering): Progress {
  const minutes = Math.ceil(options["iteration-timeout"] / 60_000);
  const limits = `max-iterations (${options["max-iterations"]}), iteration-timeout (${minutes}m) and max-time`;
  const text =
    metering === "never"
      ? `This agent reports no cost, so max-credits cannot limit it. What holds instead: ${limits}.`
      : `This agent has no key for the gateway, so max-credits misses a run that is killed, times out or is resumed. What holds then: ${limits}.`;
  return { type: options["max-credits"] === undefined ? "info" : "warning", text };
}

/** `uncapped` is what to say at the start of a run, when `max-credits` cannot hold. */
export function agentFor(session: Session): Agent & { uncapped: Progress | undefined; locate(): Promise<void> } {
  const { options, host, folder } = session;
  const { env, actions, secrets, ask } = host;
  // Copilot refuses a classic token, and would rather use its own login.
  const ambient =
    env.COPILOT_GITHUB_TOKEN || [env.GH_TOKEN, env.GITHUB_TOKEN].find((token) => token && !token.startsWith("ghp_"));
  const copilotToken = options["copilot-token"] ?? options["github-token"] ?? ambient;
  secrets.add(copilotToken ?? "");
  const sandbox = agentSandbox(session, Boolean(copilotToken));
  const owner = { folder, name: session.name, agent: options.agent };
  const agent = createAgent({
    name: options.agent,
    command: options["agent-command"],
    path: options["agent-path"],
    version: options["agent-version"],
    args: options["agent-args"],
    model: options.model ?? (options["agent-command"] ? undefined : options.models?.work),
    reasoningEffort: options["reasoning-effort"],
    idleTimeoutMs: options["idle-timeout"],
    stopHook: options["stop-hook"],
    env: { ...environmentFor(session, []), ...sandbox.env },
    passEnv: options["pass-env"],
    copilotToken,
    sandbox: sandbox.wrap,
    sandboxProgram: sandbox.program,
    sandboxHome: kindOf(session) === "bwrap" ? (worker) => homesOf(session, worker).agent : undefined,
    // The gateway's own requests follow the machine's proxy.
    serve: (worker, server) => useProxy().then(() => serveToAgent(session, worker, server)),
    inActions: actions !== undefined,
    installDir: actions?.installDir,
    scratchDir: join(folder, "scratch"),
    transcriptDir: transcriptFolder(session),
    persona: options.persona,
    mcpServers: options["mcp-servers"],
    resume: conversationToResume(owner, options.resume),
    confirm:
      ask &&
      (async (action, gone) =>
        /^y(es)?$/i.test((await ask(`The agent wants to run:\n${indent(action)}\nAllow it? [y/N]`, gone)) ?? "")),
    secrets,
    onInfo: (text) => host.report({ type: "info", text }),
  });
  const models = { ...options.models, work: options.models?.work ?? options.model };
  const unlimited = withModels(withAuthRetries(agent.run, clock, options["retry-wait"]), models, clock);
  const { readAllowance, minCredits = 0 } = agent;
  const run = readAllowance
    ? withPlanLimit(unlimited, {
        read: readAllowance,
        enforced: options["max-credits"] === undefined,
        workers: options.parallel * options["matrix-size"],
        minCredits,
        tell: (text) => host.report({ type: "info", text }),
      })
    : unlimited;
  return {
    locate: agent.prepare,
    async prepare() {
      // A missing program must not hide behind a missing login, nor the other way round.
      const errors: unknown[] = [];
      for (const step of [() => sandbox.prepare(agent.program), agent.prepare])
        await step().catch((error: unknown) => errors.push(error));
      const [first] = errors;
      if (first instanceof RunnerError) throw new RunnerError(first.outcome, errors.map(messageOf).join("\n"));
      if (errors.length > 0) throw first;
    },
    minCredits,
    billsPlan: readAllowance && true,
    monthlyCredits:
      readAllowance && isJobToken(copilotToken) && options["max-credits"] === undefined ? SMALLEST_PLAN : undefined,
    unmetered: agent.metering === "never",
    uncapped: agent.metering === "each call" ? undefined : uncapped(options, agent.metering),
    async run(request) {
      const refused = session.networks.watch(request.worker);
      const result = await run({ ...request, env: (await cargoTargets(session, request.worker))("agent") });
      if (result.conversation && request.role === "work") rememberConversation(owner, result.conversation);
      if (actions) keepScreenshots(request.cwd, join(folder, "artifact/screenshots"), secrets);
      const command = options["agent-command"];
      const advice = command && result.failure && hiddenScriptAdvice(session, command, result.failure.message);
      const failure = advice && { kind: "environment" as const, message: `${advice}\n${result.failure?.message}` };
      return { ...result, ...(failure && { failure }), refusedHosts: refused() };
    },
  };
}
