import { inline, printable } from "../text/untrusted.js";

/** One thing that the doctor looked at. `unknown` could not be checked from here. */
export interface Finding {
  topic: string;
  status: "ok" | "warning" | "problem" | "unknown";
  text: string;
  mend?: string | undefined;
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
  if (!isHealthy(findings)) return "Mend what is marked ✗ before the first run.";
  return findings.every(({ status }) => status === "ok")
    ? "All is ready."
    : "No check failed. See to what is marked ! or ? before the first night.";
}

export function findingsText(findings: readonly Finding[]): string {
  const lines = findings.map(({ topic, status, text, mend }) =>
    `${SIGNS[status][0]} ${topic}: ${text}${mend ? `\n→ ${mend}` : ""}`.replaceAll("\n", "\n    "),
  );
  return printable([...lines, "", conclusion(findings)].join("\n"));
}

export function findingsMarkdown(findings: readonly Finding[]): string {
  const rows = findings.map(
    ({ topic, status, text, mend }) =>
      `| ${SIGNS[status][1]} ${topic} | ${inline(text, 600)} | ${inline(mend ?? "", 600)} |`,
  );
  return ["## Ralph Runner: doctor", "", "| | Found | Mend |", "|---|---|---|", ...rows, ""].join("\n");
}
