import type { Node, Program } from "@babel/types";
import type { Unit } from "./edit.js";
import { descend, rootName, spanOf } from "./javascript-tree.js";

const isDeferred = ({ type }: Node): boolean => /Function|Method|ClassBody/.test(type);
const namesIn = (node: Node): string[] =>
  [...descend(node)].flatMap(([inner]) => (inner.type === "Identifier" ? inner.name : []));

function declaredBy(node: Node): string[] {
  switch (node.type) {
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => namesIn(id));
    case "ImportDeclaration":
      return node.specifiers.map(({ local }) => local.name);
    case "ExportNamedDeclaration":
      return node.declaration
        ? declaredBy(node.declaration)
        : node.specifiers.flatMap(({ exported }) => namesIn(exported));
    case "ExportDefaultDeclaration":
      return ["default", ...declaredBy(node.declaration)];
    default:
      return "id" in node && node.id?.type === "Identifier" ? [node.id.name] : [];
  }
}

/** What a statement assigns to, or calls for its effect, as it is imported. */
function targetsOf(statement: Node): Node[] {
  return [...descend(statement, isDeferred)].flatMap(([node]) => {
    if (node.type !== "ExpressionStatement") return [];
    const { expression } = node;
    if (expression.type === "AssignmentExpression") return expression.left;
    return "argument" in expression ? (expression.argument ?? []) : "callee" in expression ? expression : [];
  });
}

const isExports = (target: Node): boolean => /^(module|exports)$/.test(rootName(target) ?? "");

export function javaScriptUnits({ body }: Program, source: string): Unit[] {
  const textOf = (node: Node) => source.slice(node.start!, node.end!);
  const isImport = (node: Node) => node.type === "ImportDeclaration" || /^\w+ [^=]+= require\(/.test(textOf(node));
  const isVariable = (node: Node): boolean =>
    node.type === "VariableDeclaration" ||
    (node.type === "ExportNamedDeclaration" && node.declaration?.type === "VariableDeclaration");
  const own = new Set(body.filter((node) => isVariable(node) && !isImport(node)).flatMap(declaredBy));
  return body
    .filter((statement) => !/^if \(require\.main ===? module\)/.test(textOf(statement)))
    .map((statement): Unit => {
      const targets = targetsOf(statement);
      const roots = targets.filter((target) => !isExports(target)).flatMap((target) => rootName(target) ?? []);
      const exported = targets.filter(isExports);
      const nodes = [...descend(statement)];
      const isProperty = ([node, parent]: [Node, Node?]) =>
        parent && "property" in parent && !("computed" in parent && parent.computed) && parent.property === node;
      const names = (entries: [Node, Node?][]) =>
        entries.flatMap(([node]) => (node.type === "Identifier" ? node.name : []));
      // `module.exports = { a, b }` would tie a to b. Each is found under its own name.
      const isList =
        exported.some((target) => textOf(target) === "module.exports") && !nodes.some(([node]) => isDeferred(node));
      const lends = isImport(statement) || "source" in statement;
      return {
        ...spanOf(statement),
        defines: [
          ...declaredBy(statement),
          ...roots.filter((name) => own.has(name)),
          ...(isList
            ? []
            : exported.flatMap((target) =>
                textOf(target) === "module.exports" ? ["default", ...names(nodes)] : namesIn(target).slice(-1),
              )),
        ],
        uses: names(nodes.filter((entry) => !isProperty(entry))),
        borrows: lends ? ["default", ...names(nodes)] : names(nodes.filter(isProperty)),
        hasEffect: roots.some((name) => !own.has(name)),
      };
    });
}
