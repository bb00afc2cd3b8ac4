import { expect, test } from "vitest";
import { parse } from "yaml";
import { buildHosts } from "../../src/setup/build-hosts.js";
import { chooseChecks } from "../../src/setup/choose-checks.js";
import { toolchainSteps } from "../../src/setup/toolchain.js";
import { memoryFiles } from "../tasks/memory.js";

const CI = ".github/workflows/ci.yml";
const at = (name) => `\${{ ${name} }}`;
const job = (steps, more = {}) => ({ steps: steps.map((run) => (typeof run === "string" ? { run } : run)), ...more });
const ci = (steps, more = {}) => ({ [CI]: { on: ["pull_request"], jobs: { ci: job(steps, more) } } });
const scripts = (scripts) => ({ "package.json": { scripts } });

async function choose(contents, directory = "") {
  const files = memoryFiles(contents);
  const chosen = await chooseChecks(files, directory);
  const steps = await toolchainSteps(files, directory, [...chosen.setup, ...chosen.checks], chosen);
  return { ...chosen, steps: parse(steps.join("\n")) ?? [] };
}

test("a pnpm workspace gets what its workflow runs, through a local action and a matrix", async () => {
  const found = await choose({
    ...scripts({ lint: "turbo run lint", cycles: "tsc -b", test: "vitest run", build: "vite build" }),
    "pnpm-workspace.yaml": "packages: [apps/*]",
    "apps/web/package.json": { scripts: { lint: "run-s lint:*", "lint:js": "eslint --fix ." } },
    ".github/setup/action.yaml": {
      inputs: { pnpm: { default: "9" }, node: { default: "18" } },
      runs: job([
        { uses: "pnpm/action-setup@v4", with: { version: at("inputs.pnpm") } },
        { uses: "actions/setup-node@v4", with: { "node-version": at("inputs.node"), cache: "pnpm" } },
        "npm i -g turbo\npnpm install --frozen-lockfile",
      ]),
    },
    ...ci([{ uses: "./.github/setup", with: { node: at("matrix.node") } }, "pnpm lint && pnpm cycles", "pnpm test"], {
      "runs-on": at("matrix.os"),
      strategy: {
        matrix: { os: ["windows-latest", "ubuntu-latest"], node: [8, 22, 20], include: [{ os: "macos-15", node: 24 }] },
      },
    }),
  });
  expect(found).toMatchObject({
    setup: ["pnpm install --frozen-lockfile"],
    checks: ["pnpm cycles", "pnpm test"],
    leftOut: [{ command: "pnpm lint", reason: "it rewrites files" }],
    sources: [CI],
  });
  expect(found.steps).toEqual([
    { uses: "actions/setup-node@v6", with: { "node-version": "22" } },
    { uses: "pnpm/action-setup@v4", with: { version: "9" } },
    { run: "npm i -g turbo" },
  ]);
});

test("a Python project with no workflow gets Python and uv", async () => {
  const { checks, steps } = await choose({
    "pyproject.toml": '[project]\nname = "shop"\n[dependency-groups]\ndev = ["pytest"]\n',
    "uv.lock": "",
    "tests/test_shop.py": "def test_shop(): pass\n",
  });
  expect(checks).toEqual([expect.stringMatching(/^uv run .*pytest/)]);
  expect(steps).toEqual([
    { uses: "actions/setup-python@v6", with: { "python-version": "3.x" } },
    { run: "pipx install uv" },
  ]);
});

test("Python 3.10 stays 3.10 in a reusable workflow saved on Windows, and pip gets an environment", async () => {
  const called = `on: workflow_call\njobs:\n  a:\n    steps:\n    - uses: actions/setup-python@v5\n      with:\n        python-version: ${at("inputs.py")}\n    - run: |\n        pip install -e . # all\n        pytest \\\n          -q\n`;
  const found = await choose({
    [CI]: "\uFEFFon: push\njobs:\n  a:\n    uses: ./.github/workflows/b.yml\n    with: { py: 3.10 }\n",
    ".github/workflows/b.yml": called.replaceAll("\n", "\r\n"),
  });
  expect(found).toMatchObject({
    setup: [expect.stringContaining("python3 -m venv .venv"), ". .venv/bin/activate && pip install -e ."],
    checks: [". .venv/bin/activate && pytest -q"],
    steps: [{ with: { "python-version": "3.10" } }],
  });
});

test("each command keeps its folder and variables, and a sub-folder gets only its own checks", async () => {
  const contents = ci(
    [{ run: "npm ci", "working-directory": "." }, { run: "go test ./...", env: { TZ: "a b" } }, "cd web\nnpm test"],
    {
      defaults: { run: { "working-directory": at("matrix.dir") } },
      strategy: { matrix: { dir: ["one", "two"] } },
    },
  );
  expect((await choose(contents)).checks).toEqual([
    "cd one && TZ='a b' go test ./...",
    "cd one/web && npm test",
    "cd two && TZ='a b' go test ./...",
    "cd two/web && npm test",
  ]);
  expect(await choose(contents, "two/web")).toMatchObject({ setup: ["cd ../.. && npm ci"], checks: ["npm test"] });
});

