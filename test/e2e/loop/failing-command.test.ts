import { describe, test } from "vitest";
import { agent } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { taskList } from "../../support/world.js";

const THREE = { ".agent/tasks.json": taskList("One", "Two", "Three") };
const LIMITED = 'echo "Limit reached for $RALPH_TASK_ID (request $$)." >&2; exit 1';

describe.concurrent("an agent command that fails at once", () => {
  test("in the same way each time is an outage, which costs no attempt", async (context) => {
    const repo = await plainRepo(context, THREE);
    const { json, stderr } = await repo.run(agent({ "*": LIMITED }), ["--retry-wait", "0s"]);
    context.expect(json).toMatchObject({ outcome: "budget", questions: [] });
    context.expect(stderr).toMatch(/in the same way each time.*Limit reached/s);
    await repo.run(agent());
    context.expect(await repo.trailers("Ralph-Attempts")).toEqual(["1", "1", "1"]);
  });

  test.for(["", " >&2"])("is an outage too if the retry's prompt quotes its words%s", async (to, context) => {
    const repo = await plainRepo(context, THREE);
    const { json } = await repo.run(`printf 'Usage limit.\\nTry later.\\n'${to}; exit 1`, ["--retry-wait", "0s"]);
    context.expect(json).toMatchObject({ outcome: "budget", questions: [] });
  });

  test("is an outage too if it echoes its prompt, writes a log, names a new one each time and aborts", async (context) => {
    const repo = await plainRepo(context, THREE);
    const command =
      'cat >&2; echo start >> agent.log; printf "Down.\\nSee $(mktemp -u)" >&2; ulimit -c 0; kill -ABRT $$';
    const { json } = await repo.run(command, ["--retry-wait", "0s", "--max-attempts", "2"]);
    context.expect(json).toMatchObject({ outcome: "budget", questions: [] });
  });

  test("is waited for", async (context) => {
    const repo = await plainRepo(context, THREE);
    const script = `test $(wc -w < "$NOTES/runs") -gt 4 || { ${LIMITED}; }; work; tag DONE`;
    context.expect((await repo.run(agent({ "*": script }), ["--max-attempts", "1"])).json.outcome).toBe("complete");
  });

  test("for one task only parks that task", async (context) => {
    const repo = await plainRepo(context, THREE);
    const { json } = await repo.run(agent({ "T1.*": LIMITED }));
    context.expect(json).toMatchObject({ done: ["T2", "T3"], questions: [{ task: "T1" }] });
  });

  test("because there is no such program ends the run", async (context) => {
    const repo = await plainRepo(context, THREE);
    const { code, json } = await repo.run("no-such-agent");
    context.expect([code, json.questions]).toEqual([4, []]);
    context.expect(json.error).toContain("no-such-agent");
  });
});
