import type { Relationship } from "../../config/bundle.js";
import { uniqueKeysOf, type ColumnSpec, type FrameSchema } from "../../config/columns.js";
import { ParityError } from "../../errors.js";
import { plural } from "../../values/format.js";
import { columnNamed, type Frame } from "../../values/frame.js";
import { keyOf } from "../../values/order.js";
import type { Value } from "../../values/value.js";
import { choices } from "../domains/choices.js";
import { Domain } from "../domains/domain.js";
import { domainOf, typeOf } from "../domains/from-spec.js";
import { inferSchema, sampleOf } from "./infer.js";
import type { Field, TablePlan } from "./plan.js";
import { relationshipRules } from "./relationships.js";
import { tableRules, type Rule } from "./rules.js";
import { columnLabel, isGeneric, type LoadedSource } from "./sources.js";

/** Everything that a valid input of a case must satisfy. */
export interface Blueprint {
  plans: TablePlan[];
  rules: Rule[];
}

export interface BlueprintOptions {
  relationships?: readonly Relationship[];
  rowKeys?: readonly string[];
  holds?: (value: Value) => boolean;
}

/** Kinds of column whose rules a schema cannot spell, so an inferred one keeps to the fixture's own cells. */
const UNSPELT = ["list", "struct", "map", "binary", "object", "null"];

function fieldOf(
  spec: ColumnSpec,
  { name, source, fixture }: LoadedSource,
  schema: FrameSchema,
  options: BlueprintOptions,
): Field {
  const label = columnLabel(name, spec);
  const own = fixture && columnNamed(fixture, spec.name);
  const adopts =
    own && (!source.schema || (isGeneric(spec) && [own.type.family, "object"].includes(spec.dtype.toLowerCase())));
  const type = adopts ? own.type : typeOf(spec, label);
  // NaN has no place in an order.
  const isOrdered = schema.constraints.some((each) =>
    (each.kind === "sorted_by" ? each.columns : [each.left, each.right]).includes(spec.name),
  );
  const holds = isOrdered ? (value: Value) => !Number.isNaN(value) && (options.holds?.(value) ?? true) : options.holds;
  const seen = own && !source.schema ? own.cells.filter((cell) => cell !== null) : undefined;
  const domain =
    seen && (UNSPELT.includes(type.family) || (seen.length === 0 && own!.length > 0))
      ? new Domain(choices(seen), { nullable: spec.nullable || seen.length === 0 })
      : domainOf(spec, label, { type, holds });
  return {
    name: spec.name,
    subject: name === "input" ? spec.name : `${name}.${spec.name}`,
    type,
    domain,
    unique: spec.unique,
  };
}

function planOf(loaded: LoadedSource, options: BlueprintOptions): TablePlan {
  const fixture = loaded.fixture && sampleOf(loaded.fixture);
  const schema = loaded.source.schema ?? inferSchema(fixture!, options);
  const fields = schema.columns.map((spec) => fieldOf(spec, { ...loaded, fixture }, schema, options));
  for (const group of uniqueKeysOf(schema)) {
    const members = fields.filter(({ name }) => group.includes(name));
    const room = members.reduce((product, { domain }) => product * (domain.size + Number(domain.nullable)), 1);
    if (room >= schema.min_rows) continue;
    throw new ParityError(
      `No input satisfies the schema: ${members.map(({ subject }) => `"${subject}"`).join(" with ")} must be unique and has only ` +
        `${plural(room, "value")}, but min_rows is ${schema.min_rows}. Lower min_rows, or allow more values.`,
    );
  }
  const isPrivate =
    !loaded.source.schema ||
    fields.some(({ type }) => fixture?.columns.some((own) => own.type === type && type.categories));
  return { name: loaded.name, schema, fields, fixture, isPrivate };
}

/** The child may be a sample of its fixture. The parent must be whole, or the keys would seem to be missing. */
function refersTo(child: Frame, parent: Frame, name: string): boolean {
  const wanted = new Set(columnNamed(child, name)!.cells.flatMap((cell) => (cell === null ? [] : keyOf(cell))));
  const keys = columnNamed(parent, name)!;
  for (let row = 0; row < keys.length && wanted.size > 0; row++) wanted.delete(keyOf(keys.cell(row)));
  return wanted.size === 0;
}

/** Between inferred schemas: a column whose values all stand in another input's unique column of the same name. */
function inferredForeignKeys(sources: readonly LoadedSource[], plans: readonly TablePlan[]): Relationship[] {
  const inferred = plans.filter((_, at) => !sources[at]!.source.schema);
  return inferred.flatMap((parent) =>
    inferred.flatMap((child) =>
      parent.fields.flatMap(({ name, unique }): Relationship[] => {
        if (child === parent || !unique || !child.fields.some((field) => field.name === name)) return [];
        const [from, to] = [child, parent].map((plan) => ({ input: plan.name, columns: [name] }));
        const refers = refersTo(child.fixture!, sources[plans.indexOf(parent)]!.fixture!, name);
        return refers ? [{ kind: "foreign_key", child: from!, parent: to!, allow_nulls: true }] : [];
      }),
    ),
  );
}

export function blueprintOf(sources: readonly LoadedSource[], options: BlueprintOptions): Blueprint {
  const plans = sources.map((source) => planOf(source, options));
  const relationships = options.relationships?.length ? options.relationships : inferredForeignKeys(sources, plans);
  const between = relationships.flatMap((relationship) => relationshipRules(plans, relationship));
  return { plans, rules: [...plans.flatMap(tableRules), ...between] };
}
