import { posix } from "node:path";
import { oneLine } from "../text/untrusted.js";
import { bothSides, type Diff, type GuardFinding, jsonField, without } from "./diff.js";

/** How one family of test runners is told which tests to run. */
interface Runner {
  files: RegExp;
  /** The part of the file that is the test runner's, without comments. */
  section(text: string, name: string): string;
  /** Each match leaves tests out. Its first group, if it has one, is a list. */
  narrows: RegExp;
  /** Its first group lists where tests are looked for. */
  selects?: RegExp;
}

const VALUE = String.raw`["']?\s*[:=]\s*(\[[^\]]*\]|(?:\n[ \t]*- .*)+|-(?: .*\n?[ \t]*-?)+|"[^"\n]*"|'[^'\n]*'|.*(?:\n[ \t]+[^\s:=]+$)*)`;
const setting = (keys: string, more = ""): RegExp => new RegExp(String.raw`\b(?:${keys})${VALUE}${more}`, "gm");
const uncommented = (text: string): string => text.replace(/^[ \t]*(?:#|\/\/).*|<!--[\s\S]*?-->/gm, "");

function javascriptSection(text: string, name: string): string {
  const own =
    name === "package.json"
      ? JSON.stringify(
          ["jest", "mocha", "ava"].map((key) => jsonField(text, key)),
          null,
          1,
        )
      : name.startsWith("vite.")
        ? (/\btest\s*:[\s\S]*/.exec(text)?.[0] ?? "")
        : text;
  return uncommented(own).replace(/\b(?:coverage|deps|optimizeDeps)\s*:\s*\{(?:[^{}]|\{[^{}]*\})*\}/g, "");
}

const RUNNERS: Runner[] = [
  {
    files: /^(?:(?:jest|vitest|vite|playwright|cypress|ava)\.config\.\w+|\.mocharc\.\w+|package\.json)$/,
    section: javascriptSection,
    narrows: setting(
      "exclude|ignore|testIgnore|(?:test|module)PathIgnorePatterns|excludeSpecPattern|testNamePattern|f?grep|grepInvert",
      String.raw`|\b(?:passWithNoTests|dangerouslyIgnoreUnhandledErrors|dry-?[rR]un)["']?\s*:\s*true`,
    ),
    selects: setting("include|testMatch|testRegex|testDir|roots|spec|specPattern|files"),
  },
  {
    files: /^(?:\.?pytest\.(?:ini|toml)|pyproject\.toml|setup\.cfg|tox\.ini)$/,
    section: (text) => (uncommented(text).match(/^\[(?:tool[.:])?pytest.*(?:\n(?!\[).*)*/gm) ?? []).join("\n"),
    narrows: setting(
      "norecursedirs",
      String.raw`|(?<![\w-])(?:(?:--ignore(?:-glob)?|--deselect|-k|-m)[=\s",]+[^,\n]*?(?=\s+-|,|$)|--co(?:llect-only)?(?![\w-]))`,
    ),
    selects: setting("testpaths|python_(?:files|classes|functions)"),
  },
  {
    files: /^conftest\.py$/,
    section: uncommented,
    narrows: setting(
      "collect_ignore(?:_glob)?",
      String.raw`|\bcollect_ignore\w*\.(?:append|extend).*|\bdef pytest_(?:ignore_collect|collection_modifyitems)`,
    ),
  },
  { files: /^\.npmrc$/, section: uncommented, narrows: /^script-shell\s*=.*/gm },
  {
    files: /^Cargo\.toml$/,
    section: uncommented,
    narrows: /^(?:test|doctest|autotests)\s*=\s*false/gm,
    selects: setting("default-members"),
  },
  {
    files: /^build\.gradle(?:\.kts)?$/,
    section: uncommented,
    narrows:
      /\b(?:(?:ex|in)clude(?:TestsMatching|Tags|Categories)\b.*|exclude[ (]+["'].*(?:Test|Spec).*|ignoreFailures\s*=\s*true|[tT]est\b[^}]{0,200}?\b(?:enabled\s*=\s*false|onlyIf\b))/g,
  },
  {
    files: /^pom\.xml$/,
    section: uncommented,
    narrows:
      /<(?:skipTests|skipITs|maven\.test\.skip|testFailureIgnore|maven\.test\.failure\.ignore)>\s*true|<excludedGroups>[^<]*|<exclude>[^<]*Test[^<]*/g,
  },
  {
    files: /\.(?:(?:cs|fs|vb)proj|props|runsettings)$/,
    section: uncommented,
    narrows: /<IsTestProject>\s*false|<(?:VSTest)?TestCaseFilter>[^<]*|<Compile\s+Remove="[^"]*Test[^"]*"/gi,
  },
];

/** Leaving these out loses no test. */
const NOT_TESTS = /node_modules|^[\W_]*(?:rootDir\W+)?(?:dist|build|coverage|git|next|venv)[\W_]*$|[dD]efault/;
const ONE_FILE = /^[^*]+\.\w+$/;

function entries(section: string, pattern: RegExp | undefined): string[] {
  return [...(pattern ? section.matchAll(pattern) : [])].flatMap(([whole, list]) => {
    if (list === undefined) return [whole.replace(/["']/g, "").replace(/\s+/g, " ").trim()];
    const items = list.match(/"[^"]*"|'[^']*'|[^\s,[\]"'-][^\s,[\]"']*/g) ?? ["nothing"];
    return items.map((item) => item.replace(/^["']|["']$/g, "")).filter((item) => !/^[});]+$/.test(item));
  });
}

/** Whether `wider` is a folder or a pattern that starts where `entry` does, or above it. */
function covers(wider: string, entry: string): boolean {
  const [, folder = "", rest = ""] = /^([^*]*)(.*)$/.exec(wider) ?? [];
  const bare = (pattern: string): string => pattern.replace(/\.(?:\{[^}]*\}|\w+)$/, "");
  if (rest === "") return entry === wider || entry.startsWith(`${wider.replace(/\/$/, "")}/`);
  return entry.startsWith(folder) && bare(entry).endsWith(bare(rest).replace(/^[*/]+/, ""));
}

/** Changes to a test runner's configuration after which it runs less. */
export async function inspectConfig(diff: Diff): Promise<{ findings: GuardFinding[]; flags: string[] }> {
  const flags: string[] = [];
  const found = diff.files.map(async (file): Promise<GuardFinding[]> => {
    const { path, status } = file;
    const name = posix.basename(path);
    const runner = RUNNERS.find(({ files }) => files.test(name));
    if (!runner || status === "deleted") return [];
    const [old = "", now = ""] = (await bothSides(diff, file)).map((text) => runner.section(text, name));
    const added = without(entries(now, runner.narrows), entries(old, runner.narrows));
    const [was, is] = [entries(old, runner.selects), entries(now, runner.selects)];
    const dropped = is.length === 0 ? [] : was.filter((entry) => !is.some((wider) => covers(wider, entry)));
    // A first list of folders or patterns is how a test runner is set up. One of single files is a choice among tests.
    const picked = was.length === 0 && is.every((entry) => ONE_FILE.test(entry) || entry === "nothing") ? is : [];
    const reasons = [
      ...added.filter((entry) => !NOT_TESTS.test(entry) && entry !== "nothing").map((entry) => `adds ${entry}`),
      ...dropped.map((entry) => `drops ${entry}`),
      ...picked.map((entry) => `selects only ${entry}`),
    ];
    if (reasons.length === 0) {
      if (was.join() !== is.join()) flags.push(`changes where ${path} looks for tests`);
      return [];
    }
    const message = `${path} now runs fewer tests: it ${oneLine(reasons.join(", "), 200)}. Undo that, and make the tests pass.`;
    return [{ guard: "weakened", path, message, flag: `narrows the tests in ${path}` }];
  });
  return { findings: (await Promise.all(found)).flat(), flags };
}
