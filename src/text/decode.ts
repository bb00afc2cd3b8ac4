import { isUtf8 } from "node:buffer";
import { RunnerError } from "../errors/runner-error.js";

export interface Decoded {
  /** Without the byte order mark. Line ends are as they were. */
  text: string;
  /** Edited text as bytes, with the original's encoding and byte order mark. */
  encode(text: string): Buffer;
}

const BOM = "\uFEFF";

/** Reads UTF-8 or UTF-16. Other encodings cannot be told apart, so they are refused. */
export function decode(bytes: Buffer, file: string): Decoded {
  const [first, second] = bytes;
  const even = bytes.length % 2 === 0;
  // Without a mark, the zero byte of the first character gives UTF-16 away.
  const big = even && ((first === 0xfe && second === 0xff) || first === 0);
  const little = even && ((first === 0xff && second === 0xfe) || second === 0);
  const encoding = big || little ? "utf16le" : "utf8";
  const whole = (big ? Buffer.from(bytes).swap16() : bytes).toString(encoding);

  const bad = whole.indexOf(encoding === "utf8" && !isUtf8(bytes) ? "\uFFFD" : "\0");
  if (bad >= 0) {
    const line = whole.slice(0, bad).split(/\r\n?|\n/).length;
    throw new RunnerError("invalid", `${file}:${line}: this is not UTF-8 or UTF-16 text. Save the file as UTF-8.`);
  }
  const mark = whole.startsWith(BOM) ? BOM : "";
  return {
    text: whole.slice(mark.length),
    encode(text: string): Buffer {
      const encoded = Buffer.from(mark + text, encoding);
      return big ? encoded.swap16() : encoded;
    },
  };
}

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

const STRAY_LINES: [RegExp, string][] = [
  [/^(<{7}|={7}|>{7})(\s|$)/, "this is a merge conflict marker. Finish the merge."],
  [/^```/, "this is a Markdown code fence. Remove it."],
  [/^[ \t-]*([\w"-]+:)?\u00A0/, "this line has a no-break space. Type an ordinary space in its place."],
];

/** For text that failed to parse: these lines explain that better than the parser can. */
export function refuseStrayLines(text: string, file: string): void {
  for (const [pattern, cause] of STRAY_LINES) {
    const index = text.split(/\r\n?|\n/).findIndex((line) => pattern.test(line));
    if (index >= 0) throw new RunnerError("invalid", `${file}:${index + 1}: ${cause}`);
  }
}

/** A user's value as an error shows it: on one line, and short. */
export function quote(value: string): string {
  return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}…` : value);
}
