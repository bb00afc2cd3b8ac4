import picomatch from "picomatch";

export type Scripts = Record<string, string>;

const RUNNER = /(?:^|\s)(?:npm|pnpm|yarn|bun|node --run|run-[sp]|npm-run-all2?|concurrently|turbo|lerna|nx)\s(.*)/;
const IN_MEMBERS = /\b(turbo|lerna|nx|workspaces?)\b|\s(-r|--recursive|--filter|-F|-w|-ws)\b/;

/**
 * The command, and the text of each package script that it calls, however deeply. `members` are the scripts of a
 * workspace's packages.
 */
export function withCalledScripts(command: string, own: Scripts, members: readonly Scripts[] = []): string {
  const texts = new Map([own, ...members].map((scripts) => [scripts, new Set<string>()]));
  function follow(text: string, scripts: Scripts): void {
    const seen = texts.get(scripts);
    if (text === "" || seen?.has(text)) return;
    seen?.add(text);
    for (const part of text.split(/[&|;\n]+/)) {
      const words = (RUNNER.exec(part)?.[1] ?? "").replace(/\b(npm|pnpm|yarn):/g, "").match(/(?<![\w-])\w[\w:.*-]*/g);
      if (!words) continue;
      const isCalled = picomatch(words.flatMap((word) => [word, `pre${word}`, `post${word}`]));
      for (const scope of IN_MEMBERS.test(part) ? members : [scripts])
        for (const [name, script] of Object.entries(scope)) if (name !== "" && isCalled(name)) follow(script, scope);
    }
  }
  follow(command, own);
  return [...texts.values()].flatMap((seen) => [...seen]).join(" ; ");
}
