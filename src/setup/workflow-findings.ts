import { parse } from "yaml";
import * as z from "zod";
import type { Files } from "../core/model/task.js";
import type { Finding } from "../report/findings.js";
import { decode } from "../text/decode.js";
import { usesRalph } from "../text/version.js";

const FOLDER = ".github/workflows";
const values = z.record(z.string(), z.unknown());
const permissions = z.union([z.string(), values]).optional();
const stepSchema = z.object({ uses: z.string().optional(), name: z.unknown().optional(), with: values.nullish() });
const jobSchema = z.object({
  permissions,
  concurrency: z.unknown().optional(),
  strategy: z.object({ matrix: z.unknown().optional() }).optional().catch(undefined),
  steps: z.array(stepSchema).default([]),
});
const workflowSchema = z.object({
  on: z.union([z.string(), z.array(z.string()), values]),
  permissions,
  concurrency: z.unknown().optional(),
  jobs: z.record(z.string(), jobSchema),
});
const closed = z.union([z.literal("closed"), z.array(z.string()).refine((types) => types.includes("closed"))]);
const mergeTrigger = z.object({ pull_request: z.object({ types: closed }) });

type Workflow = z.infer<typeof workflowSchema>;
type WorkflowJob = z.infer<typeof jobSchema>;
type Problem = [status: Finding["status"], text: string, fix: string];

/** What the config file sets for a step that does not say. */
export interface Configured {
  agent: string;
  "agent-command": string | undefined;
  app: boolean;
  "app-url"?: string | undefined;
  continue: boolean;
  push: boolean;
  notify?: readonly string[];
  reviewers?: readonly string[];
  pulls?: string;
  "fix-ci"?: boolean;
}

type Inputs = Record<string, unknown>;

const isOn = (value: unknown): boolean => /^(true|yes|on)$/i.test(String(value));
const isOff = (value: unknown): boolean => /^(false|no|off)$/i.test(String(value));
const pushes = ({ push, mode }: Inputs): boolean => mode === "publish" || !isOff(push);
const isJobToken = (value: unknown): boolean =>
  !value || /^\$\{\{\s*(github\.token|secrets\.github_token)\s*\}\}$/i.test(String(value));

function inputsOf(job: WorkflowJob, { agent, app, push, ...configured }: Configured): Inputs {
  const fromFile = {
    agent,
    app,
    push,
    "agent-command": configured["agent-command"],
    "app-url": configured["app-url"],
    continue: configured.continue,
    notify: configured.notify,
    reviewers: configured.reviewers,
    pulls: configured.pulls,
    "fix-ci": configured["fix-ci"],
  };
  return { ...fromFile, ...job.steps.find(usesRalph)?.with };
}

