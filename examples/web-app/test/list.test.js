import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";

// Google Chrome, which GitHub's runners have, unless CHROMIUM names another browser.
const { CHROMIUM, PORT = 3000 } = process.env;
const which = CHROMIUM ? { executablePath: CHROMIUM } : { channel: "chrome" };

test("items are listed in the order in which they were added", async (t) => {
  const browser = await chromium.launch(which);
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 480, height: 320 } });
  await page.goto(`http://127.0.0.1:${PORT}`);
  for (const item of ["Bread", "Apples"]) {
    await page.getByLabel("Item").fill(item);
    await page.getByRole("button", { name: "Add" }).click();
  }
  assert.deepEqual(await page.getByRole("listitem").allTextContents(), ["Bread", "Apples"]);
  await page.screenshot({ path: ".agent/screenshots/list.png" });
});
