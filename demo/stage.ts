import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { COPILOT_BIN_DIR, type Model, type Script, startModel } from "../test/support/stand-ins/model.js";
import { type JobOptions, type JobResult, ROOT, World } from "../test/support/world.js";
import { logReader } from "./log.js";

const SAMPLE = join(ROOT, "demo/sample");

const bold = (text: string): string => (process.stdout.hasColors?.() ? `\x1b[1m${text}\x1b[0m` : text);

function sampleFiles(): Record<string, Buffer> {
  const paths = readdirSync(SAMPLE, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(SAMPLE, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(SAMPLE, path))]));
}

/** The sample project on the GitHub stand-in, with Copilot aimed at the scripted model, and ways to show it. */
export class Stage {
  private constructor(
    readonly world: World,
    private readonly model: Model,
  ) {}

  static async open(script: Script): Promise<Stage> {
    const world = (await World.create(sampleFiles())).useHostedRunner();
    // Docker's sandbox, the only one elsewhere, could not reach the stand-ins.
    world.sandboxed = process.platform === "linux";
    const model = await startModel(script, { acceptToken: world.token });
    Object.assign(world.env, model.env("github"), { PATH: `${COPILOT_BIN_DIR}:${world.env.PATH}` });
    return new Stage(world, model);
  }

  say(text: string): void {
    console.log(text);
  }

  heading(text: string): void {
    this.say(`\n${bold(`━━ ${text} `.padEnd(72, "━"))}\n`);
  }

  runAction(inputs: Record<string, string> = {}, options: JobOptions = {}): Promise<JobResult> {
    return this.world.action(inputs, { ...options, onOutput: logReader(this.say, bold) });
  }

  async showTasks(): Promise<void> {
    const list = await this.world.repo.git("show", "main:.agent/tasks.json");
    for (const { id, title, description } of JSON.parse(list)) this.say(`${id}  ${title}\n        ${description}`);
  }

  async showCommits(range: string): Promise<void> {
    const format = "--format=%n%h %s%n%n%w(0,4,4)%b";
    this.say((await this.world.repo.git("log", "--reverse", "--stat=72", format, range)).trim());
  }

  showPosts(posts: readonly { author: string; body: string }[]): void {
    const shown = posts.map(
      ({ author, body }) => `${bold(`${author}:`)}\n${withoutMarkup(body).replace(/^(?=.)/gm, "    ")}`,
    );
    this.say(shown.join("\n\n"));
  }

  showPullRequest(): void {
    for (const { number, title, head, base, draft, body } of this.world.repo.pulls) {
      this.say(
        `${bold(`#${number} ${title}`)}\n${head.ref} → ${base.ref}, ${draft ? "a draft" : "ready for review"}\n`,
      );
      this.say(withoutMarkup(body ?? ""));
    }
  }

  async close(): Promise<void> {
    await this.world.close().finally(() => this.model.close());
  }
}

/** Drops what a browser would not show, and pads a table's columns. */
function withoutMarkup(markdown: string): string {
  const lines = markdown
    .replace(/<!--.*?-->|<\/?(sub|details|summary)>|\*\*|```\w*|`|^#+ /gms, "")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/\\([^\w\s|])/g, "$1")
    .trim()
    .split("\n")
    .filter((line) => !line.startsWith("|--"));
  const cellsOf = (line: string): string[] => (line.startsWith("| ") ? line.split(/(?<!\\)\|/).slice(1, -1) : []);
  const width = (cell = ""): number => cell.replace(/\p{Emoji_Presentation}/gu, "  ").length;
  const pad = (cell: string, column: number): string =>
    cell + " ".repeat(Math.max(...lines.map((line) => width(cellsOf(line)[column]))) - width(cell));
  return lines.map((line) => cellsOf(line).map(pad).join("").trim() || line).join("\n");
}