function jobProblems(workflow: Workflow, name: string, job: WorkflowJob, inputs: Inputs): Problem[] {
  const step = job.steps.find(usesRalph);
  const granted = job.permissions ?? workflow.permissions;
  const levelOf = (scope: string): unknown =>
    typeof granted === "string" ? granted.replace("-all", "") : granted?.[scope];
  const runs = inputs.mode !== "publish";
  const level = pushes(inputs) ? "write" : "read";
  const ownToken = !isJobToken(inputs["github-token"]);
  const usesCopilot =
    runs && inputs.agent === "copilot" && isJobToken(inputs["copilot-token"]) && !inputs["agent-command"];
  const needed = [
    ...(ownToken ? [] : ["contents", "pull-requests", "issues"].map((scope) => [scope, level] as const)),
    ...(inputs["app-url"] && pushes(inputs) && inputs.mode !== "verify" ? [["id-token", "write"] as const] : []),
    ...(usesCopilot ? [["copilot-requests", "write"] as const] : []),
    ...(isOn(inputs.continue) && pushes(inputs) && !ownToken ? [["actions", "write"] as const] : []),
  ];
  const missing = (wanted: readonly (readonly [string, string])[]): string[] =>
    wanted
      .filter(([scope, least]) => levelOf(scope) !== "write" && levelOf(scope) !== least)
      .map((pair) => pair.join(": "));
  const lacking = missing(needed);
  const readsCi = !ownToken && !isOff(inputs["fix-ci"]) && inputs.mode !== "doctor" && inputs.mode !== "verify";
  const forCi = readsCi ? missing(["checks", "statuses", "actions"].map((scope) => [scope, "read"] as const)) : [];
  const checkout = job.steps
    .slice(0, job.steps.findIndex(usesRalph))
    .find(({ uses }) => uses?.startsWith("actions/checkout@"));
  const steps = Object.values(workflow.jobs).flatMap((other) => other.steps.filter(usesRalph));
  const usesApp = Boolean(inputs["app-url"]) || steps.some((other) => other.with?.["app-url"]);
  const ref = String(checkout?.with?.ref ?? "");
  const teams = [inputs.notify, inputs.reviewers]
    .join()
    .split(/[\s,]+/)
    .filter((login) => login.includes("/"));
  const problems: (Problem | false | undefined)[] = [
    teams.length > 0 &&
      pushes(inputs) &&
      !ownToken &&
      !inputs["app-url"] &&
      !isOn(inputs.app) && [
        "warning",
        `the token of the job "${name}" cannot see a team, so ${teams.join(", ")} will hear nothing.`,
        'Name people under "notify" and "reviewers", or use the App.',
      ],
    !pushes(inputs) &&
      usesApp &&
      levelOf("id-token") === "write" && [
        "problem",
        `the job "${name}" is not meant to write, but its agent could get a token from the App that does.`,
        "Give `id-token: write` only to the job that publishes.",
      ],
    step?.uses?.startsWith("OWNER/") && [
      "warning",
      `the job "${name}" still uses the placeholder OWNER.`,
      "Replace OWNER with the account that hosts Ralph Runner.",
    ],
    lacking.length > 0 && [
      "problem",
      `the job "${name}" lacks permissions.`,
      `Add to its permissions: ${lacking.join(", ")}.`,
    ],
    lacking.length === 0 &&
      forCi.length > 0 && [
        "warning",
        `in a private repository, the job "${name}" cannot see red CI.`,
        `Add to its permissions: ${forCi.join(", ")}. Or set \`fix-ci: false\`.`,
      ],
    /pull_request\.base\.ref/.test(ref) &&
      !ref.includes("ralph-part/") && [
        "warning",
        `after a review of a part, the job "${name}" checks out the part below, and so does nothing.`,
        "Take the checkout's `ref` and the job's `if` from the workflow that `ralph init` writes.",
      ],
    !checkout && [
      "problem",
      `the job "${name}" does not check the repository out.`,
      "Put actions/checkout before the Action.",
    ],
    checkout &&
      String(checkout.with?.["persist-credentials"]) !== "false" && [
        "warning",
        `the job "${name}" leaves its token on disk.`,
        "Give actions/checkout `persist-credentials: false`.",
      ],
    runs &&
      inputs.mode !== "doctor" &&
      !job.concurrency &&
      !workflow.concurrency && [
        "warning",
        `two runs of "${name}" can overlap, and each has its own \`max-iterations\`.`,
        `Give the ${job.strategy?.matrix ? "workflow" : "job"} \`concurrency: ralph\`.`,
      ],
    runs &&
      Boolean(job.strategy?.matrix && job.concurrency) &&
      !JSON.stringify(job.concurrency).includes("matrix.") && [
        "warning",
        `the jobs of the matrix in "${name}" have one concurrency group, so GitHub runs one and cancels others.`,
        "Move `concurrency` from the job to the workflow.",
      ],
  ];
  return problems.filter((fault) => Array.isArray(fault));
}

