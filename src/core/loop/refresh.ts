import { ownCommitCheck } from "../checking/check-own-commit.js";
import { differsFromSeen, withRecordedEdit } from "../jobs/steering.js";
import { unfinished } from "../jobs/stop-conditions.js";
import { baseIsUrgent, followBase } from "../landing/follow-base.js";
import { makeManualCommits } from "../landing/manual-commits.js";
import { routingEvents } from "../landing/route.js";
import type { Event } from "../model/event.js";
import { hasPendingEdits } from "../model/parts.js";
import type { Workspace } from "../model/workspace.js";
import type { RunContext } from "../run/context.js";
import { landHeldTests } from "./held-tests.js";

/** A run that a comment started works only if a reply needs that. */
export const isIdle = ({ settings, ledger }: Pick<RunContext, "settings" | "ledger">): boolean =>
  settings.startedByReply &&
  ledger.state.wake === undefined &&
  // In a matrix, the first job to start has used the reply up.
  !ledger.state.runners.some(({ id, group }) => id !== settings.runId && group === settings.runner.group);

/** Says whether the base has a new version. With a finished list, guidance waits for the next task. */
async function readSteering(run: Pick<RunContext, "ledger" | "ports" | "peers">, first: boolean): Promise<boolean> {
  const { ledger, ports, peers } = run;
  if (first && unfinished(ledger.state).length === 0) return false;
  const { versions: read, baseMoved } = await ports.project.steering(ledger.tip);
  const onDisk = read.find(({ place }) => place === "local")?.hash;
  // Each runner has a disk of its own. Only a change on it may replace the edit that another has recorded.
  const versions =
    peers.others.length > 0 && onDisk === peers.steeringOnDisk ? withRecordedEdit(ledger.state, read) : read;
  peers.steeringOnDisk = onDisk;
  if (!differsFromSeen(ledger.state, versions)) return false;
  ledger.stage({ type: "steering", versions });
  return baseMoved;
}

const isSavedAtOnce = (event: Event): boolean =>
  event.type === "pull"
    ? event.status === "closed" || event.reopened === true
    : event.type === "reply" || event.type === "ci-failed";

/** A reply is consumed in the same push as its effect. Says whether this run made such a push, and so has to answer. */
async function applyEvents({ ledger, peers }: Pick<RunContext, "ledger" | "peers">, events: Event[]): Promise<boolean> {
  let saved = false;
  if (events.some(isSavedAtOnce)) {
    await ledger.transact(({ consumed }) => {
      saved = events.some((event) =>
        event.type === "reply" ? !consumed.includes(event.reply.key) : isSavedAtOnce(event),
      );
      return saved ? events : [];
    });
    // The jobs of a matrix all find it before any has joined the list.
    peers.hadOthers ||= !saved;
  }
  if (!saved) ledger.stage(...events);
  return saved;
}

interface Refreshing {
  first: boolean;
  keepOpen: readonly string[];
  free(): Promise<Workspace | undefined>;
  sync(): Promise<void>;
}

/** Reads what others pushed and said since the last iteration. `keepOpen` are jobs that no tracker may call done. */
export async function refresh(run: RunContext, { first, keepOpen, free, sync }: Refreshing): Promise<void> {
  const { ledger, ports } = run;
  if (!first) await run.peers.look();
  // Until this run has started, the state has the last one's options.
  const resume = { ...ledger.state.resume, fixCi: run.settings.resume.fixCi };
  const replied = await applyEvents(run, await ports.forge.pendingEvents({ ...ledger.state, resume }));
  if (await ports.project.settle(ledger.tip, [...keepOpen, ...ledger.state.leases.map(({ job }) => job)]))
    await ledger.reread();
  const routes = await routingEvents(run);
  if (routes.length > 0) await ledger.save(...routes);
  const [partsBefore, hadEdits] = [JSON.stringify(ledger.state.parts), hasPendingEdits(ledger.state)];
  const check = ownCommitCheck(run, async () => (await free())?.verifier);
  const baseSteers = !first && (await readSteering(run, first));
  const refetch = baseSteers || (await baseIsUrgent(run));
  if (await followBase(run, { refetch, withBase: first && !isIdle(run), check })) await readSteering(run, first);
  const hadManualCommits = ledger.state.jobs.some((job) => job.chore && !job.commit);
  await makeManualCommits(ledger, ports, check);
  if (hadEdits && (await ports.project.settle(ledger.tip, []))) await ledger.reread();
  const testsLanded = !isIdle(run) && (await landHeldTests(run, free));
  if (hadManualCommits || testsLanded) await followBase(run, { refetch: false, withBase: false, check });
  if (replied || hadEdits || testsLanded || routes.length > 0 || JSON.stringify(ledger.state.parts) !== partsBefore)
    await sync();
  if ((first || hadEdits) && !isIdle(run) && ledger.state.red && ledger.state.red.tip !== ledger.tip)
    run.checks.recheck = true;
}
