// The little of GitHub's expressions that can be known without a run.

/** Values by their names in lower case, such as `matrix.node`. */
export type Known = Readonly<Record<string, string>>;

export const isUnknown = (text: string): boolean => text.includes("${{");

export function named(prefix: string, value: unknown): Known {
  if (typeof value === "string") return { [prefix.toLowerCase()]: value };
  return Object.assign({}, ...Object.entries(value ?? {}).map(([key, inner]) => named(`${prefix}.${key}`, inner)));
}

/** Fills in names, quoted text, and `a || b` of those. Any other expression stays. */
export function filled(text: string, known: Known): string {
  return text.replace(/\$\{\{(.*?)\}\}/g, (whole, expression: string) => {
    for (const term of expression.split("||").map((part) => part.trim())) {
      const value = /^'([^']*)'$/.exec(term)?.[1] ?? known[term.toLowerCase()];
      if (value) return value;
      if (value === undefined && !/^(matrix|inputs)\.[\w.-]+$/.test(term)) return whole;
    }
    return "";
  });
}

export const allFilled = (values: Known, known: Known): Known =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, filled(value, known)]));

export const OTHER_SYSTEM = /windows|mac-?os|darwin/i;

function holds(term: string, known: Known): boolean {
  const [, name = "", sign, text = ""] = /^([\w.-]+) *([!=])= *'?([^']*)'?$/.exec(term) ?? [];
  const value = known[name.toLowerCase()];
  // One version stands for all of a matrix, so it also gets the steps that only one of them runs.
  if (value !== undefined && !/^\d/.test(text)) return (value.toLowerCase() === text.toLowerCase()) === (sign === "=");
  if (term.startsWith("!") || sign === "!") return true;
  return !(
    OTHER_SYSTEM.test(term) || /^false$|(failure|cancelled)\(\)|'failure'|refs\/|ref_name|\.labels\b/.test(term)
  );
}

/** Whether an `if` may hold for a pull request on Linux, after steps that passed. */
export function mayRun(condition: string, known: Known): boolean {
  const plain = condition.replace(/\$\{\{|\}\}/g, "");
  return plain
    .split("||")
    .some((all) => all.split("&&").every((term) => holds(term.replace(/^[\s(]+/, "").trim(), known)));
}
