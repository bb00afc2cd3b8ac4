import { failure, type Reply, type Request } from "./http.js";

export type FaultOptions = {
  /** A status to answer with; a rate limit; or "drop": do the work, then cut the connection without an answer. */
  kind: number | "primary-rate-limit" | "secondary-rate-limit" | "drop";
  method?: string;
  /** The end of the path, or a pattern for it. The path has no query and no /api/v3. */
  path?: string | RegExp;
  /** How many matching requests fail: 1 unless given. */
  times?: number;
  /** How many matching requests pass first. */
  after?: number;
  retryAfterSeconds?: number;
};
export type Fault = FaultOptions & { times: number; after: number; hits: number; clear(): void };

export function newFault(options: FaultOptions): Fault {
  const clear = () => {
    fault.times = 0;
  };
  const fault: Fault = { times: 1, after: 0, ...options, hits: 0, clear };
  return fault;
}

export function takeFault(faults: Fault[], request: Request): Fault | undefined {
  for (const fault of faults) {
    const { method = request.method, path = "" } = fault;
    const onPath = typeof path === "string" ? request.path.endsWith(path) : request.path.search(path) >= 0;
    if (method.toUpperCase() !== request.method || !onPath || fault.hits >= fault.times || fault.after-- > 0) continue;
    fault.hits++;
    return fault;
  }
  return undefined;
}

export function faultReply({ kind, retryAfterSeconds = 1 }: Fault): Reply | undefined {
  if (kind === "drop") return undefined;
  if (typeof kind === "number") return failure(kind, kind >= 500 ? "Server Error" : "Refused");
  if (kind === "secondary-rate-limit") {
    const message = "You have exceeded a secondary rate limit. Please wait a few minutes before you try again.";
    return { ...failure(403, message), headers: { "retry-after": String(retryAfterSeconds) } };
  }
  const reset = String(Math.floor(Date.now() / 1000) + retryAfterSeconds);
  const headers = { "x-ratelimit-limit": "1000", "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset };
  return { ...failure(403, "API rate limit exceeded for installation."), headers };
}
