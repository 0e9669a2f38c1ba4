import { ParityError } from "../../errors.js";
import { groupBy } from "../../lists.js";
import { parseDtype } from "../../values/arrow/dtype.js";
import { columnType, type ColumnType } from "../../values/arrow/types.js";
import { cast } from "../../values/cast.js";
import { CellColumn, type Column, type Frame } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import { isFrame, isTemporal, type Value } from "../../values/value.js";
import { TargetFailure, type TargetContext } from "../target.js";
import { lostIn, type EngineFacts } from "./engines.js";

function problemIn(frame: Frame, engine: EngineFacts, scanCells: boolean): string | undefined {
  if (frame.columns.length === 0) return "a table with no columns";
  const fold = (name: string) => (engine.foldsNames ? name.replace(/[A-Z]/g, (letter) => letter.toLowerCase()) : name);
  const twins = groupBy(frame.columns, ({ name }) => fold(name)).find((group) => group.length > 1);
  if (twins) return `the columns "${twins[0].name}" and "${twins[1]!.name}" in one table`;
  for (const column of frame.columns) {
    const { name, type } = column;
    if (engine.lacks.includes(type.family)) return `the ${type.family} column "${name}"`;
    for (let row = 0; scanCells && row < column.length; row++) {
      const lost = lostIn(column.cell(row), engine);
      if (lost) return `${lost} (column "${name}", row ${row + 1})`;
    }
  }
  return undefined;
}

/** Refuses an input that the engine would not hold as it is. Without an engine, it need only be tables. */
export function checkTables(
  input: Input,
  { side, binding }: TargetContext,
  engine?: EngineFacts,
  scanCells = true,
): void {
  input.values.forEach((value, index) => {
    if (!isFrame(value)) throw new TargetFailure(`The ${side} is a query, so its inputs must be frames.`);
    const problem = engine && problemIn(value, engine, scanCells);
    if (!problem) return;
    throw new TargetFailure(
      `The ${side} cannot load "${binding.names[index]}": ${engine.title} cannot hold ${problem}, and Parity ` +
        "does not change it silently. Change the data, or use another engine.",
    );
  });
}

/** What does not fit the type is left as it came, and shows as a difference. */
export function castColumn(column: Column, type: ColumnType): Column {
  const cells = column.cells.map((cell) => {
    const isFlag = type.family === "boolean" && (cell === 0n || cell === 1n);
    const exact = cast(isFlag ? cell === 1n : cell, type.arrow);
    const losesZone = isTemporal(cell) && isTemporal(exact) && cell.zone !== undefined && exact.zone === undefined;
    return losesZone ? undefined : exact;
  });
  return cells.includes(undefined) ? column : new CellColumn(column.name, type, cells as Value[]);
}

/** Reads result columns as the types that `result_types` names, for an engine that has no such types. */
export function resultCaster({ spec, side }: TargetContext): (column: Column) => Column {
  const types = new Map(
    Object.entries(spec[side].result_types ?? {}).map(([name, dtype]) => {
      const zoned = dtype.replace(/^(datetime|timestamp)tz/, "datetime");
      const type = parseDtype(zoned, zoned === dtype ? undefined : "UTC");
      if (!type) throw new ParityError(`${side}.result_types: "${dtype}" for ${name} is not a dtype.`);
      return [name, columnType(type)];
    }),
  );
  return (column) => (types.has(column.name) ? castColumn(column, types.get(column.name)!) : column);
}

/** A category goes into a database as text, so text that comes out may stand for either. */
export const asTextOrCategory = (column: Column): Column =>
  column.type.family === "string"
    ? new CellColumn(column.name, { ...column.type, family: "object" }, column.cells)
    : column;
