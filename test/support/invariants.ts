// What must hold of a real repository at every moment, whatever happened to the runs that wrote it.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseState } from "../../src/core/model/migrations/parse-state.js";
import type { State } from "../../src/core/model/state.js";
import { type Finished, start } from "./processes.js";

const [BASE, WORK, STATE] = ["main", "ralph/main", "ralph-state/main"];
const LIST = ".agent/tasks.json";

export interface Promises {
  /** Where the loop `main` keeps its branches. The work of a job is the file `ID.txt`. */
  gitDir: string;
  /** A remote holds only what was pushed, so there even an object that no branch reaches counts. */
  isRemote: boolean;
  /** A shell command that has to pass in a fresh clone of each task commit. */
  check: string;
  secrets: string[];
  /** The replies that the runner has taken, as `steer TEXT`, `add TEXT` and so on. Each text is unique. */
  replies: string[];
  /** Replies that it may not have read yet. */
  unread?: string[];
}

function shell({ gitDir }: Promises, script: string, cwd = gitDir): Promise<Finished> {
  const env = { PATH: process.env.PATH ?? "", GIT_DIR: gitDir, GIT_CONFIG_NOSYSTEM: "1" };
  return start("sh", ["-c", script], { cwd, env });
}

async function read(promises: Promises, script: string): Promise<string> {
  const { code, stdout, stderr } = await shell(promises, script);
  if (code !== 0) throw new Error(`${script}: ${stderr}`);
  return stdout;
}

async function marks(promises: Promises, commit: string): Promise<string[]> {
  const tasks: { id: string; passes: boolean }[] = JSON.parse(await read(promises, `git show ${commit}:${LIST}`));
  return tasks.filter(({ passes }) => passes).map(({ id }) => id);
}

async function passes(promises: Promises, commit: string): Promise<boolean> {
  const files = mkdtempSync(join(tmpdir(), "ralph-commit-"));
  const { code } = await shell(
    promises,
    `unset GIT_DIR; git clone -qn "${promises.gitDir}" . && git checkout -q ${commit} && { ${promises.check}\n}`,
    files,
  );
  rmSync(files, { recursive: true });
  return code === 0;
}

async function commitBreaches(promises: Promises): Promise<string[]> {
  const log = await read(
    promises,
    `git log --reverse --first-parent --name-only --format=%x00%H%x01%B%x01 ${BASE}..${WORK}`,
  );
  const listed: { id: string }[] = JSON.parse(await read(promises, `git show ${WORK}:${LIST}`));
  const found: string[] = [];
  const landed = new Set<string>();
  for (const entry of log.split("\0").slice(1)) {
    const [commit = "", message = "", names = ""] = entry.split("\x01");
    const [id, reverted] = ["Task", "Revert"].map((key) => new RegExp(`^Ralph-${key}: (.+)$`, "m").exec(message)?.[1]);
    // A merge has the marks of both sides.
    const parents = (await read(promises, `git rev-parse ${commit}^@`)).trim().split("\n");
    const before = (await Promise.all(parents.map((parent) => marks(promises, parent)))).flat();
    const after = await marks(promises, commit);
    const ticked = after.filter((one) => !before.includes(one)).join();
    const own = listed.find((task) => task.id === id)?.id ?? "";
    if (ticked !== own) found.push(`${commit} marks [${ticked}] done, and is the commit of [${own}].`);
    if (before.some((one) => one !== reverted && !after.includes(one))) found.push(`${commit} loses a done mark.`);
    if (reverted) landed.delete(reverted);
    if (id === undefined) continue;
    if (landed.has(id)) found.push(`${id} lands twice.`);
    landed.add(id);
    if (/^Marked done by /m.test(message)) continue;
    if (!id.startsWith("conflict-") && !names.split("\n").includes(`${id}.txt`))
      found.push(`${commit} does not hold the work of ${id}.`);
    if (!(await passes(promises, commit))) found.push(`${commit} of ${id} fails its checks.`);
  }
  return found;
}

function replyBreaches({ replies, unread = [] }: Promises, state: State | undefined, merged: string): string[] {
  const effects = [
    ...(state?.steering ?? []).map((text) => `steer ${text}`),
    ...(state?.jobs ?? []).flatMap(({ request, title }) => (request ? [`${request.kind} ${title}`] : [])),
  ];
  const found: string[] = [];
  for (const reply of [...replies, ...unread].filter((words) => /^(steer|add|fix) /.test(words))) {
    // The state forgets a job once it is merged.
    const isMerged = merged.toLowerCase().includes(`: ${reply.replace(/^\w+ /, "").toLowerCase()}\n`);
    const times = effects.filter((effect) => effect === reply).length || Number(isMerged);
    if (times > 1 || (times === 0 && replies.includes(reply))) found.push(`"${reply}" is applied ${times} times.`);
  }
  const consumed = state?.consumed.length ?? 0;
  if (consumed < replies.length || consumed > replies.length + unread.length)
    found.push(`${consumed} replies are consumed, and ${replies.length} were taken.`);
  return found;
}

async function secretBreaches(promises: Promises): Promise<string[]> {
  const objects = await read(
    promises,
    promises.isRemote
      ? "git cat-file --batch --batch-all-objects"
      : "git rev-list --objects --no-object-names --all | git cat-file --batch",
  );
  return promises.secrets.filter((secret) => objects.includes(secret)).map((secret) => `An object holds ${secret}.`);
}

/** Each broken promise, as a sentence. */
export async function breaches(promises: Promises): Promise<string[]> {
  const branches = (await read(promises, "git for-each-ref --format='%(refname:short)' refs/heads")).split("\n");
  const found = [
    ...(branches.includes(WORK) ? await commitBreaches(promises) : []),
    ...(await secretBreaches(promises)),
  ];
  try {
    const json = branches.includes(STATE) ? await read(promises, `git show ${STATE}:state.json`) : undefined;
    return [
      ...found,
      ...replyBreaches(
        promises,
        json === undefined ? undefined : parseState(json, BASE),
        await read(promises, `git log --format=%B ${BASE}`),
      ),
    ];
  } catch (error) {
    return [...found, `The state does not open: ${error}`];
  }
}

/** The ids that are marked done on the work branch. */
export const doneTasks = (promises: Promises): Promise<string[]> => marks(promises, WORK);
