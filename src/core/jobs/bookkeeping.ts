import picomatch from "picomatch";

// The files in which agents keep notes and pictures. They are committed with a task, and are not its work.

export const LOG_GLOBS = ["**/progress.txt", "**/.agent/logs/**", "**/.ralph/logs/**"];
export const SCREENSHOT_GLOBS = ["**/.agent/screenshots/**", "**/.ralph/screenshots/**"];

const matcherOf = (globs: string[]): ((path: string) => boolean) => {
  const matches = picomatch(globs, { dot: true });
  return (path) => matches(path);
};

export const isInScreenshots = matcherOf(SCREENSHOT_GLOBS);
export const isBookkeeping = matcherOf([...LOG_GLOBS, ...SCREENSHOT_GLOBS]);
export const isScreenshot = (path: string): boolean => isInScreenshots(path) && /\.(png|jpe?g|gif|webp)$/i.test(path);
