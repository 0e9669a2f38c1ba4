import type { Policy } from "../../config/comparison.js";
import type { Cause } from "../results.js";

type Leeway = [name: string, key: keyof Policy, values: (string | number | boolean)[], explanation: string];

/** Settings that remove one kind of difference. Where there are several values, the strictest comes first. */
const LEEWAYS: Leeway[] = [
  [
    "order",
    "row_order",
    ["ignore"],
    "The rows are equal and only their order differs. Sort both by columns that leave no ties.",
  ],
  [
    "column_order",
    "column_order",
    ["ignore"],
    "The columns are equal and only their order differs. Select them in the reference's order.",
  ],
  ["name_case", "names", ["case_insensitive"], "The column names differ only in case."],
  [
    "null_nan",
    "null_nan_equal",
    [true],
    "One side gives null where the other gives NaN. Convert one into the other at the end.",
  ],
  [
    "dtype",
    "dtype",
    ["compatible", "ignore"],
    "The values are equal and only their type differs. Cast the candidate's result.",
  ],
  ["signed_zero", "signed_zero_equal", [true], "One side gives -0.0 where the other gives 0.0."],
  ["nan_unequal", "nan_equal", [true], "Both sides give NaN, which this case counts as unequal."],
  ["null_unequal", "null_equal", [true], "Both sides give null, which this case counts as unequal."],
  [
    "float_noise",
    "rtol",
    [1e-12, 1e-9, 1e-6, 1e-5],
    "The numbers differ only in their last digits, as they do after arithmetic in another order or width.",
  ],
  [
    "float_noise",
    "atol",
    [1e-12, 1e-9],
    "The numbers differ only by float noise near zero, where a relative tolerance allows nothing.",
  ],
  [
    "time_precision",
    "datetime_tolerance_ns",
    [1000, 1_000_000],
    "The times differ by less than a millisecond. One side holds them in a coarser unit.",
  ],
  ["message", "exceptions", ["type"], "Both sides raise the same class of exception, and only the messages differ."],
  ["exception_class", "exceptions", ["raised"], "Both sides refuse the input, with different classes of exception."],
  ["mutation", "check_input_mutation", [false], "A side changes the input that it is given. Copy it first."],
];

const spelled = (value: string | number | boolean): string =>
  typeof value === "number" && value < 1 ? value.toExponential() : JSON.stringify(value);

/** The first setting under which the witness agrees. `floats` says that the difference is between floats. */
export function settingThatCures(
  policy: Policy,
  floats: boolean,
  agrees: (policy: Policy) => boolean,
): Cause | undefined {
  for (const [name, key, values, explanation] of LEEWAYS) {
    // Integers and decimals have no noise, and keyed rows have no order.
    if ((name === "float_noise" && !floats) || (key === "row_order" && policy.row_order !== "strict")) continue;
    const value = values.find((each) => each !== policy[key] && agrees({ ...policy, [key]: each }));
    if (value !== undefined) return { name, explanation, setting: `${key} = ${spelled(value)}` };
  }
  return undefined;
}
