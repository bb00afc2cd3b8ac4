import { RunnerError } from "../errors/runner-error.js";

export interface Decoded {
  /** Without the byte order mark. Line ends are as they were. */
  text: string;
  /** Edited text as bytes, with the original's encoding and byte order mark. */
  encode(text: string): Buffer;
}

const BOM = "\uFEFF";

/** A file is UTF-8, unless its byte order mark says otherwise. */
const ENCODINGS: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };
const encodingOf = (bytes: Buffer): string => ENCODINGS[bytes.toString("hex", 0, 2)] ?? "utf-8";

/** For a file that is only searched. A byte that is not text becomes U+FFFD. */
export const decodeLossy = (bytes: Buffer): string => new TextDecoder(encodingOf(bytes)).decode(bytes);

/** Refuses a file that could not be written back as it was. */
export function decode(bytes: Buffer, file: string): Decoded {
  const encoding = encodingOf(bytes);
  const refusal = (character: string): RunnerError => {
    const line = withLineFeeds(decodeLossy(bytes).split(character, 1).join("")).split("\n").length;
    const cause = "this is not UTF-8 or UTF-16 text, or it is UTF-16 with no byte order mark";
    return new RunnerError("invalid", `${file}:${line}: ${cause}. Save the file as UTF-8.`);
  };
  let whole: string;
  try {
    whole = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw refusal("\uFFFD");
  }
  if (whole.includes("\0")) throw refusal("\0");
  const mark = whole.startsWith(BOM) ? BOM : "";
  return {
    text: whole.slice(mark.length),
    encode(text: string): Buffer {
      const encoded = Buffer.from(mark + text, encoding === "utf-8" ? "utf8" : "utf16le");
      return encoding === "utf-16be" ? encoded.swap16() : encoded;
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
