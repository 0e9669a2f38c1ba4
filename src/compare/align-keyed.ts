import { ParityError } from "../errors.js";
import { rowKey } from "../values/order.js";
import { EXACT_CELLS } from "./cells.js";
import { ColumnPair } from "./column-pair.js";
import { matchRows, type Pairing } from "./match-rows.js";
import { mismatch, type Mismatch, type Step } from "./mismatch.js";
import { pairOneToOne } from "./one-to-one.js";
import { groupRows, rowsInGroup, type RowGroups } from "./row-groups.js";

/** A row whose key an earlier row of the side has too, or -1. */
function repeatedRow(keys: readonly ColumnPair[], groups: RowGroups, side: 0 | 1): number {
  const grouped = groups.sides[side];
  for (let group = 0; group < groups.count; group++) {
    if (grouped.starts[group + 1]! - grouped.starts[group]! < 2) continue;
    const seen = new Set<string>();
    for (const row of rowsInGroup(grouped, group)) {
      const key = rowKey(keys.map(({ columns }) => columns[side].cell(row)));
      if (seen.has(key)) return row;
      seen.add(key);
    }
  }
  return -1;
}

/** Pairs rows by their keys, exactly. A key that one side repeats is a mismatch, and then nothing can be paired. */
export function alignKeyed(keyColumns: readonly ColumnPair[], path: Step[]): Pairing | Mismatch {
  const names = keyColumns.map(({ columns }) => columns[0].name).join(", ");
  if (keyColumns.some(({ columns }) => columns.some(({ type }) => ["list", "struct", "map"].includes(type.family)))) {
    throw new ParityError(`The row key (${names}) holds nested values. Row keys must be scalar.`);
  }
  const keys = keyColumns.map(({ columns, position, policy }) => {
    return new ColumnPair(columns, position, { ...EXACT_CELLS, null_nan_equal: policy.null_nan_equal });
  });
  const [{ columns, position }] = keys as [ColumnPair];
  const lengths = [columns[0].length, columns[1].length] as const;
  const whole = pairOneToOne(keys, lengths, "unique");
  if (whole) return whole;
  const groups = groupRows(keys, lengths);
  const repeats: [number, number] = [repeatedRow(keys, groups, 0), repeatedRow(keys, groups, 1)];
  if (repeats.every((row) => row === -1)) return matchRows(keys, groups);
  if (!repeats.includes(-1)) {
    throw new ParityError(
      `Both sides repeat the row key (${names}), so rows cannot be paired. Name more columns in row_keys, ` +
        'make the key unique in the schema, or use row_order = "ignore".',
    );
  }
  const [classes, culprit]: [[string, string], string] =
    repeats[0] === -1 ? [["unique", "repeated"], "candidate"] : [["repeated", "unique"], "reference"];
  const summary = `the ${culprit} repeats the row key (${names})`;
  return {
    ...mismatch("row_key", [...path, { column: columns[0].name, position }], classes, summary),
    rows: [repeats],
  };
}
