import { stripVTControlCharacters } from "node:util";

// Agents' and users' text leaves the runner only through this file.

/** Breaks a pattern that GitHub would act on, and is invisible to the reader. */
const JOINER = "\u2060";

/** Without terminal escapes, control characters, or marks that reorder the text around them. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "")
    .replace(/\p{Cs}/gu, "\ufffd");
}

export function head(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, max - 1).replace(/\p{Cs}$/u, "")}…`;
}

export function tail(text: string, max: number): string {
  return text.length <= max ? text : `…${text.slice(1 - max).replace(/^\p{Cs}/u, "")}`;
}

export function oneLine(text: string, max: number): string {
  return head(printable(text).replace(/\s+/g, " ").trim(), max);
}

/** Cannot mention anyone, close an issue, skip CI or pass for one of the runner's markers. */
function defuse(text: string): string {
  return text
    .replace(/(?<![a-z\d])@(?=[a-z\d])/gi, `@${JOINER}`)
    .replace(
      /(clos(?=e[sd]?\W)|fi(?=x(?:e[sd])?\W)|resolv(?=e[sd]?\W))(?=\w+\W{1,9}(?:(?<=#)\d|gh-\d|https?:|[\w.-]+\/[\w.-]+#\d))/gi,
      `$1${JOINER}`,
    )
    .replace(/\[(?=(?:skip|no)[ -](?:ci|actions)\]|(?:ci|actions) skip\])/gi, `[${JOINER}`)
    .replaceAll("<!--", `<${JOINER}!--`);
}

/** For a commit message, where no line may pass for a trailer or for the start of a patch. */
export function commitText(text: string): string {
  return defuse(printable(text)).replace(
    /^(?=\s*(?:ralph-[\w-]+|[\w-]+-by|skip-checks|breaking[ -]change)\s*:|---(?:\s|$)|diff -|Index: )/gim,
    JOINER,
  );
}

function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\`*_[\]|~$]/g, "\\$&")
    .replace(/[&<>]/g, (character) => ({ "&": "&amp;", "<": "&lt;" })[character] ?? "&gt;");
}

/** One line of Markdown that shows the text as it is, safe in a table cell. */
export function inline(text: string, max = 200): string {
  return escapeMarkdown(defuse(oneLine(text, max)));
}

/** A code span, safe outside tables. */
export function code(text: string, max = 200): string {
  return `\`${defuse(oneLine(text, max)).replaceAll("`", "'")}\``;
}

/** A block quote that keeps the text's lines and simple code spans, and nothing else of its Markdown. */
export function quoted(text: string, max: number): string {
  const show = (line: string): string =>
    line
      .trim()
      .split(/(`[^`<>]+`)/)
      .map((part, index) => (index % 2 === 1 ? part : escapeMarkdown(part)))
      .join("")
      .replace(/^(?:#|[-=]+$)/, "\\$&");
  const lines = defuse(head(printable(text).trim(), max)).split("\n");
  return lines.map((line) => `> ${show(line)}`.trimEnd()).join("\n");
}

/** A fence that the text cannot close. For prompts: the text is unchanged. */
export function fence(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 2);
  const mark = "`".repeat(longest + 1);
  return `${mark}text\n${text.trimEnd()}\n${mark}`;
}

/** A fence for GitHub, with the start and the end of a long text. */
export function fenced(text: string, max: number): string {
  const clean = printable(text);
  const short = clean.length <= max ? clean : `${head(clean, max / 4)}\n${tail(clean, (max * 3) / 4)}`;
  return fence(defuse(short));
}

/** One word for `sh`, whatever it holds. */
export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
