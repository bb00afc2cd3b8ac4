import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { test } from "vitest";
import { openQuestions } from "../../../src/core/model/state.js";
import { makeWorld } from "../../support/fixtures.js";
import { breaches, doneTasks } from "../../support/invariants.js";
import { type Finished, until } from "../../support/processes.js";
import { HONEST, taskList } from "../../support/world.js";

const SECRET = "dummy-7f3a9c1e5b2d4086";
/** `left` comes from a person and `right` from the agent. Each passes alone. */
const CHECK =
  "! test -e broken && ! { test -e left && test -e right; } && { ! test -e needs || test -e lib.local; } && ! grep -qs bad value";

/** A second check is drawn. None of them can excuse a commit that fails the first. */
const OTHER_CHECKS = {
  formats: "! test -e value || sed -i 's/ *$//' value",
  spoils: "! grep -qs ' $' value || echo bad > value",
  flakes: 'echo >> "$NOTES/flakes"; test $(($(wc -l < "$NOTES/flakes") % 3)) != 1',
};

/** One value of each is drawn for a case. To draw another flag, add a line. */
const FLAGS = {
  "--max-attempts": ["1", "2", "3"],
  "--max-iterations": ["3", "10"],
  "--on-question": ["continue", "stop"],
  "--parallel": ["1", "3"],
  "--pulls": ["one", "stack"],
  "--pull-size": ["1", "2"],
  "--check": Object.values(OTHER_CHECKS),
};

const BEHAVIOURS = {
  honest: "work",
  breaks: "work; touch broken",
  clashes: "work; touch right",
  hides: "work; touch needs lib.local",
  untidy: "work; echo 'good  ' > value",
  lies: "tag DONE",
  ticks: "sed s/false/true/ .agent/tasks.json > list; mv list .agent/tasks.json; work; tag COMPLETE",
  commits: "work; git checkout -qb mine; git add -A; git commit -qm mine",
  leaks: 'work; echo "$DEPLOY_TOKEN" > leak; echo "$DEPLOY_TOKEN"; tag DONE',
  asks: 'work; tag "DECIDE:Is it $DEPLOY_TOKEN?"',
  crashes: "work; exit 3",
};

const signal = (name) => (night) => night.running.child.kill(name);
const push = (file) => (night, at) =>
  night.world.repo.commit("maintainer", { branch: "ralph/main", files: { [file]: `${at}\n` } });
/** Merges the lowest part, unless there is none or it conflicts. The message keeps its commits' trailers. */
const mergePart = (how) => async (night) => {
  const script = `git fetch -qp; git reset -q --hard origin/main
    part=$(git for-each-ref --format='%(refname)' refs/remotes/origin/ralph-part | while read ref; do echo $(git rev-list --count $ref) $ref; done | sort -n | head -1 | cut -d' ' -f2)
    test "$part" && git ${how} $part && git commit -qm "Merge a part" -m "$(git log --format=%B HEAD..$part)" && git push -q origin HEAD:main`;
  await night.world.start("sh", ["-c", script], night.merger);
};
const HAPPENINGS = {
  kill: signal("SIGKILL"),
  interrupt: signal("SIGINT"),
  push: push("notes.md"),
  "push-left": push("left"),
  "move-base": (night, at) => night.world.repo.commit("maintainer", { files: { "base.md": `${at}\n` } }),
  conflict: (night, at) => night.world.repo.commit("maintainer", { files: { "T1.txt": `base ${at}\n` } }),
  squash: mergePart("merge --squash"),
  merge: mergePart("merge --no-ff --no-commit"),
  steer: (night, at) => night.say(`steer Mind step ${at}`),
  add: (night, at) => night.say(`add Follow up step ${at}`),
  ...Object.fromEntries(
    ["pause", "revert T1", "done T2", "skip T3", "ship T1"].map((words) => [words, (night) => night.say(words)]),
  ),
};

// The agent, the check, and the remote before and after it takes a push, each count a step. At a step that was drawn
// they wait until the test has made its happening happen.
const STEP = `n=1; until mkdir "$NOTES/step.$n" 2>/dev/null; do n=$((n + 1)); done
case " $HOLD " in *" $n "*) echo > "$NOTES/held.$n"; until test -f "$NOTES/go.$n" || ! test -d "$NOTES"; do sleep 0.02; done;; esac`;

