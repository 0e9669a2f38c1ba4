import { compareValues } from "../../compare/values.js";
import { comparisonSchema, type Policy } from "../../config/comparison.js";
import { nearest } from "../../config/validate.js";
import { ParityError } from "../../errors.js";
import { viewFor } from "../../inputs/datasets/view.js";
import { bindingOf } from "../../targets/context.js";
import { quoteName } from "../../targets/sql/protocol.js";
import { parseScript, readScript, type Script } from "../../targets/sql/scripts.js";
import { castColumn } from "../../targets/sql/tables.js";
import type { TargetContext } from "../../targets/target.js";
import { plural } from "../../values/format.js";
import { columnNamed, frameOf, type Column, type Frame } from "../../values/frame.js";
import type { Value } from "../../values/value.js";

/** A query that reads one table back, and what it must give. */
export interface Readback {
  table: string;
  script: Script;
  expected(values: Value[]): Frame;
}

const TOLERANCE = 1e-9;

/**
 * An adapter that keeps its tables as it was given them needs no queries of its own. One that converts or reshapes them
 * names a query for each input, which must give it back as the schema declares it.
 */
export function readbacksFor(context: TargetContext): Readback[] {
  const { spec, side } = context;
  const { readback = {}, sorted, deduplicated } = spec[side];
  const inputs = bindingOf(spec).names;
  const stray = Object.keys(readback).find((name) => !inputs.includes(name));
  if (stray !== undefined)
    throw new ParityError(`${side}.readback: no input is named "${stray}".${nearest(stray, inputs)}`);
  const given = viewFor(spec, spec[side], side);
  const declared = viewFor(spec, { sorted, deduplicated, layout: spec.dataset && "wide" }, side);
  const melted = inputs.find((name) => !given.names.includes(name));
  const own = Object.entries(readback).map(([table, path]) => ({
    table,
    script: readScript(path, context),
    expected: (values: Value[]) => declared.of(values)[inputs.indexOf(table)] as Frame,
  }));
  const plain = given.names.flatMap((table, index) => {
    if (Object.hasOwn(readback, inputs.includes(table) ? table : (melted ?? "samples"))) return [];
    const script = parseScript(table, `SELECT * FROM ${quoteName(table)}`, context);
    return [{ table, script, expected: (values: Value[]) => given.of(values)[index] as Frame }];
  });
  return [...own, ...plain];
}

/** How the rows that came back differ from those that went in, in words that hold no data. */
export function readbackProblem(expected: Frame, found: Frame, { null_nan_equal }: Policy): string | undefined {
  if (found.rows !== expected.rows) return `has ${plural(found.rows, "row")}, not ${expected.rows}`;
  if (expected.rows === 0) return undefined;
  const missing = expected.columns.find(({ name }) => !columnNamed(found, name));
  if (missing) return `has no column "${missing.name}"`;
  const columns = expected.columns.map(({ name, type }) => castColumn(columnNamed(found, name)!, type));
  // A reading of zero comes back from another unit as nearly zero, which no relative tolerance allows.
  const policy = comparisonSchema.parse({
    row_order: "ignore",
    dtype: "ignore",
    rtol: TOLERANCE,
    atol: 1e-12,
    null_nan_equal,
  });
  const differ = (left: Column[], right: Column[]): boolean =>
    compareValues(frameOf(left), frameOf(right), policy).length > 0;
  if (!differ(expected.columns, columns)) return undefined;
  const changed = expected.columns.filter((column, at) => differ([column], [columns[at]!]));
  return changed.length > 0
    ? `has other values in ${changed.map(({ name }) => `"${name}"`).join(", ")}`
    : "has the right values in the wrong rows";
}
