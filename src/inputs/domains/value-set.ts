import type { Random } from "fast-check";
import type { Value } from "../../values/value.js";

/**
 * What one type knows about its values, null aside. Only `contains` has to be exact: everything else proposes, and
 * `Domain` drops the proposals that lie outside.
 */
export interface ValueSet {
  /** How many values there are, at most. */
  size: number;
  contains(value: Value): boolean;
  /** The values from the simplest on, rising where they can. */
  nth(index: number): Value | undefined;
  edges(): Value[];
  /** A value such as real data holds. */
  ordinary(random: Random): Value;
  /** A value from anywhere in the set, with a leaning to awkward ones. */
  wide(random: Random): Value;
  /** The values that a constant in the code suggests, itself first. */
  fit(constant: Value): Value[];
  /** A value that is related to this one, by the constant if one is given. */
  near(value: Value, random: Random, constant?: Value): Value;
  after?(value: Value): Value;
  /** Values that are easier to read than this one, the easiest first. */
  simpler(value: Value): Value[];
  /** A readable value strictly between two others, for bisection. */
  midpoint?(from: Value, to: Value): Value | undefined;
}
