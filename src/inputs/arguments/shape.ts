import type { Annotation, Lengths, Parameter } from "../../values/annotation.js";
import { fromJson } from "../../values/json.js";
import { kindOf, type Value } from "../../values/value.js";
import { choices } from "../domains/choices.js";
import { Domain } from "../domains/domain.js";
import { domainOf } from "../domains/from-spec.js";

/** The values that an argument may take: a tree with a `Domain` at each leaf. */
export type Shape = Leaf | Union | Collection | RecordShape | Fixed | Handle;

interface Named {
  /** As a report names it, such as `add.item.price`. */
  subject: string;
}

export interface Leaf extends Named {
  kind: "leaf";
  /** Of the nearest parameter or field. */
  name: string;
  domain: Domain;
  /** Leaves of one family can hold each other's values. */
  family: string;
  /** Set when any earlier result of its type, within these bounds, is one of its values. */
  takesResults?: { minimum?: bigint; maximum?: bigint };
}

/** Its first option is the simplest. */
export interface Union extends Named {
  kind: "union";
  options: Shape[];
}

/** The items of a map are pairs of a key and a value. */
export interface Collection extends Named {
  kind: "list" | "set" | "tuple" | "map";
  item: Shape;
  min: number;
  max: number;
  /** The length of its simplest value. */
  least: number;
}

export interface Fixed extends Named {
  kind: "fixed";
  items: Shape[];
}

export interface Field {
  key: string;
  shape: Shape;
  optional: boolean;
  /** It cannot be given unless the positional fields before it are. */
  positional: boolean;
}

export interface RecordShape extends Named {
  kind: "record";
  name?: string;
  fields: Field[];
}

export interface Handle extends Named {
  kind: "handle";
}

export interface ShapeRules {
  limits: Readonly<Record<string, number>>;
  holds?: (value: Value) => boolean;
  /** A JavaScript number holds only the integers up to 2^53. */
  safeIntegers: boolean;
  /** Whether earlier results can supply objects that cannot be generated. */
  handles: boolean;
  /** Collects the subjects that a limit has narrowed. */
  narrowed: Map<string, number>;
}

/** An argument that has no values which Parity could generate. */
export class Ungenerable extends Error {
  constructor(subject: string, type: string) {
    super(type ? `${subject} is a ${type}, which Parity cannot generate` : `${subject} has no type annotation`);
  }
}

interface Place {
  subject: string;
  name: string;
  /** How many records and collections it is inside. */
  depth: number;
}

const SAFE = Number.MAX_SAFE_INTEGER;
const REST_ARGUMENTS = 3;

type Scalar = Omit<Annotation & { type: "scalar" }, "type">;

const isInteger = ({ dtype }: Scalar): boolean => /^(u?int|bigint)/.test(dtype);

/** A number that sets how much work the code does is kept small, unless the case says what it may be. */
function withinLimit(spec: Scalar, { name, subject }: Place, rules: ShapeRules): Scalar {
  const isNumber = isInteger(spec) || spec.dtype.startsWith("float");
  const isOpen = isNumber && !spec.categories && !spec.examples?.length && spec.maximum === undefined;
  if (!isOpen || !Object.hasOwn(rules.limits, name)) return spec;
  const reach = Math.max(rules.limits[name]!, Number(spec.minimum ?? 0));
  rules.narrowed.set(subject, reach);
  return { ...spec, minimum: spec.minimum ?? -reach, maximum: reach };
}

const safeBounds = ({ minimum = -SAFE, maximum = SAFE }: Scalar) => ({
  minimum: Math.ceil(Math.max(Number(minimum), -SAFE)),
  maximum: Math.floor(Math.min(Number(maximum), SAFE)),
});

function resultsTakenBy(spec: Scalar, domain: Domain): Leaf["takesResults"] {
  if ((spec.categories ?? spec.regex ?? spec.min_length ?? spec.max_length) !== undefined) return undefined;
  if (typeof domain.simplest === "string") return {};
  if (typeof domain.simplest !== "bigint") return undefined;
  const { minimum, maximum } = safeBounds(spec);
  const bounds = { minimum: BigInt(minimum), maximum: BigInt(maximum) };
  if (!domain.contains(bounds.minimum) || !domain.contains(bounds.maximum)) return undefined;
  return maximum - minimum < 2 * SAFE ? bounds : {};
}

function scalarLeaf({ type, ...declared }: Annotation & { type: "scalar" }, place: Place, rules: ShapeRules): Leaf {
  const spec = withinLimit(declared, place, rules);
  const bounds = isInteger(spec) && rules.safeIntegers && spec.dtype !== "bigint" && safeBounds(spec);
  const full = { examples: [], ...spec, ...bounds, dtype: spec.dtype.replace("bigint", "int64"), nullable: false };
  const domain = domainOf(full, place.subject, { holds: rules.holds });
  return {
    kind: "leaf",
    ...place,
    domain,
    family: kindOf(domain.simplest),
    takesResults: resultsTakenBy(spec, domain),
  };
}

