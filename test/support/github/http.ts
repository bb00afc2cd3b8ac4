import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { type Caller, can, type Json, type Repo, type World } from "./model.js";

export type Request = { method: string; path: string; url: URL; headers: IncomingMessage["headers"]; body: Buffer };
export type Reply = { status: number; json?: Json; raw?: Buffer; headers?: Record<string, string>; drop?: boolean };

/** One REST request, as its handler sees it. */
export type Call = {
  world: World;
  request: Request;
  caller: Caller;
  params: Json;
  query: Record<string, string | undefined>;
  body: Json;
};
export type RepoCall = Call & { repo: Repo };
/** Handlers by their operation's id in GitHub's OpenAPI description. */
export type Routes<C = RepoCall> = Record<string, (call: C) => Reply | Promise<Reply>>;

export const failure = (status: number, message: string, errors?: object[]): Reply => ({
  status,
  json: { message, errors, documentation_url: "https://docs.github.com/rest", status: String(status) },
});

export class Refusal extends Error {
  readonly reply: Reply;
  constructor(status: number, message: string, errors?: object[]) {
    super(errors ? `${message}: ${JSON.stringify(errors)}` : message);
    this.reply = failure(status, message, errors);
  }
}

export const invalid = (resource: string, error: object) =>
  new Refusal(422, "Validation Failed", [{ resource, code: "custom", ...error }]);

export function found<T>(value: T | undefined, message = "Not Found"): T {
  if (value === undefined) throw new Refusal(404, message);
  return value;
}

export function need(caller: Caller, scope: string, level: "read" | "write"): void {
  if (can(caller, scope, level)) return;
  throw new Refusal(
    403,
    `Resource not accessible by ${caller.type === "Bot" ? "integration" : "personal access token"}`,
  );
}

export const ok = (json: Json, status = 200): Reply => ({ status, json });

export const pageSize = ({ query }: Call) => Math.min(100, Math.max(1, Number(query.per_page) || 30));

export function link({ request }: Call, rel: string, name: string, value: string | number): string {
  const url = new URL(request.url);
  url.searchParams.set(name, String(value));
  return `<${url}>; rel="${rel}"`;
}

export function page<T>(call: Call, items: T[], render: (item: T) => Json): Reply {
  const size = pageSize(call);
  const at = Math.max(1, Number(call.query.page) || 1);
  const last = Math.ceil(items.length / size);
  const links = [
    ...(at < last ? [link(call, "next", "page", at + 1), link(call, "last", "page", last)] : []),
    ...(at > 1 ? [link(call, "prev", "page", at - 1), link(call, "first", "page", 1)] : []),
  ];
  const json = items.slice((at - 1) * size, at * size).map(render);
  return { status: 200, json, headers: links.length > 0 ? { link: links.join(", ") } : {} };
}

/** Applies `since`, `sort` and `direction`. */
export function listed<T extends { id: number; updatedAt: string }>(
  { query }: Call,
  items: T[],
  direction: "asc" | "desc",
): T[] {
  const since = query.since ? Date.parse(query.since) : 0;
  const time = (item: T) => (query.sort === "updated" ? Date.parse(item.updatedAt) : 0);
  const kept = items.filter((item) => Date.parse(item.updatedAt) >= since);
  kept.sort((a, b) => time(a) - time(b) || a.id - b.id);
  return (query.direction ?? direction) === "desc" ? kept.reverse() : kept;
}

const BIG = randomUUID();
const QUOTED_BIG = new RegExp(`"${BIG}(\\d+)"`, "g");

/** Writes a bigint as a bare number, as GitHub does with delivery ids. */
export const stringify = (json: Json): string =>
  JSON.stringify(json, (_, value) => (typeof value === "bigint" ? BIG + value : value)).replace(QUOTED_BIG, "$1");

export function parseBody({ body }: Request): Json {
  try {
    return body.length > 0 ? JSON.parse(body.toString()) : {};
  } catch {
    throw new Refusal(400, "Problems parsing JSON");
  }
}

/** The token in a Bearer, token or Basic authorization header. */
export function tokenOf({ headers }: Request): string {
  const [scheme = "", value = ""] = (headers.authorization ?? "").split(" ");
  if (scheme.toLowerCase() !== "basic") return value;
  const [user = "", password] = Buffer.from(value, "base64").toString().split(":");
  return password || user;
}
