import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Ajv } from "ajv";
import type { Json } from "./model.js";

export type Operation = {
  method: string;
  path: string;
  query: Record<string, Json>;
  body: Json;
  replies: Record<string, Json>;
};

export const spec: { operations: Record<string, Operation>; schemas: Record<string, Json> } = JSON.parse(
  readFileSync(new URL("./openapi.json", import.meta.url), "utf8"),
);

let ajv: Ajv | undefined;

function loadAjv(): Ajv {
  const require = createRequire(import.meta.url);
  const loaded: Ajv = new (require("ajv"))({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    allErrors: true,
    code: { optimize: false },
    formats: { "repo.nwo": true },
  });
  require("ajv-formats")(loaded);
  for (const [name, schema] of Object.entries(spec.schemas)) loaded.addSchema(schema, name);
  return loaded;
}

/** Says what is wrong with the value, if anything is. Each schema is compiled at its first use. */
export function problem(schema: Json, value: Json): string | undefined {
  ajv ??= loadAjv();
  const validate = ajv.compile(schema);
  return validate(value) ? undefined : ajv.errorsText(validate.errors?.slice(0, 5));
}

const resolve = (schema: Json): Json => (schema.$ref ? resolve(spec.schemas[schema.$ref]) : schema);
const STRINGS: Record<string, string> = {
  uri: "https://example.invalid/",
  email: "nobody@example.invalid",
  "date-time": "2026-01-01T00:00:00Z",
};
const BLANKS: Record<string, Json> = { integer: 0, number: 0, boolean: false, array: [], object: {} };

function closest(choices: Json[], value: Json): Json {
  const distance = (choice: Json): number =>
    choice.type === "null" || (choice.type === "array") !== Array.isArray(value)
      ? Infinity
      : (choice.required ?? []).filter((key: string) => value?.[key] === undefined).length;
  return choices.reduce((best, choice) => (distance(choice) < distance(best) ? choice : best));
}

/** Gives a blank value to each required field that is missing. What is present stays as it is, right or wrong. */
export function fill(reference: Json, given: Json): Json {
  const schema = resolve(reference);
  if (given === null || (given !== undefined && typeof given !== "object")) return given;
  if (schema.allOf) return schema.allOf.reduce((value: Json, part: Json) => fill(part, value), given);
  const choices = (schema.anyOf ?? schema.oneOf)?.map(resolve);
  if (choices) return given === undefined && choices[0].type === "null" ? null : fill(closest(choices, given), given);
  const value = given ?? schema.enum?.[0] ?? BLANKS[schema.type] ?? STRINGS[schema.format] ?? "";
  if (Array.isArray(value)) return value.map((item) => fill(schema.items ?? {}, item));
  if (typeof value !== "object") return value;
  const filled = { ...value };
  for (const key of new Set<string>([...Object.keys(value), ...(schema.required ?? [])])) {
    if (value[key] !== undefined || schema.required?.includes(key)) {
      filled[key] = fill(schema.properties?.[key] ?? {}, value[key]);
    }
  }
  return filled;
}

export const shape = (name: string, value: Json): Json => fill({ $ref: name }, value);
