import { posix } from "node:path";
import { parse as parseToml } from "smol-toml";
import { check, type Detected, type DetectedCheck, NOTHING, orEmpty, type ProjectFiles, shellWord } from "./project.js";

const REQUIREMENTS = ["", "-dev", "_dev", "-test", "_test"]
  .map((suffix) => `requirements${suffix}.txt`)
  .concat("dev-requirements.txt", "test-requirements.txt");
const MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg", ...REQUIREMENTS];
const TEST_FILE = /^test_.*\.py$|_test\.py$/;
const DEV_GROUP = /^(dev|develop|development|tests?|testing|lint|typing|types)$/;

interface Python {
  names: string[];
  pyproject: unknown;
  setupCfg: string;
  /** Requirements files that name a package. */
  requirements: string[];
  /** Whether the project names this tool as something to install. */
  declares(tool: string): boolean;
}

interface Environment {
  setup: string[];
  /** Undefined when the tool would not be there. */
  run(role: DetectedCheck["role"], tool: string, args?: string): DetectedCheck | undefined;
}

export async function detectPython(project: ProjectFiles): Promise<Detected> {
  const { names } = project;
  const manifests = MANIFESTS.filter((name) => names.includes(name));
  const isMarked = manifests.length > 0 || names.some((name) => name.endsWith(".py") || name === "pytest.ini");
  if (!isMarked) return NOTHING;

  const [texts, found] = await Promise.all([
    Promise.all(manifests.map(async (name) => [name, await project.read(name)] as const)),
    findTest(project),
  ]);
  const python = describe(names, new Map(texts));
  const test = found ?? (await findTestAnywhere(project, python));
  const { pyproject, setupCfg, declares } = python;
  const hasAny = (...files: string[]): boolean => files.some((file) => names.includes(file));

  const environment = hasAny("uv.lock") ? uv(python) : hasAny("poetry.lock") ? poetry(python) : undefined;
  const wantsPytest =
    declares("pytest") || hasAny("pytest.ini", "conftest.py") || at(pyproject, "tool", "pytest") !== undefined;
  const tools: Parameters<Environment["run"]>[] = [];
  if (hasAny("mypy.ini", ".mypy.ini") || at(pyproject, "tool", "mypy") || /^\[mypy\]/m.test(setupCfg)) {
    tools.push(["types", "mypy", at(pyproject, "tool", "mypy", "files") ? "" : names.includes("src") ? " src" : " ."]);
  }
  if (hasAny("ruff.toml", ".ruff.toml") || at(pyproject, "tool", "ruff")) tools.push(["lint", "ruff", " check"]);
  // Django's tests need its own runner and settings, unless pytest is set up for them.
  if (test !== undefined && (wantsPytest || !hasAny("manage.py"))) {
    const isUnittest = !wantsPytest && /\bTestCase\b/.test(await project.read(test));
    tools.push(
      isUnittest ? ["test", "unittest", ` discover -s ${shellWord(posix.dirname(test))}`] : ["test", "pytest"],
    );
  }

  const { setup, run } =
    environment ??
    pip(
      python,
      tools.map(([, tool]) => tool),
    );
  return {
    checks: tools.flatMap((tool) => run(...tool) ?? []),
    setup,
    lockfiles: [...MANIFESTS, "uv.lock", "poetry.lock"],
  };
}

function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => (inner as Record<string, unknown> | null | undefined)?.[key], value);
}

function keysAt(value: unknown, ...keys: string[]): string[] {
  return Object.keys(at(value, ...keys) ?? {});
}

