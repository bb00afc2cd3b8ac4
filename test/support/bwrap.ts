import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { TestContext } from "vitest";
import { IS_REAL_RUNNER } from "./hosted-runner.js";

const works = (script: string): boolean =>
  spawnSync("sh", ["-c", `PATH=$PATH:/usr/sbin:/sbin; ${script}`]).status === 0;

/** Has a git that is new enough for reftable, and git-lfs. */
export const TOOLS = fileURLToPath(new URL("../../.ci/tools/bin", import.meta.url));

const PROBES = {
  bubblewrap: "bwrap --unshare-pid --ro-bind / / --proc /proc true",
  "slirp4netns, iptables and /dev/net/tun": "command -v slirp4netns && command -v iptables && : <> /dev/net/tun",
  "git-crypt": "command -v git-crypt",
  "the git and git-lfs of .ci/install-tools": `test -x '${TOOLS}/git-lfs'`,
};

/** Skips the test on a machine that lacks this. `.ci/run` sets the variable that makes it fail instead. */
export function needs(what: keyof typeof PROBES, { skip }: Pick<TestContext, "skip">): void {
  if (works(PROBES[what])) return;
  const reason = `needs ${what}, missing or not allowed on this machine`;
  if (process.env.RALPH_REQUIRE_SANDBOX) throw new Error(`This test ${reason}.`);
  // The default reporter counts skipped tests, but does not say why.
  console.warn(`Skipped: ${reason}.`);
  skip(reason);
}

/** For the default sandbox with Copilot in it. On a runner that GitHub hosts, it is for the Action to install that. */
export function needsSandbox(context: Pick<TestContext, "skip">): void {
  if (IS_REAL_RUNNER) return;
  needs("bubblewrap", context);
  needs("slirp4netns, iptables and /dev/net/tun", context);
}
