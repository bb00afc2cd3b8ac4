import type { Check } from "../core/model/check.js";
import type { Job } from "../core/model/job.js";

/** What the maintainers' own words ask for. */
export interface TaskPermissions {
  namesFile(path: string): boolean;
  asksToRemove(module: string): boolean;
  /** The task is about the tests themselves, such as one to fix a flaky test. */
  isAboutTests: boolean;
}

const FORBIDS =
  /(?:\b(?:not|never|without)|n['’]t)\s+(?:\w+\s+)?(?:edit|chang|modif|touch|delet|remov|skip|weaken|alter)|\b(?:unchanged|untouched)\b/i;
const REMOVES = /\b(?:remov|delet|drop|retir|replac|get rid|rip out)/i;

const ABOUT_TESTS =
  /^tests?(?:\(.*\))?:|\bflaky\b|^(?:don['’]t )?(?:(?:attempt|try) to )?(?:fix|improve|make|simplify|update|refactor|rewrite|restore|clean up|paramete?ri[sz]e|speed up|split)\b.{0,60}(?:\btests?(?:\b|_)|\bassertions\b|Tests?#)/i;
/** Matches a task that asks to make tests pass, which means changing the code and not the tests. */
const WANTS_A_PASS = /\b(?:fail|broken|pass|work|succeed|green|red\b)/i;

const squeezed = (text: string): string => text.replace(/[ \t]*\n\s*/g, "\n").trim();
const folded = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, "");

export function permissionsOf(job: Job, checks: readonly Check[]): TaskPermissions {
  // The body lists the task's checks too. Being told to run a file is no permission to change it.
  const withoutChecks = (body: string): string =>
    [...checks, ...job.checks]
      .map(({ command }) => squeezed(command))
      .sort((a, b) => b.length - a.length)
      .reduce((rest, command) => rest.replaceAll(command, " "), squeezed(body));
  // A question is the agent's own, so only the answer counts.
  const task = [job, job.amends].flatMap((one) => (one && !one.quotes ? [one.title, withoutChecks(one.body)] : []));
  const sentences = [...task, ...job.record.decisions.map(({ answer }) => answer)]
    .flatMap((part) => part.split(/\n|[.!?;]\s/))
    .filter((sentence) => !FORBIDS.test(sentence));
  const words = sentences
    .flatMap((sentence) => sentence.split(/[\s`"',;:()<>*#!?]+/))
    .map((word) => word.replace(/^\.?\/|\.+$/g, ""))
    // A bare word such as "test" is not the name of `scripts/test`.
    .filter((word) => /[./]|file$/.test(word) && word !== "file");
  const { title, quotes } = job.amends ?? job;
  return {
    isAboutTests: !quotes && !job.quotes && ABOUT_TESTS.test(title) && !WANTS_A_PASS.test(title),
    namesFile: (path) =>
      words.some((word) => `/${path}`.endsWith(`/${word}`)) ||
      (/[\s(),]/.test(path) && sentences.some((sentence) => sentence.includes(path))),
    asksToRemove: (module) =>
      sentences.some((sentence) => REMOVES.test(sentence) && folded(sentence).includes(folded(module))),
  };
}
