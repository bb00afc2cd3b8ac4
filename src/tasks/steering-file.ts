import { createHash } from "node:crypto";
import { decode, withLineFeeds } from "../text/decode.js";

export const STEERING_FILE = ".agent/STEERING.md";

/** The file that PageAI's ralph-loop installs, which is about its own sandbox. A hash of its letters and digits. */
const STOCK = "5e334920c32ad195";
/** What people leave in the file when they have nothing to say. */
const NOTHING_PENDING =
  /^\W*_?(nothing pending|no (critical|pending)( critical| steering)? (work|steering|items))\b.{0,140}$/i;

const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 16);

/** The guidance in a version of the file: nothing when it has only headings and comments, or is stock text. */
export function readSteering(content: Buffer | undefined, path: string): { hash: string; text: string } {
  const whole = content ? withLineFeeds(decode(content, path).text) : "";
  const visible = whole.replace(/<!--[\s\S]*?(-->|$)/g, "").trim();
  const said = visible.replace(/^.+\n=+[ \t]*$|^ {0,3}#{1,6}([ \t].*)?$|^[-*_ \t]*$/gm, "").trim();
  const isStock = digest(whole.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "")) === STOCK;
  const text = said === "" || isStock || NOTHING_PENDING.test(said) ? "" : visible;
  return { hash: digest(text.replace(/\s+/g, " ")), text };
}
