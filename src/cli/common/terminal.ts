import { interruptSignal } from "../../process/interrupts.js";
import { debugVerdicts } from "../../report/terminal/debug-verdicts.js";
import type { Host } from "../../session/host.js";
import { Asker } from "./ask.js";
import { localHost } from "./context.js";
import { ProgressView } from "./progress.js";

type TerminalCommand = (host: Host, ask: NonNullable<Host["ask"]>, endProgress: () => void) => Promise<void>;

/** For a command that starts agents: live progress, questions, and a Ctrl+C that saves the work. */
export async function atTerminal(json: boolean, work: TerminalCommand): Promise<void> {
  const view = new ProgressView(json ? process.stderr : process.stdout);
  const signal = interruptSignal(() =>
    view.show({ type: "info", text: "Stopping. Press Ctrl+C again to quit at once." }),
  );
  const asker = new Asker(view, signal);
  try {
    await work(
      localHost({ signal, report: debugVerdicts((progress) => view.show(progress)) }),
      (question, gone) => asker.ask(question, gone),
      () => view.clear(),
    );
  } finally {
    view.close();
    asker.close();
  }
}
