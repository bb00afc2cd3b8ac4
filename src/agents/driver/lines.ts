/** Cuts a stream into lines at `\n` alone, since JSON may hold U+2028 as it is. Overlong lines are dropped. */
export class Lines {
  private pending: string | undefined = "";

  constructor(
    private readonly longest: number,
    private readonly onLine: (line: string) => void,
  ) {}

  add(text: string): void {
    const [first = "", ...others] = text.split("\n");
    this.extend(first);
    for (const part of others) {
      this.flush();
      this.extend(part);
    }
  }

  /** Like `add`, but the lines that `text` completes are not wanted. */
  skip(text: string): void {
    const start = text.lastIndexOf("\n") + 1;
    if (start > 0) this.pending = "";
    this.extend(text.slice(start));
  }

  flush(): void {
    const line = this.pending;
    this.pending = "";
    if (line) this.onLine(line);
  }

  private extend(part: string): void {
    if (this.pending === undefined) return;
    this.pending = this.pending.length + part.length > this.longest ? undefined : this.pending + part;
  }
}

/** Undefined for text that is not JSON. */
