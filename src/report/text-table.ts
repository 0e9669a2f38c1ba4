import stringWidth from "fast-string-width";

/** Lines up cells that are already escaped and coloured. The first row is the header. */
export function textTable(rows: readonly string[][], alignRight: readonly boolean[] = []): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? ""))));
  const pad = (cell: string, column: number): string => {
    const space = " ".repeat(widths[column]! - stringWidth(cell));
    return alignRight[column] ? space + cell : cell + space;
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
