import { agent, makeWorld } from "./fixtures.js";
import { taskList } from "./world.js";

/** Each task adds a line to one file, so that a commit which is replayed twice conflicts or shows. */
const APPEND = "echo $RALPH_TASK_ID >> log.txt; tag DONE";

/** A world whose Action works through `count` tasks, in a stack of two to a part unless `inputs` says otherwise. */
export async function stackWorld({ onTestFinished, expect }, count: number, inputs = {}, cases = {}) {
  const world = await makeWorld(
    { ".agent/tasks.json": taskList(...Array(count).fill({})), "log.txt": "start\n" },
    onTestFinished,
  );
  const { repo } = world;
  const script = agent({ ...cases, "T*": APPEND });
  const all = { "agent-command": script, checks: "test -e log.txt", pulls: "stack", "pull-size": "2", ...inputs };
  let runs = 100;
  const open = () => repo.pulls.filter(({ state }) => state === "open");
  return {
    world,
    repo,
    pullOf: (part: number) => repo.pulls.findLast(({ head }) => head.ref === `ralph-part/main/${part}`).number,
    async night(more = {}) {
      const run = ++runs;
      const first = await world.action({ ...all, ...more }, { run });
      const { pulls, "pull-size": size, sign = "" } = all;
      const last =
        all.push === "false" ? await world.action({ mode: "publish", pulls, "pull-size": size, sign }, { run }) : first;
      expect(last.code, first.stdout + last.stdout).toBe(0);
      return last;
    },
    /** Each open pull request, as `HEAD on TARGET: the lines that it adds outside the list`. */
    async shown() {
      await repo.refresh();
      const short = (ref: string) => ref.replace("ralph-part/main/", "");
      const lines = open().map(async ({ head, base }) => {
        const diff = await repo.git("diff", "-U0", `${base.ref}...${head.ref}`);
        return `${short(head.ref)} on ${short(base.ref)}: ${diff.match(/(?<=^\+)\w+/gm)?.join(" ")}`;
      });
      return (await Promise.all(lines)).sort();
    },
    branches: async () =>
      (await repo.git("for-each-ref", "--format=%(refname:lstrip=4)", "refs/heads/ralph-part"))
        .split("\n")
        .filter(Boolean),
  };
}
