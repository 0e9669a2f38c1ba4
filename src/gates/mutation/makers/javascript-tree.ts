import { parse } from "@babel/parser";
import type { Node, Program } from "@babel/types";
import type { Span } from "./edit.js";

export function javaScriptTree(source: string, file: string): Program {
  return parse(source, {
    sourceType: "unambiguous",
    allowReturnOutsideFunction: true,
    createParenthesizedExpressions: true,
    attachComment: false,
    plugins: /ts$/.test(file) ? ["typescript"] : [],
  }).program;
}

export const spanOf = ({ start, end }: Node): Span => ({ start: start!, end: end! });

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === "string";

/** TypeScript's own nodes are types, but for these. */
const RUNS =
  /^TS(As|Satisfies|NonNull|Instantiation)Expression$|^TS(Enum|TypeAssertion|ParameterProperty|ExportAssignment)/;

/** The node and all the code that it holds, each with its parent, but for what `skips` refuses. */
export function* descend(node: Node, skips?: (node: Node) => boolean, parent?: Node): Generator<[Node, Node?]> {
  if ((node.type.startsWith("TS") && !RUNS.test(node.type)) || skips?.(node)) return;
  yield [node, parent];
  for (const child of Object.values(node).flat()) if (isNode(child)) yield* descend(child, skips, node);
}

/** The name that a chain such as `a.b(c)[d]` starts from. */
export function rootName(node: Node): string | undefined {
  if (node.type === "Identifier") return node.name;
  if ("object" in node) return rootName(node.object);
  if ("callee" in node) return rootName(node.callee);
  return "expression" in node && isNode(node.expression) ? rootName(node.expression) : undefined;
}
