import { type Command, parseCommand } from "../core/command.js";

const QUOTE = /^\s*>/;
/** "On Monday, someone wrote:", and the same in a few other languages. */
const ATTRIBUTION =
  /^\s*(On|Am|Le|El|Il|Op|Em)\s.*\d.*\b(wrote|schrieb|a écrit|escribió|ha scritto|schreef|escreveu)\b.{0,80}:\s*$/i;
const SIGNATURE =
  /^\s*(--\s*$|—\s*$|_{5,}\s*$|-{2,}\s*(Original|Forwarded) Message|Sent (from|with|via) (my |Mail|Outlook|Yahoo|Proton|Gmail|GitHub)|Get Outlook for|From: .*(@|\*\*\*))/i;
const SIGN_OFF = /^\s*((best|kind|warm)( regards| wishes)?|regards|thanks|thank you|cheers|sincerely),\s*$/i;
const FENCE = /^\s*(```|~~~)/;
const COMMAND = /^\s*\/ralph(?![\w/-])/i;

/** The leading text that the person wrote themselves, split before each line that starts with `/ralph`. */
function ownParts(body: string): string[] {
  const lines = body
    .replace(/\r\n?/g, "\n")
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/\u00a0/g, " ")
    .replace(/<!--[\s\S]*?(-->|$)/g, "")
    // Mail programs wrap a long attribution.
    .replace(/^(On .*\d.*)(?<!:\s*)\n(.{0,80}wrote:)\s*$/m, "$1 $2")
    .split("\n");
  const parts: string[][] = [];
  let fenced = false;
  for (const line of lines) {
    const started = parts.length > 0;
    if (!fenced) {
      const quoted = QUOTE.test(line) || ATTRIBUTION.test(line);
      if (SIGNATURE.test(line) || (started && (quoted || SIGN_OFF.test(line)))) break;
      if (quoted || (!started && line.trim() === "")) continue;
      if (!started || COMMAND.test(line)) parts.push([]);
    }
    if (FENCE.test(line)) fenced = !fenced;
    parts.at(-1)?.push(line);
  }
  return parts.map((part) => part.join("\n").trim());
}

export interface ReplyText {
  /** What came before any command. */
  plain: string;
  /** Each without its `/ralph`. */
  commands: string[];
}

export function readReplyText(body: string): ReplyText {
  const parts = ownParts(body);
  const [first = ""] = parts;
  // People talking to each other, even about a command.
  if (/^@[\w-]/.test(first)) return { plain: "", commands: [] };
  const commands = parts
    .filter((part) => COMMAND.test(part))
    .map((part) => part.replace(COMMAND, "").replace(/^[:,]/, "").trim());
  return { plain: COMMAND.test(first) ? "" : first, commands };
}

/** The commands in a comment. `among` is given on the tracking issue, where plain text may answer those questions. */
export function commandsIn(body: string, among?: string[]): Command[] {
  const { plain, commands } = readReplyText(body);
  const parsed = commands.map(parseCommand);
  const answers = plain !== "" && among?.length && parsed.every(({ kind }) => kind === "resume");
  if (!answers) return parsed;
  const answer = parseCommand(`answer ${plain}`);
  return [answer.kind === "answer" ? { ...answer, among } : answer, ...parsed];
}
