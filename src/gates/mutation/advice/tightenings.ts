import type { Pair } from "../../../campaign/pair.js";
import type { Trial } from "../../../campaign/results.js";
import { DEFAULT_RTOL } from "../../../compare/cells.js";
import { comparisonSchema, type CellPolicy, type Policy } from "../../../config/comparison.js";
import { TargetFailure } from "../../../targets/target.js";

/** Ways to make one setting stricter, the mildest first. Each is what a user would type, and the policy that it gives. */
type Ladder = [setting: string, policy: Policy][];

const DEFAULTS = comparisonSchema.parse({});
const CHOICES = [
  "row_order",
  "column_order",
  "dtype",
  "names",
  "null_nan_equal",
  "check_exceptions",
  "exceptions",
  "check_input_mutation",
] as const;

function toleranceLadders(
  cells: Partial<CellPolicy>,
  table: string,
  withCells: (cells: Partial<CellPolicy>) => Policy,
): Ladder[] {
  return (["atol", "rtol", "datetime_tolerance_ns"] as const).map((key) => {
    const now = cells[key] ?? 0;
    const steps = now === 0 ? [] : [10, 100, 1e4].map((factor) => Number((now / factor).toPrecision(6)));
    const allowed = steps.filter((step) => key !== "datetime_tolerance_ns" || Number.isInteger(step));
    return [...allowed, ...(now === 0 ? [] : [0])].map((step) => [
      `${table}.${key} = ${step}`,
      withCells({ [key]: step }),
    ]);
  });
}

function laddersOf(policy: Policy): Ladder[] {
  const { columns, ignored_columns } = policy;
  return [
    ...toleranceLadders({ ...policy, rtol: policy.rtol ?? DEFAULT_RTOL }, "comparison", (cells) => ({
      ...policy,
      ...cells,
    })),
    ...Object.entries(columns).flatMap(([name, own]) =>
      toleranceLadders(own, `comparison.columns.${name}`, (cells) => ({
        ...policy,
        columns: { ...columns, [name]: { ...own, ...cells } },
      })),
    ),
    ...ignored_columns.map((name): Ladder => {
      const rest = ignored_columns.filter((other) => other !== name);
      return [[`comparison.ignored_columns = ${JSON.stringify(rest)}`, { ...policy, ignored_columns: rest }]];
    }),
    ...CHOICES.filter((key) => policy[key] !== DEFAULTS[key] && policy[key] !== "strict").map((key): Ladder => [
      [
        `comparison.${key} = ${JSON.stringify(DEFAULTS[key])}`,
        { ...policy, [key]: DEFAULTS[key], ...(key === "row_order" && { row_keys: [] }) },
      ],
    ]),
    policy.dtype === "compatible" ? [['comparison.dtype = "strict"', { ...policy, dtype: "strict" }]] : [],
  ];
}

/** Stricter comparisons that the real candidate would still pass. Nothing has to run again to try one. */
export class Tightenings {
  private readonly ladders: Ladder[];
  private readonly passes = new Map<string, boolean>();

  constructor(
    policy: Policy,
    private readonly unmutated: readonly Trial[],
  ) {
    this.ladders = laddersOf(policy);
  }

  /** The settings under which one of a survivor's answers would differ from the reference's. */
  catching(changes: readonly Trial[], pair: Pair): string[] {
    const addsMismatch =
      (policy: Policy) =>
      ({ input, observed, mismatches }: Trial) => {
        try {
          return pair.compare(input, observed, policy).length > mismatches.length;
        } catch (error) {
          if (error instanceof TargetFailure) return true;
          throw error;
        }
      };
    return this.ladders.flatMap((ladder) => {
      const found = ladder.find(([, policy]) => changes.some(addsMismatch(policy)));
      if (!found) return [];
      const [setting, policy] = found;
      if (!this.passes.has(setting)) this.passes.set(setting, !this.unmutated.some(addsMismatch(policy)));
      return this.passes.get(setting) ? setting : [];
    });
  }
}
