import type { Node, TSEnumDeclaration } from "@babel/types";
import type { Annotation } from "../../../values/annotation.js";
import type { Json } from "../../../values/json.js";
import { declarationsOf, nameOf, type SourceFile } from "./source-files.js";

export const scalar = (dtype: string): Annotation => ({ type: "scalar", dtype });
export const unionOf = (options: Annotation[]): Annotation => {
  const values = options.flatMap((option) => (option.type === "literal" ? option.values : []));
  const merged = options.filter(({ type }) => type !== "literal" && type !== "never");
  if (values.length > 0) merged.push({ type: "literal", values });
  return merged.length > 1 ? { type: "union", options: merged } : (merged[0] ?? { type: "never" });
};

/** Whole numbers come first, since most `number`s are counts. */
export const NUMBER = unionOf([scalar("int64"), scalar("float64")]);
export const ANYTHING = unionOf([scalar("int64"), scalar("string")]);
export const UNDEFINED: Json = { $: "opaque", type: "undefined", v: "undefined" };

const bare = (node: Node): Node =>
  node.type === "TSAsExpression" || node.type === "TSSatisfiesExpression" ? bare(node.expression) : node;

/** The expression that a top-level constant is set to, or the expression itself. */
export function initialiserOf(node: Node, file: SourceFile): Node {
  if (node.type !== "Identifier") return bare(node);
  const declared = declarationsOf(node.name, file).find((each) => each.node.type === "VariableDeclarator")?.node;
  return declared?.type === "VariableDeclarator" && declared.init ? bare(declared.init) : node;
}

export function literalOf(node: Node): Json | undefined {
  if (node.type === "StringLiteral" || node.type === "NumericLiteral" || node.type === "BooleanLiteral") {
    return node.value;
  }
  const isNegative = node.type === "UnaryExpression" && node.operator === "-";
  return isNegative && node.argument.type === "NumericLiteral" ? -node.argument.value : undefined;
}

/** The type of a constant as `typeof` gives it: an array's or an object's members are literals. */
export function typeOfConstant(node: Node): Annotation {
  const value = literalOf(bare(node));
  if (value !== undefined) return { type: "literal", values: [value] };
  if (node.type === "ArrayExpression") {
    return { type: "fixed", items: node.elements.flatMap((item) => (item ? [typeOfConstant(item)] : [])) };
  }
  if (node.type !== "ObjectExpression") return { type: "unknown", text: "computed value" };
  const fields = node.properties.flatMap((field) =>
    field.type === "ObjectProperty" ? [{ name: nameOf(field.key) ?? "", annotation: typeOfConstant(field.value) }] : [],
  );
  return { type: "record", fields };
}

/** A parameter with no type has that of its default. */
export function typeOfDefault(node: Node, file: SourceFile): Annotation {
  const value = initialiserOf(node, file);
  if (value.type === "BigIntLiteral") return scalar("bigint");
  const kind = typeof literalOf(value);
  return kind === "undefined" ? { type: "unknown", text: "" } : kind === "number" ? NUMBER : scalar(kind);
}

export function enumValues({ members }: TSEnumDeclaration): Map<string, Json> {
  let next = 0;
  return new Map(
    members.flatMap(({ id, initializer }): [string, Json][] => {
      const value = initializer ? literalOf(initializer) : next;
      next = typeof value === "number" ? value + 1 : NaN;
      return value === undefined || Number.isNaN(value) ? [] : [[nameOf(id)!, value]];
    }),
  );
}
