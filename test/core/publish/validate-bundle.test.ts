import { expect, test } from "vitest";
import { NO_LIST } from "../../../src/core/jobs/single-prompt.js";
import { newRecord, newState } from "../../../src/core/model/state.js";
import { checkNothingLost, checkWork } from "../../../src/core/publish/validate-branches.js";
import { validateState } from "../../../src/core/publish/validate-state.js";
import { RESUME } from "../../support/core.js";
import { commitEdits } from "../../support/scripted-workspace.js";
import { memoryServer } from "../../support/simulation/memory-git.js";

/** A base, and a person's commit on it. */
async function withTheirs() {
  const { repo } = memoryServer(() => 0);
  const base = await commitEdits(repo, undefined, { "a.txt": "a" });
  return { repo, base, theirs: await commitEdits(repo, base, { "theirs.txt": "x" }, "Update theirs.txt") };
}

test("a bundle's state cannot aim the runner elsewhere, or choose what a comment says", () => {
  const resume = {
    base: "main",
    tasks: "t.json",
    workflow: "ralph.yml",
    reporter: "runner" as const,
    pushed: true,
    notify: [],
  };
  const stored = { ...newState("main", resume, 1), github: { retired: 0, writers: [], pull: 1 } };
  const known = {
    stored,
    resume,
    pendingEvents: [],
    runsUrl: "https://github.test/a/b/actions/runs/",
    closable: [],
    steeringFiles: [],
    now: 1,
  };
  const notice = (number: number, about?: object) => ({
    key: `${number}${!about}`,
    place: { number },
    text: "# Hi",
    at: 1,
    about,
  });
  const state = validateState(
    {
      ...stored,
      resume: { ...resume, workflow: "deploy.yml", notify: ["stranger"] },
      github: { retired: 0, writers: ["stranger"], pull: 7, issue: 8, merged: "abc" },
      tasks: [{ id: "T1", title: "", done: true, dependsOn: [], closes: 9 }],
      notices: [
        notice(1),
        notice(7, { kind: "landed", summary: "" }),
        notice(1, { kind: "landed", summary: "@x [a](b)" }),
      ],
    },
    known,
  );
  expect([state.resume, state.github, state.tasks[0].closes]).toEqual([resume, stored.github, undefined]);
  expect(state.notices.map(({ text }) => text)).toEqual(["Nothing needed to change. @\u2060x \\[a\\](b)"]);
  for (const change of [
    { name: "other" },
    { github: { retired: 1, writers: [] } },
    { jobs: [{ ...newRecord("T1", ""), commit: ") @stranger" }] },
  ])
    expect(() => validateState({ ...stored, ...change }, known)).toThrow("refused");
});

test("a bundle with fewer commits than the remote is refused, unless the branch may start over", async () => {
  const { repo, base, theirs } = await withTheirs();
  const work = await commitEdits(repo, base, {}, "Work");
  const rules = { base, remote: theirs, mayRestart: false, isProtected: () => false };
  await expect(checkWork(repo, work, rules)).rejects.toThrow("drop commits");
  await expect(checkWork(repo, work, { ...rules, mayRestart: true })).resolves.toBeUndefined();
});

test("a bundle whose parts lack a person's commit is refused", async () => {
  const { repo, base, theirs } = await withTheirs();
  const stateAt = (head: string) => ({
    ...newState("main", RESUME, 0),
    parts: [{ number: 1, head, commits: [], status: "open" }],
  });
  const before = { work: undefined, parts: new Map([[1, theirs]]), state: stateAt(base) };
  const movedTo = (to: string) =>
    checkNothingLost(
      { repo, source: NO_LIST },
      {
        base,
        before,
        after: { work: to, moves: [{ number: 1, to }], state: stateAt(to) },
        purged: [],
        merged: new Set(),
      },
    );
  await expect(movedTo(base)).rejects.toThrow("Update theirs.txt");
  await expect(movedTo(theirs)).resolves.toBeUndefined();
});

test("a person's edit of a protected file on a part may be merged with the base's, and with nothing else", async () => {
  const { repo } = memoryServer(() => 0);
  const ci = (first: string, last: string) => ({ "ci.yml": `${first}\n2\n3\n4\n${last}\n` });
  const start = await commitEdits(repo, undefined, ci("1", "5"));
  const [base, theirs] = [
    await commitEdits(repo, start, ci("base", "5")),
    await commitEdits(repo, start, ci("1", "part")),
  ];
  const rules = { base, remote: start, mayRestart: true, isProtected: () => true, pushed: [theirs] };
  const check = async (last: string) => checkWork(repo, await commitEdits(repo, base, ci("base", last)), rules);
  await expect(check("part")).resolves.toBeUndefined();
  await expect(check("agent")).rejects.toThrow("protected files: ci.yml");
});
