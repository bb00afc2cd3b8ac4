import { Stage } from "./stage.js";
import { CHAPTERS, script } from "./story.js";

console.log(`Ralph Runner demo

Real:     the bundled Action and CLI, the Copilot CLI, git, and the sample project's tests.
Scripted: the model and GitHub. Both are stand-ins on this machine, so no account is needed, and the costs are made up.`);

const stage = await Stage.open(script);
// Ctrl-C reaches the Action too. It stops, the chapter fails, and the temporary files are removed below.
process.once("SIGINT", () => {});
try {
  for (const chapter of CHAPTERS) await chapter(stage);
  stage.say("\nThe model and GitHub were scripted. README.md has the workflow for a repository of your own.");
} catch (error) {
  console.error(`\nThe demo did not go as its story says. ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
} finally {
  await stage.close();
}
