import { createHmac, type KeyLike, randomUUID, verify } from "node:crypto";
import { type Call, found, link, ok, pageSize, Refusal, type Routes } from "./http.js";
import {
  account,
  can,
  issueToken,
  type Json,
  nextId,
  type Permissions,
  timestamp,
  toTimestamp,
  track,
  type World,
} from "./model.js";
import { userJson } from "./render.js";

export type AppOptions = {
  appId: number;
  slug: string;
  publicKey: KeyLike;
  webhookUrl: string;
  secret: string;
  permissions?: Permissions;
  events?: string[];
};
type Hook = { guid: string; event: string; payload: Json };
/** A `statusCode` of 0 means that no answer came. */
export type Delivery = Hook & { id: bigint; redelivery: boolean; statusCode: number; deliveredAt: string };
export type App = ReturnType<typeof installApp>;

const EVENTS = [
  "push",
  "issue_comment",
  "pull_request",
  "pull_request_review",
  "pull_request_review_comment",
  "workflow_run",
];
const PERMISSIONS: Permissions = { contents: "read", issues: "write", pull_requests: "write", actions: "write" };
/** An App gets an event only if it may read what the event is about. */
const SCOPE_OF_EVENT: Record<string, string> = {
  push: "contents",
  issues: "issues",
  issue_comment: "issues",
  workflow_run: "actions",
};
const ANSWER_WITHIN_MS = 10_000;
const TOKEN_LIFE_MS = 3_600_000;

/** Installs an App on every repository, present and future. */
export function installApp(world: World, options: AppOptions) {
  const installationId = nextId(world);
  const deliveries: Delivery[] = [];
  let doubles = 0;
  let drops = 0;
  let held: Hook[] | undefined;

  function record(hook: Hook, redelivery: boolean, statusCode: number): void {
    // Odd, so that an id which has been through a JavaScript number is always wrong.
    const id = 2n ** 60n + BigInt(nextId(world)) * 2n + 1n;
    deliveries.push({ ...hook, id, redelivery, statusCode, deliveredAt: timestamp(world) });
  }

  async function post(hook: Hook, redelivery = false): Promise<void> {
    const body = JSON.stringify(hook.payload);
    const headers = {
      "content-type": "application/json",
      "x-github-event": hook.event,
      "x-github-delivery": hook.guid,
      "x-hub-signature-256": `sha256=${createHmac("sha256", app.secret).update(body).digest("hex")}`,
    };
    try {
      const response = await fetch(app.webhookUrl, {
        method: "POST",
        headers,
        body,
        signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
      });
      await response.arrayBuffer();
      record(hook, redelivery, response.status);
    } catch {
      record(hook, redelivery, 0);
    }
  }

  world.subscribers.push((event, payload) => {
    if (!app.events.includes(event) || !can(app, SCOPE_OF_EVENT[event] ?? "pull_requests", "read")) return;
    const installation = { id: installationId, node_id: `II_${installationId}` };
    const hook = { guid: randomUUID(), event, payload: { ...payload, installation } };
    if (drops-- > 0) return record(hook, false, 0);
    for (const copy of doubles-- > 0 ? [hook, hook] : [hook]) {
      if (held) held.push(copy);
      else void track(world, post(copy));
    }
  });

  const app = {
    permissions: PERMISSIONS,
    events: EVENTS,
    ...options,
    login: `${options.slug}[bot]`,
    installationId,
    /** In the order in which they were answered. */
    deliveries,
    /** For tokens of one repository. Octokit keeps those of the whole installation for an hour, whatever they say. */
    tokenLifeMs: TOKEN_LIFE_MS,
    /** Each installation token, with what it was asked for. */
    tokens: [] as { token: string; repository_ids?: number[]; permissions?: Permissions }[],
    /** Sends each of the next events twice at once, with the same guid. */
    double(count = Infinity): void {
      doubles = count;
    },
    /** Records the next events as failed deliveries, without sending them. */
    drop(count = Infinity): void {
      drops = count;
    },
    hold(): void {
      held ??= [];
    },
    /** Sends what was held, newest first, each after the one before has been answered. */
    release(): Promise<void> {
      const hooks = held?.reverse() ?? [];
      held = undefined;
      return track(
        world,
        hooks.reduce((before, hook) => before.then(() => post(hook)), Promise.resolve()),
      );
    },
    redeliver: (hook: Hook): Promise<void> => track(world, post(hook, true)),
  };
  world.apps.set(app.login, app);
  return app;
}