test.each([
  [{ run: "make test", env: { KEY: at("secrets.KEY") } }, "only the workflow has"],
  ['make test BASE="$GITHUB_BASE_REF"', "only the workflow has"],
  ["for a in 1 2; do\n  make test\ndone", "longer script"],
  ["make test || true", "would not be seen"],
  ["make frobnicate", "not known to be a check"],
  [{ uses: "codecov/codecov-action@v5" }, "an action"],
  ["docker build .", "not known to be a check"],
  ["npm audit", "publishes, audits"],
  [{ run: "make lint", "continue-on-error": true }, "lets it fail"],
  [{ run: "make test", if: "github.ref == 'refs/heads/main' && secrets.KEY" }, "ordinary pull request"],
  [{ run: "make test", if: "contains(github.event.pull_request.labels.*.name, 'slow')" }, "ordinary pull request"],
  [{ run: "make test", shell: "pwsh" }, "a script for pwsh"],
  [{ name: "Tidy", run: "if true; then\n  rm -r a\n  rm -r b\nfi" }, "longer script"],
])("%j is left out, with the reason", async (step, reason) => {
  expect(await choose(ci([step]))).toMatchObject({
    checks: [],
    leftOut: [{ reason: expect.stringContaining(reason) }],
  });
});

test("what a script or a recipe installs stays off the user's machine", async () => {
  const found = await choose({
    Makefile: ".PHONY: init\ninit:\n\tpip install -r dev.txt\ntest:\n\tpytest\n",
    "ci/install": "sudo apt-get install jq",
    ...ci(["ci/install", "make", "make test"]),
  });
  expect(found.setup.slice(1)).toEqual([". .venv/bin/activate && pip install -r dev.txt"]);
  expect(found.checks).toEqual([". .venv/bin/activate && make test"]);
  expect(found.steps).toContainEqual({ run: "ci/install" });
});

test("another repository's workflow is known by its inputs", async () => {
  const inputs = { commands: '[\n  "build",\n  "cycles", "test"\n]\n', "node-version": "22" };
  const found = await choose({
    ...scripts({ build: "tsc", cycles: "npx knip", test: "jest", lint: "eslint ." }),
    ...ci([], { uses: "acme/shared/.github/workflows/setup-and-run.yml@v1", with: inputs }),
  });
  expect(found.checks).toEqual(["npm run build", "npm run cycles", "npm run test"]);
  expect(found.steps).toEqual([{ uses: "actions/setup-node@v6", with: { "node-version": "22" } }]);
});

test("tests that need a service are not brought back by detection", async () => {
  const contents = { ...scripts({ test: "jest" }), ...ci(["npx tsc", "npm test"], { services: { db: {} } }) };
  expect(await choose(contents)).toMatchObject({ checks: ["npx tsc"], leftOut: [{ command: "npm test" }] });
});

test.each([
  ci(["npm publish", "npm run deploy:test", "npm audit", "docker build ."]),
  ci([
    { run: "make lint", "continue-on-error": true },
    { run: "make test", if: "runner.os == 'Windows'" },
  ]),
  ci([
    { run: "make test", if: "failure()" },
    { run: "make build", if: "github.event_name == 'push'" },
  ]),
  ci(["make test"], { environment: "production" }),
  ci(["npm install react@17", "make test"]),
  { [CI]: { on: { push: { tags: ["v*"] } }, jobs: { a: job(["make test"]) } } },
  { ".github/workflows/release.yml": ci(["make test"])[CI] },
  { [CI]: "on: [" },
  {
    [CI]: "on: push\njobs:\n  a:\n  b: { steps: [null, 1, { uses: ./ }] }",
    "action.yml": { runs: job([{ uses: "./" }]) },
  },
])("what checks no change gives way to detection: %j", async (workflows) => {
  expect((await choose({ ...scripts({ test: "jest" }), ...workflows })).checks).toEqual(["npm test"]);
});

