import type { Sides } from "../../config/side.js";
import type { TargetInfo } from "../../targets/target.js";
import { heldByBoth } from "../holds.js";
import type { ShapeRules } from "./shape.js";

/** What the two sides' code and languages allow of an argument. */
export function rulesFor({ reference, candidate }: Sides<TargetInfo>, handles: boolean): ShapeRules {
  const infos = [reference, candidate];
  const limits = infos.flatMap(({ callables = [] }) => callables.flatMap((each) => Object.entries(each.limits ?? {})));
  return {
    // The lowest of a name's limits comes last, and so stays.
    limits: Object.fromEntries(limits.sort(([, left], [, right]) => right - left)),
    holds: heldByBoth({ reference, candidate }),
    safeIntegers: infos.some(({ runtime }) => runtime.name === "node"),
    handles,
    narrowed: new Map(),
  };
}

export function narrowingNotes({ narrowed }: ShapeRules): string[] {
  const bounds = [...narrowed].map(([subject, limit]) => `${subject} up to ${limit}`).join(", ");
  return bounds ? [`Tried only ${bounds}, since the code's work grows with it. Declare a maximum to go further.`] : [];
}
