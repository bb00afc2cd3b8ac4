/** What `init` offers. An agent's CLI shows it each description, and it reads the rest when that fits the work. */
const SKILLS = {
  "test-a-web-page": {
    description:
      "Try a change to a web page in a real browser, and leave a test and a screenshot. Use when a task changes what a page shows or does.",
    text: `1. Use the browser tool that the project already has, such as Playwright or Cypress. If it has none and the task does not
   ask for one, test through the server's responses, and say that no browser saw the page.
2. If the prompt lists a running service, use its address. It may serve the code as it was when you began: if your change does
   not show, start a copy on another port, and stop that copy by its process id when you are done.
3. Do what the task's user would do. Find elements by role, label or text, and assert on what that person would see.
4. Wait for a condition, never for a number of seconds.
5. Fail the test on an uncaught error in the page, and on a request of its own that fails.
6. Try the page when it is empty, when input is wrong, and at the width of a phone.
7. Save a picture of the result as \`.agent/screenshots/TASK-ID-what-it-shows.png\`, and look at it. The reviewer will.`,
  },
  "write-a-test-that-bites": {
    description:
      "Write a test that fails without the change and passes with it. Use when adding behaviour, fixing a bug, or asked for tests.",
    text: `1. Name the behaviour in one sentence. That is the test's name.
2. Write the test first, through the interface that callers use. Take the expected value from the task, or work it out by
   hand: never paste what the code printed.
3. Run it, and read the failure. It has to fail at its assertion. A missing import proves nothing, so add an empty function
   and run it again.
4. Make it pass. Then break the code in one small way, such as a flipped condition, see the test fail, and undo that.
5. Add the nearest edge and the likeliest wrong input.
6. Replace only what you cannot run here. A test that mocks the code under test, or asserts only that nothing threw, cannot bite.
7. Keep the clock, chance, the network and other tests out of it.

The runner may try your new tests on the old code, and tell the reviewer if they pass there. For a refactoring that is right:
say so in your final message.`,
  },
  "split-a-task": {
    description:
      "Split work into tasks that each make one small commit. Use when planning a task list, or when a task is too large to finish and review at once.",
    text: `A task is too large when it changes more than about eight files, or has parts that could be reverted apart.

1. Cut by behaviour, not by layer: "a user can sign in with a password", not "the models" and then "the routes".
2. Put first the thinnest path that works from end to end. A refactoring that clears the way is a task of its own.
3. Each piece brings its own tests, and leaves every check passing.
4. Give each a title, the files that it touches, and criteria that a command or the diff can settle. Its agent will know nothing
   of the other pieces.
5. Make one piece depend on another only if it cannot pass without it, so that one stuck task holds up little.

When you are asked to plan, write the pieces into the list. When you are working on a task, the list is not yours to edit, and a
part of the task is not the task done. Finish it if you can. If not, end with the DECIDE tag, and give the pieces there, ready
to be added.`,
  },
};

/** Claude Code reads only its own folder. The other agents share one. */
const folderFor = (agent: string): string => (agent === "claude" ? ".claude/skills" : ".agents/skills");

/** The text of each file, by its path from the working directory. */
export function skillFiles(agent: string): [path: string, text: string][] {
  return Object.entries(SKILLS).map(([name, { description, text }]) => [
    `${folderFor(agent)}/${name}/SKILL.md`,
    `---\nname: ${name}\ndescription: ${description}\n---\n\n${text}\n`,
  ]);
}
