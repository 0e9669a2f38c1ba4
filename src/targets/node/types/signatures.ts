import type { Class, Function as FunctionNode, Node } from "@babel/types";
import type { Annotation, Callable, Parameter } from "../../../values/annotation.js";
import type { SourceLocation } from "../../../values/observation.js";
import { annotate, withGenerics, type Scope } from "./annotations.js";
import { typeOfDefault } from "./literals.js";
import { declarationsOf, nameOf, nodesIn, parseText, sourceFile, writtenName, type Located } from "./source-files.js";

/** Where a live function or class is written, if that is in the project. */
export type Locate = (target: object) => SourceLocation | undefined;

interface Written extends Located<FunctionNode | Class> {
  around: Node[];
}

const SUPPLIES: Record<string, Callable["supplies"]> = {
  TSVoidKeyword: "nothing",
  TSBooleanKeyword: "nothing",
  TSNumberKeyword: "integer",
  TSBigIntKeyword: "integer",
  TSStringKeyword: "string",
};

const isCode = (node: Node): node is FunctionNode | Class =>
  ("params" in node && "body" in node) || node.type === "ClassDeclaration" || node.type === "ClassExpression";

function parsed(text: string): Node[] {
  try {
    return parseText(text);
  } catch {
    return [];
  }
}

const typeOf = (node: Node): Node | undefined => {
  const holder = node.type === "AssignmentPattern" ? node.left : node;
  return ("typeAnnotation" in holder && holder.typeAnnotation) || undefined;
};

