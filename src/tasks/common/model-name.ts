import { typedFences, withoutFences } from "../../text/markdown.js";

/** A list may also mean a class by the word, as in `model: User`. */
export const modelName = (text = ""): string | undefined =>
  /^\w[\w.:/@[\]-]{0,99}$/.test(text) && /^[a-z]|\d/.test(text) ? text : undefined;

const STATED = /^[-*+> \t]*[*_]*model[*_]*:[*_]* *`?([^\s`]+)`? *$|\(model: *`?([^\s`)]+)`?\)/im;

/** In prose: `Model: NAME` on a line of its own, or `(model: NAME)`. */
export function statedModel(prose: string): string | undefined {
  const [, alone, inLine] = (STATED.test(prose) && STATED.exec(withoutFences(prose, typedFences(prose)))) || [];
  return modelName(alone ?? inLine);
}
