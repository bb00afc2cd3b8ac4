import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  connect
} from "./chunk-6NK65GNQ.js";
import "./chunk-63VG2HZY.js";
import "./chunk-ONJLF3VG.js";
import "./chunk-CE7LYG4U.js";
import "./chunk-32NUVCWX.js";
import "./chunk-CWWOJLVN.js";
import "./chunk-JIBVP5R7.js";
export {
  connect
};
