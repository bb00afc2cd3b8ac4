import { expect, test } from "vitest";
import { decode, decodeLossy } from "../../src/text/decode.js";

const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["Latin-1", Buffer.from("a\né", "latin1"), 2],
  ["UTF-16 with no mark", utf16("a\nb"), 1],
  ["UTF-16 that is cut short", utf16("\uFEFFa\nb").subarray(0, -1), 2],
  ["UTF-16 with half a character", utf16("\uFEFFa\r\n\ud83dx"), 2],
])("%s is refused at its line", (_, bytes, line) => {
  expect(() => decode(bytes, "a.md")).toThrow(new RegExp(`^a.md:${line}: .* Save the file as UTF-8.$`));
});

test("a file that is only searched may hold bytes that are not text", () => {
  expect(decodeLossy(Buffer.from("# é\ntest:", "latin1"))).toBe("# \uFFFD\ntest:");
  expect(decodeLossy(utf16("\uFEFFtest:").swap16())).toBe("test:");
});
