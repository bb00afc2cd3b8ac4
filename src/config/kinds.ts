import { parse as parseYaml } from "yaml";
import { messageOf } from "../errors/runner-error.js";
import { secureAddress } from "../text/address.js";
import { quote } from "../text/decode.js";
import { didYouMean } from "../text/nearest.js";

/** An item of a list or a map that has fields of its own. */
export type Fields = Map<string, string | string[]>;

/** A value as it was typed. Only the config file can give a map. */
export type Raw = string | (string | Fields)[] | Map<string, string | Fields>;

export interface Kind<T> {
  /** Names the value in help and in the reference. */
  label: string;
  /** A `list` flag may be repeated; a `switch` takes no value. */
  shape: "single" | "list" | "switch" | "optional";
  /** In the config file it is a whole structure, and it arrives here as JSON. */
  structured?: boolean;
  /** In the config file an item may be a map with these keys. */
  fields?: readonly string[];
  /** Throws a BadValue. */
  parse(raw: Raw): T;
}

/** Its message continues a sentence that starts with the option's name. */
export class BadValue extends Error {}

/** Keeps every value as text. */
export function parseYamlValue(text: string): unknown {
  try {
    return parseYaml(text, { schema: "failsafe", prettyErrors: false });
  } catch (error) {
    throw new BadValue(`is neither YAML nor JSON: ${messageOf(error)}.`);
  }
}

function refuse(wanted: string, value: string, hint = ""): never {
  throw new BadValue(`must be ${wanted}, not ${quote(value)}.${hint}`);
}

function single<T>(label: string, parse: (value: string) => T): Kind<T> {
  return {
    label,
    shape: "single",
    parse(raw: Raw): T {
      if (typeof raw === "string") return parse(raw.trim());
      throw new BadValue(`takes one value, not a ${Array.isArray(raw) ? "list" : "map"}.`);
    },
  };
}

export function text(label: string): Kind<string> {
  return single(label, (value) => (/[\r\n]/.test(value) ? refuse("one line", value) : value));
}

export const script: Kind<string> = single("command", (value) => value);

export const prose: Kind<string> = single("text", (value) => value);

/** A flag that may stand alone. */
export const idOrLast: Kind<string | true> = {
  ...single("id", (value) =>
    value === "true" ? true : /^\w[\w.:-]*$/.test(value) ? value : refuse("a conversation's id", value),
  ),
  shape: "optional",
};

export const token: Kind<string> = single("token", (value) => {
  if (/\s/.test(value)) throw new BadValue("has a space or a line break in it. Save the secret again without.");
  return value;
});

export const address: Kind<string> = single(
  "url",
  (value) =>
    secureAddress(value) ?? refuse("an address such as https://ralph.example.com", value.replace(/\/\/.*@/, "//…@")),
);

export const person: Kind<string> = single("person", (value) =>
  /^[^<>\n]+ <[^<>\s]+@[^<>\s]+>$/.test(value.trim())
    ? value.trim()
    : refuse("a name and an address, as in Ada <ada@example.com>", value),
);

export const count: Kind<number> = single("number", (value) =>
  /^\d{1,15}$/.test(value) && Number(value) > 0 ? Number(value) : refuse("a whole number from 1 up", value),
);

export const amount: Kind<number> = single("number", (value) =>
  /^\d{1,15}(\.\d+)?$/.test(value) && Number(value) > 0 ? Number(value) : refuse("a plain number above 0", value),
);

const UNIT_MS = [3_600_000, 60_000, 1000, 1];
const DURATION = new RegExp(
  `^${["h", "m", "s", "ms"].map((unit) => `(?:(\\d+(?:\\.\\d+)?)${unit} *)?`).join("")}$`,
  "i",
);
// Node fires a timer of 25 days or more at once.
const MAX_MS = 576 * 3_600_000;

/** In milliseconds. */
export function duration({ zero = false } = {}): Kind<number> {
  return single("duration", (value) => {
    const parts = DURATION.exec(/^\d+(\.\d+)?$/.test(value) ? `${value}s` : value);
    if (!parts) refuse("a duration such as 90s, 45m or 5h30m", value);
    const ms = Math.round(UNIT_MS.reduce((sum, unit, index) => sum + unit * Number(parts[index + 1] ?? 0), 0));
    if (ms === 0 && !zero) refuse("longer than zero", value);
    return ms > MAX_MS ? refuse("at most 576h", value) : ms;
  });
}

export function choice<const T extends string>(...words: T[]): Kind<T> {
  return single(
    words.join("|"),
    (value) =>
      words.find((word) => word === value.toLowerCase().replace(/^(false|no)$/, "off")) ??
      refuse(words.join(" or "), value, didYouMean(value, words)),
  );
}

export const toggle: Kind<boolean> = {
  ...single("true|false", (value) => {
    if (/^(true|yes|on)$/i.test(value)) return true;
    return /^(false|no|off)$/i.test(value) ? false : refuse("true or false", value);
  }),
  shape: "switch",
};

export function lines(value: string): string[] {
  return value
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== "");
}

function items(raw: Raw): string[] {
  if (raw instanceof Map) throw new BadValue("takes a list, not a map.");
  return typeof raw === "string" ? lines(raw) : raw.filter((item) => typeof item === "string");
}

export function list(label: string): Kind<string[]> {
  return { label, shape: "list", parse: items };
}

/** Paths or globs. An input is plain text, so a YAML list written there would match nothing, silently. */
export function paths(label: string): Kind<string[]> {
  const check = (item: string): string =>
    /^- |^\[["']|, /.test(item) ? refuse(`one ${label} a line, without dashes or commas`, item) : item;
  return { label, shape: "list", parse: (raw) => items(raw).filter(Boolean).map(check) };
}

/** Names hold no comma or space, so those separate them too. */
function names(label: string, parse: (name: string) => string): Kind<string[]> {
  const split = (item: string): string[] => item.replace(/^- /, "").match(/[^\s,]+/g) ?? [];
  return { label, shape: "list", parse: (raw) => items(raw).flatMap(split).map(parse) };
}

export const variables: Kind<string[]> = names("variable", (name) =>
  // What follows an equals sign may be a secret.
  /^[A-Za-z_]\w*$/.test(name) ? name : refuse("names of environment variables", name.replace(/=.*/, "=…")),
);

/** Without the leading `@`. */
export const logins: Kind<string[]> = names("login", (name) =>
  /^@?\w[\w-]*(\/[\w.-]+)?$/.test(name) ? name.replace(/^@/, "") : refuse("GitHub logins or org/team names", name),
);

export function parseCommands(raw: Raw): string[] {
  if (Array.isArray(raw) && raw.length === 0) return [];
  const all = items(typeof raw === "string" ? raw.replace(/[ \t]*\\\r?\n\s*/g, " ") : raw)
    .map((command) => command.trim())
    // The shell would run a comment as a command that always passes.
    .filter((command) => lines(command).some((line) => !line.startsWith("#")));
  const isNone = (command: string): boolean => command.toLowerCase() === "none";
  if (all.length === 0) throw new BadValue('holds no command. Give one, or "none".');
  if (all.every(isNone)) return [];
  if (all.some(isNone)) throw new BadValue('holds both "none" and a command. Remove one of them.');
  const listed = all.find((command) => command.startsWith("- "));
  return listed === undefined ? all : refuse("one command a line, without a dash", listed);
}

export const commands: Kind<string[]> = { label: "command", shape: "list", parse: parseCommands };
