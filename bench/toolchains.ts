// Small projects for real toolchains. Each installs without a network, and `edit` changes one source file.
import { join } from "node:path";
import { ROOT } from "../test/support/world.js";

export interface Toolchain {
  name: string;
  /** What has to be on the PATH. */
  program: string;
  files: Record<string, string>;
  setup: string;
  check: string;
  edit: string;
}

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const each = (count: number, file: (n: number) => [string, string]) => Object.fromEntries(range(count).map(file));
const TYPESCRIPT = join(ROOT, "node_modules/typescript");

function typescriptPackage(folder: string, manifest: object): Record<string, string> {
  const functions = range(40).map((n) => `export const f${n} = (a: number[]) => a.map((b) => b + ${n});\n`);
  const compilerOptions = { incremental: true, strict: true, module: "nodenext", rootDir: "src", outDir: "out" };
  return {
    ...each(100, (n) => [`${folder}src/m${n}.ts`, functions.join("")]),
    ...each(4, (n) => [
      `${folder}test/m${n}.test.js`,
      `require("node:test")("m", () => require("../out/m${n}.js").f1([1]));\n`,
    ]),
    [`${folder}tsconfig.json`]: JSON.stringify({
      compilerOptions: { ...compilerOptions, tsBuildInfoFile: "out/info" },
      include: ["src"],
    }),
    [`${folder}package.json`]: JSON.stringify({
      version: "1.0.0",
      scripts: { build: "tsc", test: "node --test" },
      ...manifest,
    }),
  };
}

const editTypescript = (folder: string): string => `echo "export const v$(date +%N) = 1;" >> ${folder}src/m0.ts`;

export const TOOLCHAINS: Toolchain[] = [
  {
    name: "an npm package",
    program: "npm",
    files: {
      ".gitignore": "node_modules\nout\n",
      ...typescriptPackage("", { name: "one", devDependencies: { typescript: `file:${TYPESCRIPT}` } }),
    },
    setup: "npm install --offline --no-package-lock --ignore-scripts",
    check: "npm run build && npm test",
    edit: editTypescript(""),
  },
  {
    name: "a pnpm workspace",
    program: "pnpm",
    files: {
      ".gitignore": "node_modules\nout\n",
      "pnpm-workspace.yaml": "packages: [packages/*]\n",
      "package.json": JSON.stringify({ private: true, devDependencies: { typescript: `link:${TYPESCRIPT}` } }),
      ...typescriptPackage("packages/core/", { name: "core" }),
      ...typescriptPackage("packages/ui/", { name: "ui", dependencies: { core: "workspace:*" } }),
    },
    setup: "pnpm install --offline --no-lockfile",
    check: "pnpm -r build && pnpm -r test",
    edit: editTypescript("packages/core/"),
  },
  {
    name: "a Python project with an editable install",
    program: "pytest",
    files: {
      ".gitignore": ".venv\n*.egg-info\n__pycache__\n",
      "pyproject.toml": '[project]\nname = "one"\nversion = "1"\n',
      "src/one/__init__.py": "",
      ...each(100, (n) => [
        `src/one/m${n}.py`,
        range(40)
          .map((m) => `def f${m}(a):\n    return a + ${m}\n`)
          .join(""),
      ]),
      ...each(100, (n) => [
        `tests/test_m${n}.py`,
        `from one import m${n}\n${range(20)
          .map((m) => `def test_${m}():\n    assert m${n}.f${m}(0) == ${m}\n`)
          .join("")}`,
      ]),
    },
    setup:
      "python3 -m venv --system-site-packages .venv && .venv/bin/pip install -q --no-index --no-build-isolation -e .",
    check: ".venv/bin/python -m pytest -q",
    edit: 'echo "v$(date +%N) = 1" >> src/one/m0.py',
  },
  {
    name: "a Go module",
    program: "go",
    files: {
      "go.mod": "module example.com/one\n\ngo 1.19\n",
      // Ten of the packages need the one that is edited.
      ...each(30, (n) => [
        `p${n}/p.go`,
        `package p${n}\n${n > 0 && n <= 10 ? 'import _ "example.com/one/p0"\n' : ""}var V = 1\n`,
      ]),
      ...each(30, (n) => [
        `p${n}/p_test.go`,
        `package p${n}\nimport "testing"\nfunc TestV(t *testing.T) { if V != 1 { t.Fail() } }\n`,
      ]),
    },
    setup: "go mod download",
    check: "go build ./... && go test ./...",
    edit: 'echo "var V$(date +%N) = 1" >> p0/p.go',
  },
];
