import { mkdir, open, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { shellQuote } from "../../text/untrusted.js";

// The hook runs no check itself. It has the CLI's keys, and lies outside any sandbox that the CLI makes for its shell, so
// the agent's code must not run there. It asks the runner through two files, which work in every sandbox.

/** Longer than any run, and short enough for a 32-bit timer. */
export const HOOK_TIMEOUT_SECONDS = 2_000_000;

const POLL_MS = 50;

/** Adds a line to `asked`, and prints the line of `answers` that has the same number. */
const SCRIPT = `cat >/dev/null
cd "\${0%/*}" && echo >>asked || exit 0
number=$(($(wc -l <asked)))
while [ $(($(wc -l <answers))) -lt "$number" ] && [ -f answers ]; do sleep 0.05 || sleep 1; done
sed -n "\${number}p" answers
`;

export interface StopHook {
  command: string;
  /** Also ends an answer that is under way. */
  close(): Promise<void>;
}

/** `dir` is private and empty. `answer` gives the reason why the agent should go on, and never rejects. */
export async function openStopHook(
  dir: string,
  answer: (closed: AbortSignal) => Promise<string | undefined>,
): Promise<StopHook> {
  await writeFile(join(dir, "stop-hook"), SCRIPT);
  // Held open, so that no path is followed once the agent could have put a link there.
  const [asked, answers] = [await open(join(dir, "asked"), "wx"), await open(join(dir, "answers"), "ax")];
  const closing = new AbortController();
  const { signal } = closing;
  const pause = (): Promise<void> => sleep(POLL_MS, undefined, { signal });
  async function serve(): Promise<void> {
    for (let number = 0; ; number++) {
      while ((await asked.stat()).size <= number) await pause();
      // The message that the agent ends with may still be in the pipe.
      await pause();
      const reason = await answer(signal);
      await answers.write(`${JSON.stringify(reason === undefined ? {} : { decision: "block", reason })}\n`);
    }
  }
  const served = serve().catch(() => {});
  return {
    // Some CLIs treat a hook that fails as one that blocks.
    command: `sh ${shellQuote(join(dir, "stop-hook"))} || true`,
    async close() {
      closing.abort();
      await served;
      await Promise.all([asked.close(), answers.close()]);
    },
  };
}

/** Writes a plugin of JSON files, and gives the argument that loads it. Unlike a repository's hooks, it needs no trust. */
export async function pluginArgument(folder: string, files: Record<string, object>): Promise<string> {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), JSON.stringify(content));
  }
  return `--plugin-dir=${folder}`;
}
