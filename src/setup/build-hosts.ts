import { posix } from "node:path";
import { cargoFolders } from "../checks/detect/compiled.js";
import { openProject } from "../checks/detect/project.js";
import type { Files } from "../core/model/task.js";

/** A host that is no registry, and the file that makes the build fetch from it. */
export interface BuildHost {
  host: string;
  file: string;
}

/** A git repository or an archive. Other URLs in a build script are mostly links in its messages. */
const DOWNLOAD = /https:\/\/([\w.-]+)\/[^\s"']*(?:\.(?:git|tar\.\w+|tgz|zip)\b|\/releases\/download\/)/g;

/** The first group of each pattern is a host. */
const FETCHES: [file: RegExp, url: RegExp][] = [
  [/^(build\.rs|CMakeLists\.txt)$/, DOWNLOAD],
  [/^(Cargo|pyproject)\.toml$/, /\bgit *= *["']https:\/\/([\w.-]+)\//g],
  [/^(pyproject\.toml|.*requirements.*\.txt)$/, /\bgit\+https:\/\/([\w.-]+)\//g],
];

/** GitHub redirects downloads to other hosts. */
function withRedirects(host: string, url: string): string[] {
  if (host !== "github.com") return [host];
  if (url.includes("/releases/download/")) return [host, "release-assets.githubusercontent.com"];
  return url.includes("/archive/") ? [host, "codeload.github.com"] : [host];
}

/** The hosts that the project's build scripts and git dependencies name. `commands` are its set-up and checks. */
export async function buildHosts(files: Files, directory: string, commands: readonly string[]): Promise<BuildHost[]> {
  const project = await openProject(files, directory);
  const found = new Map<string, string>();
  const add = (hosts: string[], file: string): void => {
    for (const host of hosts) found.set(host, found.get(host) ?? file);
  };
  if (commands.some((command) => /\bgradlew\b/.test(command)))
    add(withRedirects("github.com", "/releases/download/"), "gradlew");
  for (const folder of await cargoFolders(project))
    for (const name of await project.list(folder))
      for (const [, pattern] of FETCHES.filter(([file]) => file.test(name))) {
        const path = posix.join(folder, name);
        const code = (await project.read(path)).replace(/^\s*(#|\/\/).*/gm, "");
        for (const [url, host = ""] of code.matchAll(pattern)) add(withRedirects(host, url), path);
      }
  return [...found].map(([host, file]) => ({ host, file }));
}
