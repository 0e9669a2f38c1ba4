import { createHash } from "node:crypto";
import type { Column } from "../../values/frame.js";
import { toJson } from "../../values/json.js";
import { GENERATOR_VERSION, type Dataset } from "./generate.js";

export const HASH_PREFIX = `ds${GENERATOR_VERSION}:`;

/** A dataset has no NaN, so one stands for null. It is spelt out because platforms differ in a NaN's bits. */
const NULL_BITS = 0x7ff8_0000_0000_0000n;

function contentOf(column: Column): Uint8Array | string {
  if (column.type.family !== "float") return JSON.stringify(column.cells.map((cell) => toJson(cell)));
  const view = new DataView(new ArrayBuffer(8 * column.length));
  for (let row = 0; row < column.length; row++) {
    const cell = column.cell(row);
    if (cell === null) view.setBigUint64(8 * row, NULL_BITS);
    else view.setFloat64(8 * row, cell as number);
  }
  return new Uint8Array(view.buffer);
}

/** A digest of the tables' names, types and cells. It does not depend on any file format or library. */
export function contentHash({ tables }: Dataset): string {
  const hash = createHash("sha256");
  for (const [table, { columns, rows }] of tables) {
    for (const column of columns) {
      hash.update(JSON.stringify([table, column.name, column.type.name, rows])).update(contentOf(column));
    }
  }
  return HASH_PREFIX + hash.digest("hex");
}
