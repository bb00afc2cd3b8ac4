import { askerOf, isForPerson } from "../core/jobs/kinds.js";
import { workBranch } from "../core/model/parts.js";
import { PUBLISH_QUESTION, type Question, recordOf, type State } from "../core/model/state.js";
import { patchPath, stateBranch } from "../core/model/state-commit.js";
import { code, fenced, inline, oneLine, quoted } from "../text/untrusted.js";
import { dotted, folded, paragraphs } from "./figures.js";

/** Room for all of it: a cut in the middle would put one check's output under another's name. */
const TRIED_CHARS = 14_000;

/** On the pull request people also talk to each other, so there only a command answers. */
type AskedOn = "issue" | "pull";

export function issueTitle(state: State): string {
  return `Ralph: questions for ${oneLine(state.name, 200)}`;
}

export function issueBody(state: State): string {
  return paragraphs(
    `Ralph Runner is working through ${code(state.resume.tasks)} on ${code(workBranch(state.name))}. When it cannot settle something, it asks here and goes on with the other tasks.`,
    "Reply to answer. `/ralph help` lists what else you can say. Only people with write access are heard.",
    mentions(state),
  );
}

function howToAnswer(state: State, question: Question, url: string, on: AskedOn): string {
  const { job, patch } = question;
  const { answerable, fixesBranch } = askerOf(state, question);
  if (job === PUBLISH_QUESTION)
    return `**When that is put right,** run the publish job again, or say ${code("/ralph resume")} to have the work redone.`;
  if (!answerable) return "No reply is needed: this clears when a run can merge the base.";
  const command = (name: string): string => code(`/ralph ${name} ${job}`);
  const reply = on === "issue" ? "reply" : `say ${code(`/ralph answer ${job} TEXT`)}`;
  const record = recordOf(state, job);
  if (patch && record?.saved) {
    const link = `${url}/blob/${encodeURI(stateBranch(state.name))}/${patchPath(record)}`;
    const steps = `\`git apply\` [the patch](${link}) on ${code(workBranch(state.name))}, push, and say ${command("done")}`;
    return `**To take the change,** ${steps}. Or ${reply} with another way, or ${command("skip")}.`;
  }
  if (isForPerson(question))
    return `**When it is done,** say ${command("done")}. ${command("retry")} gives it to an agent.`;
  if (fixesBranch) {
    return `**To answer,** ${reply} with a hint, or fix the branch. ${command("skip")} goes on with these checks as advisory.`;
  }
  const allow = record?.failureCode === "guard" ? `${command("allow")}, ` : "";
  const several = on === "issue" ? `; start with ${code(job)} if several questions are open` : "";
  return `**To answer,** ${reply} here${several}. Or say ${allow}${command("retry")} or ${command("skip")}.`;
}

export function questionComment(state: State, question: Question, url: string, on: AskedOn = "issue"): string {
  const { job, title, kind, text, tried, runUrl, closed } = question;
  const what = dotted(askerOf(state, question).answerable && inline(job, 40), inline(title, 100));
  const open = kind === "decide" ? "❓ Decide" : isForPerson(question) ? "🙋 For a person" : "⛔ Blocked";
  const heading = closed ? `✅ ${what}` : `${open}: ${what}`;
  const ending =
    closed?.by === undefined
      ? closed && inline(closed.text)
      : `**${inline(closed.by)}** answered:\n\n${quoted(closed.text, 2000)}`;
  return paragraphs(
    `### ${heading}`,
    quoted(text, 4000),
    tried && folded("What was tried", fenced(tried, TRIED_CHARS)),
    ending ?? howToAnswer(state, question, url, on),
    runUrl && `<sub>[The run](${runUrl})</sub>`,
    // The issue's body has them, and a pull request's has not.
    on === "pull" && !closed && mentions(state),
  );
}

export const mentions = (state: State): string =>
  state.resume.notify
    .slice(0, 20)
    .map((login) => `@${login}`)
    .join(" ");

/** What to tell someone whose token cannot see teams, if `notify` names any. GitHub takes the mention and tells nobody. */
export function unheardTeams(notify: readonly string[]): string | undefined {
  const teams = notify.filter((name) => name.includes("/"));
  if (teams.length === 0) return undefined;
  return `"notify" names ${teams.join(", ")}, but a team hears nothing from the workflow's token, or from an App without read access to members. Name people instead, or use a token or an App that can read members.`;
}
