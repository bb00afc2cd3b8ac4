import { withoutCode } from "../../text/markdown.js";
import { oneLine, printable } from "../../text/untrusted.js";

/** What an agent may add to its final message, besides its claim. None of it is checked yet. */
export interface Proposals {
  subject: string | undefined;
  lessons: { file: string; text: string }[];
}

const TAG = /<(subject|lesson)\b[^<>\n]{0,500}>(?:(?!<\1\b)[\s\S]){0,2000}?<\/\1>/gi;

/** Takes the proposals out, so that nothing in one can pass for a claim. */
export function readProposals(printed: string): { proposals: Proposals; rest: string } {
  const message = printable(printed);
  const proposals: Proposals = { subject: undefined, lessons: [] };
  let rest = "";
  let from = 0;
  for (const { 0: masked, 1: name = "", index } of withoutCode(message).matchAll(TAG)) {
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
