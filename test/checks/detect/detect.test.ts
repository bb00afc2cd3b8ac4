import { describe, expect, test } from "vitest";
import { detectProject } from "../../../src/checks/detect/index.js";
import { memoryFiles } from "../../tasks/memory.js";

const detect = (contents, directory = "") => detectProject(memoryFiles(contents), directory);
const commands = async (contents) => (await detect(contents)).checks.map(({ command }) => command);
const scripts = (scripts) => ({ "package.json": { scripts } });

test("a project of no known kind has nothing to run", async () => {
  expect(await detect({ "README.md": "" })).toEqual({ checks: [], setup: [], lockfiles: [] });
});

test("several toolchains cost two rounds of reads", async () => {
  const files = memoryFiles({
    ...scripts({ test: "jest" }),
    "requirements.txt": "pytest",
    "tests/test_a.py": "",
    "Cargo.toml": "",
    Makefile: "lint:\n\tshellcheck *.sh\n",
  });
  const names = (await detectProject(files, "")).checks.map(({ name }) => name);
  expect(names).toEqual(["cargo build", "make lint", "npm test", "pytest", "cargo test"]);
  expect(files.rounds).toBe(2);
});

describe("Node", () => {
  test("the build goes first, and a project without dependencies needs no setup", async () => {
    const found = await detect(
      scripts({ test: "node --test", lint: "eslint", typecheck: "tsc", build: "tsc", dev: "x" }),
    );
    expect(found.checks.map(({ role, name }) => `${role}: ${name}`)).toEqual([
      "build: npm run build",
      "types: npm run typecheck",
      "lint: npm run lint",
      "test: npm test",
    ]);
    expect(found).toMatchObject({
      setup: [],
      lockfiles: expect.arrayContaining(["package.json", "package-lock.json"]),
    });
  });

  test.each([
    [{ test: 'echo "Error: no test specified" && exit 1' }, []],
    [{ test: "exit 0", build: "tsc -p . -w" }, []],
    [{ test: "ng test" }, []],
    [{ types: "tsc --noEmit" }, ["npm run types"]],
    [{ types: "wrangler types" }, []],
    [{ test: "npm run unit", unit: "jest --watchAll" }, []],
    [{ test: "jest --watch", "test:ci": "jest" }, ["npm run test:ci"]],
    [{ test: "echo start && jest -w 2 --watchAll=false" }, ["npm test"]],
    [{ test: "vitest run" }, ["npm test"]],
    [{ test: "vitest --coverage" }, ["CI=true npm test"]],
    [{ test: "react-scripts test" }, ["CI=true npm test"]],
  ])("no placeholder or watcher is a check: %j", async (given, expected) => {
    expect(await commands(scripts(given))).toEqual(expected);
  });

  test.each([
    [[], "", "npm install --no-package-lock"],
    [["package-lock.json"], "", "npm ci"],
    [["pnpm-lock.yaml"], "", "pnpm install --frozen-lockfile"],
    [["package-lock.json"], "pnpm@9.0.0", "pnpm install --no-lockfile"],
    [["yarn.lock"], "", "yarn install --frozen-lockfile"],
    [["yarn.lock"], "yarn@4.0.0", "yarn install --immutable"],
  ])("setup with %j and manager %j writes no lockfile", async (names, packageManager, setup) => {
    const locks = Object.fromEntries(names.map((name) => [name, ""]));
    expect((await detect({ "package.json": { packageManager, dependencies: { a: "1" } }, ...locks })).setup).toEqual([
      setup,
    ]);
  });

  test("a workspace's member installs at the root, and another directory does not", async () => {
    const manifest = { scripts: { test: "jest" }, dependencies: { a: "1" } };
    const contents = {
      "package.json": {},
      "pnpm-lock.yaml": "",
      "pnpm-workspace.yaml": "packages: [apps/*, '!apps/demo']",
      "apps/web/package.json": manifest,
      "apps/demo/package.json": manifest,
    };
    expect(await detect(contents, "apps/web")).toMatchObject({
      checks: [{ name: "pnpm test" }],
      setup: ["(cd ../../ && pnpm install --frozen-lockfile)"],
      lockfiles: expect.arrayContaining(["apps/web/package.json", "pnpm-lock.yaml"]),
    });
    expect((await detect(contents, "apps/demo")).setup).toEqual(["npm install --no-package-lock"]);
  });

  test.each(["{", "null", "[1]", '{"scripts": {"test": 1}}'])("the manifest %s gives no check", async (text) => {
    expect(await commands({ "package.json": text })).toEqual([]);
  });
});

