// A throwaway repository, and how long each tool takes over it.
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { start } from "../test/support/processes.js";
import { DIST, ROOT } from "../test/support/world.js";

export interface BenchTask {
  id: string;
  seconds: number;
  dependencies: string[];
  /** For ralphy, which has groups in place of dependencies. */
  group: number;
}

export interface Timed {
  seconds: number;
  /** What the agents and checks wrote to `$LOG`. */
  log: string[];
}

export const independent = (count: number, seconds: number): BenchTask[] =>
  Array.from({ length: count }, (_, index) => ({ id: `T${10_000 + index}`, seconds, dependencies: [], group: 1 }));

export const median = (values: readonly number[]): number => {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
};

async function timeIn(
  files: Record<string, string>,
  command: string[],
  count: (git: Git) => Promise<number>,
  expected: number,
): Promise<Timed> {
  const home = mkdtempSync(join(tmpdir(), "ralph-bench-"));
  const cwd = join(home, "project");
  const env = {
    HOME: home,
    PATH: `${home}/bin:${dirname(process.execPath)}:/usr/bin:/bin`,
    LOG: join(home, "log"),
    DO_NOT_TRACK: "1",
  };
  const git: Git = async (...args) => (await start("git", args, { cwd, env })).stdout;
  try {
    for (const [path, text] of Object.entries({
      ".gitconfig": "[user]\nname = bench\nemail = bench@example.com\n",
      ...files,
    })) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), text);
      chmodSync(join(home, path), path.startsWith("bin/") ? 0o755 : 0o644);
    }
    for (const args of ["init -b main", "add -A", "commit -m start"]) await git(...args.split(" "));
    const from = performance.now();
    const { stdout, stderr } = await start(process.execPath, command, { cwd, env });
    const seconds = (performance.now() - from) / 1000;
    const done = await count(git);
    if (done !== expected)
      throw new Error(`${done} of ${expected} tasks were done.\n${stdout.slice(-2000)}${stderr.slice(-2000)}`);
    return { seconds, log: existsSync(env.LOG) ? readFileSync(env.LOG, "utf8").trim().split("\n") : [] };
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

type Git = (...args: string[]) => Promise<string>;

const workFiles = (branch: string) => async (git: Git) =>
  (await git("ls-tree", "-r", "--name-only", branch)).match(/\.work$/gm)?.length ?? 0;

/** Shell that takes as long as the task `$id` says, and then does it. Built-ins only, for an instant task. */
function work(tasks: readonly BenchTask[]): string {
  const arms = tasks.filter(({ seconds }) => seconds > 0).map(({ id, seconds }) => `${id}) sleep ${seconds};;`);
  return `case $id in ${arms.join(" ")} *) ;; esac; echo $id > $id.work`;
}

export function ralph(
  tasks: readonly BenchTask[],
  { parallel = 1, check = "true", also = ":", sandboxed = false, countsGits = false } = {},
): Promise<Timed> {
  const list = tasks.map(({ id, dependencies }) => ({ id, title: `Do ${id}`, dependencies, passes: false }));
  const agent = `id=$RALPH_TASK_ID; ${also}; ${work(tasks)}; echo "<promise>DONE</promise>"`;
  const flags = [
    "-n",
    String(tasks.length),
    "--parallel",
    String(parallel),
    "--check",
    check,
    "--agent-command",
    agent,
    ...(sandboxed ? [] : ["--sandbox", "none"]),
  ];
  const files = {
    "project/.agent/tasks.json": JSON.stringify(list, null, 2),
    ...(countsGits && { "bin/git": '#!/bin/sh\necho git >> "$LOG"; exec /usr/bin/git "$@"\n' }),
  };
  return timeIn(files, [join(DIST, "cli/index.js"), ...flags], workFiles("ralph/main"), tasks.length);
}

/** ralphy leaves committing to its agent, so the scripted one commits where ralphy has to merge. */
export function ralphy(tasks: readonly BenchTask[], { parallel = 1 } = {}): Promise<Timed> {
  const list = tasks.map(
    ({ id, group }) => `  - { title: "Do <${id}>", completed: false, parallel_group: ${group} }\n`,
  );
  const commit = parallel > 1 ? "git add $id.work; git commit -qm $id" : ":";
  const claude = `#!/bin/sh
id="$*"; id=\${id#*Do <}; id=\${id%%>*}
${work(tasks)}; ${commit}
echo '{"type":"result","result":"Done.","usage":{"input_tokens":1,"output_tokens":1}}'\n`;
  const files = { "project/tasks.yaml": `tasks:\n${list.join("")}`, "bin/claude": claude };
  const flags = [
    "--yaml",
    "tasks.yaml",
    "--no-browser",
    ...(parallel > 1 ? ["--parallel", "--max-parallel", String(parallel)] : []),
  ];
  const untracked = async (git: Git): Promise<number> =>
    (await git("ls-files", "--others", "--cached", "*.work")).match(/\.work$/gm)?.length ?? 0;
  return timeIn(files, [join(ROOT, "bench/peer/node_modules/ralphy-cli/bin.js"), ...flags], untracked, tasks.length);
}
