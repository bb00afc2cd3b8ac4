import type { ReplyCommand } from "../../core/model/reply.js";
import { parseCommand } from "../../core/replies/parse-command.js";
import { typedFences, withoutComments } from "../../text/markdown.js";
import { nearest } from "../../text/nearest.js";

/** `/ralph plan` is handled by a workflow job of its own, on any issue. */
const PLAN = /^plan\b/i;
const QUOTE = /^\s*>/;
const TIME = /\d[:.h]\d\d\b/;
/** GitHub turns every address in an email into `***@***.***`. */
const SENDER = /\*{3}@\*{3}|<\S+@\S+>|\s(wrote|schrieb|a écrit|escribió|ha scritto|schreef|escreveu)[\s:]/i;
/** Outlook puts the original below a block of headers, with no quote marks. */
const FROM = /^\W{0,3}(From|Von|De|Da|Van|Från|Fra|Od|От|发件人|差出人)\s?[:：]/i;
const SENT =
  /^\W{0,3}(Sent|Date|Gesendet|Datum|Envoyé|Enviad[oa]( el| em)?|Inviato|Verzonden|Skickat|Sendt|Wysłano|Отправлено|发送时间|送信日時)\s?[:：]/i;
const SIGNATURE =
  /^\s*(--\s*$|—\s*$|_{5,}\s*$|-{2,}\s*(Original|Forwarded) Message|Sent (from|with|via) (my |Mail|Outlook|Yahoo|Proton|Gmail|GitHub)|Get Outlook for|Von meinem \S+ gesendet|Envoyé de mon |Enviado desde mi )/i;
const SIGN_OFF = /^\s*((best|kind|warm)( regards| wishes)?|regards|(many )?thanks|thank you|cheers|sincerely),\s*$/i;
const COMMAND = /^\s*\/ralph(?![\w/-])/i;

/** The text as a reader sees it on GitHub, where an HTML comment shows only in code. */
export function visibleText(body: string): string {
  const text = body
    .replace(/\r\n?/g, "\n")
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/[\u00a0\u202f]/g, " ");
  return withoutComments(text).trim();
}

/** How many lines a mail program's "On Monday at 9:00, someone wrote:" takes up, if one starts with this line. */
function attribution(line: string, next: string): number {
  const isOne = (text: string): boolean =>
    text.length < 300 && /[:：]\s*$/.test(text) && (TIME.test(text) || /\b20\d\d\b/.test(text)) && SENDER.test(text);
  if (isOne(line)) return 1;
  return TIME.test(line) && !isOne(next) && !QUOTE.test(next) && isOne(`${line} ${next}`) ? 2 : 0;
}

/** The leading text that the person wrote themselves, split before each line that starts with `/ralph`. */
function ownParts(body: string): string[] {
  const text = visibleText(body);
  const lines = text.split("\n");
  const parts: string[][] = [];
  const fenceEnds = new Map(typedFences(text).map(({ line, nextLine }) => [line, nextLine]));
  for (let at = 0; at < lines.length; at++) {
    const [line = "", next = ""] = lines.slice(at, at + 2);
    const started = parts.length > 0;
    if (!started && (QUOTE.test(line) || line.trim() === "")) continue;
    if (SIGNATURE.test(line) || (FROM.test(line) && (SENT.test(next) || line.includes("***@***")))) break;
    // "Thanks," may also open a reply.
    if (QUOTE.test(line) || (SIGN_OFF.test(line) && (started || !/thank/i.test(line)))) break;
    const length = attribution(line, next);
    if (length > 0) {
      // Without quote marks there is no telling where the original ends.
      if (started || !QUOTE.test(lines.slice(at + length, at + length + 4).join(""))) break;
      at += length - 1;
      continue;
    }
    if (!started || COMMAND.test(line)) parts.push([]);
    const end = fenceEnds.get(at) ?? at + 1;
    parts.at(-1)?.push(lines.slice(at, end).join("\n"));
    at = end - 1;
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
  const plain = COMMAND.test(first) ? "" : first;
  const commands = parts
    .filter((part) => COMMAND.test(part))
    .map((part) => part.replace(COMMAND, "").replace(/^[:,]/, "").trim());
  // "The label is wrong", and under it a bare `/ralph fix`.
  const [command = "", ...others] = commands;
  const takesPlain = plain !== "" && /^(answer|steer|add|fix)[:.!]?$/i.test(command);
  return takesPlain ? { plain: "", commands: [`${command} ${plain}`, ...others] } : { plain, commands };
}

/** A command in backticks, or with `/ralph` misspelt or left out, must not pass for an answer. */
function missedCommand(plain: string): ReplyCommand | undefined {
  const [, word = "", rest = ""] = /^`*\s*[/\\] ?(\w{1,10}) (.+?)`*$/.exec(plain.slice(0, 300)) ?? [];
  const meant = nearest(word, ["ralph"]) ? parseCommand(rest) : parseCommand(`${word} ${rest}`);
  if (word === "" || meant.kind === "mistake" || (!nearest(word, ["ralph"]) && !("id" in meant))) return undefined;
  return { kind: "mistake", text: `To give a command, start a line with \`/ralph ${meant.kind}\`, as plain text.` };
}

/** The commands in a comment. `among` is given on the tracking issue, where plain text may answer those questions. */
export function commandsIn(body: string, among?: string[]): ReplyCommand[] {
  const { plain, commands } = readReplyText(body);
  const parsed = commands.filter((words) => !PLAN.test(words)).map(parseCommand);
  if (plain === "" || !among?.length) return parsed;
  const answer = missedCommand(plain) ?? parseCommand(`answer ${plain}`);
  const withCommand = parsed.some(({ kind }) => kind !== "resume");
  return [answer.kind === "answer" ? { ...answer, among, withCommand } : answer, ...parsed];
}
