import { withoutCode } from "../../text/markdown.js";
import { oneLine, printable } from "../../text/untrusted.js";

/** What an agent may add to its final message, besides its claim. None of it is checked yet. */
export interface Proposals {
  subject: string | undefined;
  lessons: { file: string; text: string }[];
}

const PROPOSAL = /<(subject|lesson)\b[^<>\n]{0,500}>(?:(?!<\1\b)[\s\S]){0,2000}?<\/\1>/gi;

/** Takes the proposals out, so that nothing in one can pass for a claim. */
export function readProposals(printed: string): { proposals: Proposals; rest: string } {
  const message = printable(printed);
  const proposals: Proposals = { subject: undefined, lessons: [] };
  let rest = "";
  let from = 0;
  for (const { 0: masked, 1: name = "", index } of withoutCode(message).matchAll(PROPOSAL)) {
    const tag = message.slice(index, index + masked.length);
    const opening = tag.slice(0, masked.indexOf(">") + 1);
    const text = oneLine(tag.slice(opening.length, -`</${name}>`.length), 2000);
    const file = /\bfile\s*=\s*(?:["'“]([^"'”]+)|([^\s>]+))/i.exec(opening);
    if (name.toLowerCase() === "subject") proposals.subject = text;
    else if (file && text) proposals.lessons.push({ file: (file[1] ?? file[2] ?? "").trim(), text });
    rest += message.slice(from, index);
    from = index + masked.length + Number(rest.endsWith("\n") && message[index + masked.length] === "\n");
  }
  return { proposals, rest: rest + message.slice(from) };
}

/** What the agent says of its own work. It is never proof. */
export type Claim =
  | { kind: "none" }
  | { kind: "done"; id?: string }
  | { kind: "no-change" | "blocked" | "decide" | "waits"; text: string }
  | { kind: "unknown"; text: string };

const PROMISE = /<promise>((?:(?!<promise>)[\s\S])*?)<\/promise>/gi;
const WITH_TEXT = { NO_CHANGE: "no-change", BLOCKED: "blocked", DECIDE: "decide", WAITS: "waits" } as const;

function classify(tag: string): Claim {
  const [, word = "", text = ""] = /^(NO[_ -]CHANGES?|BLOCKED|DECIDE|WAITS)\s*(?::\s*([\s\S]*))?$/i.exec(tag) ?? [];
  if (word) {
    const key = word.toUpperCase().startsWith("NO") ? "NO_CHANGE" : word.toUpperCase();
    return { kind: WITH_TEXT[key as keyof typeof WITH_TEXT], text };
  }
  if (/^(DONE|COMPLETE)$/i.test(tag)) return { kind: "done" };
  const id = /^(.+):\s*DONE$/i.exec(tag)?.[1];
  return id === undefined ? { kind: "unknown", text: tag } : { kind: "done", id: id.trim() };
}

/** Splits the agent's final message into its last tag and the rest. */
export function lastTag(printed: string): { tag: string | undefined; summary: string } {
  const message = printable(printed);
  let tag: string | undefined;
  let summary = "";
  let from = 0;
  for (const match of withoutCode(message).matchAll(PROMISE)) {
    const end = match.index + match[0].length;
    tag = message.slice(match.index + "<promise>".length, end - "</promise>".length).trim();
    summary += message.slice(from, match.index);
    from = end;
  }
  return { tag, summary: (summary + message.slice(from)).trim() };
}

export function readClaim(message: string, promise?: string): { claim: Claim; summary: string } {
  const { tag, summary } = lastTag(message);
  const claim: Claim = tag === undefined ? { kind: "none" } : classify(tag);
  if (promise === undefined) return { claim, summary };
  const fold = (text: string): string =>
    text
      .replace(/<\/?promise>/gi, "")
      .replace(/\s+/g, " ")
      .trim()
      .toLowerCase();
  const said = tag ?? withoutCode(printable(message)).trim().split("\n").at(-1) ?? "";
  if (fold(said) === fold(promise)) return { claim: { kind: "done" }, summary };
  return { claim: claim.kind === "done" || claim.kind === "no-change" ? { kind: "none" } : claim, summary };
}
