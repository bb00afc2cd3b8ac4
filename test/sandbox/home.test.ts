import { mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { prepareHome } from "../../src/sandbox/bwrap/bwrap.js";
import { scratchFolder } from "../support/stand-ins/file-server.js";

test("rustup finds the machine's toolchains in a home that it can install more into", () => {
  const [home, rustup] = [scratchFolder(), scratchFolder()];
  mkdirSync(join(rustup, "toolchains/stable"), { recursive: true });
  writeFileSync(join(rustup, "settings.toml"), 'default_toolchain = "stable"\n');
  mkdirSync(join(home, ".rustup/toolchains/1.80"), { recursive: true });
  for (const _ of [1, 2]) prepareHome(home, { home, rustup });
  expect(readdirSync(join(home, ".rustup/toolchains"))).toEqual(["1.80", "stable"]);
  expect(readlinkSync(join(home, ".rustup/toolchains/stable"))).toBe(join(rustup, "toolchains/stable"));
  expect(readFileSync(join(home, ".rustup/settings.toml"), "utf8")).toContain("stable");
});

test("a link that an agent left in its home leads no write outside", () => {
  const [home, outside] = [scratchFolder(), scratchFolder()];
  symlinkSync(outside, join(home, ".config"));
  prepareHome(home, { home, rustup: join(outside, "none") });
  expect(readdirSync(outside)).toEqual([]);
  expect(readFileSync(join(home, ".config/pnpm/rc"), "utf8")).toContain(home);
});