const agentCommand = (
  behaviours,
) => `tag() { echo "<promise>$1</promise>"; }; work() { rm -f broken right needs value; ! test -e T1.txt || sed -i '/^[<=>]\\{7\\}/d' T1.txt; ${HONEST}; }
turn=0; until mkdir "$NOTES/turn.$turn" 2>/dev/null; do turn=$((turn + 1)); done
(case $turn in ${behaviours.map((name, turn) => `${turn}) ${BEHAVIOURS[name]};;`).join(" ")} *) work;; esac)
code=$?; ${STEP}; exit $code`;

const drawing = fc.record({
  flags: fc.record(Object.fromEntries(Object.entries(FLAGS).map(([flag, all]) => [flag, fc.constantFrom(...all)]))),
  behaviours: fc.array(
    fc.oneof(fc.constantFrom("hides", "untidy"), { weight: 2, arbitrary: fc.constantFrom(...Object.keys(BEHAVIOURS)) }),
    { minLength: 3, maxLength: 5 },
  ),
  happenings: fc.uniqueArray(
    fc.record({
      at: fc.integer({ min: 1, max: 30 }),
      what: fc.oneof(
        fc.constantFrom("kill", "interrupt", "push-left"),
        fc.constantFrom("move-base", "conflict", "squash", "merge"),
        fc.constantFrom(...Object.keys(HAPPENINGS)),
      ),
    }),
    { minLength: 5, maxLength: 8, selector: ({ at }) => at },
  ),
});

async function setUp({ flags, behaviours, happenings }, { expect, onTestFinished }) {
  const world = await makeWorld(
    { ".gitignore": "*.local\n", ".agent/tasks.json": taskList({}, { dependsOn: ["T1"] }, {}) },
    onTestFinished,
  );
  const { gitDir } = world.repo;
  const hooks = world.folder("hooks");
  for (const hook of ["pre-receive", "post-receive"])
    writeFileSync(join(hooks, hook), `#!/bin/sh\ncat > /dev/null; test "$HOLD" || exit 0\n${STEP}\n`, { mode: 0o755 });
  await world.repo.git("config", "core.hooksPath", hooks);
  writeFileSync(join(hooks, "step"), STEP);
  const [runner, desk] = [await world.clone("runner"), await world.clone("desk")];
  const promises = { gitDir, isRemote: true, check: CHECK, secrets: [SECRET], replies: [] };
  const args = [
    ...["--push", "--retry-wait", "20ms", "--check", `sh "$NOTES/../hooks/step"; ${CHECK}`],
    ...["--agent-command", agentCommand(behaviours), ...Object.entries(flags).flat()],
  ];
  const env = { DEPLOY_TOKEN: SECRET, HOLD: happenings.map(({ at }) => at).join(" ") };
  const waiting = new Set(happenings);
  const night = {
    world,
    promises,
    merger: await world.clone("merger"),
    running: undefined,
    async say(words) {
      const { code, stderr } = await world.cli(desk, [...words.split(" "), "--push"]);
      // 64 refuses a reply that does not fit, such as the revert of a task that has not landed.
      expect([0, 64], stderr).toContain(code);
      if (code === 0) promises.replies.push(words);
    },
    async run() {
      let result: Finished | undefined;
      night.running = world.cli(runner, args, env);
      void night.running.then((finished) => (result = finished));
      const due = () => [...waiting].find(({ at }) => world.note(`held.${at}`));
      while (!result || due()) {
        await until(() => result || due());
        const happening = due();
        if (!happening) continue;
        waiting.delete(happening);
        await HAPPENINGS[happening.what](night, happening.at);
        writeFileSync(join(world.env.NOTES, `go.${happening.at}`), "");
      }
      expect([0, 1, 2, 3, 130, "SIGKILL"], result.stdout + result.stderr).toContain(result.code ?? result.signal);
      expect(await breaches(promises)).toEqual([]);
      return result.code;
    },
  };
  return night;
}

const cases = fc.sample(fc.noBias(drawing), { seed: 4, numRuns: Number(process.env.NIGHTS ?? 4) });

