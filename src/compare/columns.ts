import type { CellPolicy, Policy } from "../config/comparison.js";
import { addTo } from "../lists.js";
import { arrowTypeOf, columnType, type ColumnType } from "../values/arrow/types.js";
import type { Column, Frame } from "../values/frame.js";
import { ColumnPair, NUMERIC_FAMILIES } from "./column-pair.js";
import { mismatch, oneSided, type Mismatch, type Step } from "./mismatch.js";

export const foldName = (name: string, policy: Policy): string =>
  policy.names === "case_insensitive" ? name.toLowerCase() : name;

/** The policy for one column, or for a dict's key of that name. */
export function policyFor<P extends Policy>(name: string, policy: P): P & CellPolicy {
  for (const column in policy.columns) {
    if (foldName(column, policy) === foldName(name, policy)) return { ...policy, ...policy.columns[column] };
  }
  return policy;
}

export const isIgnored = (name: string, policy: Policy): boolean =>
  policy.ignored_columns.some((ignored) => foldName(ignored, policy) === foldName(name, policy));

/** The reference's name for one of the candidate's columns. */
export const renamed = (name: string, { rename }: Policy): string =>
  Object.hasOwn(rename, name) ? rename[name]! : name;

function typeOf(column: Column): ColumnType {
  const shared = column.type.name === "object" ? arrowTypeOf(column.cells) : undefined;
  return shared ? columnType(shared) : column.type;
}

function dtypesAgree({ columns }: ColumnPair, mode: Policy["dtype"], fromRows: boolean): boolean {
  if (mode === "ignore") return true;
  // A column with no type, or of mixed objects, leaves it to the cells.
  if (columns.some(({ type }) => type.family === "null")) return true;
  if (mode === "strict") return typeOf(columns[0]).name === typeOf(columns[1]).name;
  const [left, right] = [columns[0].type.family, columns[1].type.family];
  // Row objects have no way to be a category.
  if (fromRows && (left === "category" || right === "category")) return true;
  if (left === "datetime" && right === "datetime") {
    return typeOf(columns[0]).name.includes(",") === typeOf(columns[1]).name.includes(",");
  }
  const within = (families: readonly string[]): boolean => families.includes(left) && families.includes(right);
  return (
    left === right || left === "object" || right === "object" || within(NUMERIC_FAMILIES) || within(["map", "struct"])
  );
}

export const stepFor = ({ columns, position }: ColumnPair): Step => ({ column: columns[0].name, position });

/** Pairs the columns by name, and reports what differs about them short of their cells. */
export function pairColumns(
  reference: Frame,
  candidate: Frame,
  policy: Policy,
  path: Step[],
): [ColumnPair[], Mismatch[]] {
  const waiting = new Map<string, number[]>();
  candidate.columns.forEach((column, position) => {
    const name = renamed(column.name, policy);
    if (isIgnored(name, policy) || isIgnored(column.name, policy)) return;
    addTo(waiting, foldName(name, policy), position);
  });
  const [pairs, mismatches]: [ColumnPair[], Mismatch[]] = [[], []];
  let [lastTwin, reordered] = [-1, false];
  for (const [position, column] of reference.columns.entries()) {
    if (isIgnored(column.name, policy)) continue;
    const twin = waiting.get(foldName(column.name, policy))?.shift();
    if (twin === undefined) {
      mismatches.push(oneSided("column", [...path, { column: column.name, position }], true));
      continue;
    }
    const pair = new ColumnPair([column, candidate.columns[twin]!], position, policyFor(column.name, policy));
    pairs.push(pair);
    if (!dtypesAgree(pair, policy.dtype, Boolean(reference.fromRows || candidate.fromRows))) {
      mismatches.push(mismatch("dtype", [...path, stepFor(pair)], [typeOf(column).name, typeOf(pair.columns[1]).name]));
    }
    [reordered, lastTwin] = [reordered || twin < lastTwin, twin];
  }
  for (const position of [...waiting.values()].flat()) {
    mismatches.push(oneSided("column", [...path, { column: candidate.columns[position]!.name, position }], false));
  }
  if (reordered && policy.column_order === "strict") {
    mismatches.push(mismatch("column_order", path, ["order", "order"], "the columns come in a different order"));
  }
  return [pairs, mismatches];
}
