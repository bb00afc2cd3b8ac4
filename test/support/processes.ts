import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

export interface Finished {
  code: number | null;
  signal: string | null;
  stdout: string;
  stderr: string;
}

export interface Running extends Promise<Finished> {
  child: ChildProcess;
}

export interface StartOptions {
  cwd: string;
  env: Record<string, string>;
  input?: string;
  onOutput?: (text: string) => void;
}

/** Never synchronous: the stand-ins that the program talks to live in this process. */
export function start(file: string, args: string[], { cwd, env, input, onOutput }: StartOptions): Running {
  const child = spawn(file, args, { cwd, env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text: string) => {
      output[name] += text;
      onOutput?.(text);
    });
  }
  child.stdin.on("error", () => {}).end(input);
  const finished = new Promise<Finished>((resolve, reject) => {
    child.on("error", reject).on("close", (code, signal) => resolve({ code, signal, ...output }));
  });
  return Object.assign(finished, { child });
}

/** A zombie that nobody has reaped is not running. */
export function isRunning(pid: number): boolean {
  return /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim());
}

export async function until(condition: () => unknown, what = String(condition)): Promise<void> {
  for (const giveUp = Date.now() + 270_000; !(await condition()); ) {
    if (Date.now() > giveUp) throw new Error(`Never happened: ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** A port on which nothing listened a moment ago. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
