import type { Value } from "../../values/value.js";

// A whole dataset is run again and again, by every case of a pack, so targets keep what they work out from one.
// It is known by its very `values`, which no shrunk or varied input shares.

const numbers = new WeakMap<readonly Value[], number>();
let count = 0;

export function registerDataset(values: Value[]): Value[] {
  numbers.set(values, ++count);
  return values;
}

/** A number that is this dataset's alone, or undefined for any other input. */
export const datasetNumber = (values: readonly Value[]): number | undefined => numbers.get(values);
