import type { Known } from "./expressions.js";

// What the actions in a workflow's steps are for.

/** A step of a workflow: an action with its inputs, or a command. */
export type Installer = { uses: string; inputs: Known } | { run: string };

/** The command that an action runs, and a step that only installs its program. */
export interface Equivalent {
  run: string;
  tool?: { program: string; installer: Installer };
}

export const nameOf = (uses: string): string => uses.replace(/@.*/, "").toLowerCase();
const refOf = (uses: string): string => uses.replace(/^[^@]*@?/, "");

/** An action that only installs programs. */
export const isInstaller = (uses: string): boolean =>
  /\/setup-|[-/]setup(@|$)|toolchain|mise-action|install-(action|poetry)|cargo-install|dtolnay\/install|flutter-action/i.test(
    uses,
  ) && !/docker|^\./.test(uses);

/** An action that only checks out or caches. It is left out without a mention. */
export const isPlumbing = (uses: string): boolean => /^actions\/checkout@|[/-]cache(\/\w+)?@/i.test(uses);

const line = (...parts: (string | undefined)[]): string => parts.join(" ").replace(/\s+/g, " ").trim();
const picked = (inputs: Known, ...names: string[]): Known =>
  Object.fromEntries(Object.entries(inputs).filter(([name]) => names.includes(name)));

function golangci(inputs: Known, ref: string): Equivalent {
  const { version = "", args } = inputs;
  // The action's v6 is the last for golangci-lint 1. It has no `install-only`, so it is told to print the help.
  const [major, onlyInstall]: [string, Known] =
    /^v?1\./.test(version) || /^v[1-6]\b/.test(ref)
      ? ["v6", { args: "--help", verify: "false" }]
      : ["v9", { "install-only": "true" }];
  const installer: Installer = {
    uses: `golangci/golangci-lint-action@${major}`,
    inputs: { ...picked(inputs, "version", "version-file"), ...onlyInstall, "skip-cache": "true" },
  };
  // In a task's checks, HEAD is the task's commit.
  const onlyNew = inputs["only-new-issues"] === "true" ? "--new-from-rev=HEAD~" : "";
  return { run: line("golangci-lint run", onlyNew, args), tool: { program: "golangci-lint", installer } };
}

const ruff = (inputs: Known): Equivalent => ({
  run: inputs.args === "--version" ? "" : line("ruff", inputs.args || "check", inputs.src),
  tool: {
    program: "ruff",
    installer: {
      uses: "astral-sh/ruff-action@v3",
      inputs: { ...picked(inputs, "version", "version-file"), args: "--version" },
    },
  },
});

const EQUIVALENTS: Record<string, (inputs: Known, ref: string) => Equivalent> = {
  "golangci/golangci-lint-action": (inputs, ref) => ({
    ...golangci(inputs, ref),
    ...(inputs["install-only"] === "true" && { run: "" }),
  }),
  "dominikh/staticcheck-action": ({ version = "latest" }) => ({
    run: "staticcheck ./...",
    tool: { program: "staticcheck", installer: { run: `go install honnef.co/go/tools/cmd/staticcheck@${version}` } },
  }),
  "astral-sh/ruff-action": ruff,
  "chartboost/ruff-action": ruff,
  "psf/black": ({ options = "--check --diff", src = ".", version = "" }) => ({
    run: line("black", options, src),
    tool: { program: "black", installer: { run: `pipx install 'black${version.replace(/^\d/, "==$&")}'` } },
  }),
  "actions-rs/cargo": ({ toolchain, command, args }) => ({
    run: line("cargo", toolchain && `+${toolchain}`, command, args),
  }),
  "actions-rs/clippy-check": ({ args }) => ({ run: line("cargo clippy", args) }),
  "actions-rust-lang/rustfmt": () => ({ run: "cargo fmt --all --check" }),
  "nick-fields/retry": ({ command = "" }) => ({ run: command }),
};

export const equivalentOf = (uses: string, inputs: Known): Equivalent | undefined =>
  EQUIVALENTS[nameOf(uses)]?.(inputs, refOf(uses));

/** The Rust toolchain that a step installs. dtolnay's action also takes it from its ref. */
export function rustToolchainOf({ uses, inputs }: { uses: string; inputs: Known }): string | undefined {
  if (!/toolchain/.test(uses)) return undefined;
  return inputs.toolchain || (/^(nightly|beta|miri|1\.\d)/.test(refOf(uses)) ? refOf(uses) : "stable");
}
