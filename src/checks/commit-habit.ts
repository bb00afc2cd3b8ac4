import { parse as parseYaml } from "yaml";
import { habitOf } from "../core/message/habit.js";
import type { Habit } from "../core/model/job.js";
import type { Repo } from "../core/model/repo.js";
import type { Files } from "../core/model/task.js";
import { decodeLossy } from "../text/decode.js";

const COMMITS_READ = 60;
const COMMITLINT = /^(\.commitlintrc(\.(json|ya?ml|[cm]?[jt]s))?|commitlint\.config\.[cm]?[jt]s)$/;

const textOf = async (files: Files, path: string): Promise<string> =>
  decodeLossy((await files.read(path)) ?? Buffer.alloc(0));

/** As JSON or JavaScript. One that cannot be read is the repository's own problem, and counts as none. */
async function commitlintConfig(files: Files): Promise<string | undefined> {
  const name = (await files.list(".")).find((one) => COMMITLINT.test(one));
  const text = await textOf(files, name ?? "package.json");
  if (name && /[jt]s$/.test(name)) return text;
  try {
    return JSON.stringify(name ? (parseYaml(text) ?? undefined) : JSON.parse(text).commitlint);
  } catch {
    return undefined;
  }
}

async function hasDcoCheck(files: Files): Promise<boolean> {
  const workflows = (await files.list(".github/workflows")).map((name) => textOf(files, `.github/workflows/${name}`));
  const inWorkflow = (await Promise.all(workflows)).some((text) => /uses: *\S*\bdco\b/i.test(text));
  return inWorkflow || (await files.list(".github")).includes("dco.yml");
}

/** Warns where the repository wants a sign-off and nobody is named. */
export async function readHabit({
  repo,
  base,
  signOff,
  warn,
}: {
  repo: Repo;
  base(): string;
  signOff: string | undefined;
  warn(message: string): void;
}): Promise<Habit> {
  const files = repo.files(base());
  const [commits, config, dco] = await Promise.all([
    repo.log([base()], { limit: COMMITS_READ }),
    commitlintConfig(files),
    hasDcoCheck(files),
  ]);
  const habit = habitOf(commits, config);
  if ((habit.needsSignOff || dco) && !signOff)
    warn(
      'This repository signs its commits off. Say who signs the runner\'s, in the config file: sign-off: "Name <email>"',
    );
  return { ...habit, signOff };
}
