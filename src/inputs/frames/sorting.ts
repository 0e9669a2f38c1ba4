import type { Constraint, FrameSchema } from "../../config/columns.js";
import { columnNamed, rowRange, takeRows, type Frame } from "../../values/frame.js";
import { sortOrder } from "../../values/order.js";
import type { Value } from "../../values/value.js";

export type SortedBy = Constraint & { kind: "sorted_by" };

/** Compares two rows as the constraint does. `keys` holds the cells of each of its columns. */
export function rowOrder(keys: readonly (readonly Value[])[], { nulls, descending }: SortedBy) {
  return (first: number, second: number): number => {
    for (const cells of keys) {
      const [left, right] = [cells[first]!, cells[second]!];
      const isFlipped = left === null || right === null ? nulls === "first" : descending;
      const sign = sortOrder(left, right);
      if (sign !== 0) return isFlipped ? -sign : sign;
    }
    return 0;
  };
}

/** In the schema's first declared order. Tied rows stay as they were. */
export function sortedAsDeclared(frame: Frame, { constraints }: FrameSchema): Frame {
  const constraint = constraints.find((each) => each.kind === "sorted_by");
  if (!constraint) return frame;
  const keys = constraint.columns.map((name) => columnNamed(frame, name)!.cells);
  const order = rowOrder(keys, constraint);
  const rows = rowRange(0, frame.rows).sort((first, second) => order(first, second) || first - second);
  return takeRows(frame, rows);
}
