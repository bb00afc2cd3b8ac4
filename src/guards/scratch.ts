import { posix } from "node:path";
import { type Diff, readText } from "./diff.js";

/** Names that people and agents give to files which they mean to throw away. */
const SCRATCH_NAME =
  /^(?:debug|dbg|tmp|temp|scratch|repro|try|wip|untitled|asdf|foo|nohup|out(?:put)?|test)\d*\.\w+$|^(?:debug|dbg|tmp|temp|scratch|repro(?:duce)?|quick)[-_.]|[-_.](?:tmp|temp|scratch|old|backup|copy)\d*\.\w+$|\.(?:orig|rej|bak|tmp|swp|old)$|~$/i;
/** Whatever lies in these is there on purpose, and is found by a pattern and not by its name. */
const DATA_FOLDER =
  /(?:^|\/)_*(?:fixtures?|testdata|test-data|snapshots?|examples?|samples?|docs?|templates?|cases|corpus)_*\//i;
/** A package of these languages includes every file of its folder. */
const FOUND_BY_FOLDER = /\/[^/]+\.(?:go|java|kt|cs|swift)$/;
const MAX_SEARCHED = 200;

/** The new files that look like scratch work. Only a file that changed with them can refer to them. */
export async function scratchFiles({ files, after }: Diff): Promise<string[]> {
  const suspects = files
    .filter(({ path, status }) => status === "added" && SCRATCH_NAME.test(posix.basename(path)))
    .map(({ path }) => path)
    .filter((path) => !DATA_FOLDER.test(path) && !FOUND_BY_FOLDER.test(path));
  if (suspects.length === 0) return [];
  const others = files
    .filter(({ path, status }) => status !== "deleted" && !suspects.includes(path))
    .slice(0, MAX_SEARCHED);
  const text = (await Promise.all(others.map(({ path }) => readText(after, path)))).join("\n");
  return suspects.filter((path) => {
    const { base, name } = posix.parse(path);
    const stem = name.replace(/[^\w-]/g, "\\$&");
    // `x.js.orig` is no module, so an import of `x.js` says nothing of it.
    const isImported =
      /\.(?:[cm]?[jt]sx?|py|rs|rb)$/.test(base) &&
      new RegExp(`/${stem}(?:\\.\\w+)?["'\`]|\\b(?:import|from|mod)\\s[\\w.]*\\b${stem}\\b`).test(text);
    return !text.includes(base) && !isImported;
  });
}
