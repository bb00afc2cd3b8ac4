import { data, Evaluator, type Expr, Lexer, Parser } from "@actions/expressions";
import { type Binary, ContextAccess, Grouping, IndexAccess, Literal, Logical, Unary } from "@actions/expressions/ast";
import { truthy } from "@actions/expressions/result";

// Evaluates a workflow's expressions as far as that is possible without a run.

/** Values by their names in lower case, such as `matrix.node`. */
export type Known = Readonly<Record<string, string>>;

export const OTHER_SYSTEM = /windows|mac-?os|darwin/i;

export const isUnknown = (text: string): boolean => text.includes("${{");

export function named(prefix: string, value: unknown): Known {
  if (typeof value === "string") return { [prefix.toLowerCase()]: value };
  return Object.assign({}, ...Object.entries(value ?? {}).map(([key, inner]) => named(`${prefix}.${key}`, inner)));
}

const CONTEXTS = "github env vars job jobs steps runner secrets strategy matrix needs inputs".split(" ");
/** The status functions, after steps that passed. */
const STATUS = Object.entries({ success: true, always: true, failure: false, cancelled: false }).map(
  ([name, value]) => ({ name, minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(value) }),
);
const FUNCTIONS = [...STATUS, { name: "hashFiles", minArgs: 1, maxArgs: 255 }];

/** Workflows are read with every value as text, so `true` and `'true'` have to be equal. */
const dataOf = (text: string): data.ExpressionData =>
  text === "true" || text === "false" ? new data.BooleanData(text === "true") : new data.StringData(text);

function pathOf(node: Expr): string {
  if (node instanceof ContextAccess) return node.name.lexeme;
  if (!(node instanceof IndexAccess)) return "?";
  return `${pathOf(node.expr)}.${node.index instanceof Literal ? node.index.literal.coerceString() : "*"}`;
}

/** Throws at a value that only a run has. */
class KnownEvaluator extends Evaluator {
  constructor(
    node: Expr,
    private readonly known: Known,
  ) {
    super(node, new data.Dictionary(), new Map(STATUS.map((one) => [one.name, one])));
  }

  override visitLiteral({ literal }: Literal): data.ExpressionData {
    return literal instanceof data.StringData ? dataOf(literal.value) : literal;
  }

  override visitContextAccess(node: Expr): data.ExpressionData {
    const path = pathOf(node).toLowerCase();
    const value = this.known[path] ?? this.known[path.replace(/^(needs|steps)\.[^.]+/, "$1.*")];
    if (value !== undefined && !isUnknown(value)) return dataOf(value);
    // A matrix's row or a call may leave a name out. `known.matrix` is set when a run computes the matrix.
    const [, context] = /^(matrix|inputs)\.[\w.-]+$/.exec(path) ?? [];
    const isList = Object.keys(this.known).some((name) => name.startsWith(`${path}.`));
    if (value === undefined && context && !(context in this.known) && !isList) return new data.Null();
    throw new Error(`Only a run has ${path}.`);
  }

  override visitIndexAccess(node: IndexAccess): data.ExpressionData {
    return this.visitContextAccess(node);
  }
}

/** Undefined if the expression is not valid, or needs a value that only a run has. */
function attempt<T>(expression: string, use: (node: Expr) => T): T | undefined {
  try {
    return use(new Parser(new Lexer(expression).lex().tokens, CONTEXTS, FUNCTIONS).parse());
  } catch {
    return undefined;
  }
}

/** Replaces each `${{ }}` whose value is known, and keeps the others. */
export const filled = (text: string, known: Known): string =>
  text.replace(
    /\$\{\{(.*?)\}\}/gs,
    (whole, expression: string) =>
      attempt(expression, (node) => new KnownEvaluator(node, known).evaluate().coerceString()) ?? whole,
  );

export const allFilled = (values: Known, known: Known): Known =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, filled(value, known)]));

/** An ordinary pull request, whose earlier steps and jobs passed. */
const PULL_REQUEST: Known = {
  "github.ref": "refs/pull/1/merge",
  "github.ref_name": "1/merge",
  "github.ref_type": "branch",
  "github.event.pull_request.labels.*.name": "",
  "needs.*.result": "success",
  "steps.*.outcome": "success",
  "steps.*.conclusion": "success",
};

function comparesVersion(node: Expr): boolean {
  const { left, right } = node as Partial<Binary>;
  const isVersion = right instanceof Literal && /^\d/.test(right.literal.coerceString());
  return isVersion && left !== undefined && pathOf(left).startsWith("matrix.");
}

/** True, false, or undefined if only a run can tell. One unknown term does not make all of `a && b` unknown. */
function holds(node: Expr, known: Known): boolean | undefined {
  if (node instanceof Grouping) return holds(node.group, known);
  if (node instanceof Unary) {
    const inner = holds(node.expr, known);
    return inner === undefined ? undefined : !inner;
  }
  if (node instanceof Logical) {
    const deciding = node.operator.lexeme === "||";
    const terms = node.args.map((term) => holds(term, known));
    return terms.includes(deciding) ? deciding : terms.includes(undefined) ? undefined : !deciding;
  }
  // One version stands for all of a matrix, so it also gets the steps that only another version runs.
  if (comparesVersion(node)) return undefined;
  try {
    return truthy(new KnownEvaluator(node, known).evaluate());
  } catch {
    return undefined;
  }
}

/** Whether an `if` may hold for a pull request on Linux, after steps that passed. */
export function mayRun(condition: string, known: Known): boolean {
  const plain = condition.replace(/\$\{\{|\}\}/g, "");
  return attempt(plain, (node) => holds(node, { ...PULL_REQUEST, ...known })) !== false;
}
