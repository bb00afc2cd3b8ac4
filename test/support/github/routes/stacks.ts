import { getPull } from "../conversation.js";
import { found, need, ok, Refusal, type RepoCall, type Routes } from "../http.js";
import { nextId, type Pull } from "../model.js";

function members({ repo, caller, params }: RepoCall): Pull[] {
  if (!repo.settings.stacks) throw new Refusal(404, "Not Found");
  need(caller, "pull_requests", "write");
  const pulls = repo.pulls.filter(({ stack, merged }) => stack && stack === params.stack_number && !merged);
  if (params.stack_number) found(pulls[0]);
  return pulls;
}

function grow(call: RepoCall, number: number, status: number) {
  const old = members(call);
  const added: Pull[] = call.body.pull_requests.map((one: number) => getPull(call.repo, one));
  let top = old.find(({ head }) => !old.some(({ base }) => base.ref === head.ref));
  for (const pull of added) {
    if (
      pull.stack ||
      pull.state !== "open" ||
      (top && top.head.ref !== pull.base.ref) ||
      old.length + added.length > 100
    )
      throw new Refusal(422, "Pull requests must form a stack");
    top = pull;
  }
  for (const pull of added) pull.stack = number;
  return ok({ id: number, number, open: true }, status);
}

export const stackRoutes: Routes = {
  "pull-request-stacks/create": (call) => grow(call, nextId(call.world), 201),
  "pull-request-stacks/add": (call) => grow(call, call.params.stack_number, 200),
  "pull-request-stacks/unstack": (call) => {
    for (const pull of members(call)) pull.stack = undefined;
    return { status: 204 };
  },
};
