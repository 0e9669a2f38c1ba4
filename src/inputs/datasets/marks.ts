import type { Stress } from "../../config/dataset.js";
import { columnNamed, type Frame } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import { framesOf } from "../frames/plan.js";
import type { Plan } from "./plan.js";
import { entityRanks, timeOrder } from "./tidy.js";

// Some stresses leave a mark that any few rows can show. The others can be told only from the whole series.

type Mark = (frame: Frame, plan: Plan) => boolean;

const MARKS: Partial<Record<Stress, Mark>> = {
  nulls: ({ columns }) => columns.some((column) => column.cells.includes(null)),
  duplicates(frame, { dataset }) {
    const [rows, repeats] = timeOrder(frame, dataset);
    return rows.some((_, at) => repeats(at));
  },
  out_of_order(frame, { dataset }) {
    const [[rows], ranks] = [timeOrder(frame, dataset), entityRanks(frame, dataset)];
    return rows.some((row, at) => at > 0 && row < rows[at - 1]! && ranks[row] === ranks[rows[at - 1]!]);
  },
};

/** Whether the rows show the stress, or undefined for one that leaves no mark. */
export function showsStress(input: Input, stress: Stress, plan: Plan): boolean | undefined {
  const mark = MARKS[stress];
  return mark && framesOf(input).some((frame) => columnNamed(frame, plan.dataset.time) && mark(frame, plan));
}
