import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import which from "which";
import { makeWorld } from "../support/fixtures.js";
import { ROOT } from "../support/world.js";

const EXAMPLE = join(ROOT, "examples/web-app");
const SHOT = ".agent/screenshots/list.png";
const CHROMIUM = process.env.CHROMIUM ?? which.sync("chromium", { nothrow: true }) ?? which.sync("google-chrome");

/** Its first attempt breaks the page in a way that only a browser finds. */
const AGENT = `if [ $RALPH_ATTEMPT = 1 ]; then
  sed -i.old 's|<ul></ul>|<p role="status">0 items</p>|' public/index.html
  curl -fs --noproxy '*' http://127.0.0.1:$((3000 + RALPH_WORKER)) > "$NOTES/served"
else
  cat > "$NOTES/retry"
  sed -i.old -e 's|<p role|<ul></ul>&|' -e 's|form.reset();|& list.nextSibling.textContent = list.children.length + " items";|' public/index.html
fi
rm public/index.html.old; echo "The page counts its items. <promise>DONE</promise>"`;

test("the example's check drives a real browser, and its screenshot reaches the pull request", async () => {
  const paths = execFileSync("git", ["ls-files"], { cwd: EXAMPLE, encoding: "utf8" }).trim().split("\n");
  const world = await makeWorld(Object.fromEntries(paths.map((path) => [path, readFileSync(join(EXAMPLE, path))])));
  // There is no registry here, so an earlier step brings the packages.
  const before = (workspace: string) =>
    cpSync(join(EXAMPLE, "node_modules"), join(workspace, "node_modules"), { recursive: true, verbatimSymlinks: true });
  const job = await world.action({ setup: "none", "agent-command": AGENT }, { before, env: { CHROMIUM } });

  expect(job.outputs, job.stdout).toMatchObject({ outcome: "complete", iterations: "2" });
  expect(world.note("served")).toContain("0 items");
  expect(world.note("retry")).toMatch(/The check "browser" failed.*Bread/s);
  expect(await world.repo.git("diff", "--name-only", "main", "ralph/main")).toContain(SHOT);
  const png = execFileSync("git", ["show", `ralph/main:${SHOT}`], { cwd: world.repo.gitDir });
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 480, 320]);
  const commit = await world.repo.sha("refs/heads/ralph/main");
  expect(world.repo.pulls[0].body).toContain(`/blob/${commit}/${SHOT}?raw=true`);
});
