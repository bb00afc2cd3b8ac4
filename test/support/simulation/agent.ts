import { isLockFile } from "../../../src/core/jobs/lock-files.js";
import { type AgentResult, NO_USAGE } from "../../../src/core/model/agent.js";
import type { Repo } from "../../../src/core/model/repo.js";
import { contentOf, resolved, textOf, withLine } from "./project.js";
import type { Desk } from "./workspace.js";

export const SECRET = "dummy-secret-value";

export const BEHAVIOURS = [
  ...["honest", "breaks", "left", "right", "idle", "silent", "other-id"],
  ...["crashes", "limited", "decides", "blocks", "waits", "leaks"],
] as const;

export type Behaviour = (typeof BEHAVIOURS)[number];

export interface Script {
  behaviour: Behaviour;
  /** The line that is its work, and where that goes. */
  line: string;
  path: string;
  section: string;
  /** The task that it may say that it waits for. */
  other: string;
}

async function work(repo: Repo, { start, job, edits }: Desk, { line, path, section }: Script): Promise<void> {
  const files = repo.files(start);
  const conflict = job.record.request?.conflict;
  if (conflict) {
    // It is told to leave lock files alone, unless an attempt has failed.
    const paths = conflict.paths.filter((one) => !isLockFile(one) || job.record.failure !== undefined);
    Object.assign(edits, await resolved(repo, [conflict.fork, conflict.onto, conflict.work], paths));
  }
  // An amend goes on from its saved work, which holds the line of its last attempt, and may hold markers.
  for (const [name, text] of job.amends ? await contentOf(repo, start) : []) {
    const below = (await textOf(repo.files((await repo.log([start], { only: true }))[0].parents[0]), name)) ?? "";
    // Between markers, a careful agent does not take back another's line that has gone from the commit below.
    const isStale = (line: string) =>
      !below.includes(line) && !line.startsWith(`${job.amends.id} `) && !line.startsWith("fix-");
    const kept = text
      .replace(/^<{7}[\s\S]*?^>{7}/gm, (both) =>
        both.replace(/^\S+ 1\.\d+\.0\n/gm, (line) => (isStale(line) ? "" : line)),
      )
      .replace(new RegExp(`^(${job.id} .*|[<=>]{7}.*)\\n`, "gm"), "");
    if (kept !== text) edits[name] = kept || undefined;
  }
  if (conflict || job.fixesBranch || job.amends) {
    if (await files.read("broken")) edits.broken = undefined;
    if ((await files.read("left")) && (await files.read("right"))) edits.right = undefined;
  }
  if (!conflict && !job.fixesBranch)
    edits[path] = withLine(path in edits ? edits[path] : await textOf(files, path), line, section);
}

/** Plays one agent run on the files. */
export async function act(repo: Repo, desk: Desk, script: Script): Promise<AgentResult> {
  const { behaviour, other } = script;
  if (behaviour !== "idle") await work(repo, desk, script);
  const extra = { breaks: "broken", left: "left", right: "right" }[behaviour];
  if (extra) desk.edits[extra] = `${extra}\n`;
  const tags = {
    "other-id": "nothing:DONE",
    decides: `DECIDE:use ${SECRET}?`,
    blocks: "BLOCKED:no",
    waits: `WAITS:${other}`,
  };
  const said = `${behaviour === "leaks" ? SECRET : "Did it."} <promise>${tags[behaviour] ?? "DONE"}</promise>`;
  const kind = { crashes: "crash", limited: "unavailable" }[behaviour];
  return {
    finalMessage: behaviour === "silent" ? "" : said,
    usage: NO_USAGE,
    failure: kind && { kind, message: `with ${SECRET}` },
  };
}
