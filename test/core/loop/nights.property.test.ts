import fc from "fast-check";
import { expect, test } from "vitest";
import { openQuestions } from "../../../src/core/model/state.js";
import { parseCommand } from "../../../src/core/replies/parse-command.js";
import { task } from "../../support/core.js";
import { BEHAVIOURS, passes, SECRET, Simulation } from "../../support/simulation/simulation.js";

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
  at: fc.integer({ min: 1, max: 70 }),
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
  const say = (words: string) =>
    sim.inbox.push({ key: `k${sim.inbox.length}`, by: "maintainer", at: 0, commands: [parseCommand(words)] });
  sim.onStep = (step, die) => {
    for (const { what } of happenings.filter(({ at }) => at === step)) {
      const { files, parent } = sim.commits.get(sim.tip);
      if (what === "die") die();
      else if (what === "second-run") others.push(Promise.resolve().then(() => sim.run()));
      else if (what === "force-push") sim.tip = sim.add(parent ?? "base", {});
      else if (what === "push") sim.tip = sim.add(sim.tip, {});
      else if (what === "push-left")
        sim.tip = sim.add(sim.tip, files.includes("right") ? {} : { files: [...files, "left"] });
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
    for (const { message, files, done, parent } of sim.log()) {
      const [id, reverted] = ["Task", "Revert"].map(
        (key) => new RegExp(`^Ralph-${key}: (.+)$`, "m").exec(message)?.[1],
      );
      const ticked = done.filter((one) => !sim.commits.get(parent).done.includes(one));
      expect(ticked).toEqual(id?.startsWith("T") ? [id] : []);
      landed.delete(reverted);
      if (id === undefined) continue;
      expect(landed).not.toContain(id);
      landed.add(id);
      if (message.includes("Marked done by")) continue;
      expect(passes(files)).toBe(true);
      expect(files).toContain(`work-${id}`);
    }
    expect(sim.state.consumed.toSorted()).toEqual(sim.inbox.map(({ key }) => key).toSorted());
    const said = (...kinds: string[]) => sim.inbox.filter(({ commands }) => kinds.includes(commands[0].kind)).length;
    expect(sim.state.steering).toHaveLength(said("steer"));
    expect(sim.state.requests).toBe(said("add", "fix"));
    expect(sim.pushed.join()).not.toContain(SECRET);
    expect(outcome).toBe("complete");
    expect(sim.commits.get(sim.tip).done.toSorted()).toEqual(drawn.tasks.map(({ id }) => id));
  });
  await fc.assert(property, { seed: 4, numRuns: Number(process.env.PROPERTY_RUNS ?? 1500) });
});
