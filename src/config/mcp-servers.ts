import * as z from "zod";
import type { McpServer } from "../core/model/agent.js";
import { BadValue, type Kind, parseYamlValue } from "./kinds.js";

const texts = z.record(z.string(), z.string());
const tools = z.array(z.string()).optional();
const local = z.strictObject({
  type: z.enum(["local", "stdio"]).optional(),
  command: z.string().min(1),
  args: z.array(z.string()).default([]),
  env: texts.default({}),
  tools,
});
const remote = z.strictObject({
  type: z.enum(["http", "sse"]).default("http"),
  url: z.url(),
  headers: texts.default({}),
  tools,
});

function serverOf(name: string, given: unknown): McpServer {
  if (!/^[\w-]+$/.test(name)) throw new BadValue(`names a server "${name}". Use letters, digits, "-" and "_".`);
  const result = (given && typeof given === "object" && "url" in given ? remote : local).safeParse(given);
  if (result.success) return "url" in result.data ? result.data : { ...result.data, type: "local" };
  const [issue] = result.error.issues;
  throw new BadValue(
    `has an error in ${[name, ...(issue?.path ?? [])].join(".")}: ${issue?.message}. A server has a "command" or a "url".`,
  );
}

/** YAML or JSON: each server by its name, bare or under `mcpServers`. */
export const mcpServers: Kind<Record<string, McpServer>> = {
  label: "yaml",
  shape: "single",
  structured: true,
  parse(raw) {
    const value = parseYamlValue(String(raw));
    const servers = z
      .record(z.string(), z.unknown())
      .safeParse((value as { mcpServers?: unknown } | null)?.mcpServers ?? value);
    if (!servers.success) throw new BadValue("must give each server under its name.");
    return Object.fromEntries(Object.entries(servers.data).map(([name, server]) => [name, serverOf(name, server)]));
  },
};
