import { parseState, UnreadableState } from "../../core/model/migrations/parse-state.js";
import { patchPath, type State } from "../../core/model/state.js";
import { stateCommitMessage, whatChanged } from "../../core/model/state-commit.js";
import type { Secrets } from "../../text/secrets.js";
import { commitFiles } from "../commit-files.js";
import type { OwnGit } from "../own-git.js";

export async function readState({ git }: OwnGit, commit: string, name: string): Promise<State> {
  const content = await commitFiles(git, commit).read("state.json");
  if (content) return parseState(content.toString(), name);
  throw new UnreadableState(name, "is missing", "Restore or delete that branch, or choose another name.");
}

/** One line for each task and job, so that the branch's history is readable and packs well. */
function serialize(state: State): string {
  const fields = Object.entries(state)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const rows =
        Array.isArray(value) && value.length > 0 ? value.map((row) => `  ${JSON.stringify(row)}`) : undefined;
      return ` "${key}": ${rows ? `[\n${rows.join(",\n")}\n ]` : JSON.stringify(value)}`;
    });
  return `{\n${fields.join(",\n")}\n}\n`;
}

const savedPaths = (state: State | undefined): Set<string> =>
  new Set(state?.jobs.filter((job) => job.saved).map(patchPath));

const NO_DEPLOYMENTS = Buffer.from('{ "git": { "deploymentEnabled": false } }\n');
/** A file that marks the folder of a web app. Other characters in a path would need quoting for `git fast-import`. */
const WEB_APP = /^((?:[\w@.-]+\/)+)(?:vercel\.(?:json|ts)|(?:next|nuxt|astro|svelte|vite)\.config\.\w+)$/;
const MAX_WEB_APPS = 50;

/** Vercel builds every pushed branch unless a vercel.json in the project's root folder says not to. In a monorepo that is an app's folder. */
export async function vercelConfigPaths({ git }: OwnGit, base: string): Promise<string[]> {
  const paths = await git.fields(["ls-tree", "-rz", "--name-only", base]);
  const folders = new Set(paths.flatMap((path) => WEB_APP.exec(path)?.[1] ?? []));
  return ["", ...[...folders].slice(0, MAX_WEB_APPS)].map((folder) => `${folder}vercel.json`);
}

export async function commitState(
  { git, identity }: OwnGit,
  previous: { commit: string; state: State } | undefined,
  next: { state: State; patches: ReadonlyMap<string, Buffer>; secrets: Secrets; vercelConfigs: readonly string[] },
): Promise<string> {
  const { state, patches, secrets, vercelConfigs } = next;
  const data = (content: Buffer): Buffer[] => [Buffer.from(`data ${content.length}\n`), content, Buffer.from("\n")];
  const file = (path: string, content: Buffer): Buffer[] => [
    Buffer.from(`M 100644 inline ${path}\n`),
    ...data(content),
  ];
  const kept = savedPaths(state);
  const committer = `${identity.name.replace(/[<>\n]/g, "")} <${identity.email.replace(/[<>\n]/g, "")}>`;
  const stream = [
    Buffer.from(`commit refs/state\nmark :1\ncommitter ${committer} now\n`),
    ...data(Buffer.from(stateCommitMessage(whatChanged(previous?.state, state)))),
    Buffer.from(previous ? `from ${previous.commit}\n` : ""),
    ...[...savedPaths(previous?.state)].filter((path) => !kept.has(path)).map((path) => Buffer.from(`D ${path}\n`)),
    ...state.jobs.flatMap((job) => {
      const patch = job.saved ? patches.get(job.id) : undefined;
      return patch ? file(patchPath(job), secrets.redactBytes(patch)) : [];
    }),
    ...vercelConfigs.flatMap((path) => file(path, NO_DEPLOYMENTS)),
    ...file("state.json", Buffer.from(serialize(secrets.redactData(state)))),
    // Resetting the ref leaves nothing to lock or to clean up.
    Buffer.from("\nget-mark :1\nreset refs/state\n\n"),
  ];
  return git.text(["fast-import", "--quiet", "--date-format=now"], Buffer.concat(stream));
}
