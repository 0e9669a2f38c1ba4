import * as arrow from "apache-arrow";
import type { CaseSpec } from "../../config/case.js";
import type { FrameSource } from "../../config/fixture.js";
import { ParityError } from "../../errors.js";
import { typeOf } from "../../inputs/domains/from-spec.js";
import { isGeneric } from "../../inputs/frames/sources.js";
import { arrowTypeOf, columnType, type ColumnType } from "../../values/arrow/types.js";
import { cast } from "../../values/cast.js";
import { CellColumn, frameOf, type Column } from "../../values/frame.js";
import { fitsInt32, JS_DATE_ZONE } from "../../values/javascript.js";
import { isFrame, type Value } from "../../values/value.js";

/** A function must be given the JavaScript values that the fixture held, and only a 64-bit integer is a `bigint`. */
function typeOfCells(cells: readonly Value[], fromRows: boolean): arrow.DataType | undefined {
  const type = arrowTypeOf(cells);
  if (fromRows && arrow.DataType.isFloat(type) && cells.every(fitsInt32)) return new arrow.Int32();
  const isJsDate = arrow.DataType.isTimestamp(type) && type.timezone === JS_DATE_ZONE;
  return isJsDate ? new arrow.Timestamp(arrow.TimeUnit.MILLISECOND, "UTC") : type;
}

function targetType(column: Column, { schema }: FrameSource, fromRows: boolean, label: string): ColumnType | undefined {
  const declared = schema?.columns.find(({ name }) => name === column.name);
  const isUntyped = column.type.name === "object";
  const keepsOwn = declared && isGeneric(declared) && (!isUntyped || /^(list|struct|object)$/i.test(declared.dtype));
  if (declared && !keepsOwn) return typeOf(declared, label);
  if (!isUntyped) return undefined;
  const type = typeOfCells(column.cells, fromRows);
  if (!type) throw new ParityError(`${label} mixes types. Give each column one type.`);
  return columnType(type);
}

function typed(column: Column, source: FrameSource, fromRows: boolean): Column {
  const label = `The fixture's column "${column.name}"`;
  const type = targetType(column, source, fromRows, label);
  if (!type || type.name === column.type.name) return column;
  const cells = column.cells.map((cell, row) => {
    const held = cast(cell, type.arrow);
    if (held === undefined) throw new ParityError(`${label} has a value in row ${row + 1} that is not ${type.name}.`);
    return held;
  });
  return new CellColumn(column.name, type, cells);
}

/** Fixtures from memory as a file's would be read: every column has one type, the declared one if there is one. */
export function typedFixtures(spec: CaseSpec, fixtures: ReadonlyMap<string, Value>): Map<string, Value> {
  const sources = [spec, ...Object.values(spec.input_bundle?.inputs ?? {})];
  return new Map(
    [...fixtures].map(([name, frame]) => {
      if (!isFrame(frame) || frame.form !== "frame" || frame.columns.length === 0)
        throw new ParityError("A fixture must be a path, a frame with columns, or a list of at least one row.");
      const source = sources.find(({ fixture }) => fixture === name) ?? {};
      const columns = frame.columns.map((column) => typed(column, source, frame.fromRows === true));
      return [name, frameOf(columns, frame.rows)];
    }),
  );
}
