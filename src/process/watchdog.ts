import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import { HAS_PROC, type ProcessGroup, PS_ENV } from "./identity.js";
import { outerMarkers, PS_WITH_ENVIRONMENT, RUNNER_MARKER } from "./marker.js";
import { absoluteFolders } from "./programs.js";

// `identify` prints PID/GROUP/STARTED, as `watchGroups` writes it.
const WITH_PROC = `
identify() { stat=$(cat "/proc/$1/stat") && set -- "$1" \${stat##*) } && echo "$1/$4/\${21}"; }
list_marked() { grep -ls "$marker" /proc/[0-9]*/environ | cut -d/ -f3; }
is_marked() { grep -qs "$marker" "/proc/$1/environ"; }`;

const WITH_PS = `
identify() { /bin/ps -o pgid=,lstart= -p "$1" | { read -r group time && echo "$1/$group/$time"; } | tr -d ' :'; }
marked() { /bin/ps "$@" ${PS_WITH_ENVIRONMENT.join(" ")} | while read -r id rest; do case $rest in *"$marker"*) echo "$id";; esac; done; }
list_marked() { marked -ax; }
is_marked() { [ -n "$(marked -p "$1")" ]; }`;

// The marker comes on stdin: on the command line, `ps` would show the watchdog itself as marked.
// A group is killed only if the runner listed it, and a listed or marked process is in it at that moment.
const SCRIPT = `${HAS_PROC ? WITH_PROC : WITH_PS}
kill_group_of() {
  group=\${1#*/}; group=\${group%%/*}
  case $members in */"$group"/*) [ "$group" -gt 1 ] && [ "$group" -ne $$ ] && kill -s KILL -- "-$group";; esac
}
read -r marker && [ -n "$marker" ] || exit
members=
while read -r line; do members=$line; done
for member in $members; do
  [ "$(identify "\${member%%/*}")" = "$member" ] && kill_group_of "$member"
done
for round in 1 2 3 4 5; do
  for pid in $(list_marked); do
    [ "$pid" -gt 1 ] || continue
    found=$(identify "$pid") && is_marked "$pid" && kill_group_of "$found"
    is_marked "$pid" && kill -s KILL "$pid"
  done
done`;

let pipe: Socket | undefined;

/** Tells the watchdog which groups are running. When this process dies, however it dies, the watchdog ends them. */
export function watchGroups(groups: Iterable<ProcessGroup>): void {
  pipe ??= startWatchdog();
  const members = [...groups].flatMap((group) => group.members);
  pipe?.write(`${members.map(({ pid, group, started }) => `${pid}/${group}/${started}`).join(" ")}\n`);
}

function startWatchdog(): Socket | undefined {
  const watchdog = spawn("/bin/sh", ["-c", SCRIPT], {
    cwd: "/",
    env: { ...outerMarkers(), ...PS_ENV, PATH: absoluteFolders(`/usr/bin:/bin:${process.env.PATH ?? ""}`) },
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
