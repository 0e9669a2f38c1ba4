import picocolors from "picocolors";

export type Colors = ReturnType<typeof picocolors.createColors>;

export interface Style {
  colors: Colors;
  /** The columns that a table may fill. */
  width: number;
}

const DEFAULT_WIDTH = 120;

export const PLAIN_STYLE: Style = { colors: picocolors.createColors(false), width: DEFAULT_WIDTH };

export function styleFor(stream: NodeJS.WriteStream): Style {
  const forced = !["", "0", undefined].includes(process.env.FORCE_COLOR);
  return {
    colors: picocolors.createColors(forced || (stream.isTTY && stream.hasColors()) === true),
    width: stream.columns || Number(process.env.COLUMNS) || DEFAULT_WIDTH,
  };
}

export const indent = (lines: readonly string[], spaces = 2): string[] =>
  lines.map((line) => line && " ".repeat(spaces) + line);
