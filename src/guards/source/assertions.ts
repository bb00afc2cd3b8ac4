import { type Code, lineStart, outerOffsets, type Span, tokens } from "./code.js";

export const ASSERTION =
  /\b(?:assert\w*|expect|require(?=\.)|verify\w*|check\w*|should\w*|raises)\b|\bt\.(?!test|skip|log|pass|run|parallel|helper)\w+/gi;
const CONTROL = /\b(?:if|else|elif|for|while|switch|match|try|catch|except|finally|return|break|continue|goto|with)\b/;

/** A line of a test that asserts something, or that decides whether an assertion runs. */
export interface DecidingLine {
  /** Its depth and its tokens. */
  key: string;
  /** It cannot keep a later line from running: an assertion, or the head of a block of its own. */
  isHarmless: boolean;
}

/** The end of the line, past any brackets and chained calls. The head of a block ends at its brace. */
function endOfLine(code: Code, span: Span, isHead: boolean): number {
  for (const at of outerOffsets(code, span)) {
    if (isHead && /^\{\s*\n/.test(code.shape.slice(at, at + 80))) return at + 1;
    if (code.shape[at] === "\n" && !/^\s*[.&|+?]/.test(code.shape.slice(at, at + 80))) return at;
  }
  return span.end;
}

export function decidingLines(code: Code, { start, end }: Span): DecidingLine[] {
  const lines: DecidingLine[] = [];
  const indentAt = (at: number): number => code.shape.slice(lineStart(code, at), at + 1).search(/\S/);
  let [depth, done] = [0, start];
  for (const match of code.shape
    .slice(start, end)
    .matchAll(new RegExp(`[()[\\]{}]|(${CONTROL.source})|${ASSERTION.source}`, "gi"))) {
    const [word, control] = match;
    const at = start + match.index;
    if (/^[([{]/.test(word)) depth++;
    else if (/^[)\]}]/.test(word)) depth--;
    else if (at >= done) {
      done = endOfLine(code, { start: at, end }, control !== undefined);
      const written = tokens(code, { start: Math.max(start, lineStart(code, at)), end: done }).join(" ");
      // A borrow changes no value.
      const text = code.language.name === "rust" ? written.replace(/(?<=[(,=] )& (?=\w)/g, "") : written;
      const indent = code.language.name === "python" ? indentAt(at) - indentAt(start) : 0;
      const isHarmless = control ? /^(?:if|for) .*[{:]$/s.test(text) : !/\b(?:return|try)\b/.test(text);
      lines.push({ key: `${depth} ${indent} ${text}`, isHarmless });
    }
  }
  return lines;
}
