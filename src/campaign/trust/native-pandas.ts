import { formatPath } from "../../compare/vocabulary.js";
import { SIDES } from "../../config/side.js";
import { TargetFailure } from "../../targets/target.js";
import type { Column } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import { isFrame, isList, isMap, type Value } from "../../values/value.js";
import type { Acceptance } from "../findings/acceptance.js";
import type { Inquiry } from "../inquiry.js";
import type { Trial } from "../results.js";

const hasGap = (value: Value): boolean =>
  value === null ||
  Number.isNaN(value) ||
  (isList(value) ? value.items.some(hasGap) : isMap(value) && value.entries.some(([, item]) => hasGap(item)));

/** NumPy has no missing integer or boolean, and cannot tell NaN from a missing float. */
function fitsNumpy(column: Column): boolean {
  const { family } = column.type;
  const isLost =
    family === "integer" || family === "boolean"
      ? (cell: Value) => cell === null
      : ["float", "list", "struct"].includes(family) && ((cell: Value) => cell !== null && hasGap(cell));
  for (let row = 0; isLost && row < column.length; row++) if (isLost(column.cell(row))) return false;
  return true;
}

const SAMPLE = 96;

export class DependsOnDtypes extends TargetFailure {}

/** Makes sure that a pass does not hang on pandas having been given Arrow-backed columns, when nobody chose them. */
export class NativePandasCheck {
  private readonly sides;
  private readonly sample: Trial[] = [];

  constructor(private readonly inquiry: Pick<Inquiry, "pair" | "isKnown"> & { space: Pick<Inquiry["space"], "size"> }) {
    const { spec, targets } = inquiry.pair;
    this.sides = SIDES.filter((side) => targets[side].info.adapter === "pandas" && !spec[side].pandas_input);
  }

  offer(trial: Trial): void {
    const { input, mismatches, observed } = trial;
    const hasRoom = this.sample.length < SAMPLE || input.source === "fixture";
    if (this.sides.length === 0 || !hasRoom || mismatches.length > 0 || observed.reference.outcome === "raised") return;
    if (input.values.every((value) => !isFrame(value) || value.columns.every(fitsNumpy))) this.sample.push(trial);
  }

  async run(acceptance: Pick<Acceptance, "entryFor">): Promise<void> {
    if (this.sample.length === 0) return;
    const { pair, space, isKnown } = this.inquiry;
    const trials = this.sample.toSorted((a, b) => space.size(a.input) - space.size(b.input));
    const inputs: Input[] = trials.map(({ input }) => input);
    const answers = await Promise.all(this.sides.map((side) => pair.targets[side].observe(inputs, { native: true })));
    const lenient = { null_nan_equal: true, nan_equal: true, null_equal: true };
    const columns = Object.entries(pair.spec.comparison.columns).map(
      ([name, cells]) => [name, { ...cells, ...lenient }] as const,
    );
    const policy = {
      ...pair.spec.comparison,
      ...lenient,
      dtype: "ignore" as const,
      columns: Object.fromEntries(columns),
    };
    trials.forEach(({ input, observed: usual }, index) => {
      const observed = { ...usual };
      this.sides.forEach((side, at) => (observed[side] = answers[at]![index]!));
      if (SIDES.some((side) => observed[side].outcome === "raised")) return;
      const mismatch = pair.compare(input, observed, policy).find((each) => !acceptance.entryFor(each, input));
      if (!mismatch) return;
      const path = formatPath(mismatch.path, isKnown);
      const message =
        `The sides agree when pandas is given Arrow-backed columns, but differ when it is given its ordinary NumPy ones ` +
        `(${path === "$" ? "" : `${path}: `}${mismatch.summary}). Which does the real pipeline use? Set ` +
        `pandas_input = "native" or pandas_input = "arrow" on the ${this.sides.join(" and the ")}.`;
      throw new DependsOnDtypes(message, undefined, undefined, input);
    });
  }
}
