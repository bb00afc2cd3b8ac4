// The files that the scripted model has Copilot write into the sample project.

const TEST_IMPORTS = `import assert from "node:assert/strict";
import { test } from "node:test";`;

export const TIP = `export function withTip(cents, percent) {
  return cents + Math.round((cents * percent) / 100);
}
`;

export const TIP_TEST = `${TEST_IMPORTS}
import { withTip } from "../src/tip.js";

test("a tip is rounded to the nearest cent", () => {
  assert.equal(withTip(1999, 15), 2299);
});
`;

export const LOSSY_SHARES = "Array(people).fill(share)";
export const FAIR_SHARES = "Array.from({ length: people }, (_, index) => share + (index < cents % people ? 1 : 0))";

export const SPLIT = `export function split(cents, people) {
  const share = Math.floor(cents / people);
  return ${LOSSY_SHARES};
}
`;

export const SPLIT_TEST = `${TEST_IMPORTS}
import { split } from "../src/split.js";

test("the shares add up to the bill", () => {
  assert.equal(split(1000, 3).reduce((sum, share) => sum + share), 1000);
});
`;

export const RECEIPT = `import { dollars } from "./money.js";
import { split } from "./split.js";
import { withTip } from "./tip.js";

export function receipt(cents, percent, names) {
  return split(withTip(cents, percent), names.length).map((share, index) => names[index] + ": " + dollars(share));
}
`;

export const RECEIPT_TEST = `${TEST_IMPORTS}
import { receipt } from "../src/receipt.js";

test("a receipt has a line for each person, and the odd cent is the host's", () => {
  assert.deepEqual(receipt(1001, 10, ["host", "guest"]), ["host: $5.51", "guest: $5.50"]);
});
`;

export const SPLIT_START = "export function split(cents, people) {";
export const SPLIT_GUARD = `${SPLIT_START}
  if (people < 1) throw new RangeError("A bill needs at least one person.");`;

export const CASH = "export const roundUp = (cents) => Math.ceil(cents / 100) * 100;\n";
