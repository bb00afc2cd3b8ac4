export const REDACTED = "[secret removed]";

/** Shorter values, such as `true`, would match honest text everywhere. */
const MIN_SECRET_CHARS = 8;

/** The one secret scan: everything that leaves the runner passes through it. */
export class Secrets {
  private spellings: string[] = [];

  constructor(values: Iterable<string> = []) {
    for (const value of values) this.add(value);
  }

  add(value: string): void {
    const secret = value.trim();
    if (secret.length < MIN_SECRET_CHARS) return;
    // Longest first, so that a secret that holds another is removed whole.
    this.spellings = [...new Set([...this.spellings, ...spellingsOf(secret)])].sort((a, b) => b.length - a.length);
  }

  has(value: string): boolean {
    return this.spellings.includes(value.trim());
  }

  foundIn(content: string | Buffer): boolean {
    return this.spellings.some((spelling) => content.includes(spelling));
  }

  redact(text: string): string {
    return this.spellings.reduce((result, spelling) => result.replaceAll(spelling, REDACTED), text);
  }

  /** Redacts each text inside plain data. */
  redactData<T>(data: T): T {
    const json = this.spellings.length === 0 ? "" : JSON.stringify(data);
    if (!this.foundIn(json)) return data;
    return JSON.parse(json, (_, value: unknown) => (typeof value === "string" ? this.redact(value) : value));
  }

  /** Like `redact`, but every other byte stays as it is, in any encoding. */
  redactBytes(content: Buffer): Buffer {
    const asBytes = (text: string): string => Buffer.from(text).toString("latin1");
    const clean = this.spellings.reduce(
      (result, spelling) => result.replaceAll(asBytes(spelling), REDACTED),
      content.toString("latin1"),
    );
    return Buffer.from(clean, "latin1");
  }
}

function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  // Inside a longer base64 text a secret can start at three offsets; only whole groups of three bytes are certain.
  const base64 = [0, 1, 2]
    .map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString("base64"))
    .filter((spelling) => spelling.length >= 12);
  const utf16 = [...secret].join("\0");
  return [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString()), utf16, ...base64];
}
