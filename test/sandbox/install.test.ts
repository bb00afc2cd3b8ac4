import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { installBwrap } from "../../src/sandbox/bwrap/install.js";
import { scratchFolder } from "../support/stand-ins/file-server.js";

/** A machine whose programs only say how they were called. */
async function install(programs: string[], { disposable = false, exit = 0, hasProfile = false } = {}) {
  const bin = scratchFolder();
  const [log, restriction] = [join(bin, "log"), join(bin, "restriction")];
  writeFileSync(restriction, hasProfile ? "0\n" : "1\n");
  const profile = join(bin, "bwrap-userns-restrict");
  if (hasProfile) writeFileSync(profile, "");
  writeFileSync(join(bin, "sudo"), '#!/bin/sh\nshift; exec "$@"', { mode: 0o755 });
  for (const name of programs)
    writeFileSync(join(bin, name), `#!/bin/sh\necho ${name} "$@" >> ${log}; echo said; exit ${exit}`, { mode: 0o755 });
  const warnings: string[] = [];
  const packages = { bwrap: "bubblewrap", iptables: "iptables", ip6tables: "iptables" };
  const reports = { onInfo: () => {}, onWarning: (text: string) => void warnings.push(text) };
  const { signal } = new AbortController();
  await installBwrap({ packages, env: { PATH: bin }, disposable, signal, ...reports }, { restriction, profile });
  return { calls: existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : [], warnings };
}

test("what is missing is installed, and only a hosted runner's kernel is changed", async () => {
  const installs = ["apt-get update -qq", expect.stringMatching(/^apt-get install -y .*\d bubblewrap iptables$/)];
  expect((await install(["apt-get", "sysctl"])).calls).toEqual(installs);
  expect((await install(["apt-get", "sysctl"], { disposable: true })).calls).toEqual([
    ...installs,
    "sysctl -w kernel.apparmor_restrict_unprivileged_userns=0",
  ]);
});

test("on a hosted runner, the AppArmor profile that forbids a sandbox in a sandbox is unloaded, also once the setting is off", async () => {
  const programs = ["sysctl", "apparmor_parser"];
  expect((await install(programs, { disposable: true, hasProfile: true })).calls.at(-1)).toMatch(
    /^apparmor_parser -R .*bwrap-userns-restrict$/,
  );
  expect((await install(programs, { hasProfile: true })).calls).toEqual([]);
});

test("nothing is run when nothing is missing, or there is no apt-get", async () => {
  expect((await install(["apt-get", "bwrap", "iptables", "ip6tables"])).calls).toEqual([]);
  expect(await install([])).toEqual({ calls: [], warnings: [] });
});

test("a failed installation is reported with its output", async () => {
  expect((await install(["apt-get"], { exit: 100 })).warnings[1]).toMatch(/^`apt-get install .* failed\.\nsaid$/);
});
