import { fence } from "../../text/untrusted.js";
import type { Attempt } from "../attempt/attempt.js";
import { readClaim, readProposals } from "../attempt/final-message.js";
import { claimsDone, scratchAdvice } from "../attempt/judge.js";
import { checkAndProve, isHeld, type Tried } from "../landing/land.js";
import type { AgentRequest, TimeLimit } from "../model/agent.js";
import type { SelfCheck } from "../model/workspace.js";
import type { RunContext } from "../run/context.js";

const MAX_HAND_BACKS = 2;

const reasonFor = (failure: string): string => `You said that the task is done, but your change does not pass:

${fence(failure)}

Fix the cause, and run \`ralph check\` again. The runner's contract still holds: weaken no test, and ask if you cannot fix it.
If the failure does not come from your change, say so. Then write your whole final message again, with its tag: only the last one is read.`;

/** The runner's own check of the files and the message that the agent was about to end with. */
interface Early {
  tree: string;
  said: string;
  /** The candidate afterwards, with what the checks rewrote. */
  result: string;
  tried: Tried;
}

const saidIn = ({ claim, summary, proposals }: Pick<Attempt, "claim" | "summary" | "proposals">): string =>
  JSON.stringify([claim, summary, proposals.subject]);

/** Checks a claim of done while the agent can still mend it. That check is the verdict, if the agent ends with the same files. */
export class HandBack {
  private handedBack = 0;
  private toldOfScratch = false;
  private latest: Promise<Early | undefined> = Promise.resolve(undefined);

  constructor(
    private readonly run: RunContext,
    private readonly selfCheck: SelfCheck,
    private readonly start: Pick<Attempt, "job" | "workspace" | "tip" | "started" | "request">,
  ) {}

  /** For the agent's request. */
  get hooks(): Pick<AgentRequest, "bin" | "onStop"> {
    return { bin: this.selfCheck.bin, onStop: (message, limit) => this.onStop(message, limit) };
  }

  /** The check goes on after a hook that ran out of time, and nothing else may use the workspace meanwhile. */
  async settled(): Promise<void> {
    await this.latest;
  }

  /** What the hook found, if the attempt is still as it was then. The candidate then gets the checks' rewrites again. */
  async triedAs(attempt: Attempt): Promise<Tried | undefined> {
    const { candidate } = attempt.workspace;
    const early = await this.latest;
    if (!early || early.tree !== candidate.tree) return undefined;
    // Another message cannot mend a test, but it may be what a linter of messages objected to.
    const { verdict } = early.tried;
    if (early.said !== saidIn(attempt) && !(verdict.kind === "retry" && verdict.code === "own-test")) return undefined;
    candidate.set(attempt.tip, early.result);
    return early.tried;
  }

  private async onStop(message: string, limit: TimeLimit): Promise<string | undefined> {
    const { job, request } = this.start;
    const { proposals, rest } = readProposals(this.run.ports.secrets.redact(message));
    const said = { ...readClaim(rest, job.promise), proposals };
    if (this.handedBack >= MAX_HAND_BACKS || !claimsDone(job, said.claim)) return undefined;
    request.onActivity("Checking the claim before the agent ends");
    const { failure: found, scratch = [], diff } = await this.selfCheck.run(limit);
    const tidying = scratch.length > 0 && !this.toldOfScratch ? scratchAdvice(scratch) : undefined;
    this.toldOfScratch ||= tidying !== undefined;
    let failure = [found, tidying].filter(Boolean).join("\n\n");
    if (!failure && diff) failure = (await this.failureWithin(limit, diff, said)) ?? "";
    if (!failure) return undefined;
    this.handedBack++;
    // The second line names the failing tests, or a guard's objection.
    request.onActivity(`Handed back to the agent: ${failure.split("\n", 2).join(" ")}`);
    return reasonFor(failure);
  }

  private async failureWithin(
    limit: TimeLimit,
    diff: Buffer,
    said: Pick<Attempt, "claim" | "summary" | "proposals">,
  ): Promise<string | undefined> {
    const { run, start } = this;
    const { candidate } = start.workspace;
    const before = await this.latest;
    const checking = start.workspace.whileAgentWaits(diff, async (files): Promise<Early> => {
      const [{ tree }, text] = [candidate, saidIn(said)];
      const { verdict } = before?.tried ?? {};
      if (before?.tree === tree && (before.said === text || (verdict?.kind === "retry" && verdict.code === "own-test")))
        return before;
      const attempt = {
        ...start,
        ...said,
        change: { files, violations: [], flags: [] },
        model: undefined,
        ending: () => [],
      };
      const tried = await checkAndProve(run, attempt, start.started);
      return { tree, said: text, result: candidate.tree, tried };
    });
    // Whatever went wrong shows again when the ended attempt is checked.
    this.latest = checking.catch(() => undefined);
    const over = new AbortController();
    const timeUp = run.ports.clock.sleep(limit.timeoutMs, AbortSignal.any([limit.signal, over.signal]));
    const early = await Promise.race([this.latest, timeUp]).finally(() => over.abort());
    // The agent has been told of this failure, and stands by its files.
    if (!early || early.tree === before?.tree || isHeld(start.job, early.tried.checked)) return undefined;
    return early.tried.verdict.kind === "retry" ? early.tried.verdict.reason : undefined;
  }
}
