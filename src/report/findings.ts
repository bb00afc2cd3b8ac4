import { messageOf } from "../errors/runner-error.js";
import { inline, printable } from "../text/untrusted.js";

/** One thing that the doctor looked at. `unknown` could not be checked from here. */
export interface Finding {
  topic: string;
  status: "ok" | "warning" | "problem" | "unknown";
  text: string;
  fix?: string | undefined;
}

export type FindingResult = Omit<Finding, "topic">;

/** Turns whatever `look` throws into a finding, so that one obstacle hides no other. A RunnerError's message names its fix. */
export async function examine(topic: string, look: () => Promise<FindingResult | FindingResult[]>): Promise<Finding[]> {
  const found = await look().catch((error: unknown): FindingResult => ({ status: "problem", text: messageOf(error) }));
  return [found].flat().map((result) => ({ topic, ...result }));
}

/** A public format, in which the fix is named `mend`. */
export function findingJson({ fix, ...finding }: Finding): Omit<Finding, "fix"> & { mend: string | undefined } {
  return { ...finding, mend: fix };
}

const SIGNS: Record<Finding["status"], [plain: string, emoji: string]> = {
  ok: ["✓", "✅"],
  warning: ["!", "⚠️"],
  problem: ["✗", "❌"],
  unknown: ["?", "❔"],
};

export const isHealthy = (findings: readonly Finding[]): boolean =>
  findings.every(({ status }) => status !== "problem");

function conclusion(findings: readonly Finding[]): string {
  if (!isHealthy(findings)) return "Fix what is marked ✗ before the first run.";
  return findings.every(({ status }) => status === "ok")
    ? "All is ready."
    : "No check failed. See to what is marked ! or ? before the first night.";
}

export function findingsText(findings: readonly Finding[]): string {
  const lines = findings.map(({ topic, status, text, fix }) =>
    `${SIGNS[status][0]} ${topic}: ${text}${fix ? `\n→ ${fix}` : ""}`.replaceAll("\n", "\n    "),
  );
  return printable([...lines, "", conclusion(findings)].join("\n"));
}

export function findingsMarkdown(findings: readonly Finding[]): string {
  const rows = findings.map(
    ({ topic, status, text, fix }) =>
      `| ${SIGNS[status][1]} ${topic} | ${inline(text, 600)} | ${inline(fix ?? "", 600)} |`,
  );
  return ["## Ralph Runner: doctor", "", "| | Found | Fix |", "|---|---|---|", ...rows, ""].join("\n");
}
