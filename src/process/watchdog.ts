import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import { HAS_PROC, outerMarkers, PS_ARGS, RUNNER_MARKER } from "./marker.js";

const LIST_MARKED = HAS_PROC
  ? `grep -ls "$marker" /proc/[0-9]*/environ | cut -d/ -f3`
  : `/bin/ps ${PS_ARGS.join(" ")} | while read -r pid rest; do case $rest in *"$marker"*) echo "$pid";; esac; done`;

// The marker comes on stdin: on the command line, `ps` would show the watchdog itself as marked.
const SCRIPT = `
read -r marker || exit
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
for round in 1 2 3 4 5; do
  for pid in $(${LIST_MARKED}); do
    for group in $(ps -o pgid= -p "$pid"); do kill -s KILL -- "-$group"; done
    kill -s KILL "$pid"
  done
done`;

let pipe: Socket | undefined;

/** Tells the watchdog which groups are running. When this process dies, however it dies, the watchdog ends them. */
export function watchGroups(groups: Iterable<number>): void {
  pipe ??= startWatchdog();
  pipe?.write(`${[...groups].join(" ")}\n`);
}

function startWatchdog(): Socket | undefined {
  const watchdog = spawn("/bin/sh", ["-c", SCRIPT], {
    cwd: "/",
    env: { ...outerMarkers(), PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}`, LC_ALL: "C" },
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const replaceNextTime = (): void => {
    pipe = undefined;
  };
  watchdog.on("error", replaceNextTime).on("exit", replaceNextTime).unref();
  const stdin = watchdog.stdin as Socket | undefined;
  stdin?.on("error", () => {}).unref();
  stdin?.write(`${RUNNER_MARKER}\n`);
  return stdin;
}
