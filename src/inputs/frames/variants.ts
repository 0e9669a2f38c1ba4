import { sumOf } from "../../lists.js";
import { rowRange, takeRows, withCells, type Frame } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import type { Value } from "../../values/value.js";
import type { StillDiffers } from "../space.js";
import type { Blueprint } from "./blueprint.js";
import { draftOf, framesOf, type Field } from "./plan.js";
import type { Rule } from "./rules.js";

/** One column of one frame of an input. It has no field when the schema does not declare it. */
export interface Place {
  at: number;
  column: number;
  subject: string;
  field?: Field;
}

export const totalRows = (input: Input): number => sumOf(framesOf(input), ({ rows }) => rows);

export function withoutRows(rows: number, dropped: Iterable<number>): Int32Array {
  const gone = new Set(dropped);
  return rowRange(0, rows).filter((row) => !gone.has(row));
}

export const withFrame = (input: Input, at: number, frame: Frame): Input => ({
  ...input,
  values: input.values.with(at, frame),
});

export const cellsAt = (input: Input, { at, column }: Place): readonly Value[] =>
  framesOf(input)[at]!.columns[column]!.cells;

export const withColumn = (input: Input, { at, column }: Place, cells: readonly Value[]): Input =>
  withFrame(input, at, withCells(framesOf(input)[at]!, column, cells));

export function placesOf({ plans }: Blueprint, input: Input): Place[] {
  return framesOf(input).flatMap(({ columns }, at) => {
    const fields = new Map(plans[at]!.fields.map((field) => [field.name, field]));
    return columns.map(({ name, type }, column) => {
      const field = fields.get(name);
      const subject = plans[at]!.name === "input" ? name : `${plans[at]!.name}.${name}`;
      return { at, column, subject, field: field?.type.name === type.name ? field : undefined };
    });
  });
}

/** Above this many rows only the rules that removal can break are looked at, and cells are left alone. */
const SMALL_ROWS = 2000;

/** Makes valid relatives of one input. A rule that the input itself breaks, as a fixture may, does not bind them. */
export class Variants {
  private readonly rules: Rule[];

  constructor(
    private readonly blueprint: Blueprint,
    start: Input,
  ) {
    const isLarge = totalRows(start) > SMALL_ROWS;
    const draft = isLarge && start.values.length === 1 ? undefined : draftOf(blueprint.plans, start);
    this.rules = draft ? blueprint.rules.filter((rule) => !(isLarge && rule.survivesRemoval) && rule.holds(draft)) : [];
  }

  isValid(input: Input): boolean {
    const draft = draftOf(this.blueprint.plans, input);
    return this.rules.every((rule) => rule.holds(draft));
  }

  /** Keeps some rows of one frame, and whatever rows of the others can then stay. */
  keeping(input: Input, at: number, rows: ArrayLike<number>): Input | undefined {
    const frames = framesOf(input);
    const { min_rows } = this.blueprint.plans[at]!.schema;
    if (rows.length < Math.min(min_rows, frames[at]!.rows)) return undefined;
    let result = withFrame(input, at, takeRows(frames[at]!, rows));
    const fragile = this.rules.filter(({ survivesRemoval }) => !survivesRemoval);
    while (frames.length > 1 && fragile.length > 0) {
      const draft = draftOf(this.blueprint.plans, result);
      const broken = fragile.find((rule) => !rule.holds(draft));
      if (!broken) break;
      const orphans = broken.orphans?.(draft);
      if (!orphans) return undefined;
      result = {
        ...result,
        values: framesOf(result).map((frame, index) => takeRows(frame, withoutRows(frame.rows, orphans[index]!))),
      };
    }
    return result;
  }
}

/** Runs those of the candidates that exist, and gives the place of the first that differs, or -1. */
export async function firstDiffering(
  candidates: readonly (Input | undefined)[],
  stillDiffers: StillDiffers,
): Promise<number> {
  const present = candidates.filter((candidate) => candidate !== undefined);
  const found = present.length > 0 ? await stillDiffers(present) : -1;
  return found < 0 ? -1 : candidates.indexOf(present[found]);
}
