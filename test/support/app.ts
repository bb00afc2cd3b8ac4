// The bundled App as a real server, and a stand-in for the part of Actions that starts jobs.
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import type { TestContext } from "vitest";
import { parse } from "yaml";
import type { Event } from "../../src/core/model/event.js";
import type { State } from "../../src/core/model/state.js";
import type { Origin } from "../../src/git/branches/origin.js";
import { landing, parking, stateOf, task } from "./core.js";
import type { LoggedRequest } from "./github/index.js";
import { type Running, until } from "./processes.js";
import { DIST, type JobOptions, type JobResult, ROOT, taskList, World } from "./world.js";

export const MANIFEST = parse(readFileSync(join(ROOT, "app.yml"), "utf8"));
export const SECRET = "a webhook secret for tests";
export const KEYS = generateKeyPairSync("rsa", {
  modulusLength: 2048,
  publicKeyEncoding: { type: "spki", format: "pem" },
  privateKeyEncoding: { type: "pkcs1", format: "pem" },
});

/** `makeWorld` for a concurrent test. */
export async function worldFor({ onTestFinished }: TestContext, ...tasks: (string | object)[]): Promise<World> {
  const world = await World.create({ ".agent/tasks.json": taskList(...tasks) });
  onTestFinished(() => world.close());
  return world;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await promisify(server.close.bind(server))();
  return port;
}

/** Installs the App, by default with no more than app.yml asks for. Its server is down until `start`. */
export async function installApp(world: World, permissions = MANIFEST.default_permissions) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const hooks = world.github.installApp({
    appId: 7,
    slug: "ralph",
    publicKey: KEYS.publicKey,
    secret: SECRET,
    webhookUrl: `${url}/api/github/webhooks`,
    permissions,
    events: MANIFEST.default_events,
  });
  // Away from node_modules.
  const folder = world.folder("app");
  cpSync(join(DIST, "app"), folder, { recursive: true });
  const env = {
    APP_ID: "7",
    PRIVATE_KEY: KEYS.privateKey,
    WEBHOOK_SECRET: SECRET,
    GITHUB_API_URL: world.github.url,
    HOST: "127.0.0.1",
    PORT: String(port),
    NO_SMEE_SETUP: "true",
    REDELIVER_SECONDS: "0",
  };
  const app = {
    hooks,
    url,
    folder,
    log: "",
    server: undefined as Running | undefined,
    /** Starts a process without waiting for it. */
    launch(more: Record<string, string> = {}, { file = "index.js", cwd = folder } = {}): Running {
      const onOutput = (text: string) => {
        app.log += text;
      };
      app.server = world.start(process.execPath, [join(folder, file)], cwd, { env: { ...env, ...more }, onOutput });
      return app.server;
    },
    async start(more: Record<string, string> = {}, where = {}): Promise<void> {
      const from = app.log.length;
      const { child } = app.launch(more, where);
      await until(() => {
        if (child.exitCode !== null) throw new Error(`The App ended: ${app.log}`);
        return app.log.includes("Listening on", from);
      });
    },
    /** Waits until every webhook is answered and its work is done. */
    async idle(): Promise<void> {
      await until(async () => {
        await world.github.idle();
        const delivered = hooks.deliveries.length;
        const { working } = await (await fetch(`${url}/health`)).json();
        await world.github.idle();
        return working === 0 && hooks.deliveries.length === delivered;
      });
    },
  };
  return app;
}

export type TestApp = Awaited<ReturnType<typeof installApp>>;

export async function startApp(world: World, env: Record<string, string> = {}): Promise<TestApp> {
  const app = await installApp(world);
  await app.start(env);
  return app;
}

/** Runs jobs one at a time, as a `concurrency` group does: for dispatches, and with no App for people's replies. */
export function workflow(world: World, inputs: Record<string, string>, app?: TestApp) {
  const jobs: JobResult[] = [];
  let last: Promise<unknown> = Promise.resolve();
  function run(options: JobOptions = {}): Promise<JobResult> {
    const job = last.then(async () => {
      // The App and the Action must make the same links, and the App has this address from the payloads.
      const env = { ...(app && { GITHUB_SERVER_URL: world.github.url }), ...options.env };
      const result = await world.action(
        { ...(app && { app: "true", "retry-wait": "5s" }), ...inputs },
        { ...options, env },
      );
      jobs.push(result);
      await world.repo.completeWorkflowRun({ event: options.event?.name ?? "schedule" });
      return result;
    });
    last = job;
    return job;
  }
  world.repo.onDispatch(({ ref, login }) =>
    run({ ref, event: { name: "workflow_dispatch", payload: {} }, env: { GITHUB_ACTOR: login } }),
  );
  world.repo.onEvent((name, payload) => {
    const isReply = /^(issue_comment created|pull_request_review submitted)$/.test(`${name} ${payload.action}`);
    // What the workflow's token does starts no workflow.
    if (app || !isReply || payload.sender.type !== "User") return;
    const merge = payload.pull_request && { GITHUB_REF: `refs/pull/${payload.pull_request.number}/merge` };
    return run({ event: { name, payload }, env: { GITHUB_ACTOR: payload.sender.login, ...merge } });
  });
  async function idle(): Promise<void> {
    for (let seen: unknown; seen !== last; ) {
      seen = last;
      await last;
      await app?.idle();
    }
  }
  return { jobs, run, idle };
}

/** Pushes a state as a runner would, with no runner. */
export function pushState(world: World, state: State, message = "Update the state"): Promise<string> {
  const files = { "state.json": JSON.stringify(state) };
  return world.repo.commit("github-actions[bot]", { branch: `ralph-state/${state.name}`, from: null, files, message });
}

/** Gives a function that lists the API requests made from now on. */
export function watchApi({ github }: World): () => LoggedRequest[] {
  const from = github.requests.length;
  return () => github.requests.slice(from).filter(({ kind }) => kind === "api");
}

/** The comments that begin with a marker of this kind. */
export const marked = ({ repo }: World, kind: string) =>
  repo.comments.filter(({ body }) => body.startsWith(`<!-- ralph:${kind} `));

export const ENDED: Event = { type: "run-ended", at: 60_000, outcome: "decide", detail: undefined };

/** Puts T1's commit on the work branch, and gives the state of a night that landed it and asked about T2. */
export async function night(world: World, resume: Partial<Origin> = {}): Promise<State> {
  await world.repo.commit("github-actions[bot]", { branch: "ralph/main", files: { "T1.txt": "work\n" } });
  const state = stateOf([task("T1"), task("T2")], ...landing("T1"), ...parking("T2"), ENDED);
  const origin = { ...state.resume, workflow: "ralph.yml", ref: "main", reporter: "app", ...resume } as const;
  return { ...state, createdAt: Date.now(), resume: origin };
}
