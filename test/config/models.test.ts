import { expect, test } from "vitest";
import { models } from "../../src/config/models.js";

test.each([
  "work: a-1\r\nlast-attempt: b/c:2 # dear\r\n",
  "work=a-1,last_attempt=b/c:2",
  '{"work": "a-1", "lastAttempt": "b/c:2"}',
  "- Work: a-1\n- last attempt: 'b/c:2'",
])("%j names two models", (text) => {
  expect(models.parse(text)).toEqual({ work: "a-1", "last-attempt": "b/c:2" });
});

test.each([
  ["gpt-5", 'has "gpt-5", which is no role with a model'],
  ["reveiw: a", 'Did you mean "review"?'],
  ["work: a\nwork: b", 'names two models for "work"'],
])("%j is refused", (text, message) => {
  expect(() => models.parse(text)).toThrow(message);
});
