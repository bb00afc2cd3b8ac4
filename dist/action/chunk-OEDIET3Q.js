import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  printable
} from "./chunk-C2JGMQMZ.js";
import {
  withoutHidden
} from "./chunk-LJ3L3FJE.js";

// src/tasks/trackers/issues/visible-text.ts
var visibleCharacters = (text) => printable(text).replace(/[\u{e0000}-\u{e007f}]/gu, "");
var visibleBody = (body) => withoutHidden(visibleCharacters(body)).trim();

export {
  visibleCharacters,
  visibleBody
};
