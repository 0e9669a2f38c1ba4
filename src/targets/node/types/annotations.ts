import type { Node, TSType, TSTypeElement, TSTypeParameterDeclaration } from "@babel/types";
import type { Annotation, Parameter } from "../../../values/annotation.js";
import { ANYTHING, enumValues, initialiserOf, literalOf, NUMBER, scalar, UNDEFINED } from "./literals.js";
import { typeOfConstant, unionOf } from "./literals.js";
import { declarationsOf, nameOf, type Located, type SourceFile } from "./source-files.js";

export interface Scope {
  file: SourceFile;
  /** What each type parameter stands for. */
  generics: ReadonlyMap<string, Annotation>;
  /** The declarations that are being read, to cut off a type that holds itself. */
  inside: readonly Node[];
}

const MAX_NESTING = 3;
const unknown = (text: string): Annotation => ({ type: "unknown", text });

const KEYWORDS: Partial<Record<TSType["type"], Annotation>> = {
  TSStringKeyword: scalar("string"),
  TSNumberKeyword: NUMBER,
  TSBooleanKeyword: scalar("boolean"),
  TSBigIntKeyword: scalar("bigint"),
  TSNullKeyword: { type: "literal", values: [null] },
  TSUndefinedKeyword: { type: "literal", values: [UNDEFINED] },
  TSAnyKeyword: ANYTHING,
  TSUnknownKeyword: ANYTHING,
  TSNeverKeyword: { type: "never" },
  TSFunctionType: unknown("function"),
};

const fieldsOf = (annotation: Annotation): Parameter[] => (annotation.type === "record" ? annotation.fields : []);
const namesIn = (keys: Annotation): unknown[] => (keys.type === "literal" ? keys.values : []);

const withFields = (record: Annotation, change: (fields: Parameter[]) => Parameter[]): Annotation =>
  record.type === "record" ? { type: "record", fields: change(record.fields) } : record;

/** A later field replaces an earlier one of its name. */
function joined(parts: Annotation[]): Annotation {
  const other = parts.find(({ type }) => type !== "record");
  return other ?? { type: "record", fields: [...new Map(parts.flatMap(fieldsOf).map((f) => [f.name, f])).values()] };
}

function builtIn(name: string, [first = ANYTHING, second = ANYTHING]: Annotation[]): Annotation {
  switch (name.replace(/^Readonly(?=.)/, "")) {
    case "Array":
    case "Iterable":
    case "ArrayLike":
      return { type: "list", item: first };
    case "Set":
      return { type: "set", item: first };
    case "Map":
      return { type: "map", key: first, value: second, keyed: true };
    case "Record":
      return first.type === "literal"
        ? { type: "record", fields: namesIn(first).map((key) => ({ name: String(key), annotation: second })) }
        : { type: "map", key: first === NUMBER ? scalar("uint16") : first, value: second };
    case "Date":
      return { type: "scalar", dtype: "datetime", timezone: "UTC" };
    case "Uint8Array":
    case "Buffer":
      return scalar("binary");
    case "Readonly":
      return first;
    case "Partial":
    case "Required":
      return withFields(first, (fields) => fields.map((field) => ({ ...field, optional: name === "Partial" })));
    case "Pick":
    case "Omit":
      return withFields(first, (all) =>
        all.filter((each) => namesIn(second).includes(each.name) === (name === "Pick")),
      );
    default:
      return { type: "handle", name };
  }
}

export function withGenerics(scope: Scope, declared: Node | null | undefined, given: Annotation[] = []): Scope {
  const generics = new Map(scope.generics);
  const inner = { ...scope, generics };
  (declared as TSTypeParameterDeclaration | null)?.params.forEach((parameter, index) => {
    const bound = parameter.constraint ?? parameter.default;
    generics.set(parameter.name, given[index] ?? (bound ? annotate(bound, inner) : ANYTHING));
  });
  return inner;
}

