import type { AnyNode, CallExpression, NewExpression } from "acorn";
import { full } from "acorn-walk";
import { MILLISECOND, parseIso } from "../../../values/time.js";
import type { Value } from "../../../values/value.js";
import { namesIn, type Unit } from "./reach.js";
import { trapIn } from "./traps.js";

const MAX_GROUP = 40;
const MAX_TEXT = 200;
const GROUPED = /^(BinaryExpression|CallExpression|SwitchStatement)$/;

const ARITHMETIC: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "**": (left, right) => left ** right,
  "<<": (left, right) => left << right,
};

/** What top-level variables were set to. */
type Scope = Pick<Map<string, AnyNode>, "get">;

const without = (scope: Scope, name: string): Scope => ({ get: (key) => (key === name ? undefined : scope.get(key)) });

/** The value of an expression such as `-5`, `60 * 60` or `2 * LIMIT`. */
function folded(node: AnyNode | undefined, scope: Scope): number | undefined {
  if (node?.type === "Literal") return typeof node.value === "number" ? node.value : undefined;
  if (node?.type === "Identifier") return folded(scope.get(node.name), without(scope, node.name));
  if (node?.type === "UnaryExpression" && node.operator === "-") {
    const operand = folded(node.argument, scope);
    return operand && -operand;
  }
  if (node?.type !== "BinaryExpression") return undefined;
  const [left, right] = [folded(node.left, scope), folded(node.right, scope)];
  return left === undefined || right === undefined ? undefined : ARITHMETIC[node.operator]?.(left, right);
}

function dateOf({ callee, arguments: args }: CallExpression | NewExpression, scope: Scope): Value | undefined {
  if (!/^Date(,UTC|,parse)?$/.test(namesIn(callee).join())) return undefined;
  const [first] = args;
  if (first?.type === "Literal" && typeof first.value === "string") return parseIso(first.value);
  const parts = args.map((argument) => folded(argument, scope) ?? NaN);
  const milliseconds = parts.length > 1 ? Date.UTC(...(parts as [number, number])) : NaN;
  if (Number.isNaN(milliseconds)) return undefined;
  return { kind: parts.length > 3 ? "datetime" : "date", ns: BigInt(milliseconds) * MILLISECOND };
}

function literalsOf(node: AnyNode, scope: Scope): Value[] | undefined {
  const number = folded(node, scope);
  if (number !== undefined) return [Number.isSafeInteger(number) ? BigInt(number) : number];
  if (node.type === "CallExpression" || node.type === "NewExpression") {
    const date = dateOf(node, scope);
    return date === undefined ? undefined : [date];
  }
  if (node.type !== "Literal" && node.type !== "TemplateElement") return undefined;
  const value = node.type === "Literal" ? (node.regex?.pattern ?? node.value) : node.value.cooked;
  return typeof value === "bigint" || (typeof value === "string" && value.length <= MAX_TEXT && value.isWellFormed())
    ? [value]
    : [];
}

/** The constants in an expression, with those of the top-level data that it names. It stops after `limit` of them. */
function mentioned(root: AnyNode, scope: Scope, limit = Infinity): Value[] {
  const found: Value[] = [];
  const followed = new Set<string>();
  const visit = (node: AnyNode): void => {
    if (found.length > limit) return;
    const literals = literalsOf(node, scope);
    if (literals) return void found.push(...literals);
    if (node.type === "Identifier" && !followed.has(node.name)) {
      followed.add(node.name);
      const definition = scope.get(node.name);
      if (definition && !/Function|Class/.test(definition.type)) visit(definition);
    }
    // The keys of a lookup table are the values that it is asked about.
    if (node.type === "Property" && !node.computed && !node.shorthand) {
      if (node.key.type === "Identifier") found.push(node.key.name);
      else visit(node.key);
    }
    childrenOf(node).forEach(visit);
  };
  visit(root);
  return found;
}

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === "string";

function childrenOf(node: AnyNode): AnyNode[] {
  if (node.type === "MemberExpression" && !node.computed) return [node.object];
  if (node.type === "Property" && !node.computed) return [node.value];
  return (Object.values(node) as unknown[]).flat().filter(isNode);
}

/** `row.price` and `price` may name a column; `rows.map()` does not. */
function columnNames(expression: AnyNode): string[] {
  const called = new Set<string | undefined>();
  full(expression, (node) => node.type === "CallExpression" && called.add(namesIn(node.callee).at(-1)));
  return [...new Set(namesIn(expression))].filter((name) => !called.has(name));
}

/** Constants that stand in one expression are grouped, so that `row.price > 100` ties 100 to `price`. */
export function constantGroups({ units }: { units: Pick<Unit, "node">[] }): Value[][] {
  const scope = new Map<string, AnyNode>();
  for (const { node } of units) {
    if (node.type === "VariableDeclarator" && node.id.type === "Identifier" && node.init)
      scope.set(node.id.name, node.init);
  }
  return units.flatMap(({ node: top }) => {
    const groups = [mentioned(top, scope)];
    full(top, (node) => {
      const trap = trapIn(node);
      if (trap) groups.push([...trap[0], ...columnNames(trap[1])]);
      if (!GROUPED.test(node.type) && !(node.type === "MemberExpression" && node.computed)) return;
      const parts =
        node.type === "SwitchStatement" ? [node.discriminant, ...node.cases.flatMap(({ test }) => test ?? [])] : [node];
      const group = parts.flatMap((part) => mentioned(part, scope, MAX_GROUP));
      if (group.length > 0 && group.length <= MAX_GROUP) groups.push([...group, ...parts.flatMap(columnNames)]);
    });
    return groups.filter((group) => group.length > 0);
  });
}
