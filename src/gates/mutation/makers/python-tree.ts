import { parser } from "@lezer/python";
import type { Span } from "./edit.js";

type Cursor = ReturnType<ReturnType<typeof parser.parse>["cursor"]>;

export interface PythonNode extends Span {
  name: string;
  text: string;
  parent?: PythonNode;
  children: PythonNode[];
}

function read(cursor: Cursor, source: string, parent?: PythonNode): PythonNode {
  const { name, from: start, to: end } = cursor;
  const node: PythonNode = { name, start, end, text: source.slice(start, end), parent, children: [] };
  if (!cursor.firstChild()) return node;
  do if (cursor.name !== "Comment") node.children.push(read(cursor, source, node));
  while (cursor.nextSibling());
  cursor.parent();
  return node;
}

export const pythonTree = (source: string): PythonNode => read(parser.parse(source).cursor(), source);

/** The node and all that it holds, but for what `skips` refuses. */
export function* descend(node: PythonNode, skips?: (node: PythonNode) => boolean): Generator<PythonNode> {
  if (skips?.(node)) return;
  yield node;
  for (const child of node.children) yield* descend(child, skips);
}

export const spanOf = ({ start, end }: Span): Span => ({ start, end });

/** The name that a chain such as `a.b(c)[d]` starts from. */
export function rootName(node: PythonNode): string | undefined {
  if (node.name === "VariableName") return node.text;
  return /^(Member|Call)Expression$/.test(node.name) ? rootName(node.children[0]!) : undefined;
}

export const isMainGuard = ({ name, children }: PythonNode): boolean =>
  name === "IfStatement" && /^__name__\s*==\s*["']__main__["']$/.test(children[1]?.text ?? "");
