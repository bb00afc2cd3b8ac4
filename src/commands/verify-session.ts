import { join, posix, relative, resolve } from "node:path";
import { CONFIG_FILES, parseConfigFile, readConfigFile, type Setting } from "../config/file.js";
import type { Options } from "../config/options.js";
import { type OptionSources, resolveOptions } from "../config/resolve.js";
import { removeTree } from "../files/remove-tree.js";
import { likelyBaseOf, loopOfBranch } from "../git/branches/loop-of-branch.js";
import { commitFiles } from "../git/objects.js";
import { takeLock } from "../process/lock.js";
import type { Host } from "../session/host.js";
import { type Intent, LOCKS, type Located, locate, repositoryOf } from "../session/locate.js";
import { assemble, type Session } from "../session/session.js";

/** The branch that is being verified may be the one on disk, and it must not choose its own checks. */
async function baseConfig({ options, host, repository, own, branches, baseName }: Located): Promise<Setting[]> {
  const { config } = options;
  const named = config === undefined ? undefined : relative(repository.root, resolve(host.cwd, config));
  const files = commitFiles(own.git, branches.base);
  for (const path of named ? [named] : CONFIG_FILES.map((name) => posix.join(repository.directory, name))) {
    const bytes = await files.read(path);
    if (bytes) return parseConfigFile(bytes, `${baseName}:${path}`);
  }
  return config === undefined ? [] : readConfigFile(host.cwd, options["working-directory"], config);
}

/** Reviewers and workflows are often on the work branch or a part's, whose name says which loop is meant. */
async function findLoop(options: Options, host: Host, intent: Intent): Promise<Located> {
  const repository = await repositoryOf(options, host);
  const current = host.actions ? host.env.GITHUB_HEAD_REF || host.actions.branch : repository.branch;
  const name = loopOfBranch(current);
  if (name === undefined) return locate(options, host, intent);
  const target = host.actions && host.env.GITHUB_BASE_REF;
  // A part's pull request may target another part.
  const likelyBase = target && loopOfBranch(target) === undefined ? target : await likelyBaseOf(repository, name);
  return locate({ ...options, name: options.name ?? name }, host, { ...intent, likelyBase });
}

/** The loop with the base's config, and with a folder of its own that is empty now and removed at the end. */
export async function openVerifySession(sources: OptionSources, host: Host): Promise<Session> {
  const intent = { resuming: true, followPush: sources.given.push === undefined, mayLackList: true };
  const located = await findLoop(resolveOptions(sources), host, intent);
  const folder = host.actions ? join(located.folder, "verify") : `${located.folder}-verify`;
  let release: (() => void) | undefined;
  const close = (): void => {
    if (release) removeTree(join(folder, "worker-1"));
    release?.();
    located.close();
  };
  try {
    const options = { ...resolveOptions(sources, await baseConfig(located)), push: located.options.push, parallel: 1 };
    release = takeLock(join(folder, LOCKS.run), `${located.name}-verify`);
    removeTree(join(folder, "worker-1"));
    return await assemble({ ...located, options, folder, inPlace: false, close }, intent);
  } catch (error) {
    close();
    throw error;
  }
}
