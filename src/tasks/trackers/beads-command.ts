import { execFile } from "node:child_process";
import { RunnerError } from "../../errors/runner-error.js";
import { absoluteFolders, onPath } from "../../process/programs.js";
import { printable, tail } from "../../text/untrusted.js";

export interface BdSettings {
  cwd: string;
  env: Record<string, string>;
  timeoutMs: number;
}

/** Runs `bd`, and gives what it printed. */
export type Bd = (...args: string[]) => Promise<string>;

const MAX_OUTPUT_MB = 100;

/** Not through `runProcess`, which would end the database server that `bd` starts for all its users. */
export function bdCommand({ cwd, env, timeoutMs }: BdSettings): Bd {
  const options = {
    cwd,
    env: { ...env, PATH: absoluteFolders(env.PATH) },
    timeout: timeoutMs,
    killSignal: "SIGKILL",
    maxBuffer: MAX_OUTPUT_MB * 2 ** 20,
  } as const;
  return (...args) =>
    new Promise((resolve, reject) => {
      const fail = (message: string): void => reject(new RunnerError("environment", message));
      const [bd] = onPath("bd", env.PATH);
      if (bd === undefined) return fail('"tasks" is beads, but `bd` is not on the PATH. Install beads before the run.');
      const child = execFile(bd, args, options, (error, stdout, stderr) => {
        if (!error) return resolve(stdout);
        let cause = `failed (${error.signal ?? error.code})`;
        if (error.killed) cause = `did not finish in ${timeoutMs / 1000} s`;
        if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") cause = `printed more than ${MAX_OUTPUT_MB} MB`;
        const said = tail(printable(stderr.trim() || stdout.trim()), 1000);
        fail(`\`bd ${args.join(" ")}\` ${cause} in ${cwd}. Try \`bd doctor\` there, then run again.\n${said}`.trim());
      });
      child.stdin?.end();
    });
}
