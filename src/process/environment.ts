import { existsSync } from "node:fs";
import { unescape as unescapeUrl } from "node:querystring";
import { Secrets } from "../text/secrets.js";

const WITHHELD_PREFIX = /^(INPUT|ACTIONS|STATE)_/;

const GITHUB_TOKENS = [
  "GITHUB_TOKEN",
  "GH_TOKEN",
  "GITHUB_ENTERPRISE_TOKEN",
  "GH_ENTERPRISE_TOKEN",
  "COPILOT_GITHUB_TOKEN",
  "GITHUB_PAT",
  "GH_PAT",
  "GITHUB_PERSONAL_ACCESS_TOKEN",
];

/** Writing to these would steer the job's later steps. The event's payload holds strangers' text. */
const RUNNER_FILES = [
  "GITHUB_ENV",
  "GITHUB_PATH",
  "GITHUB_OUTPUT",
  "GITHUB_STATE",
  "GITHUB_STEP_SUMMARY",
  "GITHUB_EVENT_PATH",
];

/** Set when the runner starts from a git hook or alias. They would aim the child's git at the user's own checkout. */
const GIT_LOCATIONS = [
  "GIT_DIR",
  "GIT_WORK_TREE",
  "GIT_IMPLICIT_WORK_TREE",
  "GIT_COMMON_DIR",
  "GIT_INDEX_FILE",
  "GIT_OBJECT_DIRECTORY",
  "GIT_ALTERNATE_OBJECT_DIRECTORIES",
  "GIT_QUARANTINE_PATH",
  "GIT_NAMESPACE",
  "GIT_PREFIX",
  "GIT_GRAFT_FILE",
  "GIT_SHALLOW_FILE",
  "GIT_REPLACE_REF_BASE",
  "GIT_CONFIG",
];

const GIT_CONFIG_LIST = /^GIT_CONFIG_(COUNT|KEY_\d+|VALUE_\d+)$/;

export interface EnvironmentRules {
  /** Names that are let through, whatever else applies. */
  pass: string[];
  drop?: string[] | undefined;
  /** A variable that holds one of these, in any spelling, is withheld. */
  tokens?: string[] | undefined;
}

export function definedEnv(env: NodeJS.ProcessEnv): Record<string, string> {
  return Object.fromEntries(Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined));
}

/** The environment for an agent or a check. */
export function childEnvironment(
  env: NodeJS.ProcessEnv,
  { pass, drop = [], tokens = [] }: EnvironmentRules,
): Record<string, string> {
  const names = new Set([...GITHUB_TOKENS, ...RUNNER_FILES, ...GIT_LOCATIONS, ...drop]);
  const secrets = new Secrets(tokens);
  const entries = Object.entries(definedEnv(env));
  const isWithheld = ([name, value]: [string, string]): boolean =>
    !pass.includes(name) &&
    (names.has(name) || WITHHELD_PREFIX.test(name) || secrets.foundIn(value) || (!!value && tokens.includes(value)));
  // Git refuses to start when this list has a hole, so it goes whole or not at all.
  const gitConfigBroken = entries.some((entry) => GIT_CONFIG_LIST.test(entry[0]) && isWithheld(entry));
  return Object.fromEntries(
    entries.filter((entry) => !isWithheld(entry) && !(gitConfigBroken && GIT_CONFIG_LIST.test(entry[0]))),
  );
}

export const SECRET_NAME = /(^|[_-])(TOKEN|KEY|SECRET|PASSWORD|PAT|CREDENTIALS|DSN)$/i;
const SWITCH = /^(true|false|yes|no|on|off|[01])?$/i;

/** The password of each URL in the text, as it is written and as it is meant. */
export function urlPasswords(text: string): string[] {
  const written = [...text.matchAll(/:\/\/[^\s:/@]*:([^\s/]+)@|[?&;]password=([^\s&;]+)/gi)];
  return written.flatMap(([, before = "", after = before]) => [after, unescapeUrl(after)]);
}

/** The values of variables whose names say that they are secret, and the passwords in any variable's URLs. */
export function secretValues(env: NodeJS.ProcessEnv): string[] {
  const values = Object.entries(env).flatMap(([name, value = ""]) => [
    ...(SECRET_NAME.test(name) && !SWITCH.test(value) && !isPath(value) ? [value] : []),
    ...urlPasswords(value),
  ]);
  return [...new Set(values)];
}

/** A base64 key can start with a slash too, so a slash alone is not enough. */
function isPath(value: string): boolean {
  if (/^(~|\.\.?)\/\S+$/.test(value)) return true;
  if (!/^(\/[\w.@ -]+)+\/?$/.test(value)) return false;
  return value.includes(".") || /^(\/[a-z][a-z\d_-]*){2,}\/?$/.test(value) || existsSync(value);
}
