import { withoutHidden } from "../../../text/markdown.js";
import { printable } from "../../../text/untrusted.js";

/** Without control characters, or the invisible copy of ASCII that models can read. */
export const visibleCharacters = (text: string): string => printable(text).replace(/[\u{e0000}-\u{e007f}]/gu, "");

/** An issue's body as its reader sees it on GitHub. */
export const visibleBody = (body: string): string => withoutHidden(visibleCharacters(body)).trim();