function membersOf(members: readonly TSTypeElement[], scope: Scope): Annotation {
  const fields: Parameter[] = [];
  for (const member of members) {
    const annotation = member.typeAnnotation ? annotate(member.typeAnnotation.typeAnnotation, scope) : ANYTHING;
    if (member.type === "TSIndexSignature" && members.length === 1) {
      return { type: "map", key: scalar("string"), value: annotation };
    }
    const name = "key" in member ? nameOf(member.key) : undefined;
    const typed = member.type === "TSPropertySignature" ? annotation : unknown("function");
    if (name) fields.push({ name, annotation: typed, optional: "optional" in member && Boolean(member.optional) });
  }
  return { type: "record", fields };
}

function declared({ node, file }: Located, given: Annotation[], outer: Scope): Annotation | undefined {
  if (outer.inside.filter((each) => each === node).length >= MAX_NESTING) return { type: "never" };
  const start: Scope = { file, generics: new Map(), inside: [...outer.inside, node] };
  switch (node.type) {
    case "TSEnumDeclaration":
      return { type: "literal", values: [...enumValues(node).values()] };
    case "TSTypeAliasDeclaration":
      return annotate(node.typeAnnotation, withGenerics(start, node.typeParameters, given));
    case "TSInterfaceDeclaration": {
      const scope = withGenerics(start, node.typeParameters, given);
      const bases = (node.extends ?? []).map((base) => named(base.expression, base.typeParameters?.params, scope));
      return joined([...bases, membersOf(node.body.body, scope)]);
    }
    default:
      return undefined;
  }
}

function named(reference: Node, typeArguments: TSType[] = [], scope: Scope): Annotation {
  if (reference.type === "TSQualifiedName") {
    const owner = declarationsOf(nameOf(reference.left) ?? "", scope.file)[0]?.node;
    const value = owner?.type === "TSEnumDeclaration" ? enumValues(owner).get(reference.right.name) : undefined;
    return value === undefined ? unknown(reference.right.name) : { type: "literal", values: [value] };
  }
  const [name = "", given] = [nameOf(reference), typeArguments.map((each) => annotate(each, scope))];
  if (scope.generics.has(name)) return scope.generics.get(name)!;
  const declarations = declarationsOf(name, scope.file);
  if (declarations.some(({ node }) => node.type === "ClassDeclaration")) return { type: "handle", name };
  const parts = declarations.flatMap((each) => declared(each, given, scope) ?? []);
  return parts.length > 0 ? joined(parts) : builtIn(name, given);
}

function indexed(object: Annotation, index: Annotation): Annotation {
  if (object.type === "list") return object.item;
  if (object.type === "fixed" && index === NUMBER) return unionOf(object.items);
  const chosen = fieldsOf(object).filter(({ name }) => namesIn(index).includes(name));
  return chosen.length > 0 ? unionOf(chosen.map(({ annotation }) => annotation)) : unknown("computed type");
}

/** A TypeScript type, as far as it can be read without a type checker. */
export function annotate(type: Node, scope: Scope): Annotation {
  const inner = (part: Node) => annotate(part, scope);
  switch (type.type) {
    case "TSLiteralType": {
      const value = literalOf(type.literal);
      return value === undefined ? unknown("template or bigint literal") : { type: "literal", values: [value] };
    }
    case "TSUnionType":
      return unionOf(type.types.map(inner));
    case "TSIntersectionType":
      return joined(type.types.map(inner));
    case "TSArrayType":
      return { type: "list", item: inner(type.elementType) };
    case "TSTupleType":
      return { type: "fixed", items: type.elementTypes.map(inner) };
    case "TSNamedTupleMember":
      return inner(type.elementType);
    case "TSParenthesizedType":
    case "TSOptionalType":
    case "TSTypeAnnotation":
      return inner(type.typeAnnotation);
    case "TSTypeOperator": {
      const operand = inner(type.typeAnnotation);
      if (type.operator !== "keyof") return operand;
      if (operand.type !== "record") return unknown("computed type");
      return { type: "literal", values: operand.fields.map(({ name }) => name) };
    }
    case "TSTypeQuery":
      return typeOfConstant(initialiserOf(type.exprName, scope.file));
    case "TSIndexedAccessType":
      return indexed(inner(type.objectType), inner(type.indexType));
    case "TSTypeLiteral":
      return membersOf(type.members, scope);
    case "TSTypeReference":
      return named(type.typeName, type.typeParameters?.params, scope);
    default:
      return KEYWORDS[type.type as TSType["type"]] ?? unknown("computed type");
  }
}
