import * as z from "zod";
import { isAddress, type Service } from "../core/model/check.js";
import { messageOf } from "../errors/runner-error.js";
import { quote } from "../text/decode.js";
import { didYouMean } from "../text/nearest.js";
import { BadValue, duration, type Kind, parseYamlValue } from "./kinds.js";

const FIELDS = ["run", "ready", "timeout"];
const DEFAULT_TIMEOUT = "60s";
const SHAPE = 'A service has "run", a command, and "ready", a URL or a command.';

const byName = z.record(z.string(), z.unknown());

function serviceOf(name: string, given: unknown): Service {
  if (!/^[\w-]+$/.test(name)) throw new BadValue(`names a service ${quote(name)}. Use letters, digits, "-" and "_".`);
  const fields = byName.safeParse(given).data;
  if (!fields) throw new BadValue(`must give each service under its name, and ${quote(name)} is none. ${SHAPE}`);
  const unknown = Object.keys(fields).find((key) => !FIELDS.includes(key));
  if (unknown !== undefined)
    throw new BadValue(
      `has ${quote(unknown)} in ${quote(name)}, which takes "run", "ready" and "timeout".${didYouMean(unknown, FIELDS)}`,
    );
  const text = (key: string, fallback = ""): string => {
    const value = fields[key] ?? "";
    if (typeof value !== "string") throw new BadValue(`takes one line of text as "${key}" of ${quote(name)}.`);
    if (value.trim() || fallback) return value.trim() || fallback;
    throw new BadValue(`has no "${key}" for ${quote(name)}. ${SHAPE}`);
  };
  const [run, ready, timeout] = [text("run"), text("ready"), text("timeout", DEFAULT_TIMEOUT)];
  // As a command it would only fail until the time-out.
  if (/^(\d+|(localhost|[\d.]*|\[::1\]):[\d$].*)$/.test(ready))
    throw new BadValue(
      `has ${quote(ready)} as "ready" of ${quote(name)}. Write a whole URL, such as http://localhost:3000.`,
    );
  if (/^\w+:\/\//.test(ready) && !isAddress(ready))
    throw new BadValue(
      `has a URL as "ready" of ${quote(name)} that is not http or https. Give a command that tries it.`,
    );
  try {
    return { name, run, ready, timeoutMs: duration().parse(timeout) };
  } catch (error) {
    throw new BadValue(`has a "timeout" for ${quote(name)} that ${messageOf(error)}`);
  }
}

/** YAML or JSON: each service by its name, in the order in which they start. */
export const services: Kind<Service[]> = {
  label: "yaml",
  shape: "single",
  structured: true,
  parse(raw) {
    if (typeof raw !== "string") throw new BadValue(`must give each service under its name, not in a list. ${SHAPE}`);
    if (raw.trim().toLowerCase() === "none") return [];
    const named = byName.safeParse(parseYamlValue(raw)).data;
    if (!named) throw new BadValue(`must give each service under its name. ${SHAPE}`);
    return Object.entries(named).map(([name, service]) => serviceOf(name, service));
  },
};
