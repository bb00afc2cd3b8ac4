import { createInterface, type Interface } from "node:readline";
import { Turns } from "../core/turns.js";
import type { ProgressView } from "./progress.js";

/** Asks the person at the terminal, one question at a time. Undefined when there is nobody to answer. */
export class Asker {
  private reader: { lines: AsyncIterator<string>; readline: Interface } | undefined;
  private readonly turns = new Turns();

  constructor(
    private readonly view: ProgressView,
    private readonly signal: AbortSignal,
  ) {}

  ask(question: string): Promise<string | undefined> {
    return this.turns.take(() => this.view.hold(question, () => this.nextLine()));
  }

  close(): void {
    this.reader?.readline.close();
  }

  private async nextLine(): Promise<string | undefined> {
    if (this.signal.aborted) return undefined;
    if (!this.reader) {
      const readline = createInterface({ input: process.stdin, terminal: false, signal: this.signal });
      this.reader = { readline, lines: readline[Symbol.asyncIterator]() };
    }
    const { done, value } = await this.reader.lines.next();
    return done ? undefined : value.trim();
  }
}
