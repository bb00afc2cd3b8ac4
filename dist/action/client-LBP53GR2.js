import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  connect
} from "./chunk-LY5H2Z4H.js";
import "./chunk-HCA7UALH.js";
import "./chunk-ZRJB62KJ.js";
import "./chunk-TDUDS3HP.js";
import "./chunk-CWWOJLVN.js";
import "./chunk-UAAJ7NX6.js";
export {
  connect
};
