import { mapSides, SIDES, type Sides } from "../../config/side.js";
import type { ObserveOptions } from "../../targets/target.js";
import type { Pair } from "../pair.js";
import type { Trial } from "../results.js";

/** The lines of each side that no trial has reached yet. */
export class Coverage {
  readonly unreached: Sides<Set<number>>;

  constructor({ targets }: Pair) {
    this.unreached = mapSides((side) => new Set(targets[side].info.lines.keys()));
  }

  /** Says whether the trial reached a new line. */
  add({ observed }: Trial): boolean {
    const before = this.unreached.reference.size + this.unreached.candidate.size;
    for (const side of SIDES) for (const line of observed[side].reached ?? []) this.unreached[side].delete(line);
    return this.unreached.reference.size + this.unreached.candidate.size < before;
  }

  tracing(withReference: boolean): Sides<ObserveOptions> {
    return mapSides((side) => ({ trace: side === "candidate" || withReference ? [...this.unreached[side]] : [] }));
  }
}
