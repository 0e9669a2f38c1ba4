import { mapSides, SIDES, type Sides } from "../../config/side.js";
import { shownPath } from "../../targets/context.js";
import type { ObserveOptions } from "../../targets/target.js";
import type { Pair } from "../pair.js";
import type { CaseResult, Trial } from "../results.js";

/** The lines of each side that no trial has reached yet. */
export class Coverage {
  private readonly unreached: Sides<Set<number>>;

  constructor(private readonly pair: Pair) {
    this.unreached = mapSides((side) => new Set(pair.targets[side].info.lines.keys()));
  }

  /** Says whether the trial reached a new line. */
  add({ observed }: Trial): boolean {
    const before = this.unreached.reference.size + this.unreached.candidate.size;
    for (const side of SIDES) for (const line of observed[side].reached ?? []) this.unreached[side].delete(line);
    return this.unreached.reference.size + this.unreached.candidate.size < before;
  }

  summary(): CaseResult["coverage"] {
    const { lines } = this.pair.targets.candidate.info;
    const unreached = [...this.unreached.candidate].map((index) => lines[index]!);
    return {
      lines: lines.length,
      unreached: unreached.map(({ file, line }) => ({ file: shownPath(file, this.pair.contexts.candidate), line })),
    };
  }

  tracing(withReference: boolean): Sides<ObserveOptions> {
    return mapSides((side) => ({ trace: side === "candidate" || withReference ? [...this.unreached[side]] : [] }));
  }
}
