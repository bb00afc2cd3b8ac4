import fc from "fast-check";
import { expect, test } from "vitest";
import { Tail } from "../../src/process/spawn.js";

test("a tail is the end of all that was added, however it was cut", () => {
  const property = fc.property(fc.array(fc.string()), fc.nat(30), (chunks, chars) => {
    const tail = new Tail(chars);
    for (const chunk of chunks) tail.add(chunk);
    expect(tail.toString()).toBe(chars === 0 ? "" : chunks.join("").slice(-chars));
  });
  fc.assert(property, { seed: 1 });
});

test("a tail never starts with half a character", () => {
  const tail = new Tail(3);
  tail.add("😀😀");
  expect(tail.toString()).toBe("😀");
});
