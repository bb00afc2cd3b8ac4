import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  connect
} from "./chunk-UYJPUIZG.js";
import "./chunk-WAEKXYOQ.js";
import "./chunk-NGUOYXEW.js";
import "./chunk-ZFRNCMH7.js";
import "./chunk-X5SFEMCO.js";
import "./chunk-CWWOJLVN.js";
import "./chunk-JIBVP5R7.js";
export {
  connect
};
