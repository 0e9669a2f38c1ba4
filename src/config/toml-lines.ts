import { getStaticTOMLValue, parseTOML, type AST } from "toml-eslint-parser";

export type KeyPath = readonly PropertyKey[];

const pathKey = (path: KeyPath): string => JSON.stringify(path);

/** Finds where keys stand in a TOML file: the line of the longest known prefix of a path, and that prefix's length. */
export function lineFinder(text: string): (path: KeyPath) => { line: number; depth: number } {
  const lines = new Map<string, number>();
  const note = (path: KeyPath, node: AST.TOMLNode): void => {
    for (let depth = 1; depth <= path.length; depth++) {
      const key = pathKey(path.slice(0, depth));
      if (!lines.has(key)) lines.set(key, node.loc.start.line);
    }
  };
  const visit = (node: AST.TOMLNode, path: KeyPath): void => {
    if (node.type === "TOMLTable") path = node.resolvedKey;
    if (node.type === "TOMLKeyValue") path = [...path, ...getStaticTOMLValue(node.key)];
    note(path, node);
    if (node.type === "TOMLKeyValue") visit(node.value, path);
    else if (node.type === "TOMLArray") node.elements.forEach((element, index) => visit(element, [...path, index]));
    else if ("body" in node) for (const child of node.body) visit(child, path);
  };
  visit(parseTOML(text, { tomlVersion: "1.1" }), []);
  return (path) => {
    let depth = path.length;
    while (depth > 0 && !lines.has(pathKey(path.slice(0, depth)))) depth--;
    return { line: lines.get(pathKey(path.slice(0, depth))) ?? 1, depth };
  };
}
