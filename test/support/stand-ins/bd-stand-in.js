// A stand-in for `bd`, written from the help of beads 0.62, which cannot run without a Dolt server.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";

const DATABASE = ".beads/dolt/beads.json";
const [flag, text] = [{ type: "boolean" }, { type: "string" }];
const FLAGS = {
  list: { all: flag, limit: { ...text, default: "50" } },
  ready: { limit: { ...text, default: "10" } },
  close: { reason: text, force: flag },
  reopen: { reason: text },
  update: { status: text },
};

function fail(message) {
  console.error(`Error: ${message}`);
  process.exit(1);
}

const [command, ...args] = process.argv.slice(2);
const { values, positionals } = parseArgs({ args, options: { json: flag, ...FLAGS[command] }, allowPositionals: true });
if (!existsSync(DATABASE)) fail("no beads database found");
if (process.env.BD_STAND_IN_FAILS === command) fail("Dolt server unreachable");
const beads = JSON.parse(readFileSync(DATABASE, "utf8"));
const byId = (id) => beads.find((bead) => bead.id === id) ?? fail(`no issue found matching "${id}"`);

const isBlocked = ({ dependencies = [] }) =>
  dependencies.some(({ type, depends_on_id: id }) =>
    type === "parent-child" ? isBlocked(byId(id)) : type !== "related" && byId(id).status !== "closed",
  );
const isReady = (bead) => bead.status === "open" && !isBlocked(bead) && !(Date.parse(bead.defer_until) > Date.now());

if (command === "list" || command === "ready") {
  const found = beads.filter(command === "ready" ? isReady : (bead) => values.all || bead.status !== "closed");
  const data = found.sort((a, b) => a.priority - b.priority).slice(0, Number(values.limit) || undefined);
  const answer = process.env.BD_STAND_IN_WRAPS ? { schema_version: 1, data } : data;
  console.log(values.json ? JSON.stringify(answer) : data.map(({ id }) => id).join("\n"));
} else {
  if (positionals.length === 0) fail("the real bd would take the bead that was touched last");
  const status = { close: "closed", reopen: "open", update: values.status }[command];
  const now = new Date().toISOString();
  const [closed_at, close_reason] = command === "close" ? [now, values.reason] : [];
  for (const id of positionals) Object.assign(byId(id), { status, updated_at: now, closed_at, close_reason });
  writeFileSync(DATABASE, JSON.stringify(beads));
  appendFileSync(".beads/dolt/changes", `${command} ${positionals.join(" ")}\n`);
}
