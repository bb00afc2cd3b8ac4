import { parse } from "yaml";
import { z } from "zod";
import { decode } from "../config/text.js";
import type { Files } from "../core/task.js";
import { REPOSITORY } from "../core/version.js";
import type { Finding } from "../report/findings.js";

const FOLDER = ".github/workflows";
const values = z.record(z.string(), z.unknown());
const permissions = z.union([z.string(), values]).optional();
const stepSchema = z.object({ uses: z.string().optional(), with: values.nullish() });
const jobSchema = z.object({
  permissions,
  concurrency: z.unknown().optional(),
  steps: z.array(stepSchema).default([]),
});
const workflowSchema = z.object({
  on: z.union([z.string(), z.array(z.string()), values]),
  permissions,
  concurrency: z.unknown().optional(),
  jobs: z.record(z.string(), jobSchema),
});

type Workflow = z.infer<typeof workflowSchema>;
type Job = z.infer<typeof jobSchema>;
type Fault = [status: Finding["status"], text: string, mend: string];

/** What the config file sets for a step that does not say. */
export interface Configured {
  agent: string;
  app: boolean;
  continue: boolean;
}

const usesRalph = ({ uses = "" }: { uses?: string | undefined }): boolean =>
  /\/ralph-runner@/.test(uses) || uses.startsWith(`${REPOSITORY}@`);

function jobFaults(workflow: Workflow, name: string, job: Job, configured: Configured): Fault[] {
  const step = job.steps.find(usesRalph);
  const inputs = { ...configured, ...step?.with } as Record<string, unknown>;
  const isOn = (input: string): boolean => String(inputs[input]) === "true";
  const granted = job.permissions ?? workflow.permissions;
  const levelOf = (scope: string): unknown =>
    typeof granted === "string" ? granted.replace("-all", "") : granted?.[scope];
  const runs = inputs.mode !== "publish";
  const level = String(inputs.push) === "false" || inputs.mode === "doctor" ? "read" : "write";
  const usesCopilot = runs && inputs.agent === "copilot" && !inputs["copilot-token"] && !inputs["agent-command"];
  const needed = [
    ...(inputs["github-token"] ? [] : ["contents", "pull-requests", "issues"].map((scope) => [scope, level] as const)),
    ...(usesCopilot ? [["copilot-requests", "write"] as const] : []),
    ...(isOn("continue") && !inputs["github-token"] ? [["actions", "write"] as const] : []),
  ];
  const lacking = needed
    .filter(([scope, least]) => levelOf(scope) !== "write" && levelOf(scope) !== least)
    .map((pair) => pair.join(": "));
  const checkout = job.steps
    .slice(0, job.steps.findIndex(usesRalph))
    .find(({ uses }) => uses?.startsWith("actions/checkout@"));
  const faults: (Fault | false | undefined)[] = [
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
      !job.concurrency &&
      !workflow.concurrency && [
        "warning",
        `two runs of "${name}" can overlap, and pay for the same task twice.`,
        "Give the job `concurrency: ralph`.",
      ],
  ];
  return faults.filter((fault) => Array.isArray(fault));
}

function triggerFaults({ on, jobs }: Workflow, configured: Configured): Fault[] {
  const events = typeof on === "string" ? [on] : Array.isArray(on) ? on : Object.keys(on);
  const app =
    configured.app ||
    Object.values(jobs).some(({ steps }) => steps.some((step) => usesRalph(step) && String(step.with?.app) === "true"));
  const faults: (Fault | false)[] = [
    !events.includes("schedule") && [
      "warning",
      "it has no schedule, so it never starts by itself.",
      'Add `schedule: [{ cron: "17 2 * * *" }]` under `on`.',
    ],
    !events.includes("workflow_dispatch") && [
      app ? "problem" : "warning",
      "it cannot be started by hand or by the App.",
      "Add `workflow_dispatch` under `on`.",
    ],
    !app &&
      !events.includes("issue_comment") && [
        "warning",
        "a reply waits for the next scheduled run.",
        "Add the reply triggers that `ralph init` writes.",
      ],
  ];
  return faults.filter((fault) => fault !== false);
}

export async function workflowFindings(files: Files, configured: Configured): Promise<Finding[]> {
  const topic = "Workflow";
  const findings: Finding[] = [];
  for (const path of (await files.list(FOLDER))
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => `${FOLDER}/${name}`)) {
    const bytes = await files.read(path);
    if (!bytes || !(bytes.includes("/ralph-runner@") || bytes.includes(`${REPOSITORY}@`))) continue;
    let workflow: Workflow;
    try {
      workflow = workflowSchema.parse(parse(decode(bytes, path).text));
    } catch {
      findings.push({
        topic,
        status: "problem",
        text: `${path} is not a valid workflow.`,
        mend: "Run actionlint on it, or delete it and run `ralph init`.",
      });
      continue;
    }
    const jobs = Object.entries(workflow.jobs).filter(([, job]) => job.steps.some(usesRalph));
    if (jobs.length === 0) continue;
    const faults = [
      ...jobs.flatMap(([name, job]) => jobFaults(workflow, name, job, configured)),
      ...triggerFaults(workflow, configured),
    ];
    findings.push(...faults.map(([status, text, mend]) => ({ topic, status, text: `${path}: ${text}`, mend })));
    if (faults.length === 0)
      findings.push({ topic, status: "ok", text: `${path} has the permissions and triggers that it needs.` });
  }
  return findings.length > 0
    ? findings
    : [
        {
          topic,
          status: "warning",
          text: "No workflow uses Ralph Runner, so it runs only by hand.",
          mend: "Run `ralph init`.",
        },
      ];
}
