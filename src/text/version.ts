/** The same as in package.json, which a bundle cannot read. */
export const VERSION = "1.0.0";

/** Where the Action lives. A fork changes this line, and runs `npx tsx scripts/generate.ts`. */
export const REPOSITORY = "OWNER/ralph-runner";

export const MAJOR_TAG = `v${VERSION.split(".")[0]}`;
