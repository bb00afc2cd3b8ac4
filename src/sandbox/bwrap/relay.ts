import { shellQuote } from "../../text/untrusted.js";

// Copilot gives each shell command a network of its own. Unix sockets cross that wall, so two relays carry the ports of
// the sandbox's `localhost` over it: the proxy's, the services' and the listed ones.

/** In the sandbox's own `/run`. Each socket is named for its port. */
export const SOCKETS = "/run/ralph-ports";

const RELAY = `
const fs = require("fs"), net = require("net");
const relay = (from, to) => new Promise((resolve) => {
  const server = net.createServer({ allowHalfOpen: true }, (near) => {
    const far = net.connect({ ...to, allowHalfOpen: true });
    near.pipe(far).pipe(near);
    near.on("error", () => far.destroy());
    far.on("error", () => near.destroy());
  });
  server.on("error", resolve).listen(from, resolve);
});
const socket = (port) => ({ path: "${SOCKETS}/" + port });
const ready = (relays) => Promise.all(relays).then(() => console.log());`;

/** Beside Copilot: offers each port that listens as Copilot starts. */
const OFFER = `${RELAY}
fs.mkdirSync("${SOCKETS}");
const tables = ["/proc/net/tcp", "/proc/net/tcp6"].filter(fs.existsSync).map((file) => fs.readFileSync(file, "utf8"));
const ports = new Set([...tables.join("").matchAll(/:(\\w{4}) \\w+:0000 0A /g)].map(([, port]) => parseInt(port, 16)));
ready([...ports].map((port) => relay(socket(port), { host: "localhost", port })));`;

/** Beside one shell command: listens on the ports that are offered. */
const TAKE = `${RELAY}
const ports = fs.readdirSync("${SOCKETS}").map(Number);
ready(ports.flatMap((port) => ["127.0.0.1", "::1"].map((host) => relay({ host, port }, socket(port)))));`;

/** Words to put before a command, so that it starts once the relay listens. The relay ends with its sandbox. */
function after(relay: string): string[] {
  const start = `/usr/bin/env -i ${shellQuote(process.execPath)} -e ${shellQuote(relay)} 2>/dev/null`;
  return ["/bin/sh", "-c", `{ ${start} & } | read -r _; exec "$@"`, "sh"];
}

export const offeringPorts = (): string[] => after(OFFER);

export const takingPorts = (): string[] => after(TAKE);
