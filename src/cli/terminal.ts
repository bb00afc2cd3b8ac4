import type { Progress } from "../core/ports.js";
import { interruptSignal } from "../process/interrupts.js";
import type { Host } from "../wiring/host.js";
import { Asker } from "./ask.js";
import { localHost } from "./context.js";
import { ProgressView } from "./progress.js";

type Work = (host: Host, ask: NonNullable<Host["ask"]>, endProgress: () => void) => Promise<void>;

/** For a command that starts agents: live progress, questions, and a Ctrl+C that saves the work. */
export async function atTerminal(json: boolean, work: Work): Promise<void> {
  const view = new ProgressView(json ? process.stderr : process.stdout);
  const signal = interruptSignal(() =>
    view.show({ type: "info", text: "Stopping. Press Ctrl+C again to quit at once." }),
  );
  const asker = new Asker(view, signal);
  function report(progress: Progress): void {
    view.show(progress);
    // An agent that timed out or crashed may have left a question open.
    if (progress.type === "verdict" && view.isIdle()) asker.withdraw();
  }
  try {
    await work(
      localHost({ signal, report }),
      (question) => asker.ask(question),
      () => view.clear(),
    );
  } finally {
    view.close();
    asker.close();
  }
}
