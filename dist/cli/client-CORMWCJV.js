import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  connect
} from "./chunk-HF4YR7RS.js";
import "./chunk-W5FPWZ3P.js";
import "./chunk-NGUOYXEW.js";
import "./chunk-OY5HVHXU.js";
import "./chunk-DCTVZGXQ.js";
import "./chunk-CWWOJLVN.js";
import "./chunk-JIBVP5R7.js";
export {
  connect
};