test.each([
  [scripts({ lint: "biome check --write" }), []],
  [scripts({ lint: "npm run a", a: "prettier -w .", "lint:check": "prettier -c ." }), ["npm run lint:check"]],
  [scripts({ lint: "eslint --fix-dry-run ." }), ["npm run lint"]],
  [scripts({ lint: "eslint .", prelint: "dprint fmt" }), []],
  [{ Makefile: "lint: fmt\n\truff check\nfmt:\n\t@black .\n" }, []],
  [{ "bin/lint": "#!/bin/sh\nruff format src\n", ...ci(["bin/lint"]) }, []],
  [{ Makefile: "lint:\n\tblack --check .\n" }, ["make lint"]],
  [{ "ruff.toml": "fix = true", ...ci(["ruff check .", "ruff format"]) }, ["ruff check --no-fix ."]],
  [ci(["cargo fmt --all", "cargo fmt --all -- --check"]), ["cargo fmt --all -- --check"]],
])("no check rewrites files: %j", async (contents, checks) => {
  expect((await choose(contents)).checks).toEqual(checks);
});

test.each([
  [{ ".node-version": "20", ".tool-versions": "nodejs 18.1.0" }, { "node-version-file": ".node-version" }],
  [{ ".tool-versions": "# tools\r\nruby 3.3\r\nnodejs 22.11.0 20.1.0\r\n" }, { "node-version": "22.11.0" }],
  [{ "mise.toml": '[tools]\nnode = { version = "22" }' }, { "node-version": "22" }],
  [{ "app/package.json": { engines: { node: "22.x" } } }, { "node-version-file": "app/package.json" }],
  [
    { "app/.nvmrc": "20", ...ci([{ uses: "actions/setup-node@v4", with: { "node-version": 22 } }]) },
    { "node-version-file": "app/.nvmrc" },
  ],
  [ci([{ uses: "actions/setup-node@v4", with: { "node-version": 22 } }]), { "node-version": "22" }],
  [{ "mise.toml": "[tools" }, { "node-version": "24" }],
])("the version of Node with %j", async (contents, inputs) => {
  expect((await choose({ "app/package.json": {}, ...contents }, "app")).steps[0].with).toEqual(inputs);
});

const jobs = (jobs) => ({ [CI]: { on: ["pull_request"], jobs } });

test("jobs and workflows that are passed over are named, and checkouts, caches and echoes are not", async () => {
  const found = await choose({
    ...jobs({
      ci: job([{ uses: "actions/checkout@v7" }, { uses: "actions/cache@v4" }, "echo hello", "env A=1 make test"]),
      mac: job(["make lint"], { "runs-on": ["macos-15"] }),
      toml: job(["make check"], { container: { image: "acme/toml" } }),
      shared: { uses: "acme/shared/.github/workflows/scan.yml@v1" },
    }),
    ".github/workflows/release.yml": ci(["make test"])[CI],
    ".github/workflows/broken.yml": "on: [",
  });
  expect(found.checks).toEqual(["env A=1 make test"]);
  expect(Object.fromEntries(found.leftOut.map(({ command, reason }) => [command, reason]))).toEqual({
    'the job "mac" of ci.yml': expect.stringContaining("on Linux"),
    "make check": "its job runs in the container acme/toml",
    "acme/shared/.github/workflows/scan.yml": expect.stringContaining("another repository"),
    ".github/workflows/release.yml": expect.stringContaining("release"),
    ".github/workflows/broken.yml": expect.stringContaining("cannot be read"),
  });
});

test.each([
  [["npm run lint"], ["npm run lint"]],
  [
    ["npm run lint", `npm test -- ${at("secrets.KEY")}`],
    ["npm run lint", "npm test"],
  ],
])("detection adds nothing that CI does not run: %j", async (steps, checks) => {
  const project = scripts({ build: "next build", lint: "eslint .", test: "jest" });
  expect((await choose({ ...project, ...ci(steps) })).checks).toEqual(checks);
});

test.each([
  [
    { uses: "golangci/golangci-lint-action@v8", with: { version: "v2.1", args: "-v", "working-directory": "api" } },
    "cd api && golangci-lint run -v",
    { uses: "golangci/golangci-lint-action@v9", with: { version: "v2.1", "install-only": "true" } },
  ],
  [
    { uses: "golangci/golangci-lint-action@v3", with: { version: "v1.55", "only-new-issues": true } },
    "golangci-lint run --new-from-rev=HEAD~",
    { uses: "golangci/golangci-lint-action@v6", with: { version: "v1.55", args: "--help" } },
  ],
  [{ uses: "astral-sh/ruff-action@v3", with: { src: "src" } }, "ruff check src", { with: { args: "--version" } }],
  [
    { uses: "psf/black@stable", with: { version: "~= 25.0" } },
    "black --check --diff .",
    { run: "pipx install 'black~= 25.0'" },
  ],
])("the linter of %j is a check, and the workflow installs it", async (step, check, installer) => {
  const found = await choose(ci([step]));
  expect(found.checks).toEqual([check]);
  expect(found.steps.at(-1)).toMatchObject(installer);
});

