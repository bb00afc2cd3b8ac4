import { expect, test } from "vitest";
import { lostPins } from "../../../src/core/jobs/lock-files.js";

type Versions = Record<string, string>;
const each = (versions: Versions, line: (name: string, version: string) => string) =>
  Object.entries(versions)
    .map(([name, version]) => line(name, version))
    .join("\n");

const FORMATS: Record<string, (versions: Versions) => string> = {
  npm: (versions) => each(versions, (name, version) => `"node_modules/${name}": {\n  "version": "${version}"\n},`),
  pnpm: (versions) => each(versions, (name, version) => `  ${name}@${version}:\n    resolution: {}`),
  yarn: (versions) => each(versions, (name, version) => `${name}@^1.0.0:\n  version "${version}"`),
  poetry: (versions) =>
    `${each(versions, (name, version) => `[[package]]\nname = "${name}"\nversion = "${version}"`)}\ncontent-hash = "${Object.values(versions).join("").repeat(5)}"`,
  go: (versions) => each(versions, (name, version) => `example.com/${name} v${version} h1:x=`),
  bundler: (versions) => each(versions, (name, version) => `    ${name} (${version})`),
};

test.for(Object.keys(FORMATS))("in %s's lock file, an upgrade that is undone is found, and only that", (name) => {
  const lock = (a: string, b: string) => FORMATS[name]({ a, b });
  const merge = { fork: lock("1.0.0", "1.0.0"), sides: [lock("1.0.0", "1.0.1"), lock("1.0.1", "1.0.0")] };
  expect(lostPins({ ...merge, made: lock("1.0.1", "1.0.1") })).toEqual([]);
  expect(lostPins({ ...merge, made: lock("1.0.0", "1.0.1") })).toEqual([expect.stringMatching(/^lacks .*a.*1\.0\.1/)]);
});

test("a package that one side only removed may not come back", () => {
  const [fork, base, work] = [{ a: "1", b: "1" }, { a: "2", b: "1" }, { a: "1" }].map(FORMATS.npm);
  expect(lostPins({ fork, sides: [base, work], made: base })).toEqual(["still has node_modules/b 1"]);
});

test("a side that changes no version, and only adds a platform, keeps it", () => {
  const lock = (version: string, platform = "") => `GEM\n    a (${version})\n\nPLATFORMS\n  ruby\n  ${platform}\n`;
  const merge = { fork: lock("1.0"), sides: [lock("1.1"), lock("1.0", "x86_64-linux")] };
  expect(lostPins({ ...merge, made: lock("1.1") })).toEqual(["lacks x86_64-linux"]);
  expect(lostPins({ ...merge, made: lock("1.1", "x86_64-linux") })).toEqual([]);
});
