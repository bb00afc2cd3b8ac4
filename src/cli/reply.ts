import { randomUUID } from "node:crypto";
import type { Command } from "commander";
import { addOptionFlags } from "../config/flags.js";
import { doChores } from "../core/chores.js";
import { COMMANDS, type CommandName, parseCommand } from "../core/command.js";
import { Ledger } from "../core/ledger.js";
import { Fault } from "../core/outcome.js";
import { respond } from "../core/respond.js";
import { recordOf } from "../core/state.js";
import { printable } from "../core/untrusted.js";
import { mirrorBranches } from "../git/branches.js";
import { learnSecrets } from "../wiring/agent.js";
import { forgeFor } from "../wiring/forge.js";
import { clock, openSession, type Session } from "../wiring/session.js";
import { LOOP_FLAGS, localHost, optionsOf } from "./context.js";
import { printJson } from "./output.js";

const forTerminal = (markdown: string): string =>
  printable(markdown)
    .replaceAll("`/ralph ", "`ralph ")
    .replace(/\\(\W|_)/g, "$1");

async function reply(session: Session, words: string): Promise<string> {
  const { options, host, own, repository, name, store } = session;
  await learnSecrets(session);
  const ports = { ...session, ...host, clock };
  const ledger = await Ledger.open(ports, options["retry-wait"]);
  const said = { key: `cli-${randomUUID()}`, by: own.identity.name, at: clock.now(), commands: [parseCommand(words)] };
  const { effect, message, state } = respond(ledger.state, said);
  if (effect === "mistake") throw new Fault("invalid", forTerminal(message));
  await ledger.save({ type: "reply", reply: said });
  await doChores(ledger, ports);
  if (options.push) await mirrorBranches(repository, name, store.heads, true);
  await (await forgeFor(session))?.sync(ledger.state);
  const stuck = state.jobs.find(({ id, chore }) => chore?.kind === "revert" && recordOf(ledger.state, id)?.commit);
  if (stuck) throw new Fault("environment", forTerminal(recordOf(ledger.state, stuck.id)?.flags.at(-1) ?? ""));
  return `${forTerminal(message)}${effect === "work" ? " It takes effect in a run that is under way, or in the next." : ""}`;
}

/** Every `/ralph` command but `status` and `help`, which the CLI has of its own. */
export function addReplies(program: Command, afterDashes: string[]): void {
  for (const name of Object.keys(COMMANDS) as CommandName[]) {
    if (name === "status" || name === "help") continue;
    const [usage, description] = COMMANDS[name];
    const command = program.command(name).description(description).usage(`[options] ${usage}`).argument("[words...]");
    command.option("--json", "Print the result as JSON.");
    addOptionFlags(command, LOOP_FLAGS);
    command.action(async (words: string[], { json }: { json?: boolean }) => {
      const followPush = command.getOptionValue("push") === undefined;
      const session = await openSession(optionsOf(command), localHost(), { resuming: true, followPush });
      const message = await reply(session, [name, ...words, ...afterDashes].join(" ")).finally(session.close);
      if (json) printJson({ message });
      else process.stdout.write(`${message}\n`);
    });
  }
}
