import { frameToIpc } from "../../values/arrow/ipc.js";
import { frameToParquet } from "../../values/fixtures/parquet.js";
import { formatValue } from "../../values/format.js";
import type { Frame } from "../../values/frame.js";
import type { Value } from "../../values/value.js";

export const textOf = (cell: Value): string => (typeof cell === "string" ? cell : formatValue(cell));

const CSV_BATCH_ROWS = 10_000;

/** A null is an empty cell, and empty text is a quoted one. */
async function frameToCsv({ columns, rows }: Frame): Promise<Uint8Array> {
  const { stringify } = await import("csv-stringify/sync");
  const parts = [Buffer.from(stringify([columns.map(({ name }) => name)]))];
  for (let start = 0; start < rows; start += CSV_BATCH_ROWS) {
    const records = Array.from({ length: Math.min(CSV_BATCH_ROWS, rows - start) }, (_, row) =>
      columns.map((column) => column.cell(start + row)).map((cell) => (cell === null ? null : textOf(cell))),
    );
    parts.push(Buffer.from(stringify(records, { quoted_match: /^$/ })));
  }
  return Buffer.concat(parts);
}

export const WRITERS = {
  parquet: frameToParquet,
  arrow: (frame: Frame) => Promise.resolve(frameToIpc(frame)),
  csv: frameToCsv,
};

export type Format = keyof typeof WRITERS;
