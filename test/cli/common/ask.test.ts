import { PassThrough } from "node:stream";
import { setImmediate as settled } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { ProgressView } from "../../../src/cli/common/progress.js";
import { Asker } from "../../../src/cli/common/terminal.js";

function terminal(isTTY) {
  const [input, output] = [Object.assign(new PassThrough(), { isTTY }), new PassThrough()];
  return { input, output, asker: new Asker(new ProgressView(output), new AbortController().signal, input) };
}

test("a question that is cut off takes no later line, and a late answer to it allows nothing else", async () => {
  const { input, output, asker } = terminal(true);
  const gone = new AbortController();
  const cutOff = [asker.ask("First?", gone.signal), asker.ask("Second?", gone.signal)];
  await settled();
  gone.abort();
  expect(await Promise.all(cutOff)).toEqual([undefined, undefined]);
  input.write("y\n");
  await settled();
  const next = asker.ask("Third?");
  await settled();
  input.write("n\n");
  expect(await next).toBe("n");
  expect(String(output.read())).toBe("First? Third? ");
});

test("piped answers are taken in order, until they run out", async () => {
  const { input, asker } = terminal(false);
  input.end("one\ntwo");
  expect(await Promise.all(["1?", "2?", "3?"].map((text) => asker.ask(text)))).toEqual(["one", "two", undefined]);
});

test("a warning that comes while a question is open leaves the question on the last line", async () => {
  const output = Object.assign(new PassThrough(), { isTTY: true });
  // Both streams are one screen.
  const stderr = vi.spyOn(process.stderr, "write").mockImplementation((text) => output.write(text));
  onTestFinished(() => stderr.mockRestore());
  const view = new ProgressView(output);
  await view.hold("It wants to run ls.\nAllow it?", async () => view.show({ type: "warning", text: "Slow." }));
  expect(String(output.read())).toMatch(/warning: Slow\.\nAllow it\? $/);
  view.close();
});
