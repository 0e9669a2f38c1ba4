import { readFileSync } from "node:fs";
import { parse } from "@babel/parser";
import type { Node, Statement } from "@babel/types";
import { isProjectFile } from "../calling/failure.js";
import { findImport } from "../loader/resolve.js";

/** A file as it was written, with its types. The loader's own tree has none. */
export interface SourceFile {
  path: string;
  body: Statement[];
}

export interface Located<T extends Node = Node> {
  node: T;
  file: SourceFile;
}

export const parseText = (text: string): Statement[] =>
  parse(text, { sourceType: "unambiguous", plugins: ["typescript"], errorRecovery: true }).program.body;

const files = new Map<string, { text: string; file: SourceFile }>();

export function sourceFile(path: string): SourceFile {
  const text = readFileSync(path, "utf8");
  if (files.get(path)?.text !== text) files.set(path, { text, file: { path, body: parseText(text) } });
  return files.get(path)!.file;
}

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === "string";

export const childrenOf = (node: Node): Node[] =>
  Object.entries(node).flatMap(([key, value]) => (key.endsWith("Comments") ? [] : [value].flat().filter(isNode)));

/** Every node, outer ones first, each with those around it from the nearest outwards. */
export function* nodesIn(nodes: readonly Node[], around: Node[] = []): Generator<[node: Node, around: Node[]]> {
  for (const node of nodes) {
    yield [node, around];
    yield* nodesIn(childrenOf(node), [node, ...around]);
  }
}

/** The name that an identifier, a key or a parameter spells. */
export function nameOf(node: Node | null | undefined): string | undefined {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "StringLiteral") return node.value;
  if (node?.type === "AssignmentPattern") return nameOf(node.left);
  if (node?.type === "RestElement") return nameOf(node.argument);
  return node?.type === "TSParameterProperty" ? nameOf(node.parameter) : undefined;
}

export const writtenName = (node: Node | undefined): string | undefined =>
  node && nameOf("key" in node ? node.key : "id" in node ? node.id : undefined);

const MAX_HOPS = 20;

function imported(name: string | undefined, from: string, file: SourceFile, hops: number): Located[] {
  const path = findImport(from, file.path) ?? findImport(`${from.replace(/\.js$/, "")}.d.ts`, file.path);
  const isSource = path !== undefined && isProjectFile(path) && /\.[cm]?[jt]s$/.test(path);
  return isSource && name && hops < MAX_HOPS ? declarationsOf(name, sourceFile(path), hops + 1) : [];
}

/** What a top-level name stands for, through the project's imports. A type and a value may share it. */
export function declarationsOf(name: string, file: SourceFile, hops = 0): Located[] {
  return file.body.flatMap((statement): Located[] => {
    if (statement.type === "ExportAllDeclaration") return imported(name, statement.source.value, file, hops);
    if (statement.type === "ImportDeclaration") {
      const found = statement.specifiers.find(({ local }) => local.name === name);
      const original = found?.type === "ImportSpecifier" ? nameOf(found.imported) : found && "default";
      return original ? imported(original, statement.source.value, file, hops) : [];
    }
    if (statement.type === "ExportNamedDeclaration" && !statement.declaration) {
      const found = statement.specifiers.find(({ exported }) => nameOf(exported) === name);
      const local = found?.type === "ExportSpecifier" ? found.local.name : undefined;
      if (local && statement.source) return imported(local, statement.source.value, file, hops);
      return local && local !== name && hops < MAX_HOPS ? declarationsOf(local, file, hops + 1) : [];
    }
    const inner = "declaration" in statement ? statement.declaration! : statement;
    if (name === "default") return statement.type === "ExportDefaultDeclaration" ? [{ node: inner, file }] : [];
    const nodes: Node[] = inner.type === "VariableDeclaration" ? inner.declarations : [inner];
    return nodes.filter((node) => "id" in node && nameOf(node.id) === name).map((node) => ({ node, file }));
  });
}
