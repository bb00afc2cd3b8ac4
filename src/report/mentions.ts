import type { State } from "../core/model/state.js";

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
