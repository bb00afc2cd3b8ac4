import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  connect
} from "./chunk-RTTIC32O.js";
import "./chunk-CM4FQ2T3.js";
import "./chunk-NGUOYXEW.js";
import "./chunk-VSSFBQZT.js";
import "./chunk-KWQFORRH.js";
import "./chunk-CWWOJLVN.js";
import "./chunk-JIBVP5R7.js";
export {
  connect
};
