import type { Mismatch } from "../compare/mismatch.js";
import { symptomOf } from "../compare/signature.js";
import type { KnownDifference } from "../config/known-differences.js";
import type { Need } from "../inputs/space.js";
import type { Input } from "../values/input.js";
import { conditionsOf, type Acceptance } from "./acceptance.js";
import { BATCH_ROWS, inBatches } from "./batches.js";
import { areTwins, bareFault, characterise, resembles, type Fault } from "./fault.js";
import type { Inquiry } from "./inquiry.js";
import type { Trial } from "./results.js";
import { shrink } from "./shrink.js";
import { checkStability, Instability } from "./stability.js";

/** How many accepted faults may lie over a new one in a single input. */
const MAX_DEPTH = 3;
/** These bound the hunt for further faults, and apply only once the case has failed. */
const PROBES_PER_FAULT = 150;
const MAX_FRUITLESS_SHRINKS = 6;
/** A witness this small gains nothing from another start. */
const SMALL_ENOUGH = 2;
const OTHER_STARTS = 3;

interface Entry extends Fault {
  /** Other symptoms that turned out to be this fault. */
  echoes: Set<string>;
  probes: number;
  /** The smallest other trials that showed it. */
  others: Trial[];
}

/** Turns trials that differ into distinct faults. */
export class Triage {
  private entries: Entry[] = [];
  private fruitless = 0;
  private readonly tolerated: Set<string>;

  constructor(
    private readonly inquiry: Inquiry,
    private readonly acceptance: Acceptance,
  ) {
    this.tolerated = new Set(inquiry.options.tolerated?.({ spec: inquiry.spec, lane: inquiry.lane.name }));
  }

  get faults(): Fault[] {
    return this.entries;
  }

  /** The number of faults that fail the case. */
  get failing(): number {
    return this.entries.filter((entry) => this.fails(entry)).length;
  }

  get isFull(): boolean {
    return this.failing >= this.inquiry.spec.generation.max_findings;
  }

  async consider(trials: readonly Trial[], depth = 0): Promise<void> {
    const probes: Input[] = [];
    for (const trial of trials) {
      const used = new Set<KnownDifference>();
      const needs = new Map<string, Need>();
      for (const mismatch of trial.mismatches) {
        if (this.isAftermath(mismatch, trial)) break;
        for (const need of await this.settle(mismatch, trial, used)) needs.set(JSON.stringify(need), need);
      }
      if (depth === 0) this.acceptance.record(trial.input, used);
      if (depth < MAX_DEPTH) for (const need of needs.values()) probes.push(...this.without(trial.input, need));
    }
    for (const batch of inBatches(probes, this.inquiry.space)) {
      if (!this.isFull) await this.consider(await this.inquiry.pair.trial(batch), depth + 1);
    }
  }

  /** Shrinking can stall in a local minimum, which another start may avoid. */
  async polish(): Promise<void> {
    const { space } = this.inquiry;
    for (const entry of this.entries.filter((each) => this.standsForOthers(each))) {
      for (const trial of entry.others) {
        if (space.size(entry.witness.input) <= SMALL_ENOUGH) break;
        const mismatch = trial.mismatches.find(
          (each) => this.isOpen(each, trial) && resembles(this.inquiry, entry, each),
        );
        const fault = mismatch && (await this.shrunk(mismatch, trial, () => false));
        const isSmaller = fault && space.size(fault.witness.input) < space.size(entry.witness.input);
        if (
          isSmaller &&
          !this.acceptorOf(fault) &&
          !this.entries.some((other) => other !== entry && other.signature === fault.signature)
        )
          Object.assign(entry, fault);
      }
    }
  }

  /** Accounts for one mismatch. It gives the needs to take away, to see whether a second fault hides behind it. */
  private async settle(mismatch: Mismatch, trial: Trial, used: Set<KnownDifference>): Promise<Need[]> {
    const declared = this.acceptance.entryFor(mismatch, trial.input);
    if (declared) {
      used.add(declared);
      return conditionsOf(declared);
    }
    // A new fault may shrink into an accepted one. It is then shrunk again, around that one.
    for (let attempt = 0; attempt <= MAX_DEPTH; attempt++) {
      const entry = this.showing(mismatch, trial.input) ?? this.absorbing(mismatch, trial.input);
      if (entry) {
        if (entry.acceptedBy) used.add(entry.acceptedBy);
        if (!this.fails(entry)) return entry.needs;
        const { space } = this.inquiry;
        if (trial !== entry.original && !entry.others.includes(trial))
          entry.others = [...entry.others, trial]
            .sort((a, b) => space.size(a.input) - space.size(b.input))
            .slice(0, OTHER_STARTS);
        return entry.probes++ < PROBES_PER_FAULT && this.isCheap(trial) ? entry.needs : [];
      }
      if (this.isFull || (this.failing > 0 && this.fruitless >= MAX_FRUITLESS_SHRINKS)) return [];
      const added = this.add(await this.shrunk(mismatch, trial, (each, input) => !!this.showing(each, input)));
      if (this.fails(added)) return this.isCheap(trial) ? added.needs : [];
    }
    // Every way down led to an accepted fault, though the input lacks what those need.
    this.add(bareFault(this.inquiry, mismatch, trial, trial));
    return [];
  }

