import { typedFences, withoutFences } from "../../text/markdown.js";

/** The text, if it looks like a model's name. A list may also mean a class, as in `model: User`. */
export const modelName = (text = ""): string | undefined =>
  /^\w[\w.:/@[\]-]{0,99}$/.test(text) && /^[a-z]|\d/.test(text) ? text : undefined;

const ALONE = /^[-*+> \t]*[*_]*model[*_]*:[*_]* *`?([^\s`]+)`? *$/;
const IN_LINE = /\(model: *`?([^\s`)]+)`?\)/i;
const STATED = new RegExp(`${ALONE.source}|${IN_LINE.source}`, "im");

/** In prose: `Model: NAME` on a line of its own, or `(model: NAME)`. */
export function statedModel(prose: string): string | undefined {
  const [, alone, inLine] = (STATED.test(prose) && STATED.exec(withoutFences(prose, typedFences(prose)))) || [];
  return modelName(alone ?? inLine);
}

/** A tracker keeps a task's title apart from its text. */
export const modelOf = ({ title, body }: { title: string; body: string }): string | undefined =>
  statedModel(body) ?? modelName(IN_LINE.exec(title)?.[1]);