/** The types of a JSDoc comment's `@param` tags, by name. */
function documentedTypes({ node, around }: Written): Map<string, [type: Node, optional: boolean]> {
  const owner = [node, ...around.slice(0, 3)].find(({ leadingComments }) => leadingComments?.length);
  const tags = owner
    ?.leadingComments!.at(-1)!
    .value.matchAll(/@param\s+\{((?:(?!@param).)+)\}\s+(\[?)([\w$]+)(?![\w$.])/g);
  return new Map(
    [...(tags ?? [])].flatMap(([, text = "", bracket, name = ""]): [string, [Node, boolean]][] => {
      const [alias] = parsed(`type T = ${text.replace(/^\.\.\.(.*)/, "($1)[]").replace(/=$/, "")}`);
      const isOptional = bracket !== "" || text.endsWith("=");
      return alias?.type === "TSTypeAliasDeclaration" ? [[name, [alias.typeAnnotation, isOptional]]] : [];
    }),
  );
}

/** What a type's name stands for, or the type itself. */
function resolved({ node, file }: Located): Located[] {
  if (node.type === "TSTypeAnnotation" || node.type === "TSTypeAliasDeclaration") {
    return resolved({ node: node.typeAnnotation, file });
  }
  if (node.type !== "TSTypeReference") return [{ node, file }];
  const name = nameOf(node.typeName) ?? "";
  const promised = name === "Promise" ? node.typeParameters?.params[0] : undefined;
  return promised ? resolved({ node: promised, file }) : declarationsOf(name, file).flatMap(resolved);
}

/** The parameters that a function has from its surroundings: `const f: Rule = (a) => …`, or a factory's return type. */
function expectedParameters({ around, file }: Written, name: string): Located[] {
  const types = around.flatMap((outer) => {
    const type = "returnType" in outer ? outer.returnType : typeOf("id" in outer && outer.id ? outer.id : outer);
    return type ? resolved({ node: type, file }) : [];
  });
  for (const { node, file: home } of types) {
    const members = node.type === "TSInterfaceDeclaration" ? node.body.body : "members" in node ? node.members : [];
    const member = members.find((each) => writtenName(each) === name);
    const stated = member?.type === "TSPropertySignature" ? member.typeAnnotation : (member ?? node);
    const signature = stated && resolved({ node: stated, file: home })[0];
    if (signature && "parameters" in signature.node) {
      return signature.node.parameters.map((parameter) => ({ node: parameter, file: signature.file }));
    }
  }
  return [];
}

/** Reads what only the source says of live functions and classes: types, and which members are private. */
export class Signatures {
  private readonly known = new Map<string, Written | undefined>();

  constructor(private readonly locate: Locate = () => undefined) {}

  describe(name: string, target: object): Callable {
    const written = this.find(target);
    const unknown: Annotation = { type: "unknown", text: "" };
    if (!written || !("params" in written.node)) {
      return { name, parameters: [{ name: "arguments", annotation: unknown }], location: this.locate(target) };
    }
    const { node, file, around } = written;
    const scope = [...around.toReversed(), node].reduce<Scope>(
      (outer, each) => (isCode(each) ? withGenerics(outer, each.typeParameters) : outer),
      { file, generics: new Map(), inside: [] },
    );
    const [documented, expected] = [documentedTypes(written), expectedParameters(written, name)];
    const parameters = parametersOf(node).map((parameter, index): Parameter => {
      const parameterName = nameOf(parameter) ?? `argument_${index + 1}`;
      const [stated, isOptional] = documented.get(parameterName) ?? [];
      const source = (typeOf(parameter) ?? stated) ? undefined : expected[index];
      const type = source ? typeOf(source.node) : (typeOf(parameter) ?? stated);
      const fallback = parameter.type === "AssignmentPattern" ? typeOfDefault(parameter.right, file) : unknown;
      const annotation = type ? annotate(type, { ...scope, file: source?.file ?? file }) : fallback;
      const rest = parameter.type === "RestElement";
      const isMarked = [parameter, source?.node].some((each) => each && "optional" in each && each.optional);
      return {
        name: parameterName,
        annotation: rest && annotation.type === "list" ? annotation.item : annotation,
        optional: rest || isMarked || parameter.type === "AssignmentPattern" || isOptional,
        rest,
      };
    });
    const [result] = node.returnType ? resolved({ node: node.returnType, file }) : [];
    return { name, parameters, location: this.locate(target), supplies: SUPPLIES[result?.node.type ?? ""] };
  }

  /** How it can be called. No caller can use a parameter's name, and types alone are no difference. */
  outline(target: object): string {
    const { node } = this.find(target) ?? {};
    if (!node || !("params" in node)) return "(...)";
    const marks = { AssignmentPattern: "_=…", RestElement: "...rest" } as Record<string, string>;
    return `(${parametersOf(node)
      .map(({ type }) => marks[type] ?? "_")
      .join(", ")})`;
  }

  /** The members that TypeScript's `private` or `protected` hides. */
  privateNames(constructor: object): string[] {
    const { node } = this.find(constructor) ?? {};
    if (!node || "params" in node) return [];
    return node.body.body
      .flatMap((member): Node[] => ("kind" in member && member.kind === "constructor" ? member.params : [member]))
      .filter((member) => "accessibility" in member && /^pr/.test(member.accessibility ?? ""))
      .flatMap((member) => writtenName(member) ?? nameOf(member) ?? []);
  }

  /** A factory makes new functions for every system, so each is known by its text. */
  private find(target: object): Written | undefined {
    const text = Function.prototype.toString.call(target);
    if (!this.known.has(text)) this.known.set(text, this.search(target, text));
    return this.known.get(text);
  }

  private search(target: object, text: string): Written | undefined {
    const location = this.locate(target);
    const own = location ? [] : [`(${text})`, `({${text}})`].flatMap(parsed);
    const file = location ? sourceFile(location.file) : { path: "", body: [] };
    const found = [...nodesIn(location ? file.body : own)].flatMap(([node, around]): Written[] =>
      isCode(node) && (!location || node.loc!.start.line === location.line) ? [{ node, around, file }] : [],
    );
    const alike = found.filter(({ node }) => /^class\b/.test(text) !== "params" in node);
    const { name } = target as { name?: string };
    return alike.find(({ node, around }) => (writtenName(node) ?? writtenName(around[0])) === name) ?? alike[0];
  }
}

const parametersOf = ({ params }: FunctionNode): Node[] => params.filter((each) => nameOf(each) !== "this");
