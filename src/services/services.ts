import { existsSync } from "node:fs";
import { commandSpec, OutputTail } from "../checks/run-checks.js";
import { AddressTaken, type CheckResult, SETUP, type Service, type Services } from "../core/model/check.js";
import { messageOf } from "../errors/runner-error.js";
import { clock } from "../process/clock.js";
import { runProcess } from "../process/spawn.js";
import { type Probe, probeOf, type ServiceSettings } from "./probe.js";

const POLL_MS = 100;
/** When `ready` says nothing, how long a service has to last. One whose port is taken ends sooner. */
const SETTLE_MS = 2000;
const FOREGROUND = "A service has to stay in the foreground: whatever it leaves behind is ended.";

/** One service's process. */
class Running {
  private readonly log: OutputTail;
  private readonly stopping = new AbortController();
  private readonly exited = new AbortController();
  private readonly done: Promise<void>;
  /** How it ended, if it did so by itself. */
  ending: string | undefined;

  constructor(
    readonly service: Service,
    private readonly settings: ServiceSettings,
  ) {
    this.log = new OutputTail(settings);
    const add = (text: string): void => this.log.add(text);
    const signal = AbortSignal.any([settings.signal, this.stopping.signal]);
    // Some watchers end when their input does.
    const options = { timeoutMs: Number.POSITIVE_INFINITY, keepInput: true, signal, onStdout: add, onStderr: add };
    this.done = runProcess(commandSpec(service.run, settings), options)
      .then(({ ended, code, signal }) => {
        if (ended !== "exit") return;
        this.ending = signal ? `It was killed by ${signal}.` : `It ended with exit code ${code}.`;
        if (code === 0) this.ending += ` ${FOREGROUND}`;
      })
      .catch((error: unknown) => {
        this.ending = `It could not be started: ${messageOf(error)}`;
      })
      .finally(() => this.exited.abort());
  }

  /** Says what is wrong, unless it gets ready in time. */
  async whyNotReady(probe: Probe, settle: boolean): Promise<string | undefined> {
    const { timeoutMs, ready } = this.service;
    const signal = AbortSignal.any([this.settings.signal, this.exited.signal]);
    const deadline = clock.now() + timeoutMs;
    if (settle) await clock.sleep(Math.min(SETTLE_MS, timeoutMs / 2), signal);
    let why = "no answer";
    while (!signal.aborted && clock.now() < deadline) {
      const now = await probe.whyNot(Math.max(deadline - clock.now(), 10 * POLL_MS), signal);
      if (now === undefined && !signal.aborted) return undefined;
      why = now ?? why;
      await clock.sleep(POLL_MS, signal);
    }
    if (signal.aborted) return this.ending ?? "It was stopped.";
    return `It was not ready within its timeout of ${timeoutMs / 1000} s. \`${probe.url ?? ready}\` gave: ${why}`;
  }

  /** The cause comes last, since long output is cut from the start. */
  failure(cause: string): CheckResult {
    const { name, run } = this.service;
    const output = this.settings.secrets.redact(`$ ${run}\n${this.log.text()}\n[service "${name}"] ${cause}`);
    return { name: SETUP, service: name, command: run, passed: false, output };
  }

  stop(): Promise<void> {
    this.stopping.abort();
    return this.done;
  }
}

/** One worker's services. They run only for as long as one set of files has the path, so none outlives its code. */
export function workerServices(list: readonly Service[]): (settings: ServiceSettings) => Services {
  const [startedBefore, warned] = [new Set<string>(), new Set<string>()];

  /** Says whether `ready` passes with nothing running. Throws if another server is the reason. */
  async function passesAlready(
    { name, ready, timeoutMs }: Service,
    probe: Probe,
    settings: ServiceSettings,
  ): Promise<boolean> {
    const { signal, onWarning } = settings;
    // Our own previous instance, for example in a container, may take a while to release its port.
    const deadline = clock.now() + (startedBefore.has(name) ? timeoutMs : 0);
    while (!signal.aborted && (await probe.answers())) {
      if (!probe.asksAServer) {
        if (!warned.has(name))
          onWarning(
            `"ready" of the service "${name}" passes before it starts, so it cannot tell that service from another. Give a URL.`,
          );
        warned.add(name);
        return true;
      }
      if (clock.now() >= deadline)
        throw new AddressTaken(
          `Something else already answers where the service "${name}" is to run: ${probe.url ?? ready}. ` +
            "Stop that, or give the service another port. Several workers each need their own: $((3000 + RALPH_WORKER)).",
        );
      await clock.sleep(POLL_MS, signal);
    }
    return false;
  }

  return (settings) => ({
    any: list.length > 0,
    async during(use) {
      const running: Running[] = [];
      const up: { name: string; run: string; url: string | undefined }[] = [];
      async function start(): Promise<CheckResult | undefined> {
        if (!existsSync(settings.cwd)) return undefined;
        // Probe all services before starting any, since one may answer at another's address.
        const looked: { service: Service; probe: Probe; settle: boolean }[] = [];
        for (const service of list) {
          const probe = await probeOf(service, settings);
          looked.push({ service, probe, settle: await passesAlready(service, probe, settings) });
        }
        for (const { service, probe, settle } of looked) {
          const { name, run } = service;
          settings.onActivity(`Starting the service ${name}: ${run}`);
          startedBefore.add(name);
          const started = new Running(service, settings);
          running.push(started);
          const cause = await started.whyNotReady(probe, settle);
          if (cause !== undefined) return started.failure(cause);
          up.push({ name, run, url: probe.url });
        }
        return undefined;
      }
      try {
        const failed = await start();
        const result = await use({ up, failed });
        const died = running.find(({ ending }) => ending !== undefined);
        return { result, failed: failed ?? died?.failure(`It did not last. ${died.ending}`) };
      } finally {
        for (const one of running.toReversed()) await one.stop();
      }
    },
  });
}
