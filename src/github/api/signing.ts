import { partBranch, workBranch } from "../../core/model/parts.js";
import { stateBranch } from "../../core/model/state-commit.js";
import { RunnerError } from "../../errors/runner-error.js";
import { tokenOf } from "./access.js";
import type { GitHubAccess } from "./client.js";
import type { RetrySettings } from "./retries.js";
import type { SignedCommits } from "./signed-commits.js";

export interface SigningSettings extends RetrySettings {
  /** Unset, the rules decide. */
  sign: boolean | undefined;
  name: string;
  base: string;
  stacked: boolean;
  /** Git has a key of its own, with which it signs all but the state. */
  gitSigns: boolean;
}

/** Whether GitHub can be asked to sign. It signs nothing for a person's token. */
export async function canSign(
  { sign }: Pick<SigningSettings, "sign">,
  access: GitHubAccess | undefined,
): Promise<boolean> {
  return sign !== false && access !== undefined && (await tokenOf(access)).startsWith("ghs_");
}

/** Which commits GitHub is to sign. Nothing is asked of it before the first push. */
export function signingOf(
  access: GitHubAccess,
  settings: SigningSettings,
): Pick<SignedCommits, "create"> & { isWanted(branch: string): Promise<boolean> } {
  const { sign, name, base, stacked, gitSigns } = settings;
  let loaded: Promise<SignedCommits> | undefined;
  const github = (): Promise<SignedCommits> => {
    // Loaded only when needed: most of a local run's start-up time would go to it.
    loaded ??= import("./signed-commits.js").then(({ SignedCommits }) => new SignedCommits(access, settings));
    return loaded;
  };
  /** The branches that a commit on `branch` ends up on. A rule on the base blocks an unsigned pull request. */
  function reached(branch: string): string[] {
    if (branch === stateBranch(name)) return [branch];
    const parts = branch === workBranch(name) && stacked ? [partBranch(name, 1)] : [];
    return gitSigns ? [] : [base, branch, ...parts];
  }
  return {
    async isWanted(branch) {
      const able = await canSign(settings, access);
      if (sign && !able) {
        const fix = 'Leave "github-token" out, or set "app-url".';
        throw new RunnerError("invalid", `"sign" needs the job's or an App's token: GitHub signs for no other. ${fix}`);
      }
      if (sign || !able) return able;
      for (const target of reached(branch)) if (await (await github()).areDemanded(target)) return true;
      return false;
    },
    create: async (content) => (await github()).create(content),
  };
}
