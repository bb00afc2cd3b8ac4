import { warnOfUncommittedTasks } from "../../commands/uncommitted-tasks.js";
import type { Options } from "../../config/options.js";
import { preview } from "../../core/loop/preview.js";
import { learnSecrets } from "../../session/secrets.js";
import { openLedger, openSession } from "../../session/session.js";
import { oneLine, printable } from "../../text/untrusted.js";
import { localHost } from "../common/context.js";
import { printJson } from "../common/output.js";

export async function dryRun(options: Options, json: boolean): Promise<void> {
  const session = await openSession(options, localHost(), { fromOwnBranch: true, readOnly: true });
  try {
    await learnSecrets(session);
    await warnOfUncommittedTasks(session);
    const { prompt: text, promise, append, parallel } = options;
    const single = text === undefined ? undefined : { text, promise };
    const settings = {
      prompt: single,
      append,
      parallel,
      maxAttempts: options["max-attempts"],
      timeoutMs: options["iteration-timeout"],
    };
    const { jobs, prompt } = await preview(await openLedger(session), session.ports, settings);
    if (json) return printJson({ order: jobs.map(({ id }) => id), prompt: prompt ?? null });
    const max = options["max-iterations"];
    const order = jobs.map(
      ({ id, title }, index) =>
        `${index + 1}. ${id}: ${oneLine(title, 100)}${index === max ? `  (from here on, past max-iterations: ${max})` : ""}`,
    );
    const shown =
      prompt === undefined
        ? "There is nothing to do."
        : `The order, if every task lands at once:\n${order.join("\n")}\n\nThe first prompt:\n\n${prompt}`;
    process.stdout.write(`${printable(shown).trimEnd()}\n`);
  } finally {
    session.close();
  }
}