function literalShape(values: Value[], place: Place): Shape | undefined {
  const leafOf = (members: Value[]): Leaf => ({
    kind: "leaf",
    ...place,
    domain: new Domain(choices(members), { nullable: members.length === 0 }),
    family: `choice of ${kindOf(members[0] ?? null)}`,
  });
  const present = values.filter((value) => value !== null);
  const options = [...(present.length > 0 ? [leafOf(present)] : []), ...(values.includes(null) ? [leafOf([])] : [])];
  return unionOf(options, place);
}

export const isNothing = (shape: Shape): boolean => shape.kind === "leaf" && shape.domain.size === 0;

/** Null is the last choice, so that a witness keeps one only if it needs it. But it is how a recursive value ends. */
function unionOf(shapes: Shape[], { subject, depth }: Place): Shape | undefined {
  const flat = shapes.flatMap((shape) => (shape.kind === "union" ? shape.options : [shape]));
  const [nothing, others] = [flat.filter(isNothing).slice(0, 1), flat.filter((shape) => !isNothing(shape))];
  const endsHere = (depth > 0 && others[0]?.kind === "record") || others[0]?.kind === "handle";
  const options = endsHere ? [...nothing, ...others] : [...others, ...nothing];
  return options.length > 1 ? { kind: "union", subject, options } : options[0];
}

function collectionOf(kind: Collection["kind"], item: Shape | undefined, lengths: Lengths, place: Place) {
  const { min_length: min = 0, max_length: max = Infinity } = item ? lengths : { max_length: 0 };
  const least = Math.min(max, Math.max(min, place.depth > 0 && item?.kind !== "leaf" ? 0 : 1));
  return { kind, subject: place.subject, item: item ?? literalShape([null], place)!, min, max, least };
}

function fieldsOf(parameters: readonly Parameter[], parent: Place, rules: ShapeRules): Field[] | undefined {
  const fields: Field[] = [];
  const isCall = parent.depth < 0;
  let isCut = false;
  for (const { name, annotation, optional = false, keyword = false, rest } of parameters) {
    const place = { subject: parent.subject ? `${parent.subject}.${name}` : name, name, depth: parent.depth + 1 };
    const positional = isCall && !keyword;
    const shape = unlessUngenerable(() => shapeOf(annotation, place, rules), optional);
    if (!shape && !optional) return undefined;
    if (!shape) isCut ||= positional;
    if (!shape || (positional && isCut)) continue;
    const keys = rest ? Array.from({ length: REST_ARGUMENTS }, (_, index) => `${name}[${index}]`) : [name];
    fields.push(...keys.map((key) => ({ key: isCall && keyword ? `${key}=` : key, shape, optional, positional })));
  }
  return fields;
}

function unlessUngenerable(make: () => Shape | undefined, canDoWithout: boolean): Shape | undefined {
  try {
    return make();
  } catch (error) {
    if (canDoWithout && error instanceof Ungenerable) return undefined;
    throw error;
  }
}

/** Undefined where a recursive type was cut off. */
function shapeOf(annotation: Annotation, place: Place, rules: ShapeRules): Shape | undefined {
  const { subject } = place;
  const inner = (part: Annotation) => shapeOf(part, { ...place, depth: place.depth + 1 }, rules);
  const tupleOf = (parts: Annotation[]): Shape | undefined => {
    const items = parts.map(inner);
    return items.every((item) => item !== undefined) ? { kind: "fixed", subject, items } : undefined;
  };
  switch (annotation.type) {
    case "scalar":
      return scalarLeaf(annotation, place, rules);
    case "literal":
      return literalShape(
        annotation.values.map((json) => fromJson(json)),
        place,
      );
    case "union":
      return unionOf(
        annotation.options.flatMap((option) => shapeOf(option, place, rules) ?? []),
        place,
      );
    case "fixed":
      return tupleOf(annotation.items);
    case "map":
      return collectionOf("map", tupleOf([annotation.key, annotation.value]), annotation, place);
    case "record": {
      const fields = fieldsOf(annotation.fields, place, rules);
      return fields && { kind: "record", subject, name: annotation.name, fields };
    }
    case "handle":
      if (rules.handles && place.depth === 0) return { kind: "handle", subject };
      throw new Ungenerable(subject, annotation.name);
    case "unknown":
      throw new Ungenerable(subject, annotation.text);
    case "never":
      return undefined;
    default:
      return collectionOf(annotation.type, inner(annotation.item), annotation, place);
  }
}

/** The arguments of one call, as a record. A key that ends in `=` is passed as a keyword. */
export function callShape(parameters: readonly Parameter[], subject: string, rules: ShapeRules): RecordShape {
  const fields = fieldsOf(parameters, { subject, name: "", depth: -1 }, rules);
  if (!fields) throw new Ungenerable(subject || "an argument", "type that always holds itself");
  return { kind: "record", subject, fields };
}
