// JSON Schemas for editors. The runner does not use them: it also reads spellings that they do not suggest.
import { AGENT_NAMES } from "../src/agents/index.js";
import { describeDefault, namesFor, rowOf } from "../src/config/options.js";
import { schemaUrl } from "../src/setup/action-address.js";
import { EXAMPLE_ADDRESS } from "../src/text/version.js";

const DRAFT = "http://json-schema.org/draft-07/schema#";
const text = { type: "string" };
const textOrNumber = { type: ["string", "number"] };

const check = {
  type: ["string", "object"],
  properties: { run: text, paths: { type: ["array", "string"], items: text } },
  required: ["run"],
  additionalProperties: false,
};

const service = {
  type: "object",
  properties: { run: text, ready: text, timeout: textOrNumber },
  required: ["run", "ready"],
  additionalProperties: false,
};

function typeOf(name: Parameters<typeof rowOf>[0]): object {
  const { label, shape, structured } = rowOf(name).kind;
  if (shape === "switch") return { type: "boolean" };
  if (name === "services") return { type: ["object", "string"], additionalProperties: service };
  if (structured) return { type: ["object", "string"] };
  if (name === "agent") return { enum: AGENT_NAMES };
  if (name === "checks") return { type: ["array", "object", "string"], items: check, additionalProperties: check };
  if (shape === "list") return { type: ["array", "string"], items: textOrNumber };
  if (label.includes("|")) return { enum: label.split("|") };
  if (label === "duration") return { ...textOrNumber, pattern: "^[\\d.]+$|^([\\d.]+(h|m|s|ms) *)+$" };
  return label === "number" ? { type: "number", exclusiveMinimum: 0 } : textOrNumber;
}

export function configSchema(): object {
  const properties = namesFor("file").flatMap((name) => {
    const row = rowOf(name);
    const fallback = describeDefault(row);
    const property = { description: `${row.description}${fallback ? ` Default: ${fallback}.` : ""}`, ...typeOf(name) };
    return [name, ...(row.keys ?? [])].map((key) => [key, property]);
  });
  const about = { $schema: DRAFT, $id: schemaUrl(EXAMPLE_ADDRESS, "config"), title: "Ralph Runner's config file" };
  return {
    ...about,
    type: ["object", "null"],
    additionalProperties: false,
    properties: Object.fromEntries(properties),
  };
}

export function tasksSchema(): object {
  const list = (description: string, items: object = text): object => ({ description, type: "array", items });
  const task = {
    type: "object",
    description: "Any other field reaches the agent too.",
    properties: {
      id: { ...textOrNumber, description: "Unique in the list." },
      title: { ...text, description: "Becomes the commit's subject, unless the agent proposes a better one." },
      description: text,
      passes: { type: "boolean", description: "Whether the task is done. The runner sets it." },
      priority: { ...textOrNumber, description: "Lower goes first. Words such as high and low work too." },
      category: { ...text, description: "A hint for the commit's type, such as fix, docs or test." },
      model: { ...text, description: "The model that is to work on this task." },
      dependencies: list("The ids of the tasks that must be done first.", textOrNumber),
      specFilePath: { ...text, description: "A JSON, YAML or Markdown file that says more." },
      acceptanceCriteria: list("What must be true afterwards. ralph_verify(Name) in one adds that check."),
      checks: list("Commands that must pass for this task, besides the project's checks."),
    },
    anyOf: [{ required: ["id"] }, { required: ["title"] }],
  };
  const tasks = { type: "array", items: { $ref: "#/definitions/task" } };
  const wrapped = { type: "object", properties: { tasks }, required: ["tasks"] };
  return {
    $schema: DRAFT,
    $id: schemaUrl(EXAMPLE_ADDRESS, "tasks"),
    title: "Ralph Runner's task list",
    definitions: { task },
    oneOf: [tasks, wrapped],
  };
}
