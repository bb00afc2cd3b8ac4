// Regenerates the part of GitHub's OpenAPI description that the GitHub stand-in is checked against.
// The source package is about 400 MB, so it is installed in a temporary folder and is not a dependency.
// Usage: node scripts/openapi-subset.js [FOLDER_WHERE_IT_IS_ALREADY_INSTALLED]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const SOURCE = "@octokit/openapi@24.0.0";
const OPERATIONS = `
  actions/create-workflow-dispatch actions/get-github-actions-default-workflow-permissions-repository
  actions/get-workflow actions/list-workflow-runs-for-repo actions/re-run-workflow-failed-jobs
  actions/download-job-logs-for-workflow-run checks/list-for-ref repos/get-combined-status-for-ref
  pull-request-stacks/create pull-request-stacks/add pull-request-stacks/unstack pulls/request-reviewers
  apps/create-installation-access-token apps/get-authenticated apps/get-repo-installation apps/list-installations
  apps/list-webhook-deliveries apps/redeliver-webhook-delivery
  git/create-commit git/delete-ref git/get-ref git/list-matching-refs
  issues/create issues/get issues/list-events issues/list-for-repo issues/update
  issues/create-comment issues/delete-comment issues/get-comment issues/list-comments issues/update-comment
  pulls/create pulls/get pulls/list pulls/update pulls/list-reviews pulls/list-comments-for-review
  pulls/create-reply-for-review-comment pulls/delete-review-comment pulls/get-review-comment pulls/list-review-comments
  reactions/create-for-issue-comment reactions/create-for-pull-request-review-comment
  reactions/list-for-issue-comment reactions/list-for-pull-request-review-comment
  repos/get repos/get-branch repos/get-branch-rules repos/get-collaborator-permission-level repos/get-content
  repos/get-repo-ruleset users/get-authenticated
`
  .trim()
  .split(/\s+/);
const PROSE = new Set(["description", "title", "example", "examples", "deprecated", "discriminator", "readOnly"]);

function readSource(installedIn) {
  const folder = installedIn ?? mkdtempSync(join(tmpdir(), "openapi-"));
  try {
    if (!installedIn) {
      execFileSync("npm", ["install", "--prefix", folder, "--ignore-scripts", SOURCE], { stdio: "inherit" });
    }
    const read = (file) => readFileSync(join(folder, "node_modules/@octokit/openapi", file), "utf8");
    const found = `@octokit/openapi@${JSON.parse(read("package.json")).version}`;
    if (found !== SOURCE) throw new Error(`${folder} has ${found}. Install ${SOURCE} there, or name no folder.`);
    return { spec: JSON.parse(read("generated/api.github.com.json")), notice: read("LICENSE") };
  } finally {
    if (!installedIn) rmSync(folder, { recursive: true, force: true });
  }
}

const { spec, notice } = readSource(process.argv[2]);
const schemas = {};
const resolve = (node) =>
  node?.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((at, key) => at[key], spec)
    : node;
const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v)]));

/** Turns an OpenAPI 3.0 schema into JSON Schema that ajv accepts, collecting the schemas it refers to. */
function convert(schema) {
  if (typeof schema !== "object") return schema;
  if (schema.$ref) {
    const name = schema.$ref.split("/").at(-1);
    if (!(name in schemas)) {
      schemas[name] = {};
      schemas[name] = convert(resolve(schema));
    }
    return { $ref: name };
  }
  const out = {};
  for (const [key, value] of Object.entries(schema)) {
    if (PROSE.has(key) || key.startsWith("x-") || key === "nullable") continue;
    if (key === "properties") out[key] = mapValues(value, convert);
    else if (key === "items" || key === "additionalProperties") out[key] = convert(value);
    else if (["allOf", "anyOf", "oneOf"].includes(key)) out[key] = value.map(convert);
    else out[key] = value;
  }
  return schema.nullable ? { anyOf: [{ type: "null" }, out] } : out;
}

function jsonSchema(message) {
  const schema = resolve(message)?.content?.["application/json"]?.schema;
  return schema ? convert(schema) : null;
}

const operations = {};
for (const [path, methods] of Object.entries(spec.paths)) {
  for (const [method, operation] of Object.entries(methods)) {
    if (!OPERATIONS.includes(operation.operationId)) continue;
    const query = (operation.parameters ?? []).map(resolve).filter((parameter) => parameter.in === "query");
    operations[operation.operationId] = {
      method: method.toUpperCase(),
      path,
      query: Object.fromEntries(query.map(({ name, schema }) => [name, convert(schema)])),
      body: jsonSchema(operation.requestBody),
      replies: mapValues(operation.responses, jsonSchema),
    };
  }
}
const missing = OPERATIONS.filter((id) => !operations[id]);
if (missing.length > 0) throw new Error(`${SOURCE} has no operation called ${missing.join(", ")}.`);

const credit = {
  source: `GitHub's REST API description (github/rest-api-description), as packaged in ${SOURCE}`,
  generatedBy: "scripts/openapi-subset.js",
  license: spec.info.license.name,
  notice,
};
const target = new URL("../test/support/github/openapi.json", import.meta.url);
writeFileSync(target, `${JSON.stringify({ credit, operations, schemas })}\n`);
