import type { AnyNode } from "acorn";

/** Every object inherits the first two, and lists keys that look like integers first, in order. */
const OBJECT_KEYS = ["constructor", "__proto__", "10", "2"];
const REPLACEMENT_PATTERNS = ["$&", "$$"];
const COUNTER = /^([ijn]|idx|index|mid)$/;

function mayBeText(node: AnyNode): boolean {
  if (node.type === "Identifier") return !COUNTER.test(node.name);
  if (node.type === "BinaryExpression") return node.operator === "+" && mayBeText(node.left) && mayBeText(node.right);
  return !/^(Literal|UpdateExpression)$|Function/.test(node.type);
}

/** Text that JavaScript itself treats specially in this expression, and the part of it that the text would be. */
export function trapIn(node: AnyNode): [texts: string[], operand: AnyNode] | undefined {
  const trap = (texts: string[], operand: AnyNode | undefined): ReturnType<typeof trapIn> =>
    operand && mayBeText(operand) ? [texts, operand] : undefined;
  if (node.type === "MemberExpression" && node.computed) return trap(OBJECT_KEYS, node.property);
  if (node.type === "BinaryExpression" && node.operator === "in") return trap(OBJECT_KEYS, node.left);
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  const { property } = node.callee;
  const isReplace = property.type === "Identifier" && /^replace(All)?$/.test(property.name);
  return isReplace ? trap(REPLACEMENT_PATTERNS, node.arguments[1]) : undefined;
}
