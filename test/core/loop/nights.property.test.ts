import fc from "fast-check";
import { expect, test } from "vitest";
import { openQuestions } from "../../../src/core/model/state.js";
import { parseCommand } from "../../../src/core/replies/parse-command.js";
import { task } from "../../support/core.js";
import { BEHAVIOURS, SECRET } from "../../support/simulation/agent.js";
import { contentOf, LIST, passes } from "../../support/simulation/project.js";
import { noSecretIsPushed } from "../../support/simulation/rules/no-secret.js";
import { Simulation, WORK } from "../../support/simulation/simulation.js";

const tasks = fc
  .array(fc.array(fc.nat(5), { maxLength: 2 }), { minLength: 1, maxLength: 6 })
  .map((all) =>
    all.map((before, index) => task(`T${index}`, { dependsOn: before.filter((n) => n < index).map((n) => `T${n}`) })),
  );

const command = fc.oneof(
  fc.constantFrom("add more", "fix it", `steer use ${SECRET}`, "pause", "resume", "answer yes"),
  fc
    .tuple(fc.constantFrom("retry", "skip", "done", "revert", "answer"), fc.nat(5))
    .map(([word, n]) => `${word} T${n} yes`),
);
const happening = fc.record({
  at: fc.integer({ min: 1, max: 150 }),
  what: fc.oneof(fc.constantFrom("die", "push", "push-left", "force-push", "second-run"), command),
});
const night = fc.record({
  tasks,
  parallel: fc.integer({ min: 1, max: 4 }),
  behaviours: fc.array(fc.constantFrom(...BEHAVIOURS), { maxLength: 15 }),
  happenings: fc.array(happening, { maxLength: 10 }),
});

async function live({ tasks, behaviours, happenings, parallel }) {
  const sim = new Simulation(tasks, [...behaviours], parallel);
  const others = [];
  sim.observers.push(noSecretIsPushed(sim));
  const say = (words: string) =>
    sim.github.inbox.push({
      key: `k${sim.github.inbox.length}`,
      by: "maintainer",
      at: 0,
      commands: [parseCommand(words)],
    });
  async function push(files, force = false) {
    const parent = force && (await sim.log()).at(-1)?.parents[0];
    if (parent) await sim.setBranch(WORK, parent);
    await sim.commit(WORK, (await contentOf(sim.repo, sim.tip)).has("right") ? {} : files, sim.newLine("person"));
  }
  sim.onStep = async (step, die) => {
    for (const { what } of happenings.filter(({ at }) => at === step)) {
      if (what === "die") die();
      else if (what === "second-run") others.push(Promise.resolve().then(() => sim.run()));
      else if (what.includes("push")) await push(what === "push-left" ? { left: "x" } : {}, what === "force-push");
      else say(what);
    }
  };
  for (let nights = 0; nights < 3; nights++) await sim.run();
  for (const other of others) await other;

  // In the morning nothing more goes wrong, and a maintainer answers everything.
  sim.onStep = () => {};
  sim.behaviours.length = 0;
  say("resume");
  await sim.run();
  for (const { id, status } of sim.state.jobs) if (status === "skipped") say(`retry ${id}`);
  // A job whose attempts were all cut short is only parked when its turn comes.
  do {
    for (const { job } of openQuestions(sim.state)) say(`answer ${job} go on`);
    await sim.run();
  } while (openQuestions(sim.state).length > 0);
  return { sim, outcome: await sim.run() };
}

test("whatever agents, crashes, replies and other pushers do, nothing unchecked lands and nothing is lost or doubled", async () => {
  const property = fc.asyncProperty(night, async (drawn) => {
    const { sim, outcome } = await live(drawn);
    const landed = new Set<string>();
    const doneAt = async (commit) => (await contentOf(sim.repo, commit)).get(LIST).match(/(?<=\[x\] ).+/g) ?? [];
    for (const { message, sha, parents, job: id, trailers } of await sim.log()) {
      const [files, before] = [await contentOf(sim.repo, sha), await doneAt(parents[0])];
      const ticked = (await doneAt(sha)).filter((one) => !before.includes(one));
      expect(ticked).toEqual(id?.startsWith("T") ? [id] : []);
      landed.delete(trailers.Revert);
      if (id === undefined) continue;
      expect(landed).not.toContain(id);
      landed.add(id);
      if (message.includes("Marked done by")) continue;
      expect(passes(files)).toBe(true);
      expect([...files.keys()]).toContain(`work-${id}`);
    }
    expect(sim.state.consumed.toSorted()).toEqual(sim.github.inbox.map(({ key }) => key).toSorted());
    const said = (...kinds: string[]) =>
      sim.github.inbox.filter(({ commands }) => kinds.includes(commands[0].kind)).length;
    expect(sim.state.steering).toHaveLength(said("steer"));
    expect(sim.state.requests).toBe(said("add", "fix"));
    expect(sim.broken).toBeUndefined();
    expect(outcome).toBe("complete");
    expect(await doneAt(sim.tip)).toEqual(drawn.tasks.map(({ id }) => id));
  });
  await fc.assert(property, { seed: 4, numRuns: Number(process.env.PROPERTY_RUNS ?? 60) });
});
