import { createInterface, type Interface } from "node:readline";
import { Mutex } from "async-mutex";
import { interruptSignal } from "../../process/spawn.js";
import { debugVerdicts } from "../../report/terminal/run.js";
import type { Host } from "../../session/host.js";
import { localHost } from "./context.js";
import { ProgressView } from "./progress.js";

/** Asks the person at the terminal, one question at a time. Undefined when there is nobody to answer. */
export class Asker {
  private readline: Interface | undefined;
  private ended = false;
  /** Lines that a pipe gave before their question. */
  private readonly early: string[] = [];
  private answer: ((line: string | undefined) => void) | undefined;
  private readonly mutex = new Mutex();

  constructor(
    private readonly view: ProgressView,
    private readonly signal: AbortSignal,
    private readonly input: NodeJS.ReadStream = process.stdin,
  ) {}

  /** A question is dropped once whoever asked it is `gone`, or it would take the answer to the next. */
  ask(question: string, gone?: AbortSignal): Promise<string | undefined> {
    return this.mutex.runExclusive(async () => {
      if (gone?.aborted) return undefined;
      const drop = (): void => this.give(undefined);
      gone?.addEventListener("abort", drop);
      return this.view.hold(question, () => this.nextLine()).finally(() => gone?.removeEventListener("abort", drop));
    });
  }

  close(): void {
    this.readline?.close();
  }

  private give(line: string | undefined): void {
    this.answer?.(line);
    this.answer = undefined;
  }

  private async nextLine(): Promise<string | undefined> {
    if (this.signal.aborted) return undefined;
    if (this.early.length > 0 || this.ended) return this.early.shift();
    this.readline ??= createInterface({ input: this.input, terminal: false, signal: this.signal })
      .on("line", (line) => {
        if (this.answer) this.give(line.trim());
        // A person's late "y" must not allow what they have not seen yet.
        else if (!this.input.isTTY) this.early.push(line.trim());
      })
      .on("close", () => {
        this.ended = true;
        this.give(undefined);
      });
    return new Promise((resolve) => {
      this.answer = resolve;
    });
  }
}

type TerminalCommand = (host: Host, ask: NonNullable<Host["ask"]>, endProgress: () => void) => Promise<void>;

/** For a command that starts agents: live progress, questions, and a Ctrl+C that saves the work. */
export async function atTerminal(json: boolean, work: TerminalCommand): Promise<void> {
  const view = new ProgressView(json ? process.stderr : process.stdout);
  const signal = interruptSignal(() =>
    view.show({ type: "info", text: "Stopping. Press Ctrl+C again to quit at once." }),
  );
  const asker = new Asker(view, signal);
  try {
    await work(
      localHost({ signal, report: debugVerdicts((progress) => view.show(progress)) }),
      (question, gone) => asker.ask(question, gone),
      () => view.clear(),
    );
  } finally {
    view.close();
    asker.close();
  }
}
