import type { Node } from "@babel/types";
import { childrenOf, nameOf, nodesIn, writtenName } from "./source-files.js";

/** The largest count of loop turns or items, of recursive calls that branch, and of milliseconds asleep. */
const [LOOP, RECURSION, SLEEP] = [1000, 16, 0];
const COUNTING = /^(Array|\w+Array|repeat|padStart|padEnd|alloc)$/;

const calledBy = (call: Node & { callee: Node }): string | undefined =>
  call.callee.type === "MemberExpression" ? nameOf(call.callee.property) : nameOf(call.callee);

/** The variables that a number's size depends on. A length or a remainder is small whatever they hold. */
function variablesOf(node: Node): string[] {
  if (node.type === "Identifier") return [node.name];
  if (node.type === "BinaryExpression" && node.operator === "%") return variablesOf(node.right);
  if (node.type !== "MemberExpression") return childrenOf(node).flatMap(variablesOf);
  return variablesOf(node.computed ? node.object : node.property).filter((name) => !/^(length|size)$/.test(name));
}

/** A loop that adds or takes away turns as often as its bound is large. One that halves does not. */
function isStepped(loop: Node, test: Node): boolean {
  const tested = variablesOf(test);
  return [...nodesIn([loop])].some(([node]) => {
    const isSum = node.type === "AssignmentExpression" && /^[+-]=$/.test(node.operator);
    const changed = node.type === "UpdateExpression" ? node.argument : isSum && node.left;
    return changed && variablesOf(changed).some((name) => tested.includes(name));
  });
}

const ownerName = (node: Node): string | undefined =>
  "params" in node || node.type === "VariableDeclarator" ? writtenName(node) : undefined;

function countsIn(node: Node, around: Node[]): [expression: Node, limit: number][] {
  if (/^(For|While|DoWhile)Statement$/.test(node.type) && "test" in node) {
    return node.test && isStepped(node, node.test) ? [[node.test, LOOP]] : [];
  }
  if (node.type === "ObjectProperty") return nameOf(node.key) === "length" ? [[node.value, LOOP]] : [];
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return [];
  const [name = "", [first, second]] = [calledBy(node), node.arguments];
  if (COUNTING.test(name) && first) return [[first, LOOP]];
  if (name === "setTimeout" && first) return [[second ?? first, SLEEP]];
  const owner = around.findLast((outer) => ownerName(outer) === name);
  if (!owner) return [];
  const calls = [...nodesIn([owner])].filter(([call]) => call.type === "CallExpression" && calledBy(call) === name);
  const steps = node.arguments.filter((each) => each.type === "BinaryExpression" && /^[+-]$/.test(each.operator));
  return steps.map((step) => [step, calls.length > 1 ? RECURSION : LOOP]);
}

/** Each assignment and call, as the variable that is set and the expression that it is set from. */
function flowsIn(node: Node, signatures: Map<string | undefined, Node[]>): [target: Node, value: Node][] {
  if (node.type === "AssignmentExpression") return [[node.left, node.right]];
  if (node.type === "VariableDeclarator") return node.init && !("params" in node.init) ? [[node.id, node.init]] : [];
  const parameters = node.type === "CallExpression" ? signatures.get(calledBy(node) ?? "") : undefined;
  const given = node.type === "CallExpression" ? node.arguments : [];
  return given.flatMap((value, index): [Node, Node][] => (parameters?.[index] ? [[parameters[index], value]] : []));
}

/** Which variables decide how much work some code does: a loop up to 2^53 would never end. */
export function limitsIn(code: readonly Node[]): Record<string, number> {
  const nodes = [...nodesIn(code)];
  const limits = new Map<string, number>();
  const hold = (expression: Node, limit: number): boolean => {
    const looser = variablesOf(expression).filter((name) => (limits.get(name) ?? Infinity) > limit);
    for (const name of looser) limits.set(name, limit);
    return looser.length > 0;
  };
  const signatures = new Map<string | undefined, Node[]>();
  for (const [node, around] of nodes) {
    for (const [expression, limit] of countsIn(node, around)) hold(expression, limit);
    if ("params" in node && "body" in node) signatures.set(ownerName(node) ?? ownerName(around[0]!), node.params);
  }
  const flows = nodes.flatMap(([node]) => flowsIn(node, signatures));
  const spreads = ([target, value]: [Node, Node]): boolean => {
    const names = nameOf(target) ? [nameOf(target)!] : variablesOf(target);
    return names.some((name) => limits.has(name) && hold(value, limits.get(name)!));
  };
  while (flows.filter(spreads).length > 0);
  return Object.fromEntries(limits);
}
