import assert from "node:assert/strict";
import { test } from "node:test";
import { dollars } from "../src/money.js";

test("cents are shown as dollars", () => {
  assert.equal(dollars(1205), "$12.05");
});