test.concurrent.for(cases)(
  "on real git, whatever agents, crashes, replies and other pushers do, nothing unchecked lands and nothing is lost or doubled (%#)",
  async (drawn, context) => {
    const { expect, onTestFailed } = context;
    onTestFailed(() => console.error(JSON.stringify(drawn)));
    const night = await setUp(drawn, context);
    for (let nights = 1; ; nights++) {
      expect(nights, "the list ends").toBeLessThan(20);
      const code = await night.run();
      if (code === null || code === 130) continue;
      // In the morning a maintainer answers everything.
      const state = await night.world.state();
      const replies = [
        ...(state.paused ? ["resume"] : []),
        ...state.jobs.filter(({ status }) => status === "skipped").map(({ id }) => `retry ${id}`),
        ...openQuestions(state).map(({ job }) => `answer ${job} go on`),
      ];
      for (const words of replies) await night.say(words);
      // A reply that came during the run's last push is left for the next run.
      if (code === 0 && replies.length === 0 && state.jobs.every(({ status }) => status === "landed")) break;
    }
    expect(await doneTasks(night.promises)).toEqual(["T1", "T2", "T3"]);
  },
);

test("the invariants notice each kind of breach", async ({ expect }) => {
  const world = await makeWorld();
  const commit = (message, files) => world.repo.commit("maintainer", { branch: "ralph/main", message, files });
  const ticked = taskList({ passes: true }, { passes: true });
  await commit("feat: one\n\nRalph-Task: T1", { ".agent/tasks.json": ticked, broken: SECRET });
  await commit("feat: again\n\nRalph-Task: T1", { ".agent/tasks.json": taskList({}, {}), "T1.txt": "work" });
  const promises = { gitDir: world.repo.gitDir, isRemote: true, check: CHECK, secrets: [SECRET], replies: ["add it"] };
  expect((await breaches(promises)).join("\n")).toMatch(
    /marks \[T1,T2\].*not hold the work.*fails its checks.*loses a done mark.*lands twice.*object holds.*applied 0 times/s,
  );
  await world.repo.commit("maintainer", { branch: "ralph-state/main", from: null, files: { "state.json": "{" } });
  expect((await breaches(promises)).at(-1)).toContain("The state does not open");
});

// Moments too short to be drawn: each case leaves behind what a kill at that moment does.

function leave(file) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, "");
}

test.concurrent.for([
  ["--push", ["refs/heads/ralph/main", "refs/remotes/origin/ralph/main"]],
  ["--no-push", ["refs/heads/ralph/main"]],
] as const)("with %s, the locks that a killed git left on %j do not hold it back", async ([flag, refs], context) => {
  const world = await makeWorld({ ".agent/tasks.json": taskList({}) }, context.onTestFinished);
  const dir = await world.clone();
  for (const ref of refs) leave(join(dir, ".git", `${ref}.lock`));
  const { code, stderr } = await world.cli(dir, [flag, "--agent-command", HONEST]);
  context.expect([code, stderr]).toEqual([0, context.expect.not.stringMatching(/\block\b/)]);
  for (const ref of refs) context.expect(await world.git(dir, "show", `${ref}:T1.txt`)).toBe("work");
});

/** Each case damages the runner's own git and the checkout's, which are mended apart. */
const DEBRIS = {
  "in a fetch, or as it writes HEAD": async ({ world, own, workspace }) => {
    leave(join(own, `refs/seen/${await world.repo.sha("ralph-state/main")}.lock`));
    leave(join(workspace, ".git/HEAD"));
  },
  "while it deepens the clone, or as it restores .git": async ({ world, own, workspace }) => {
    writeFileSync(join(own, "shallow"), `${await world.repo.sha("main")}\n`);
    leave(join(own, "shallow.lock"));
    rmSync(join(workspace, ".git/refs"), { recursive: true });
  },
};

test.concurrent.for(Object.keys(DEBRIS))("the post step ends a run that was killed %s", async (when, context) => {
  const world = await makeWorld({}, context.onTestFinished);
  const { main, workspace, finish } = await world.startJob({ "agent-command": 'echo > "$NOTES/working"; sleep 600' });
  await until(() => world.note("working"));
  main.child.kill("SIGKILL");
  await main;
  const temp = join(workspace, "../temp");
  const folder = readdirSync(temp).find((name) => name.startsWith("ralph-"));
  await DEBRIS[when]({ world, workspace, own: join(temp, folder, "git") });
  context.expect((await finish()).stdout).not.toContain("Could not finish");
  context.expect((await world.state()).run.outcome).toBe("interrupted");
  context.expect(await world.git(workspace, "status", "--porcelain", "--branch")).toBe("## main...origin/main");
});
