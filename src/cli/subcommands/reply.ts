import { randomUUID } from "node:crypto";
import type { Command } from "commander";
import { commitForReplies } from "../../commands/manual-commits.js";
import { addOptionFlags } from "../../config/flags.js";
import { conflictJobs } from "../../core/events/conflict-events.js";
import { stopCondition } from "../../core/jobs/stop-conditions.js";
import { hasPendingEdits, liveParts, partBranch, workBranch } from "../../core/model/parts.js";
import { recordOf, type State } from "../../core/model/state.js";
import { knownJobs, leadingId } from "../../core/replies/addressee.js";
import { dependentsNote, isDone } from "../../core/replies/history-commands.js";
import { COMMANDS, type CommandName, parseCommand } from "../../core/replies/parse-command.js";
import { respond } from "../../core/replies/respond.js";
import { RunnerError } from "../../errors/runner-error.js";
import { mirrorBranches } from "../../git/branches/branches.js";
import { checkedOutOf } from "../../git/repository.js";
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

function shipResult(asked: State, state: State): string {
  const { job = "", only } = asked.shipping.at(-1) ?? {};
  const named = printable(only?.join(", ") ?? job);
  if (state.shipping.some((one) => one.job === job))
    return `${named} will be shipped by the next run, which has to replay and check the commits first.`;
  const commit = recordOf(state, job)?.commit ?? "";
  const part = liveParts(state).find(
    ({ number, commits }) => commits.includes(commit) && (!only || number > asked.partsMade),
  );
  if (!part) throw new RunnerError("environment", `${named} was not shipped.`);
  return `The commits ${only ? "of" : "up to"} ${named} are on ${partBranch(state.name, part.number)}.`;
}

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
  const inUse = !options.push && (await checkedOutOf(repository, [branch])).length > 0;
  if (inUse && ["done", "revert", "drop", "ship-only"].includes(command.kind)) {
    const fix = `Run \`git switch ${session.baseName}\` there, and then this command again.`;
    throw new RunnerError(
      "environment",
      `${branch} is checked out, so \`${command.kind.replace("-", " ")}\` cannot move it. ${fix}`,
    );
  }
  await ledger.save({ type: "reply", reply: said });
  const asked = ledger.state;
  const onlyShips = command.kind === "ship" && !hasPendingEdits(asked);
  if (!inUse || onlyShips) await commitForReplies(session, ledger, forge);
  if (options.push) await mirrorBranches(repository, name, ports.store.heads, true);
  await forge?.sync(ledger.state);

  if (command.kind === "ship" || command.kind === "ship-only") return shipResult(asked, ledger.state);
  if (command.kind === "revert" || command.kind === "drop") {
    const id = leadingId(knownJobs(asked), command.id)?.item.id ?? "";
    const { chore, status, flags = [] } = recordOf(ledger.state, id) ?? {};
    const dependents = ` ${forTerminal(dependentsNote(asked, id, command.kind))}`.trimEnd();
    const step =
      conflictJobs(ledger.state).length > 0
        ? "an agent has fitted the later commits to that"
        : "the checks have passed without it";
    if (chore)
      return `${printable(id)} will be taken out by a run that is under way, or by the next, once ${step}.${dependents}`;
    if (status === "landed" || (status === undefined && isDone(ledger.state, id)))
      throw new RunnerError("environment", `${id} stays. ${printable(flags.at(-1) ?? "")}${dependents}`);
  }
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
