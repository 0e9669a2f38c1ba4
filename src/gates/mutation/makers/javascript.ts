import type { CallExpression, Node, OptionalCallExpression } from "@babel/types";
import { numberEdits, ORDERINGS, stringEdit, swapped, swaps, type Edit, type Operator, type Parsed } from "./edit.js";
import { descend, javaScriptTree, rootName, spanOf } from "./javascript-tree.js";
import { javaScriptUnits } from "./javascript-units.js";

const BINARY = swaps({
  boundary: ORDERINGS.boundary,
  comparison: `${ORDERINGS.comparison}, === with !==, == with !=`,
  arithmetic: "+ with -, * with /, % to /, ** to *, << with >>, += with -=, *= with /=, ++ with --",
  boolean: "& with |",
});

const METHODS = swaps({
  aggregate: "min with max, some with every",
  rounding: "floor with ceil, trunc to floor, round to floor",
  keep: "find with findLast, findIndex with findLastIndex, indexOf with lastIndexOf, push with unshift",
  text: "toLowerCase with toUpperCase, startsWith with endsWith",
});

/** Steps of a chain that can be left out. */
const STEPS = new Map<string, Operator>([
  ["filter", "filter"],
  ...["sort", "toSorted", "reverse", "toReversed"].map((name) => [name, "sort"] as const),
  ...["trim", "trimStart", "trimEnd"].map((name) => [name, "text"] as const),
]);

const isInert = (node: Node): boolean =>
  node.type === "ImportDeclaration" ||
  (node.type === "ExpressionStatement" && /^(console|logger|log)$/.test(rootName(node) ?? ""));

const isText = ({ type }: Node): boolean => type === "StringLiteral" || type === "TemplateLiteral";

/** Where a symbol stands between two operands, comments aside. */
function symbolAt(source: string, symbol: string, from: number, to: number): { start: number; end: number } {
  const between = source.slice(from, to).replace(/\/\*[^]*?\*\/|\/\/.*/g, (comment) => " ".repeat(comment.length));
  const start = from + between.indexOf(symbol);
  return { start, end: start + symbol.length };
}

function callEdits(call: CallExpression | OptionalCallExpression, source: string): Edit[] {
  const { callee, arguments: given } = call;
  if (!("property" in callee && "object" in callee) || callee.property.type !== "Identifier") return [];
  const [{ name }, first] = [callee.property, given[0]];
  const edits = swapped(METHODS, name, spanOf(callee.property));
  const step = STEPS.get(name);
  if (step) edits.push({ operator: step, start: callee.object.end!, end: call.end!, text: "" });
  if (/^(sort|toSorted)$/.test(name) && first && "params" in first && first.params.length === 2) {
    const [left, right] = first.params.map((param) => source.slice(param.start!, param.end!));
    edits.push({
      operator: "sort",
      start: first.params[0]!.start!,
      end: first.params[1]!.end!,
      text: `${right}, ${left}`,
    });
  }
  if (name === "abs" && rootName(callee) === "Math")
    edits.push({ ...spanOf(callee), operator: "arithmetic", text: "Number" });
  return edits;
}

/** Whether a text is data, and not a key or a message. */
const isValue = (parent?: Node): boolean =>
  (parent?.type === "BinaryExpression" && /^[=!]=/.test(parent.operator) && parent.left.type !== "UnaryExpression") ||
  /^(ReturnStatement|SwitchCase|ConditionalExpression|LogicalExpression)$/.test(parent?.type ?? "");

function editsOf(node: Node, parent: Node | undefined, source: string): Edit[] {
  const textOf = (inner: Node) => source.slice(inner.start!, inner.end!);
  switch (node.type) {
    case "BinaryExpression":
    case "AssignmentExpression": {
      const { left, right, operator } = node;
      if (operator.startsWith("+") && [left, right].some(isText)) return [];
      const edits = swapped(BINARY, operator, symbolAt(source, operator, left.end!, right.start!));
      // In `a+-b`, a second minus would make a decrement.
      return edits.map((edit) => (/[+-]/.test(source[edit.end]!) ? { ...edit, text: `${edit.text} ` } : edit));
    }
    case "LogicalExpression": {
      const { left, right, operator } = node;
      const symbol = symbolAt(source, operator, left.end!, right.start!);
      if (operator === "??") return [{ operator: "null", start: left.end!, end: right.end!, text: "" }];
      return [{ ...symbol, operator: "boolean", text: operator === "&&" ? "||" : "&&" }];
    }
    case "UpdateExpression": {
      const start = node.prefix ? node.start! : node.end! - 2;
      return swapped(BINARY, node.operator, { start, end: start + 2 });
    }
    case "UnaryExpression": {
      if (node.operator !== "!" && node.operator !== "-") return [];
      return [
        {
          ...spanOf(node),
          operator: node.operator === "!" ? "boolean" : "arithmetic",
          text: (/\w/.test(source[node.start! - 1] ?? "") ? " " : "") + textOf(node.argument),
        },
      ];
    }
    case "NumericLiteral":
    case "BigIntLiteral":
      return numberEdits(textOf(node), spanOf(node));
    case "BooleanLiteral":
      return [{ ...spanOf(node), operator: "boolean", text: String(!node.value) }];
    case "StringLiteral":
      return isValue(parent) ? [stringEdit(textOf(node), spanOf(node))] : [];
    case "IfStatement":
    case "ConditionalExpression":
      // A comparison and a `!` are turned round by rules of their own.
      return /Identifier|Member|Call/.test(node.test.type)
        ? [{ ...spanOf(node.test), operator: "boolean", text: `!${textOf(node.test)}` }]
        : [];
    case "CallExpression":
    case "OptionalCallExpression":
      return callEdits(node, source);
    default:
      return [];
  }
}

export function parseJavaScript(source: string, file: string): Parsed {
  const program = javaScriptTree(source, file);
  return {
    edits: [...descend(program, isInert)].flatMap(([node, parent]) => editsOf(node, parent, source)),
    units: javaScriptUnits(program, source),
  };
}
