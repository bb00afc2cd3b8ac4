import { createHash } from "node:crypto";
import { withoutTrailers } from "../../text/trailers.js";
import type { Ledger } from "../events/ledger.js";
import { type Check, type CheckResult, type CheckRun, SETUP } from "../model/check.js";
import type { Ports } from "../model/ports.js";
import { withBuilds } from "../proof/run-tests.js";

// A pass is a fact about a tree. It is kept in the state, and nothing runs again for the same key.

const hashOf = (...parts: string[]): string => createHash("sha256").update(parts.join("\0")).digest("hex").slice(0, 12);

export interface Verdicts {
  subject: string;
  /** Those of the checks that have to run: the ones with no pass, and before them any that may build what they need. */
  due(checks: readonly Check[]): Check[];
  /** Only the runner's own clean run may be noted. */
  note(run: CheckRun): void;
}

export interface VerdictContext {
  ledger: Pick<Ledger, "state" | "stage">;
  ports: Pick<Ports, "repo" | "project">;
}

/** A check may read the commit's subject and body, so they count too, unless the question is only whether its files pass. */
export async function verdictsOn(
  { ledger, ports }: VerdictContext,
  commit: string,
  { filesOnly = false, message }: { filesOnly?: boolean; message?: string | undefined } = {},
): Promise<Verdicts> {
  const [tree, { setup }] = await Promise.all([ports.repo.treeOf(commit), ports.project.context(commit)]);
  const written = message?.trimEnd() ?? (await ports.repo.log([commit], { only: true }))[0]?.message ?? "";
  const text = hashOf(withoutTrailers(written));
  const keyOf = ({ command }: Check): string => hashOf(...setup, command);
  return {
    subject: written.split("\n", 1)[0] ?? "",
    due(checks) {
      const entries = ledger.state.passes.filter((entry) => entry.tree === tree && (filesOnly || entry.text === text));
      return withBuilds(checks, (check) => !entries.some((entry) => entry.checks.includes(keyOf(check))));
    },
    note({ setup: { passed: wasSetUp }, results }) {
      const keys = (passed: boolean): string[] => results.filter((result) => result.passed === passed).map(keyOf);
      if (wasSetUp && results.length > 0)
        ledger.stage({ type: "checked", tree, text, passed: keys(true), failed: keys(false) });
    },
  };
}

const asPassed = (check: Check): CheckResult => ({ ...check, passed: true, output: "" });

/** A result for each check: the one from `run` if it ran, and otherwise its earlier pass. */
export function withPasses(checks: readonly Check[], run?: { due: readonly Check[]; result: CheckRun }): CheckRun {
  const results = checks.map((check) => run?.result.results[run.due.indexOf(check)] ?? asPassed(check));
  return { setup: run?.result.setup ?? asPassed({ name: SETUP, command: "" }), results };
}
