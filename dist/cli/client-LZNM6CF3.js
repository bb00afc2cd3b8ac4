import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  connect
} from "./chunk-EYWREQDX.js";
import "./chunk-LDBZNNZ7.js";
import "./chunk-HCA7UALH.js";
import "./chunk-TDUDS3HP.js";
import "./chunk-CWWOJLVN.js";
import "./chunk-JIBVP5R7.js";
export {
  connect
};
