import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Tail } from "../../process/spawn.js";
import type { Secrets } from "../../text/secrets.js";

/** A cut may split a secret, and half a secret is not recognised. So this much on each side of a cut goes too. */
const MARGIN = 32 * 1024;

/** The start and the end of a stream of any length. It is redacted when read, so chunk borders do not matter. */
export class Excerpt {
  private head = "";
  private readonly tail: Tail;
  private length = 0;

  constructor(
    private readonly chars: number,
    private readonly secrets: Secrets,
  ) {
    this.tail = new Tail(chars + MARGIN);
  }

  add(text: string): void {
    const room = Math.max(this.chars + MARGIN - this.head.length, 0);
    if (room > 0) this.head += text.slice(0, room);
    this.tail.add(text.slice(room));
    this.length += text.length;
  }

  /** At most `chars` characters. */
  end(chars: number): string {
    const end = new Tail(chars);
    end.add(this.parts().at(-1) ?? "");
    return end.toString();
  }

  toString(): string {
    return this.parts().join(`\n[The middle of these ${this.length} characters is left out.]\n`);
  }

  private parts(): string[] {
    const tail = this.tail.toString();
    if (this.head.length + tail.length === this.length) return [this.secrets.redact(this.head + tail)];
    return [this.secrets.redact(this.head).slice(0, -MARGIN), this.secrets.redact(tail).slice(MARGIN)];
  }
}

export async function writeTranscript(path: string, sections: Record<string, Excerpt | string>): Promise<void> {
  const text = Object.entries(sections)
    .map(([title, content]) => [title, content.toString().trimEnd()])
    .filter(([, content]) => content)
    .map(([title, content]) => `===== ${title} =====\n${content}\n`)
    .join("\n");
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}
