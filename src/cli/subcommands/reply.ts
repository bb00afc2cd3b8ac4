import { randomUUID } from "node:crypto";
import type { Command } from "commander";
import { commitForReplies } from "../../commands/manual-commits.js";
import { addOptionFlags } from "../../config/flags.js";
import { stopCondition } from "../../core/jobs/stop-conditions.js";
import { partBranch, workBranch } from "../../core/model/parts.js";
import { leadingId } from "../../core/replies/addressee.js";
import { COMMANDS, type CommandName, parseCommand } from "../../core/replies/parse-command.js";
import { dependentsNote, respond } from "../../core/replies/respond.js";
import { RunnerError } from "../../errors/runner-error.js";
import { mirrorBranches } from "../../git/branches/branches.js";
import { checkedOutBranches } from "../../git/repository.js";
import { clock } from "../../process/clock.js";
import { forgeFor } from "../../session/forge.js";
import { learnSecrets } from "../../session/secrets.js";
import { openLedger, type Session } from "../../session/session.js";
import { printable } from "../../text/untrusted.js";
import { LOOP_FLAGS, openLoop } from "../common/context.js";
import { printJson } from "../common/output.js";

const forTerminal = (markdown: string): string =>
  printable(markdown)
    .replaceAll("\u2060", "")
    .replace("`/ralph help`", "`ralph --help`")
    .replaceAll("`/ralph ", "`ralph ")
    .replace(/\\(\W|_)/g, "$1");

async function reply(session: Session, words: string): Promise<string> {
  const { options, own, repository, name, ports } = session;
  await learnSecrets(session);
  const ledger = await openLedger(session);
  // The App sees the push, and reports by itself.
  const forge = ledger.state.resume.reporter === "app" ? undefined : await forgeFor(session);
  // Earlier comments go first. This also records the user's login, so that a later run knows what we post as its own.
  ledger.stage(...((await forge?.pendingEvents(ledger.state)) ?? []));
  const command = parseCommand(words);
  const said = { key: `cli-${randomUUID()}`, by: own.identity.name, at: clock.now(), commands: [command] };
  const { effect, message } = respond(ledger.state, said);
  if (effect === "mistake") throw new RunnerError("invalid", forTerminal(message));
  const branch = workBranch(name);
  // Moving a branch that is checked out would make its files look edited.
  const inUse = !options.push && (await checkedOutBranches(repository)).includes(branch);
  if (inUse && (command.kind === "done" || command.kind === "revert")) {
    const fix = `Run \`git switch ${session.baseName}\` there, and then this command again.`;
    throw new RunnerError(
      "environment",
      `${branch} is checked out, so \`${command.kind}\` cannot commit to it. ${fix}`,
    );
  }
  await ledger.save({ type: "reply", reply: said });
  const onlyShips = command.kind === "ship" && !ledger.state.jobs.some(({ chore }) => chore);
  if (!inUse || onlyShips) await commitForReplies(session, ledger);
  if (options.push) await mirrorBranches(repository, name, ports.store.heads, true);
  await forge?.sync(ledger.state);

  if (command.kind === "ship") {
    const { id = "", commit = "" } = leadingId(ledger.state.jobs, command.id)?.item ?? {};
    const part = ledger.state.parts.find(({ head }) => head === commit);
    if (!part)
      return `${printable(id)} will be shipped by the next run, which has to replay and check its commits first.`;
    return `The commits up to ${printable(id)} are on ${partBranch(name, part.number)}.`;
  }
  const target = command.kind === "revert" ? leadingId(ledger.state.jobs, command.id)?.item : undefined;
  const dependents = target ? ` ${forTerminal(dependentsNote(ledger.state, target.id))}`.trimEnd() : "";
  if (target?.chore)
    return `${printable(target.id)} will be reverted by a run that is under way, or by the next, once that passes the checks.${dependents}`;
  if (target?.commit)
    throw new RunnerError("environment", `${target.id} stays. ${printable(target.flags.at(-1) ?? "")}${dependents}`);
  const later = effect === "work" && command.kind !== "done" && !stopCondition(ledger.state, "continue");
  return `${forTerminal(message)}${later ? " The work goes on in a run that is under way, or in the next." : ""}`;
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
      const session = await openLoop(command);
      const message = await reply(session, [name, ...words, ...afterDashes].join(" ")).finally(session.close);
      if (json) printJson({ message });
      else process.stdout.write(`${message}\n`);
    });
  }
}