function describe(names: string[], texts: Map<string, string>): Python {
  const pyproject = orEmpty(() => parseToml(texts.get("pyproject.toml") ?? ""));
  const code = (name: string): string => (texts.get(name) ?? "").replace(/#.*|^\[tool[.:].*/gm, "").trim();
  const all = [...texts.keys()].map(code).join("\n");
  return {
    names,
    pyproject,
    setupCfg: texts.get("setup.cfg") ?? "",
    requirements: REQUIREMENTS.filter((name) => code(name) !== ""),
    declares: (tool) => new RegExp(`(^\\s*|["'])${tool}(?![\\w.])`, "im").test(all),
  };
}

/** A test file in one of the usual places. pytest fails when it finds none. */
async function findTest(project: ProjectFiles): Promise<string | undefined> {
  const usual = ["tests", "test"].filter((name) => project.names.includes(name));
  return project.names.find((name) => TEST_FILE.test(name)) ?? (await search(project, usual, 1));
}

async function findTestAnywhere(project: ProjectFiles, { pyproject }: Python): Promise<string | undefined> {
  const pytest = at(pyproject, "tool", "pytest");
  const configured = [at(pytest, "ini_options", "testpaths") ?? at(pytest, "testpaths") ?? []].flat().map(String);
  return search(project, configured.length > 0 ? configured : project.names.filter(mayHoldTests), 3);
}

function mayHoldTests(name: string): boolean {
  return /^[a-z_][a-z\d_-]*$/.test(name) && !/^(docs?|examples?|node_modules|venv|build|dist|__pycache__)$/.test(name);
}

/** Breadth first, since each level is one round of reads. */
async function search(project: ProjectFiles, directories: string[], depth: number): Promise<string | undefined> {
  if (depth === 0 || directories.length === 0) return undefined;
  const listed = await Promise.all(
    directories.map(async (directory) => (await project.list(directory)).map((name) => `${directory}/${name}`)),
  );
  const paths = listed.flat();
  const deeper = paths.filter((path) => mayHoldTests(posix.basename(path)));
  deeper.sort((a, b) => Number(b.includes("test")) - Number(a.includes("test")));
  return paths.find((path) => TEST_FILE.test(posix.basename(path))) ?? search(project, deeper.slice(0, 20), depth - 1);
}

function devGroups(pyproject: unknown, ...keys: string[]): string[] {
  return keysAt(pyproject, ...keys).filter((name) => DEV_GROUP.test(name));
}

function uv({ pyproject, declares }: Python): Environment {
  const extras = devGroups(pyproject, "project", "optional-dependencies").map((name) => ` --extra ${name}`);
  const groups = devGroups(pyproject, "dependency-groups").map((name) => (name === "dev" ? "" : ` --group ${name}`));
  return {
    setup: [`uv sync --frozen${[...extras, ...groups].join("")}`],
    run(role, tool, args = "") {
      const borrowed = tool === "unittest" || declares(tool) ? "" : ` --with ${tool}`;
      return check(role, tool, `uv run --frozen${borrowed} python -m ${tool}${args}`);
    },
  };
}

function poetry({ pyproject, declares }: Python): Environment {
  const extras = devGroups(pyproject, "project", "optional-dependencies").map((name) => ` --extras ${name}`);
  const groups = devGroups(pyproject, "tool", "poetry", "group")
    .filter((name) => at(pyproject, "tool", "poetry", "group", name, "optional"))
    .map((name) => ` --with ${name}`);
  return {
    setup: [`poetry install --no-interaction${[...extras, ...groups].join("")}`],
    run: (role, tool, args = "") =>
      tool === "unittest" || declares(tool) ? check(role, tool, `poetry run python -m ${tool}${args}`) : undefined,
  };
}

/** Without a lockfile, which uv and Poetry would create. Nothing is installed into the machine's own Python. */
function pip({ names, pyproject, requirements, declares }: Python, tools: string[]): Environment {
  const extras = devGroups(pyproject, "project", "optional-dependencies");
  const isPackage = names.includes("setup.py") || at(pyproject, "build-system") !== undefined;
  const listed = [["dependencies"], ...extras.map((extra) => ["optional-dependencies", extra])];
  const packages = isPackage
    ? [extras.length > 0 ? `-e '.[${extras.join(",")}]'` : "-e ."]
    : listed.flatMap((keys) => at(pyproject, "project", ...keys) ?? []).map((item) => shellWord(String(item)));
  const needed = [...requirements.map((name) => `-r ${name}`), ...packages];
  const thirdParty = tools.filter((tool) => tool !== "unittest");
  const installs = tools.length > 0 && (needed.length > 0 || thirdParty.some(declares));
  const words = [...needed, ...thirdParty].join(" ");
  const python = installs ? ".venv/bin/python" : "python3";
  return {
    // The environment ignores itself, so that it stays out of commits.
    setup: installs
      ? [`python3 -m venv .venv && echo '*' > .venv/.gitignore && ${python} -m pip install ${words}`]
      : [],
    run: (role, tool, args = "") => check(role, tool, `${python} -m ${tool}${args}`),
  };
}
