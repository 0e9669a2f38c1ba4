import { Int32, Timestamp, TimeUnit, DataType } from "apache-arrow";
import { ParityError } from "../../errors.js";
import { addTo } from "../../lists.js";
import { arrowTypeOf, columnType, OBJECT_TYPE } from "../../values/arrow/types.js";
import { CellColumn, frameOf, type Frame } from "../../values/frame.js";
import { fitsInt32 } from "../../values/javascript.js";
import { fromJson } from "../../values/json.js";
import { isFrame, isMap, isTemporal, type Value } from "../../values/value.js";
import type { TargetContext } from "../target.js";
import { askGenerator } from "../worker/generator.js";
import { inlineFrameReader } from "../worker/inline-frames.js";
import { WorkerProcess } from "../worker/process.js";
import { nodeLaunch } from "./node-target.js";

/** A type that gives a JavaScript target back what the generator made, and how a cell is put into it. */
function typed(name: string, cells: Value[]): [DataType, (cell: Value) => Value] {
  const type = arrowTypeOf(cells);
  if (!type) throw new ParityError(`The generator gives the column "${name}" values of more than one type.`);
  if (DataType.isFloat(type) && cells.every(fitsInt32)) return [new Int32(), (cell) => BigInt(cell as number)];
  if (!DataType.isTimestamp(type)) return [type, (cell) => cell];
  return [new Timestamp(TimeUnit.MILLISECOND, "UTC"), (cell) => (isTemporal(cell) ? { ...cell, zone: "UTC" } : cell)];
}

/** Rows declare nothing, so the frames of one input take their columns and types from all of its examples together. */
function giveOneSchema(frames: Frame[]): void {
  const names = new Set(frames.flatMap(({ columns }) => columns.map(({ name }) => name)));
  const cellsIn = ({ columns, rows }: Frame, name: string): readonly Value[] => {
    const column = columns.find((one) => one.name === name);
    return column ? column.cells : new Array<Value>(rows).fill(null);
  };
  const makers = [...names].map((name) => {
    const [arrow, convert] = typed(
      name,
      frames.flatMap((frame) => cellsIn(frame, name)),
    );
    const type = columnType(arrow);
    return (frame: Frame) =>
      new CellColumn(
        name,
        type,
        cellsIn(frame, name).map((cell) => (cell === null ? null : convert(cell))),
      );
  });
  for (const frame of frames) {
    Object.assign(
      frame,
      frameOf(
        makers.map((make) => make(frame)),
        frame.rows,
      ),
      { headless: undefined, fromRows: undefined },
    );
  }
}

/** Runs a `generation.generator` that is written in JavaScript, in a process of its own. */
export async function runNodeGenerator(
  context: TargetContext,
  target: string,
  count: number,
  seed: number,
): Promise<Value[]> {
  const worker = new WorkerProcess(nodeLaunch(context));
  try {
    const [reply] = await askGenerator(worker, context, target, count, seed);
    const examples = reply.examples.map((json) =>
      fromJson(
        json,
        inlineFrameReader(() => OBJECT_TYPE),
      ),
    );
    const byInput = new Map<Value, Frame[]>();
    for (const [name, frame] of examples.flatMap((one): Value[][] => (isMap(one) ? one.entries : [["", one]]))) {
      if (isFrame(frame)) addTo(byInput, name!, frame);
    }
    byInput.forEach(giveOneSchema);
    return examples;
  } finally {
    await worker.stop();
  }
}