  private async shrunk(
    mismatch: Mismatch,
    trial: Trial,
    isTaken: (mismatch: Mismatch, input: Input) => boolean,
  ): Promise<Fault> {
    const { inquiry } = this;
    const symptom = symptomOf(mismatch, inquiry.isKnown);
    const openIn = (each: Trial): Mismatch[] =>
      each.mismatches.filter((one) => this.isOpen(one, each) && !isTaken(one, each.input));
    const find = (each: Trial) => openIn(each).find((one) => symptomOf(one, inquiry.isKnown) === symptom);
    const progress = { best: trial };
    const soFar = (): Fault => bareFault(inquiry, find(progress.best)!, progress.best, trial);
    inquiry.enter("shrinking");
    try {
      if (inquiry.space.size(trial.input) < BATCH_ROWS) await checkStability(inquiry, [trial]);
      if (inquiry.spec.generation.shrink) await shrink(inquiry, progress, (each) => find(each) !== undefined);
      return await characterise(inquiry, soFar(), openIn);
    } catch (error) {
      if (!(error instanceof Instability)) this.add(soFar());
      throw error;
    }
  }

  private add(fault: Fault): Entry {
    const acceptedBy = this.acceptorOf(fault);
    const entry: Entry = { ...fault, acceptedBy, echoes: new Set(), probes: 0, others: [] };
    const twin =
      this.entries.find((each) => each.signature === fault.signature && each.acceptedBy === acceptedBy) ??
      this.entries.find((each) => this.fails(entry) && this.covers(each, entry)) ??
      this.entries.find(
        (each) => this.fails(entry) && this.standsForOthers(each) && areTwins(this.inquiry, each, entry),
      );
    if (twin) {
      this.fruitless += Number(this.fails(twin));
      for (const symptom of fault.symptoms) twin.echoes.add(symptom);
      return twin;
    }
    const narrower = this.entries.filter((each) => this.fails(each) && this.covers(entry, each));
    for (const symptom of narrower.flatMap(({ symptoms, echoes }) => [...symptoms, ...echoes]))
      entry.echoes.add(symptom);
    this.entries = [...this.entries.filter((each) => !narrower.includes(each)), entry];
    return entry;
  }

  private acceptorOf({ mismatches, witness, signature }: Fault): KnownDifference | undefined {
    const entries = mismatches.map((each) => this.acceptance.entryFor(each, witness.input, signature));
    return entries.includes(undefined) ? undefined : entries[0];
  }

  /** Whether the second is the first again, on an input that has more than the first needs. */
  private covers(general: Entry, special: Entry): boolean {
    const { space } = this.inquiry;
    return (
      this.standsForOthers(general) &&
      space.size(general.witness.input) <= space.size(special.witness.input) &&
      this.hasNeeds(special.witness.input, general) &&
      special.mismatches.some((each) => this.isLike(general, each))
    );
  }

  /** The fault whose own symptom this is, on an input that has what it needs. */
  private showing(mismatch: Mismatch, input: Input): Entry | undefined {
    const symptom = symptomOf(mismatch, this.inquiry.isKnown);
    return this.entries.find(
      (entry) =>
        entry.symptoms.includes(symptom) &&
        this.hasNeeds(input, entry) &&
        (!entry.acceptedBy || this.acceptance.entryFor(mismatch, input, entry.signature)),
    );
  }

  private absorbing(mismatch: Mismatch, input: Input): Entry | undefined {
    return this.entries.find(
      (entry) => this.standsForOthers(entry) && this.isLike(entry, mismatch) && this.hasNeeds(input, entry),
    );
  }

  private isLike(entry: Entry, mismatch: Mismatch): boolean {
    const symptom = symptomOf(mismatch, this.inquiry.isKnown);
    return entry.symptoms.includes(symptom) || entry.echoes.has(symptom) || resembles(this.inquiry, entry, mismatch);
  }

  /** A dataset is large, but it is the only trial of its profile. */
  private isCheap({ input }: Trial): boolean {
    return input.source === "dataset" || this.inquiry.space.size(input) < BATCH_ROWS;
  }

  private isOpen(mismatch: Mismatch, trial: Trial): boolean {
    return !this.acceptance.entryFor(mismatch, trial.input) && !this.isAftermath(mismatch, trial);
  }

  /** Once two systems have parted in a way that fails the case, whatever is seen after that says nothing new. */
  private isAftermath({ step, kind }: Mismatch, { input, mismatches }: Trial): boolean {
    if (step === undefined) return false;
    const first = mismatches.findIndex((each) => each.step === step && each.kind === kind);
    return mismatches.slice(0, first).some((earlier) => {
      if (this.acceptance.entryFor(earlier, input)) return false;
      const entry = this.showing(earlier, input);
      return !entry || this.fails(entry);
    });
  }

  private hasNeeds(input: Input, { needs }: Fault): boolean {
    return needs.every((need) => this.inquiry.space.has(input, need));
  }

  private fails({ acceptedBy, signature }: Fault): boolean {
    return !acceptedBy && !this.tolerated.has(signature);
  }

  /** Only a fault that fails the case may stand for a look-alike: a wrong guess then costs no verdict. */
  private standsForOthers(fault: Fault): boolean {
    return this.fails(fault) && !this.inquiry.options.tolerated;
  }

  /** With the search off, only parts of the given inputs may fail a case. */
  private without(input: Input, need: Need): Input[] {
    const { space, spec } = this.inquiry;
    if (need.trait === "no_rows") return [];
    return space
      .without(input, need)
      .filter((each) => spec.generation.search || each.source === "dataset" || space.size(each) < space.size(input));
  }
}
