/** The same as in package.json, which a bundle cannot read. */
export const VERSION = "1.0.0";

/** The Action's repository in the manual and the examples. A fork changes this line, and runs `npx tsx scripts/generate.ts`. */
export const REPOSITORY = "OWNER/ralph-runner";

export const MAJOR_TAG = `v${VERSION.split(".")[0]}`;

export const EXAMPLE_ADDRESS = `${REPOSITORY}@${MAJOR_TAG}`;

/** A workflow's step gets this name if the Action's repository has been renamed, so that `doctor` can find the step. */
export const STEP_NAME = "Ralph Runner";

/** Whether a workflow's step uses the Action. */
export const usesRalph = ({ uses, name }: { uses?: string | undefined; name?: unknown }): boolean =>
  Boolean(uses && (/\/ralph-runner@/i.test(uses) || uses.startsWith(`${REPOSITORY}@`) || name === STEP_NAME));