describe("Python", () => {
  test("uv installs the development extras and runs the configured tools", async () => {
    const contents = {
      "pyproject.toml":
        '[project.optional-dependencies]\ndev = ["pytest>=8", "mypy"]\ngpu = []\n[tool.ruff]\n[tool.mypy]',
      "uv.lock": "",
      "src/app/tests/test_a.py": "",
    };
    expect((await detect(contents)).setup).toEqual(["uv sync --frozen --extra dev"]);
    expect(await commands(contents)).toEqual([
      "uv run --frozen python -m mypy src",
      "uv run --frozen --with ruff python -m ruff check",
      "uv run --frozen python -m pytest",
    ]);
  });

  test("Poetry runs only the tools that it installs", async () => {
    const pyproject = '[tool.poetry.group.dev.dependencies]\npytest = "^8"\n[tool.ruff]';
    expect(await detect({ "pyproject.toml": pyproject, "poetry.lock": "", "tests/a_test.py": "" })).toMatchObject({
      checks: [{ name: "pytest", command: "poetry run python -m pytest" }],
      setup: ["poetry install --no-interaction"],
    });
  });

  test("requirements go into an environment of the project's own", async () => {
    expect(await detect({ "requirements.txt": "flask", "tests/unit/test_a.py": "" })).toMatchObject({
      checks: [{ command: ".venv/bin/python -m pytest" }],
      setup: [expect.stringMatching(/^python3 -m venv .venv .* -m pip install -r requirements.txt pytest$/)],
    });
  });

  test("pytest is not run without tests, or on tests written for another runner", async () => {
    expect(await commands({ "requirements.txt": "pytest", "tests/__init__.py": "" })).toEqual([]);
    expect(await commands({ "manage.py": "", "tests/test_a.py": "" })).toEqual([]);
    expect(await detect({ "a.py": "", "tests/test_a.py": "class A(unittest.TestCase): pass" })).toMatchObject({
      checks: [{ command: "python3 -m unittest discover -s tests" }],
      setup: [],
    });
  });
});

test.each([
  [{ "Cargo.toml": "[workspace]" }, ["cargo build --workspace", "cargo test --workspace"]],
  [{ "Cargo.toml": "[lints.clippy]" }, ["cargo build", "cargo clippy", "cargo test"]],
  [{ "go.mod": "", "cmd/main.go": "" }, ["go build ./...", "go test ./..."]],
  [{ "go.mod": "", LICENSE: "" }, []],
  [{ "build.gradle.kts": "", gradlew: "" }, ["./gradlew --no-daemon assemble", "./gradlew --no-daemon test"]],
  [{ "pom.xml": "", mvnw: "" }, ["./mvnw --batch-mode test"]],
  [{ "My App.sln": "App.Tests.csproj", "App.csproj": "" }, ["dotnet build 'My App.sln'", "dotnet test 'My App.sln'"]],
  [{ "App.csproj": "<LangVersion>latest</LangVersion>" }, ["dotnet build App.csproj"]],
])("a compiled project %j is built and tested", async (contents, expected) => {
  expect(await commands(contents)).toEqual(expected);
});

describe("make", () => {
  const Makefile = ".PHONY: lint\nall: app\n\ntest: ## Run it, N=1\n\n\t./run-tests\nlint:\n\tshellcheck *.sh\n";

  test("adds only what the toolchain lacks", async () => {
    expect(await commands({ Makefile })).toEqual(["make all", "make lint", "make test"]);
    expect(await commands({ Makefile, ...scripts({ test: "jest" }) })).toEqual(["make lint", "npm test"]);
  });

  test.each([
    "test := 1\n",
    "test: A=1\n",
    "test: export A := 1\n",
    "test ::= 1\n",
    "test:\n\t# todo\n",
    "test:\n\t@echo todo\n",
    "test:\n\tjest --watch\n",
    ".PHONY: test\n",
  ])("finds no check in %j", async (text) => expect(await commands({ Makefile: text })).toEqual([]));
});
