import { mkdirSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { Files } from "../../core/model/task.js";
import { removeTree } from "../../files/folders.js";
import { type ProcessSpec, runProcess, type Sandbox } from "../../process/spawn.js";

/** How to ask a package manager for its registries. Every URL that `ask` prints counts. */
interface Manager {
  /** A project uses it if it has such a file. */
  files: RegExp;
  ask: string;
}

/** Not asked of pip, which a machine with uv may lack. */
const PYPI = "https://pypi.org https://files.pythonhosted.org";

const MANAGERS: Manager[] = [
  {
    files: /^package\.json$/,
    ask: `npm config list --long | grep -E '^(@[^ ]+:)?registry ='; echo "$COREPACK_NPM_REGISTRY"`,
  },
  { files: /^yarn\.lock$/, ask: `yarn config get registry; echo "$YARN_NPM_REGISTRY_SERVER"` },
  {
    files: /^(pyproject\.toml|setup\.py|Pipfile|requirements.*\.txt)$/,
    ask: `said=$(python3 -m pip config list | grep index-url); echo "$said $UV_DEFAULT_INDEX $UV_INDEX_URL"
      case $said in *.index-url=*) ;; *) echo ${PYPI};; esac`,
  },
  { files: /^go\.mod$/, ask: "go env GOPROXY; go env GOSUMDB | sed '/^off$/d; s|^[^+ ]*|https://& |'" },
  { files: /^Gemfile$/, ask: "gem sources" },
  { files: /\.(cs|fs|vb)proj$/, ask: "dotnet nuget list source --format short | grep ^E" },
];

/** A package manager that cannot be asked: its public registries, and where a project names its own. */
interface Known {
  files: RegExp;
  usual: string[];
  /** The registry redirects to these, but anyone can upload to them too. */
  setupOnly?: string[];
  settings?: RegExp;
  /** Its last group is a URL. */
  named?: RegExp;
}

const MAVEN_CENTRAL = ["https://repo.maven.apache.org", "https://repo1.maven.org"];

const KNOWN: Known[] = [
  {
    // Corepack has to fetch Yarn before Yarn can be asked.
    files: /^yarn\.lock$/,
    usual: ["https://registry.yarnpkg.com", "https://repo.yarnpkg.com"],
    settings: /(^|\/)\.yarnrc\.yml$/,
    named: /^\s*npmRegistryServer:\s*["']?([^\s"']+)/gm,
  },
  { files: /^go\.mod$/, usual: [], setupOnly: ["https://storage.googleapis.com"] },
  {
    files: /^Gemfile$/,
    usual: ["https://rubygems.org", "https://index.rubygems.org"],
    settings: /(^|\/)Gemfile$/,
    named: /^\s*source[\s(]+["']([^\s"']+)/gm,
  },
  { files: /^rust-toolchain(\.toml)?$/, usual: ["https://static.rust-lang.org"] },
  {
    files: /^Cargo\.toml$/,
    usual: ["https://index.crates.io", "https://static.crates.io"],
    settings: /(^|\/)\.cargo\/config(\.toml)?$/,
    named: /^[^#\n]*\b(?:registry|index)\s*=\s*["'](\S+)/gm,
  },
  {
    files: /^pom\.xml$/,
    usual: MAVEN_CENTRAL,
    settings: /(^|\/)(pom\.xml|\.mvn\/(settings\.xml|wrapper\/maven-wrapper\.properties))$/,
    // Comments, and where the project publishes to, are matched only to pass over them.
    named:
      /<!--[\s\S]*?-->|<distributionManagement>[\s\S]*?<\/distributionManagement>|(?:<(?:repository|pluginRepository|mirror)>[\s\S]*?<url>|^distributionUrl\s*=)\s*([^<\s]+)/gm,
  },
  {
    files: /^(build|settings)\.gradle(\.kts)?$/,
    usual: [
      ...MAVEN_CENTRAL,
      ...["plugins", "plugins-artifacts", "services"].map((name) => `https://${name}.gradle.org`),
    ],
    settings: /(^|\/)gradle-wrapper\.properties$/,
    named: /^distributionUrl\s*=\s*(\S+)/gm,
  },
];

/** The settings nearest to the top are read. A large project has hundreds of `pom.xml`. */
const MOST_SETTINGS = 20;

/** A project's own settings, which have to be in the folder where the managers are asked. */
const SETTINGS = [".npmrc", ".yarnrc"];
const TIMEOUT_MS = 60_000;

interface Asking {
  /** The project's files, and the paths of them all. */
  files: Files;
  paths: readonly string[];
  directory: string;
  /** Made anew, and removed afterwards. */
  home: string;
  env: ProcessSpec["env"];
  sandbox: Sandbox;
  signal: AbortSignal;
}

/** A project with no manifest yet may turn to any of them. */
function usedIn<T extends { files: RegExp }>(paths: readonly string[], managers: T[]): T[] {
  const isUsed = ({ files }: { files: RegExp }): boolean => paths.some((path) => files.test(posix.basename(path)));
  return [...MANAGERS, ...KNOWN].some(isUsed) ? managers.filter(isUsed) : managers;
}

async function knownUrls({ files, paths }: Asking): Promise<string[]> {
  const urls: string[] = [];
  for (const { usual, settings, named } of usedIn(paths, KNOWN)) {
    urls.push(...usual);
    if (!settings || !named) continue;
    const found = paths.filter((path) => settings.test(path)).sort((a, b) => a.length - b.length);
    for (const path of found.slice(0, MOST_SETTINGS)) {
      const text = (await files.read(path))?.toString() ?? "";
      urls.push(...[...text.matchAll(named)].map(([, url = ""]) => url.replaceAll("\\:", ":")));
    }
  }
  // Maven's `${name}` stands for a value that is set elsewhere.
  return urls.map((url) => url.replace(/\/\/[^/]*\$.*/, ""));
}

/** The hosts that only `setup` may reach. */
export const setupHosts = (paths: readonly string[]): string[] =>
  hostsIn(
    usedIn(paths, KNOWN)
      .flatMap(({ setupOnly = [] }) => setupOnly)
      .join(" "),
  );

/** The hosts of the project's registries. */
export async function askRegistries(given: Asking): Promise<string[]> {
  const manifest = await given.files.read(posix.join(given.directory, "package.json"));
  const namesYarn = /"packageManager"\s*:\s*"yarn@/.test(manifest?.toString() ?? "");
  const asking = namesYarn ? { ...given, paths: [...given.paths, "yarn.lock"] } : given;
  return [...new Set([...hostsIn(await askManagers(asking)).sort(), ...hostsIn((await knownUrls(asking)).join(" "))])];
}

/** What the project's package managers say. One that is not installed says nothing. */
async function askManagers({ files, paths, directory, home, env, sandbox, signal }: Asking): Promise<string> {
  const used = usedIn(paths, MANAGERS);
  if (used.length === 0) return "";
  removeTree(home);
  mkdirSync(home, { recursive: true });
  for (const name of SETTINGS) {
    const settings = (await files.read(posix.join(directory, name))) ?? (await files.read(name));
    if (settings) writeFileSync(join(home, name), settings);
  }
  let said = "";
  const command = {
    file: "/bin/sh",
    args: ["-c", `${used.map(({ ask }) => `{ ${ask}\n} &`).join("\n")} wait`],
    cwd: home,
    env,
  };
  await runProcess(sandbox(command), { timeoutMs: TIMEOUT_MS, signal, onStdout: (text) => (said += text) });
  removeTree(home);
  return said;
}

/** The host and port of each URL in the text, as the allow-list takes them. */
export function hostsIn(text: string): string[] {
  const urls = (text.match(/https?:\/\/[^\s"',|\\]+/g) ?? []).filter((url) => URL.canParse(url));
  const hosts = urls
    .map((url) => new URL(url))
    .map(({ hostname, port, protocol }) => `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`);
  return [...new Set(hosts)];
}
