import { posix } from "node:path";
import type { Files } from "../../core/model/task.js";
import { detectCargo, detectDotnet, detectGo, detectJava } from "./compiled.js";
import { detectMake } from "./make.js";
import { detectNode } from "./node.js";
import { type Detected, type DetectedCheck, openProject } from "./project.js";
import { detectPython } from "./python.js";

export type { Detected, DetectedCheck };

const TOOLCHAINS = [detectNode, detectPython, detectCargo, detectGo, detectJava, detectDotnet];

/** Tests may need the build, and the quick checks should fail before the slow ones. */
const ORDER: DetectedCheck["role"][] = ["build", "types", "lint", "test"];

/** What a maintainer would run in `directory`, given from the repository's root, as `lockfiles` are. */
export async function detectProject(files: Files, directory: string): Promise<Detected> {
  const project = await openProject(files, directory);
  const [make, ...found] = await Promise.all([detectMake(project), ...TOOLCHAINS.map((detect) => detect(project))]);
  const native = found.flatMap(({ checks }) => checks);
  // Next to a toolchain, `make build` tends to package or ship, and other targets to wrap the toolchain's commands.
  const added = make.filter(({ role }) => !native.some((known) => role === "build" || known.role === role));
  return {
    checks: [...native, ...added].sort((a, b) => ORDER.indexOf(a.role) - ORDER.indexOf(b.role)),
    setup: found.flatMap(({ setup }) => setup),
    lockfiles: [...new Set(found.flatMap(({ lockfiles }) => lockfiles.map((path) => posix.join(directory, path))))],
  };
}