test("Go's modules are downloaded in set-up, also when the checks come from CI", async () => {
  const found = await choose({ "go.mod": "", "go.sum": "", "a.go": "", ...ci(["go vet ./..."]) });
  expect(found).toMatchObject({ setup: ["go mod download"], isSetupDetected: true, checks: ["go vet ./..."] });
});

test("a script that installs a program by hand is copied whole, and a conditional export is not carried", async () => {
  const run =
    'mkdir -p $HOME/bin\ncurl -o $HOME/bin/a https://example.com/a\nchmod +x $HOME/bin/a\necho "$HOME/bin" >> $GITHUB_PATH';
  const found = await choose(ci([run, '[ "stable" = "1.32" ] && export A=b\nmake test']));
  expect(found).toMatchObject({ setup: [], checks: ["make test"], steps: [{ run }] });
});

test("Go has the version with which CI lints", async () => {
  const go = (inputs) => ({ uses: "actions/setup-go@v6", with: inputs });
  const test = job([go({ "go-version": "stable" }), "go test ./..."]);
  const lint = job([go({ "go-version-file": "go.mod" }), { uses: "golangci/golangci-lint-action@v9" }]);
  expect((await choose(jobs({ test, lint }))).steps[0]).toEqual(go({ "go-version-file": "go.mod" }));
});

test("a linter that a recipe runs is installed as CI installs it", async () => {
  const installer = { uses: "golangci/golangci-lint-action@v9", with: { "install-only": true } };
  const script = "curl -sSf https://example.com/install.sh | sh";
  const found = await choose({ Makefile: "lint:\n\tgolangci-lint run\n", ...ci([installer, script, "make lint"]) });
  expect(found.checks).toEqual(["make lint"]);
  expect(found.steps).toMatchObject([{ run: script }, { uses: installer.uses }]);
});

test("a linter keeps its own Rust and components, and the tests keep theirs", async () => {
  const rust = (ref, inputs = {}) => ({ uses: `dtolnay/rust-toolchain@${ref}`, with: inputs });
  const found = await choose(
    jobs({
      old: job([rust("1.60"), "cargo build"]),
      lint: job([rust("1.90", { components: "clippy" }), "cargo clippy --benches"]),
      fmt: job([rust("stable", { components: "rustfmt" }), "cargo fmt --check"]),
      test: job([
        rust("stable"),
        { uses: "taiki-e/install-action@nextest" },
        'echo "A=b" >> $GITHUB_ENV',
        "cargo nextest run",
      ]),
    }),
  );
  expect(found.checks).toEqual([
    "RUSTUP_TOOLCHAIN=1.90 cargo clippy --benches",
    "cargo fmt --check",
    "A=b cargo nextest run",
  ]);
  expect(found.steps).toEqual([
    rust("stable", { components: "rustfmt" }),
    { uses: "taiki-e/install-action@nextest" },
    rust("1.90", { components: "clippy" }),
    { run: "rustup default stable" },
  ]);
});

test("of jobs that differ only in their version, the newest is taken", async () => {
  const java = (version) =>
    job([
      { uses: "actions/setup-java@v5", with: { "java-version": version } },
      `mvn test -Drelease=${version}`,
      "mvn site -Dmaven.compiler.x",
    ]);
  const found = await choose(jobs({ a: java(8), b: java(21), c: java(11) }));
  expect(found).toMatchObject({ checks: ["mvn test -Drelease=21"], steps: [{ with: { "java-version": "21" } }] });
});

test("expressions are evaluated as GitHub does, and a checkout in a sub-folder is the root", async () => {
  const path = `src/${at("github.repository")}`;
  const steps = [
    { uses: "actions/checkout@v7", with: { path } },
    `tox -e ${at("matrix.tox || format('py{0}', matrix.python)")}`,
    { run: "make lint", if: "!matrix.quick" },
    { run: "make check", if: "matrix.quick == true || startsWith(runner.os, 'mac')" },
  ];
  const more = {
    defaults: { run: { "working-directory": path } },
    strategy: { matrix: { python: ["3.13"], quick: [false] } },
  };
  expect((await choose(ci(steps, more))).checks).toEqual(["tox -e py3.13", "make lint"]);
});

test("the hosts that a build script or a git dependency fetches from are found, and mere links are not", async () => {
  const files = memoryFiles({
    "Cargo.toml": '[workspace]\nmembers = ["sys"]\n[dependencies]\na = { git = "https://git.example.com/a" }\n',
    "sys/build.rs":
      '// https://old.example.com/a.git\nfetch("https://github.com/a/b/archive/v1.zip", "see https://docs.example.com/a");',
  });
  expect(await buildHosts(files, "", [])).toEqual([
    { host: "git.example.com", file: "Cargo.toml" },
    { host: "github.com", file: "sys/build.rs" },
    { host: "codeload.github.com", file: "sys/build.rs" },
  ]);
});
