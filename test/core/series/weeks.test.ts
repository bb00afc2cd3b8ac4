import { expect, test } from "vitest";
import { simulateWeek } from "../../support/simulation/week.js";

// `npm run simulate` runs 10,000 of these, and `--from SEED --weeks 1 --story` tells what happened in one.

test("every rule holds in simulated weeks", async () => {
  for (let seed = 0; seed < 30; seed++) expect((await simulateWeek(seed)).error).toBeUndefined();
});

// A seed shows its fault only with the same actions to draw from.
test.for([
  ["a work branch that one runner has deleted is not brought back by another", 431],
  ["an amend outlives a squash, made by hand, of the commit as it was before", 7644],
  ["a revert of merged work never undoes a squash of several tasks", 9087],
  ["a replay of a commit that a true merge has taken meanwhile counts as merged", 69, "local"],
  ["undoing an amend keeps the task's work when the earlier version no longer applies", 1527, "two jobs"],
  ["a branch is published without a person's tick that the base has too", 9352, "two jobs"],
  ["a merge into a part that was given up loses none of that part's work", 2747, "two jobs"],
  ["a task that is merged into a lower part during the first job is not done again", 8407, "two jobs"],
])("%s", async ([, seed, mode = "one job"]) => {
  expect(
    (
      await simulateWeek(seed, {
        mode,
        givesFeedback: false,
        editsList: false,
        trimsAtNight: false,
        rareActions: false,
        missesMerges: true,
      })
    ).error,
  ).toBeUndefined();
});

test.for([
  ["a task that moves ahead of the commit that listed it keeps its tick", 4289],
  ["a task keeps its tick when a drop empties the commit that listed it", 9400],
  ["an edit does not overwrite the parts that another runner cut while it was checked", 9446],
  ["a finished part's branch stays if a person pushes to it while its pull request is closed", 9520],
  ["a revert never undoes a squash that holds a person's commit too", 10103],
  ["a deleted work branch is put back when the replay of the parts fails its checks", 11070],
  ["a task that was merged in two halves, before and after an amend, is not reverted by half", 2989],
  ["an amend is made again if a merge into a lower part has brought its earlier version back", 16292],
  ["a finished part that gets new commits gets a new pull request, although the runner closed its last", 18165],
  ["an amend is not made twice when a pull request is merged into the part that holds the commit", 22628],
  ["a squash into a part whose pull request was closed gets a new pull request", 24745],
  ["a commit that is forced out of the base goes, although another runner started the work branch on it", 26996],
  ["the search for the commit that broke the branch checks no tree twice", 10552],
  ["a squash counts although a later commit of the base names one of its commits again", 6379],
])("%s", async ([, seed]) => {
  expect(
    (await simulateWeek(seed, { editsList: false, trimsAtNight: false, rareActions: false, missesMerges: true })).error,
  ).toBeUndefined();
});

test.for([
  ["a task that was reverted, and done again after the base's list was taken, keeps its tick", 759],
  ["a file of an amended commit that the base has taken and rewritten costs no agent run", 9054],
  ["a task that was reverted and done again counts as squashed, although the base had its tick", 2074],
  ["a person's task outlasts a squash into a part whose other work the base has taken", 5149],
])("%s", async ([, seed]) => {
  expect(
    (await simulateWeek(seed, { trimsAtNight: false, rareActions: false, missesMerges: seed === 759 })).error,
  ).toBeUndefined();
});

test.for([
  ["a commit that was forced out of a part stays out when the part is merged and deleted during its replay", 5145],
  ["a line that a reviewer removed does not reach the base, although GitHub cannot be read after the squash", 7416],
])("%s", async ([, seed]) => {
  expect((await simulateWeek(seed, { rareActions: false })).error).toBeUndefined();
});

test("a task that a person lists above a part outlasts the part's squash, although they repeat its trim", async () => {
  expect((await simulateWeek(70105)).error).toBeUndefined();
});

test("a seed draws the same week each time, and another seed another", async () => {
  const stories = [];
  for (const seed of [7, 7, 8]) stories.push(await (await simulateWeek(seed)).story());
  expect(stories[0]).toEqual(stories[1]);
  expect(stories[0]).not.toEqual(stories[2]);
});
