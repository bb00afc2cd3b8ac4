import { dirname } from "node:path";

/**
 * The folders of GitHub's runner: its installation, which holds its credentials, and those of its jobs. They need hiding
 * where they lie in a system folder, as `/opt/actions-runner` does.
 */
export function runnerFolders({ RUNNER_TEMP, RUNNER_WORKSPACE }: Record<string, string>, node: string): string[] {
  const installation = /^(.+)\/externals[\d.]*\/node\w+\/bin\/node$/.exec(node)?.[1];
  return [RUNNER_TEMP, RUNNER_WORKSPACE && dirname(RUNNER_WORKSPACE), installation].flatMap((folder) =>
    folder && folder !== "/" ? folder : [],
  );
}
