import { EXIT_CODES } from "../core/model/outcome.js";
import { killAll } from "./spawn.js";

/** A wrapper such as npx can pass on a Ctrl+C that the terminal has already sent us. */
const ECHO_MS = 200;

/** Aborts at the first signal, so that the run can save its work. A second Ctrl+C quits at once. */
export function interruptSignal(onFirst: () => void): AbortSignal {
  const controller = new AbortController();
  let first = 0;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => {
      if (!controller.signal.aborted) {
        first = Date.now();
        controller.abort();
        onFirst();
      } else if (name === "SIGINT" && Date.now() - first > ECHO_MS) {
        killAll();
        process.exit(EXIT_CODES.interrupted);
      }
    });
  }
  return controller.signal;
}
