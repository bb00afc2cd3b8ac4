import { REDACTED, type Secrets } from "./secrets.js";
import { oneLine, printable } from "./untrusted.js";

// One log for the process, so that git and the GitHub client need not be handed it. Only an entry point turns it on.

const MAX_CHARS = 1000;

let output: { write(line: string): void; filters: readonly Secrets[] } | undefined;

export function startDebugLog(write: (line: string) => void, filters: readonly Secrets[]): void {
  output = { write, filters };
}

/** Writes one line. `since` is the `performance.now()` at which the thing began. */
export function debug(since: number, describe: () => string): void {
  if (!output) return;
  const { write, filters } = output;
  const redact = (text: string): string => filters.reduce((rest, secrets) => secrets.redact(rest), text);
  // Twice, because dropping a control character can both complete a secret and change one.
  const text = redact(printable(redact(describe()))).replace(/:\/\/[^/\s]+@/g, `://${REDACTED}@`);
  write(`debug ${new Date().toISOString()} ${Math.round(performance.now() - since)}ms ${oneLine(text, MAX_CHARS)}`);
}
