import type { Unit } from "./edit.js";
import { descend, isMainGuard, rootName, spanOf, type PythonNode } from "./python-tree.js";

const isDefinition = ({ name }: PythonNode): boolean => /^(Function|Class)Definition$/.test(name);
const isInsideDefinition = ({ name, parent }: PythonNode): boolean => name === "Body" && isDefinition(parent!);
const variables = (nodes: Iterable<PythonNode>): string[] =>
  [...nodes].filter(({ name }) => name === "VariableName").map(({ text }) => text);

/** What a statement assigns to, or calls for its effect. */
function targetsOf({ name, children }: PythonNode): PythonNode[] {
  if (name === "ExpressionStatement") return children.filter((child) => child.name === "CallExpression");
  if (name === "UpdateStatement") return children.slice(0, 1);
  if (name !== "AssignStatement") return [];
  const last = children.findLastIndex((child) => child.name === "AssignOp");
  return children
    .slice(0, Math.max(last, 1))
    .flatMap((child) => (/^(Tuple|Array)Expression$/.test(child.name) ? child.children : child));
}

const importsIn = (node: PythonNode): string[] =>
  [...descend(node)].filter(({ name }) => name === "ImportStatement").flatMap(({ children }) => variables(children));

export function pythonUnits(script: PythonNode): Unit[] {
  const statements = script.children.filter((statement) => !isMainGuard(statement));
  const atImport = (statement: PythonNode) => [...descend(statement, isInsideDefinition)];
  const assigned = new Set(variables(atImport(script).flatMap(targetsOf)));
  return statements.map((statement) => {
    const [all, own] = [[...descend(statement)], atImport(statement)];
    const roots = own.flatMap(targetsOf).flatMap((target) => rootName(target) ?? []);
    return {
      ...spanOf(statement),
      defines: [
        ...roots.filter((name) => assigned.has(name)),
        ...own.filter(isDefinition).map(({ children }) => variables(children)[0] ?? ""),
        ...own.filter(({ name }) => name === "ImportStatement").flatMap(importsIn),
      ],
      uses: variables(all),
      borrows: [...importsIn(statement), ...all.filter(({ name }) => name === "PropertyName").map(({ text }) => text)],
      hasEffect: roots.some((name) => !assigned.has(name)),
    };
  });
}