function triggerProblems({ on }: Workflow, steps: readonly Inputs[]): Problem[] {
  const events = typeof on === "string" ? [on] : Array.isArray(on) ? on : Object.keys(on);
  // Without `types`, GitHub does not tell a workflow that a pull request has closed.
  const hearsOfMerges = mergeTrigger.safeParse(on).success;
  const app = steps.some((inputs) => isOn(inputs.app));
  const continues = steps.some((inputs) => isOn(inputs.continue));
  const problems: (Problem | false)[] = [
    !events.includes("schedule") && [
      "warning",
      "it has no schedule, so it never starts by itself.",
      'Add `schedule: [{ cron: "17 2 * * *" }]` under `on`.',
    ],
    !events.includes("workflow_dispatch") && [
      app || continues ? "problem" : "warning",
      "it cannot be started by hand, by the App or by `continue`.",
      "Add `workflow_dispatch` under `on`.",
    ],
    !app &&
      !events.includes("issue_comment") && [
        "warning",
        "a reply waits for the next scheduled run.",
        "Add the reply triggers that `ralph init` writes.",
      ],
    !app &&
      steps.some(({ pulls }) => pulls === "stack") &&
      !hearsOfMerges && [
        "warning",
        "after a part is merged, the next shows its changes too until the next run.",
        "Add the `pull_request` trigger with `types: [closed]`, the job's `if` and the checkout's `ref`, as `ralph init` writes them.",
      ],
  ];
  return problems.filter((fault) => fault !== false);
}

/** The address by which a workflow uses the Action. The text is searched, since the workflow may not be valid YAML. */
export function addressIn(workflow: Buffer): string | undefined {
  const steps = String(workflow).matchAll(/^[^#\n]*?\buses: *["']?([^\s"']+).*(?:\r?\n +name: (.*))?/gm);
  return [...steps].find(([, uses, name]) => usesRalph({ uses, name }))?.[1];
}

/** The content of each workflow that uses the Action, by its path. */
export async function ralphWorkflows(files: Files): Promise<Map<string, Buffer>> {
  const found = new Map<string, Buffer>();
  for (const name of (await files.list(FOLDER)).filter((name) => /\.ya?ml$/.test(name))) {
    const bytes = await files.read(`${FOLDER}/${name}`);
    if (bytes && addressIn(bytes) !== undefined) found.set(`${FOLDER}/${name}`, bytes);
  }
  return found;
}

function readWorkflow(bytes: Buffer, path: string): Workflow | undefined {
  try {
    return workflowSchema.parse(parse(decode(bytes, path).text));
  } catch {
    return undefined;
  }
}

/** `opensPulls` is false where the App, or a token of the user's, opens every pull request. */
export function workflowFindings(
  workflows: ReadonlyMap<string, Buffer>,
  configured: Configured,
): { findings: Finding[]; opensPulls: boolean } {
  const topic = "Workflow";
  const findings: Finding[] = [];
  const steps: Inputs[] = [];
  for (const [path, bytes] of workflows) {
    const workflow = readWorkflow(bytes, path);
    if (!workflow) {
      const fix = "Run actionlint on it, or delete it and run `ralph init`.";
      findings.push({ topic, status: "problem", text: `${path} is not a valid workflow.`, fix });
      continue;
    }
    const jobs = Object.entries(workflow.jobs).filter(([, job]) => job.steps.some(usesRalph));
    const working = jobs.map(([, job]) => inputsOf(job, configured)).filter(({ mode }) => mode !== "doctor");
    steps.push(...working);
    const problems = [
      ...jobs.flatMap(([name, job]) => jobProblems(workflow, name, job, inputsOf(job, configured))),
      ...(working.length > 0 ? triggerProblems(workflow, working) : []),
    ];
    findings.push(...problems.map(([status, text, fix]) => ({ topic, status, text: `${path}: ${text}`, fix })));
    if (problems.length === 0)
      findings.push({ topic, status: "ok", text: `${path} has the permissions and triggers that it needs.` });
  }
  if (workflows.size === 0) {
    const text = "No workflow uses Ralph Runner, so it runs only by hand.";
    findings.push({ topic, status: "warning", text, fix: "Run `ralph init`." });
  }
  const pushing: Inputs[] = steps.length > 0 ? steps.filter(pushes) : [{ app: configured.app }];
  const asActions = (inputs: Inputs): boolean =>
    !isOn(inputs.app) && !inputs["app-url"] && isJobToken(inputs["github-token"]);
  return { findings, opensPulls: pushing.some(asActions) };
}
