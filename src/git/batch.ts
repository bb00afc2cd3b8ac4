import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Socket } from "node:net";

/** A git that stays alive and answers one request after another, which saves starting a process for each. */
export class Batch {
  private child: ChildProcessWithoutNullStreams | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly start: () => ChildProcessWithoutNullStreams) {}

  /** The output up to and with `end`. Undefined if git exits first, as it does on any error. */
  ask(input: string, end: string): Promise<Buffer | undefined> {
    const answer = this.queue.then(() => this.exchange(input, Buffer.from(end)));
    this.queue = answer.catch(() => {});
    return answer;
  }

  /** Kills the process. A later request starts a new one. */
  close(): void {
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }

  private open(): ChildProcessWithoutNullStreams {
    const child = this.start();
    const forget = (): void => {
      if (this.child === child) this.child = undefined;
    };
    child.on("exit", forget).on("error", forget).unref();
    child.stdin.on("error", () => {});
    child.stderr.resume();
    // Only a request keeps the runner alive. Git ends by itself when the runner does, since its input closes.
    for (const pipe of [child.stdin, child.stderr]) (pipe as Socket).unref();
    return child;
  }

  private exchange(input: string, end: Buffer): Promise<Buffer | undefined> {
    this.child ??= this.open();
    const [{ stdin }, stdout] = [this.child, this.child.stdout as Socket];
    return new Promise((resolve) => {
      const chunks: Buffer[] = [];
      let tail: Buffer = Buffer.alloc(0);
      const finish = (output?: Buffer): void => {
        stdout.off("data", read).off("close", fail).unref();
        resolve(output);
      };
      const fail = (): void => finish();
      const read = (chunk: Buffer): void => {
        chunks.push(chunk);
        tail = Buffer.concat([tail, chunk.subarray(-end.length)]).subarray(-end.length);
        if (tail.equals(end)) finish(Buffer.concat(chunks));
      };
      if (stdout.destroyed) return fail();
      stdout.on("data", read).on("close", fail).ref();
      stdin.write(input);
    });
  }
}
