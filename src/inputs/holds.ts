import type { Sides } from "../config/side.js";
import type { TargetInfo } from "../targets/target.js";

/** Refuses values that one of the sides cannot be given unchanged. */
export function heldByBoth({ reference, candidate }: Sides<TargetInfo>): TargetInfo["holds"] {
  const limits = [reference.holds, candidate.holds].filter((holds) => holds !== undefined);
  return limits.length > 0 ? (value) => limits.every((limit) => limit(value)) : undefined;
}
