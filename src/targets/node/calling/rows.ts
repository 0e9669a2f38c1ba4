import type { ColumnType } from "../../../values/arrow/types.js";
import { CellColumn, frameOf, type Frame } from "../../../values/frame.js";
import type { Value } from "../../../values/value.js";

/** Rows declare no types, so their cells speak for themselves. This is `OBJECT_TYPE` without the Arrow library. */
export const UNTYPED = { family: "object", name: "object" } as ColumnType;

const isFloat = (value: unknown): boolean =>
  typeof value === "number" && (!Number.isSafeInteger(value) || Object.is(value, -0));

/** Row objects as a frame. Its columns come in the order in which their keys are first met. */
export function frameFromRows(rows: Record<string, unknown>[], read: (cell: unknown) => Value): Frame {
  const byName = new Map<string, unknown[]>();
  // Most rows have the keys of the first, in its order.
  const [names, filled]: [string[], unknown[][]] = [[], []];
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    let at = 0;
    for (const name in row) {
      if (!Object.prototype.hasOwnProperty.call(row, name)) continue;
      let values = name === names[at] ? filled[at++] : byName.get(name);
      if (!values) {
        byName.set(name, (values = new Array<unknown>(rows.length).fill(undefined)));
        names.push(name);
        filled.push(values);
      }
      values[index] = row[name];
    }
  }
  const columns = [...byName].map(([name, values]) => {
    const holdsFloats = values.some(isFloat);
    const cells = values.map((value) => (holdsFloats && typeof value === "number" ? value : read(value)));
    return new CellColumn(name, UNTYPED, cells);
  });
  const marks = { fromRows: true, ...(rows.length === 0 && { headless: true }) };
  return { ...frameOf(columns, rows.length), ...marks };
}