export function appFor(apps: App[], jwt: string): App {
  const [header = "", payload = "", signature = ""] = jwt.split(".");
  const undecodable = new Refusal(401, "A JSON web token could not be decoded");
  let claims: Json;
  try {
    claims = JSON.parse(Buffer.from(payload, "base64url").toString());
  } catch {
    throw undecodable;
  }
  const app = apps.find(({ appId }) => String(appId) === String(claims?.iss));
  const signed = Buffer.from(`${header}.${payload}`);
  if (!app || !verify("RSA-SHA256", signed, app.publicKey, Buffer.from(signature, "base64url"))) throw undecodable;
  // The signer goes by the real clock, wherever a test has moved the stand-in's.
  const secondsLeft = claims.exp - Date.now() / 1000;
  if (!(secondsLeft > 0 && secondsLeft <= 600)) {
    throw new Refusal(
      401,
      "'Expiration time' claim ('exp') must be a numeric value representing the future time at which the assertion expires",
    );
  }
  return app;
}

const installationJson = (world: World, app: App): Json => ({
  id: app.installationId,
  app_id: app.appId,
  app_slug: app.slug,
  permissions: app.permissions,
  events: app.events,
  repository_selection: "all",
  access_tokens_url: `${world.url}/app/installations/${app.installationId}/access_tokens`,
});

const succeeded = ({ statusCode }: Delivery) => statusCode >= 200 && statusCode < 400;

const deliveryJson = (app: App, delivery: Delivery): Json => ({
  id: delivery.id,
  guid: delivery.guid,
  event: delivery.event,
  action: delivery.payload.action ?? null,
  delivered_at: delivery.deliveredAt,
  redelivery: delivery.redelivery,
  status_code: delivery.statusCode,
  status: succeeded(delivery)
    ? "OK"
    : delivery.statusCode
      ? `Invalid HTTP Response: ${delivery.statusCode}`
      : "failed to connect to host",
  installation_id: app.installationId,
  repository_id: delivery.payload.repository.id,
});

/** The routes that take the App's JWT in place of a token. */
export const appRoutes: Routes<Call & { app: App }> = {
  "apps/get-authenticated": ({ world, app: { appId, slug, permissions, events } }) =>
    ok({ id: appId, slug, name: slug, permissions, events, owner: userJson(world, `${slug}-owner`) }),
  "apps/list-installations": ({ world, app }) => ok([installationJson(world, app)]),
  "apps/get-repo-installation": ({ world, app }) => ok(installationJson(world, app)),
  "apps/create-installation-access-token": ({ world, app, params, body }) => {
    if (params.installation_id !== app.installationId) throw new Refusal(404, "Not Found");
    const permissions: Permissions = body.permissions ?? app.permissions;
    const granted = { permissions: { metadata: "read", ...app.permissions } as Permissions };
    if (Object.entries(permissions).some(([scope, level]) => level !== "none" && !can(granted, scope, level))) {
      throw new Refusal(422, "The permissions requested are not granted to this installation.");
    }
    const expiresAt = world.now() + (body.repository_ids ? app.tokenLifeMs : TOKEN_LIFE_MS);
    const token = issueToken(world, account(world, app.login), permissions, expiresAt);
    app.tokens.push({ token, ...body });
    return ok({ token, expires_at: toTimestamp(expiresAt), permissions, repository_selection: "all" }, 201);
  },
  "apps/list-webhook-deliveries": (call) => {
    const { cursor, status } = call.query;
    const older = call.app.deliveries
      .filter(({ id }) => !cursor || id < BigInt(cursor.replace("v1_", "")))
      .filter((delivery) => !status || succeeded(delivery) === (status === "success"))
      .reverse();
    const shown = older.slice(0, pageSize(call));
    const headers = older.length > shown.length ? { link: link(call, "next", "cursor", `v1_${shown.at(-1)?.id}`) } : {};
    return { ...ok(shown.map((delivery) => deliveryJson(call.app, delivery))), headers };
  },
  "apps/redeliver-webhook-delivery": ({ app, params }) => {
    void app.redeliver(found(app.deliveries.find(({ id }) => String(id) === params.delivery_id)));
    return ok({}, 202);
  },
};
