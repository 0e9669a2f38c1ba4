import type { Trial } from "../results.js";

const KEPT = 3;

/** The trials in which one fault showed: how many, and the smallest, as other starts for shrinking. */
export class Sightings {
  count = 0;
  readonly smallest: { trial: Trial; size: number }[] = [];
  private latest?: Trial;

  constructor(private readonly original: Trial) {}

  /** A trial with several of the fault's mismatches counts once. */
  add(trial: Trial, size: number): void {
    if (trial === this.latest) return;
    this.latest = trial;
    this.count++;
    if (trial === this.original) return;
    const place = this.smallest.findLastIndex((kept) => kept.size <= size) + 1;
    this.smallest.splice(place, 0, { trial, size });
    this.smallest.splice(KEPT);
  }
}
