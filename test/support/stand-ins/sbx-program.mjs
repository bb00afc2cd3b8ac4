// A stand-in for Docker's `sbx`, written from its reference pages. It isolates nothing. Like the real one, it gives a
// command only the variables that `-e` names, and a command outlives the `sbx exec` that started it.
import { spawn } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";

const [state, verb, ...args] = process.argv.slice(2);
appendFileSync(join(state, "calls"), `${JSON.stringify([verb, ...args])}\n`);

const fileOf = (name) => join(state, "sandboxes", name);
const save = (name, box) => writeFileSync(fileOf(name), JSON.stringify(box));
const load = (name) =>
  existsSync(fileOf(name)) ? JSON.parse(readFileSync(fileOf(name), "utf8")) : fail(`sandbox '${name}' not found`);
const parse = (options) => parseArgs({ args, options, allowPositionals: true });

function fail(message) {
  console.error(`ERROR: ${message}`);
  process.exit(1);
}

function exec() {
  const env = { PATH: `${join(state, "image")}:/usr/bin:/bin`, HOME: join(state, "home"), IN_SBX: "yes" };
  let cwd;
  let input = "ignore";
  while (args[0].startsWith("-")) {
    const flag = args.shift();
    if (flag === "-i") input = "inherit";
    else if (flag === "-w") cwd = args.shift();
    else if (flag === "-e") {
      const [name, value = process.env[name]] = args.shift().split(/=(.*)/s);
      env[name] = value;
    } else fail(`unknown flag: ${flag}`);
  }
  const [name, file, ...rest] = args;
  const box = load(name);
  const isMounted = (path) => box.paths.some((mount) => `${path}/`.startsWith(`${mount.replace(/:ro$/, "")}/`));
  if (cwd && !isMounted(cwd)) fail(`chdir to ${cwd}: no such file or directory`);
  save(name, { ...box, running: true });
  // The host's other folders do not exist in there.
  const seen = rest.map((arg) => (arg.startsWith("/") && !isMounted(arg) ? `/absent${arg}` : arg));
  spawn(file, seen, { cwd, env, detached: true, stdio: [input, "inherit", "inherit"] })
    .on("error", () => fail(`${file}: executable file not found`))
    .on("exit", (code) => process.exit(code ?? 137));
}

const verbs = {
  exec,
  ls: () => console.log(args[0] === "-q" ? readdirSync(join(state, "sandboxes")).join("\n") : "SANDBOX AGENT STATUS"),
  create() {
    const { values, positionals } = parse({ name: { type: "string" } });
    if (existsSync(fileOf(values.name))) fail(`sandbox '${values.name}' already exists`);
    save(values.name, { agent: positionals[0], paths: positionals.slice(1), ports: [], running: true });
  },
  run: () => console.log(`Attached to ${load(parse({ name: { type: "string" } }).values.name).agent}`),
  stop() {
    for (const name of args) save(name, { ...load(name), running: false });
  },
  ports() {
    const { values, positionals } = parse({ publish: { type: "string" } });
    const box = load(positionals[0]);
    if (values.publish) save(positionals[0], { ...box, ports: [...box.ports, values.publish] });
    else console.log(box.ports.join("\n"));
  },
};
(verbs[verb] ?? (() => fail(`unknown command "${verb}"`)))();
