import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);

// src/text/untrusted.ts
import { stripVTControlCharacters } from "node:util";
var JOINER = "\u2060";
function printable(text) {
  return stripVTControlCharacters(text).replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "").replace(new RegExp("\\p{Cs}", "gu"), "\uFFFD");
}
function head(text, max) {
  return text.length <= max ? text : `${text.slice(0, max - 1).replace(new RegExp("\\p{Cs}$", "u"), "")}\u2026`;
}
function tail(text, max) {
  return text.length <= max ? text : `\u2026${text.slice(1 - max).replace(new RegExp("^\\p{Cs}", "u"), "")}`;
}
function oneLine(text, max) {
  return head(printable(text).replace(/\s+/g, " ").trim(), max);
}
function defuse(text) {
  return text.replace(/(?<![a-z\d])@(?=[a-z\d])/gi, `@${JOINER}`).replace(
    /(clos(?=e[sd]?\W)|fi(?=x(?:e[sd])?\W)|resolv(?=e[sd]?\W))(?=\w+\W{1,9}(?:(?<=#)\d|gh-\d|https?:|[\w.-]+\/[\w.-]+#\d))/gi,
    `$1${JOINER}`
  ).replace(/\[(?=(?:skip|no)[ -](?:ci|actions)\]|(?:ci|actions) skip\])/gi, `[${JOINER}`).replaceAll("<!--", `<${JOINER}!--`);
}
function commitText(text) {
  return defuse(printable(text)).replace(
    /^(?=\s*(?:ralph-[\w-]+|[\w-]+-by|skip-checks|breaking[ -]change)\s*:|---(?:\s|$)|diff -|Index: )/gim,
    JOINER
  );
}
function escapeMarkdown(text) {
  return text.replace(/[\\`*_[\]|~$]/g, "\\$&").replace(/[&<>]/g, (character) => ({ "&": "&amp;", "<": "&lt;" })[character] ?? "&gt;");
}
function inline(text, max = 200) {
  return escapeMarkdown(defuse(oneLine(text, max)));
}
function code(text, max = 200) {
  return `\`${defuse(oneLine(text, max)).replaceAll("`", "'")}\``;
}
function quoted(text, max) {
  const show = (line) => line.trim().split(/(`[^`<>]+`)/).map((part, index) => index % 2 === 1 ? part : escapeMarkdown(part)).join("").replace(/^(?:#|[-=]+$)/, "\\$&");
  const lines = defuse(head(printable(text).trim(), max)).split("\n");
  return lines.map((line) => `> ${show(line)}`.trimEnd()).join("\n");
}
function fence(text) {
  const longest = (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 2);
  const mark = "`".repeat(longest + 1);
  return `${mark}text
${text.trimEnd()}
${mark}`;
}
function fenced(text, max) {
  const clean = printable(text);
  const short = clean.length <= max ? clean : `${head(clean, max / 4)}
${tail(clean, max * 3 / 4)}`;
  return fence(defuse(short));
}
function shellQuote(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

export {
  printable,
  head,
  tail,
  oneLine,
  commitText,
  inline,
  code,
  quoted,
  fence,
  fenced,
  shellQuote
};
