import type { AnyNode } from "acorn";
import { full } from "acorn-walk";
import { addTo } from "../../../lists.js";
import type { SourceLocation } from "../../../values/observation.js";
import { lineAt, type Compiled } from "./compile.js";
import { firstProbeIn } from "./probes.js";

/** One top-level declaration or statement of a file. */
export interface Unit {
  module: Compiled;
  node: AnyNode;
  /** The names that lead to it. */
  names: string[];
}

export interface Reach {
  units: Unit[];
  location?: SourceLocation;
  /** The name of the target, when it is itself a top-level function or class. */
  declaredAs?: string;
}

/** Every name in a piece of code: variables, properties, and what it imports or exports. */
export function namesIn(root: AnyNode): string[] {
  const names: string[] = [];
  full(root, (node) => {
    if (node.type === "Identifier") names.push(node.name);
    const part =
      node.type === "MemberExpression" ? node.property : node.type === "ImportSpecifier" ? node.imported : undefined;
    if (part?.type === "Identifier") names.push(part.name);
  });
  return names;
}

const nameOf = (node: AnyNode): string[] => (node.type === "Identifier" ? [node.name] : []);

function unitsOf(module: Compiled, node: AnyNode): Unit[] {
  const inner = (nodes: AnyNode[]) => nodes.flatMap((child) => unitsOf(module, child));
  switch (node.type) {
    case "ExportNamedDeclaration":
      if (node.declaration) return unitsOf(module, node.declaration);
      return node.specifiers.map(({ local, exported }) => ({ module, node: local, names: nameOf(exported) }));
    case "ExportDefaultDeclaration":
      return [{ module, node, names: ["default", ...inner([node.declaration]).flatMap(({ names }) => names)] }];
    case "ImportDeclaration":
      return node.specifiers.map((specifier) => ({
        module,
        node: specifier.type === "ImportDefaultSpecifier" ? { ...specifier.local, name: "default" } : specifier,
        names: [specifier.local.name],
      }));
    case "VariableDeclaration":
      return node.declarations.map((declarator) => ({ module, node: declarator, names: namesIn(declarator.id) }));
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return [{ module, node, names: node.id ? [node.id.name] : [] }];
    case "ExpressionStatement": {
      // Such as `exports.run = …`, `Cart.prototype.add = …` or `rules.push(…)`.
      const { expression } = node;
      const subject = "left" in expression ? expression.left : "callee" in expression ? expression.callee : expression;
      return [{ module, node, names: namesIn(subject).filter((name) => !/^(module|exports|prototype)$/.test(name)) }];
    }
    default:
      return [];
  }
}

export const declaredNames = (module: Compiled): string[] =>
  module.tree.body.flatMap((node) =>
    node.type === "ExpressionStatement" ? [] : unitsOf(module, node).flatMap(({ names }) => names),
  );

/** Where a function is written. Its text is unique, since no two probes are alike. */
export function locationOf(target: object, modules: Compiled[]): SourceLocation | undefined {
  const text = Function.prototype.toString.call(target);
  const module = modules.find(({ code }) => code.includes(text));
  return module && { file: module.file, line: lineAt(module.code, module.code.indexOf(text)) };
}

/**
 * The project's code that a target can reach, found by following the names that it uses. A name is looked up in its own
 * file, and in the others only if it is imported or unknown there. This steers the search, and decides nothing.
 */
export function reachOf(target: { name: string }, file: string, exported: string, modules: Compiled[]): Reach {
  const all = modules.flatMap((module) => module.tree.body.flatMap((node) => unitsOf(module, node)));
  const byName = new Map<string, Unit[]>();
  for (const unit of all) for (const name of unit.names) addTo(byName, name, unit);
  const lookUp = (name: string, from: string): Unit[] => {
    const known = byName.get(name) ?? [];
    const own = known.filter(({ module }) => module.file === from);
    return own.length > 0 && !own.some(isAlias) ? own : known;
  };
  const location = locationOf(target, modules);
  // Several units may share the target's line, as in a minified file.
  const probeId = firstProbeIn(Function.prototype.toString.call(target));
  const position = modules.flatMap(({ probes }) => probes).find(({ id }) => id === probeId)?.position;
  const holdsTarget = ({ module, node }: Unit): boolean =>
    module.file === location?.file &&
    (position === undefined
      ? node.loc!.start.line <= location.line && location.line <= node.loc!.end.line
      : node.start <= position && position < node.end);
  const reached = new Set([...all.filter(holdsTarget), ...lookUp(exported, file)]);
  for (const { node, module } of reached) {
    for (const name of new Set(namesIn(node))) for (const unit of lookUp(name, module.file)) reached.add(unit);
  }
  const declares = ({ node, names }: Unit): boolean => {
    const definition = node.type === "VariableDeclarator" ? node.init : node;
    return names.includes(target.name) && /Function|Class/.test(definition?.type ?? "");
  };
  return {
    units: [...reached],
    location,
    declaredAs: all.filter(holdsTarget).some(declares) ? target.name : undefined,
  };
}

/** Whether a unit only passes on what another file defines. */
const isAlias = ({ node }: Unit): boolean =>
  node.type === "Identifier" ||
  node.type.startsWith("Import") ||
  (node.type === "VariableDeclarator" && namesIn(node).includes("require"));

/** One probe for each line. It is the line's last, so that `if (rare) return 0;` counts only once it has returned. */
export function linesOf({ units }: Reach): { id: number; file: string; line: number }[] {
  const lines = new Map<string, { id: number; file: string; line: number }>();
  for (const { module, node } of units) {
    for (const { id, line, position } of module.probes) {
      if (node.start <= position && position < node.end)
        lines.set(`${line} ${module.file}`, { id, file: module.file, line });
    }
  }
  return [...lines.values()].sort((left, right) =>
    left.file === right.file ? left.line - right.line : left.file < right.file ? -1 : 1,
  );
}
