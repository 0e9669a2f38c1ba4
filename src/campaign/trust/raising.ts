import { takesFrames } from "../../config/case.js";
import type { RaisedException } from "../../values/observation.js";
import { alwaysRaised } from "./empty-pass.js";
import type { Inquiry } from "../inquiry.js";
import type { Trial } from "../results.js";

/** Broken code may still get through an empty frame, so whether both sides always raise is judged on frames with rows. */
export class Raising {
  /** The reference's first exception on an input that made both sides raise. */
  first?: RaisedException;
  private readonly withRows = { raised: 0, returned: 0 };

  constructor(private readonly inquiry: Pick<Inquiry, "space" | "spec">) {}

  note({ input, observed: { reference, candidate } }: Trial): void {
    const bothRaised = reference.outcome === "raised" && candidate.outcome === "raised";
    if (bothRaised) this.first ??= reference.exception;
    const { spec, space } = this.inquiry;
    if (takesFrames(spec) && space.size(input) > 0) this.withRows[bothRaised ? "raised" : "returned"]++;
  }

  emptyPass(): string | undefined {
    const { raised, returned } = this.withRows;
    if (raised === 0 || returned > 0) return undefined;
    return alwaysRaised(this.inquiry.spec.allow, "every input that has rows", this.first?.type);
  }
}
