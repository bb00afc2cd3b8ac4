import { existsSync, openSync, readdirSync, readFileSync } from "node:fs";

const CLOSE_ON_EXEC = 0o2000000;
const FOLDER = "/proc/self/fdinfo";

function infoOf(descriptor: number): string {
  try {
    return readFileSync(`${FOLDER}/${descriptor}`, "utf8");
  } catch (error) {
    // The descriptor that listed the folder is closed by now, and Node's other threads close theirs at any time.
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return "";
    throw error;
  }
}

function isInherited(descriptor: number): boolean {
  const flags = /^flags:\s*(\d+)/m.exec(infoOf(descriptor))?.[1];
  return flags !== undefined && (Number.parseInt(flags, 8) & CLOSE_ON_EXEC) === 0;
}

function findStdio(): ("pipe" | "ignore" | number)[] {
  const open = existsSync(FOLDER) ? readdirSync(FOLDER).map(Number) : [];
  const inherited = open.filter((descriptor) => descriptor > 2 && isInherited(descriptor));
  const nothing = inherited.length > 0 ? openSync("/dev/null", "r") : 0;
  return Array.from({ length: Math.max(2, ...inherited) + 1 }, (_, descriptor) =>
    descriptor <= 2 ? "pipe" : inherited.includes(descriptor) ? nothing : "ignore",
  );
}

let stdio: ReturnType<typeof findStdio> | undefined;

/**
 * The `stdio` for a child: three pipes, and /dev/null in place of each file that the runner's own parent left open. On
 * Linux, Node would pass those on, into the sandbox too. They are not closed, because one may hold the parent's lock.
 */
export function pipesOnly(): ReturnType<typeof findStdio> {
  stdio ??= findStdio();
  return stdio;
}
