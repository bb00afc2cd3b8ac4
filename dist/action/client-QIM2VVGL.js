import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  connect
} from "./chunk-PPGHQCZJ.js";
import "./chunk-5OH7QPSB.js";
import "./chunk-C2JGMQMZ.js";
import "./chunk-CWWOJLVN.js";
import "./chunk-QDB2C7AY.js";
import "./chunk-UAAJ7NX6.js";
export {
  connect
};
