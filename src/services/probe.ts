import { get as httpGet } from "node:http";
import { get as httpsGet } from "node:https";
import { connect } from "node:net";
import { type CheckSettings, runCommand } from "../checks/run-checks.js";
import { isAddress, type Service } from "../core/model/check.js";
import { messageOf, RunnerError } from "../errors/runner-error.js";
import { runProcess } from "../process/spawn.js";
import { shellQuote } from "../text/untrusted.js";

export interface ServiceSettings extends CheckSettings {
  /** The sandbox has a network of its own, so a URL is tried from inside. */
  ownNetwork: boolean;
  onWarning(text: string): void;
}

/** Tests whether one service is up. */
export interface Probe {
  /** The URL, with its variables filled in. */
  url: string | undefined;
  /** Whether a pass before the service starts can only come from another server, and not from a file, say. */
  asksAServer: boolean;
  /** Whether anything at all answers. */
  answers(): Promise<boolean>;
  /** Why it is not ready, or nothing when it is. */
  whyNot(timeoutMs: number, signal: AbortSignal): Promise<string | undefined>;
}

const FIRST_LOOK_MS = 5000;
const LOOPBACK = /localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]/;
/** A redirect, or a demand to log in, also shows that the server is up. */
const LAST_READY_STATUS = 403;

/** The shell fills in the URL as it does the command, so that both can say `$((3000 + RALPH_WORKER))`. */
async function expand({ name, ready }: Service, { env }: ServiceSettings): Promise<string> {
  let url = "";
  const script = `printf %s "${ready.replace(/["`\\]|\$(?=\((?!\())/g, "\\$&")}"`;
  await runProcess(
    { file: "/bin/sh", args: ["-uc", script], cwd: "/", env },
    { timeoutMs: FIRST_LOOK_MS, onStdout: (text) => (url += text) },
  );
  if (URL.canParse(url)) return url;
  throw new RunnerError(
    "invalid",
    `"ready" of the service "${name}" is no URL, or has a variable that is not set: ${ready}`,
  );
}

function listens(url: URL): Promise<boolean> {
  return new Promise((resolve) => {
    const port = Number(url.port || (url.protocol === "https:" ? 443 : 80));
    const socket = connect({ host: url.hostname.replace(/^\[|\]$/g, ""), port, timeout: FIRST_LOOK_MS });
    socket.on("connect", () => resolve(true));
    for (const event of ["connect", "timeout", "error"]) socket.on(event, () => socket.destroy());
    socket.on("close", () => resolve(false));
  });
}

function request(url: URL, signal: AbortSignal): Promise<string | undefined> {
  return new Promise((resolve) => {
    // A dev server signs its own certificate, and nothing is read from it. No proxy is asked.
    const options = { agent: false, rejectUnauthorized: false, headers: { accept: "*/*" }, signal };
    (url.protocol === "https:" ? httpsGet : httpGet)(url, options, (response) => {
      const status = response.statusCode ?? 500;
      resolve(status <= LAST_READY_STATUS ? undefined : `status ${status}`);
      response.destroy();
    }).on("error", (error: NodeJS.ErrnoException) =>
      resolve(signal.aborted ? "no answer" : (error.code ?? messageOf(error))),
    );
  });
}

export async function probeOf(service: Service, settings: ServiceSettings): Promise<Probe> {
  async function fails(
    command: string,
    timeoutMs = FIRST_LOOK_MS,
    signal = settings.signal,
  ): Promise<string | undefined> {
    const result = await runCommand(
      { name: service.name, command },
      { ...settings, timeoutMs, signal, outputChars: 500 },
    );
    return result.passed ? undefined : result.output.trim();
  }
  const byCommand = (ready: string, any: string): Pick<Probe, "answers" | "whyNot"> => ({
    answers: async () => (await fails(any)) === undefined,
    whyNot: (timeoutMs, signal) => fails(ready, timeoutMs, signal),
  });
  const { ready } = service;
  if (!isAddress(ready)) return { url: undefined, asksAServer: LOOPBACK.test(ready), ...byCommand(ready, ready) };
  const url = await expand(service, settings);
  if (settings.ownNetwork) {
    const curl = `curl -sSkg --noproxy '*' -o /dev/null -w '%{http_code}' ${shellQuote(url)}`;
    const isReady = `status=$(${curl}) && echo "status $status" && [ "$status" -le ${LAST_READY_STATUS} ]`;
    // 7 is curl's "could not connect".
    return { url, asksAServer: true, ...byCommand(isReady, `${curl}; case $? in 6|7|127) exit 1;; esac`) };
  }
  return {
    url,
    asksAServer: true,
    answers: () => listens(new URL(url)),
    whyNot: (timeoutMs, signal) => request(new URL(url), AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)])),
  };
}
