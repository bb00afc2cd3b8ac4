import { lstatSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { removeTree } from "./remove-tree.js";

/** Makes each folder on the way a real one, since an earlier command could have left a link that leads out of `home`. */
export function clearPath(home: string, path: string): string {
  let folder = home;
  for (const name of dirname(path).split("/")) {
    folder = join(folder, name);
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue;
    removeTree(folder);
    mkdirSync(folder);
  }
  removeTree(join(home, path));
  return join(home, path);
}
