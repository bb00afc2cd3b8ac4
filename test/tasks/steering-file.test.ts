import { expect, test } from "vitest";
import { readSteering } from "../../src/tasks/steering-file.js";

const read = (text: string, encoding: BufferEncoding = "utf8") =>
  readSteering(Buffer.from(text, encoding), "STEERING.md");

test.each(["", "# A\n\n<!-- b\nc -->\n## D\n---\n", "Title\n=====\n", "# Steering\n\n_Nothing pending._\n"])(
  "%j says nothing",
  (text) => {
    expect(read(text).text).toBe("");
  },
);

test.each([
  "# A\nUse tabs.",
  "Nothing pending.\n- But fix the build.",
  "#123 must be fixed first",
  "No pending migrations may be left.",
])("%j is guidance", (text) => {
  expect(read(text).text).toBe(text);
});

test("saving the file with other line ends, another encoding or a new comment makes no new version", () => {
  expect(read("\uFEFFUse\r\ntabs.\r\n<!-- why -->", "utf16le").hash).toBe(read("Use\ntabs.").hash);
  expect(read("Use spaces.").hash).not.toBe(read("Use tabs.").hash);
});
