import { expect, test } from "vitest";
import { debug, startDebugLog } from "../../src/text/debug-log.js";
import { Secrets } from "../../src/text/secrets.js";

test("a debug line is one line of text, with its time and no secret", () => {
  const lines = [];
  const secrets = new Secrets();
  startDebugLog((line) => lines.push(line), [secrets]);
  secrets.add("learnt-later");
  debug(performance.now(), () => "a learnt-\u0007later\n::error::b https://me:pw@example.com/c");
  debug(performance.now(), () => `${"x".repeat(992)}learnt-later`);
  expect(lines[0]).toMatch(
    /^debug \d{4}-\S+Z \d+ms a \[secret removed\] ::error::b https:\/\/\[secret removed\]@example.com\/c$/,
  );
  expect(lines[1]).not.toContain("learnt");
});
