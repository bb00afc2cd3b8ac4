import { spawnSync } from "node:child_process";
import type { Command } from "commander";
import type { Options } from "../../config/options.js";
import { RunnerError } from "../../errors/runner-error.js";
import { requireProgram } from "../../process/programs.js";
import { ensureSbx, runSbx } from "../../sandbox/sbx.js";
import { locate } from "../../session/locate.js";
import { sbxOf } from "../../session/sandbox-paths.js";
import { localHost } from "../common/context.js";

interface SbxFlags {
  printName?: boolean;
  login?: boolean;
  ports?: true | string;
}

const PORT = /^((\d+(\.\d+){3}:|\[[\da-f:]+\]:)?\d+:)?\d+(\/(tcp|udp)[46]?)?$/i;

export function addSbxFlags(command: Command): void {
  command
    .option("--print-name", "Print the name of the project's Docker sandbox, and exit.")
    .option("--login", "Open the agent in the project's Docker sandbox, to log in.")
    .option("--ports [list]", "Publish ports of the project's Docker sandbox, such as 8080:3000, and list them.");
}

/** Does what those flags ask, in place of a run. Says whether there were any. */
export async function handleSbxFlags(command: Command, options: Options): Promise<boolean> {
  const { printName, login, ports } = command.opts<SbxFlags>();
  if (!printName && !login && ports === undefined) return false;
  const published = typeof ports === "string" ? ports.split(",").map((port) => port.trim()) : [];
  const wrong = published.find((port) => !PORT.test(port));
  if (wrong !== undefined)
    throw new RunnerError("invalid", `--ports has "${wrong}". Give [HOST_PORT:]PORT, such as 3000 or 8080:3000,5173.`);

  const loop = await locate({ ...options, push: false }, localHost(), {});
  const box = sbxOf(loop);
  loop.close();
  if (printName) process.stdout.write(`${box.name}\n`);
  if (login || ports) await ensureSbx(box);
  for (const port of published) await runSbx(box, ["ports", box.name, "--publish", port]);
  if (ports) process.stdout.write(await runSbx(box, ["ports", box.name]));
  if (!login) return true;
  const program = requireProgram("sbx", box.env.PATH);
  if (spawnSync(program, ["run", "--name", box.name], { env: box.env, stdio: "inherit" }).status !== 0)
    throw new RunnerError(
      "environment",
      `The agent in ${box.name} ended with an error. Run \`ralph --login\` to try again.`,
    );
  return true;
}
