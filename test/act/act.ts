import { cpSync, existsSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { parseDocument, visit } from "yaml";
import type { Finished } from "../support/processes.js";
import { DIST, ROOT, type World } from "../support/world.js";

/** Holds act and Node 24. */
const TOOLS = resolve(ROOT, process.env.RALPH_TOOLS ?? ".ci/tools", "bin");

export interface Trigger {
  event: string;
  payload?: object;
  /** For `workflow_dispatch`. */
  inputs?: Record<string, string>;
  /** The branch that the workflow runs on. */
  ref?: string;
  secrets?: Record<string, string>;
  /** More of the variables that Actions sets. */
  env?: Record<string, string>;
  /** More folders to stand for actions, by `owner/name@ref`. */
  actions?: Record<string, string>;
}

/** The README's first code block in a language. */
export function readmeBlock(language: string): string {
  const block = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "ms").exec(
    readFileSync(join(ROOT, "README.md"), "utf8"),
  );
  if (!block) throw new Error(`README.md has no ${language} block.`);
  return block[1];
}

/** act refuses a whole workflow for this one permission, which it does not know. */
function withoutCopilotScope(workflow: string): string {
  const document = parseDocument(workflow);
  visit(document, { Pair: (_, { key }) => (String(key) === "copilot-requests" ? visit.REMOVE : undefined) });
  return document.toString({ lineWidth: 0 });
}

/** act would give every run the id 1, and jobs with one id share a night's budget. */
let lastRunId = 0;

const flags = (flag: string, values: Record<string, string>): string[] =>
  Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);

/**
 * Runs a workflow under act, without Docker, on the world's repository. `OWNER/ralph-runner@v1` is the bundle under
 * test. Steps inherit the world's environment.
 */
export async function runWorkflow(world: World, workflow: string, trigger: Trigger): Promise<Finished> {
  if (!existsSync(join(TOOLS, "act"))) throw new Error(`There is no act in ${TOOLS}. Run .ci/install-tools.`);
  const { github, repo } = world;
  const { event, payload, inputs, ref = repo.defaultBranch } = trigger;
  const run = basename(mkdtempSync(join(world.dir, "act-")));
  const file = (name: string, text: string): string => {
    writeFileSync(join(world.dir, run, name), text);
    return join(world.dir, run, name);
  };

  const action = world.folder(`${run}/action`);
  cpSync(join(ROOT, "action.yml"), join(action, "action.yml"));
  cpSync(join(DIST, "action"), join(action, "dist/action"), { recursive: true });
  const actions = { "OWNER/ralph-runner@v1": action, "acme/ralph-runner@v1": action, ...trigger.actions };
  for (const [name] of workflow.matchAll(/actions\/checkout@[\w.]+/g))
    actions[name] ??= join(ROOT, "test/act/checkout");

  // act runs every action on the `node` of its PATH, whatever action.yml asks for.
  const bin = world.folder(`${run}/bin`);
  symlinkSync(join(TOOLS, "node"), join(bin, "node"));
  const home = world.folder(`${run}/home`);
  const repository = { name: repo.name, full_name: repo.fullName, default_branch: repo.defaultBranch };
  const args = [
    event,
    ...["--workflows", file("ralph.yml", withoutCopilotScope(workflow))],
    ...["--eventpath", file("event.json", JSON.stringify({ repository, inputs, ...payload }))],
    ...["--platform", "ubuntu-24.04=-self-hosted", "--container-daemon-socket", "-", "--actor", "maintainer"],
    ...["--no-cache-server", "--action-offline-mode", "--no-skip-checkout"],
    ...flags("--local-repository", actions),
    ...flags("--secret", { GITHUB_TOKEN: world.token, ...trigger.secrets }),
    ...flags("--env", {
      ...github.artifactEnv(),
      // act gives each step a terminal.
      GIT_PAGER: "cat",
      GITHUB_API_URL: github.url,
      GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
      GITHUB_SERVER_URL: github.serverUrl,
      GITHUB_REPOSITORY: repo.fullName,
      GITHUB_RUN_ID: String(++lastRunId),
      GITHUB_REF: `refs/heads/${ref}`,
      GITHUB_WORKFLOW_REF: `${repo.fullName}/.github/workflows/ralph.yml@refs/heads/${ref}`,
      ...trigger.env,
    }),
  ];
  const env = {
    PATH: `${bin}:${world.env.PATH}`,
    HOME: home,
    ACT_DISABLE_VERSION_CHECK: "1",
    DOCKER_HOST: `unix://${home}/no-docker.sock`,
  };
  // act reads the commit from the folder that it starts in. The job gets an empty workspace.
  const cwd = await world.clone(`${run}/${repo.name}`, "--branch", ref);
  return world.start(join(TOOLS, "act"), args, cwd, { env });
}
