import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  connect
} from "./chunk-4LLADFBT.js";
import "./chunk-CHMGOB65.js";
import "./chunk-FFPH77Z2.js";
import "./chunk-CWWOJLVN.js";
import "./chunk-QDB2C7AY.js";
import "./chunk-UAAJ7NX6.js";
export {
  connect
};
