import type { Mismatch } from "../../compare/mismatch.js";
import type { KnownDifference } from "../../config/known-differences.js";
import type { Need } from "../../inputs/space.js";
import type { Input } from "../../values/input.js";
import { conditionsOf, type Acceptance } from "./acceptance.js";
import { BATCH_ROWS, inBatches } from "../search/batches.js";
import { bareFault, characterise, type Fault } from "./fault.js";
import type { Inquiry } from "../inquiry.js";
import { kindOf, type Kind } from "../kinds.js";
import { FaultList } from "./fault-list.js";
import type { Trial } from "../results.js";
import { shrink } from "./shrink.js";
import { Sightings } from "./sightings.js";
import { checkStability, Instability } from "../trust/stability.js";

/** How many accepted faults may lie over a new one in a single input. */
const MAX_DEPTH = 3;
/** These bound the hunt for further faults, and apply only once the case has failed. */
const PROBES_PER_FAULT = 150;
const MAX_FRUITLESS_SHRINKS = 6;
/** A witness this small gains nothing from another start. */
const SMALL_ENOUGH = 1;

const differs = ({ mismatches }: Trial): boolean => mismatches.length > 0;

/** Turns trials that differ into a list of distinct faults. */
export class Triage {
  readonly list: FaultList;
  private fruitless = 0;
  /** The trials that differed while the case seemed to fail, when the verdict may turn on a signature. */
  private readonly differing?: Trial[];
  private readonly sightings = new Map<Fault, Sightings>();
  private readonly kind: Kind;

  constructor(
    private readonly inquiry: Inquiry,
    private readonly acceptance: Acceptance,
  ) {
    this.list = new FaultList(inquiry, acceptance);
    const { options, spec } = inquiry;
    this.kind = kindOf(spec);
    if (options.tolerated ?? spec.known_differences.some(({ signature }) => signature)) this.differing = [];
  }

  async consider(trials: readonly Trial[], depth = 0): Promise<void> {
    const probes: Input[] = [];
    for (const trial of trials) {
      const used = new Set<KnownDifference>();
      const needs = new Map<string, Need>();
      for (const mismatch of trial.mismatches) {
        for (const need of await this.settle(mismatch, trial, used)) needs.set(JSON.stringify(need), need);
      }
      this.acceptance.record(trial.input, used, depth > 0);
      if (depth < MAX_DEPTH) for (const need of needs.values()) probes.push(...this.without(trial.input, need));
    }
    for (const batch of inBatches(probes, this.inquiry.space)) {
      if (!this.list.isFull) await this.consider(await this.inquiry.pair.trial(batch), depth + 1);
    }
    if (depth === 0 && this.list.failing > 0) this.differing?.push(...trials.filter(differs));
  }

  /** Makes the list independent of the order in which faults were met. */
  async conclude(): Promise<void> {
    await this.polish();
    if (!this.differing || this.list.isFull || !this.list.withdrawAccepted()) return;
    // While the case seemed to fail, trials were judged loosely.
    this.fruitless = 0;
    await this.consider(this.differing, 1);
  }

  /** Shrinking can stall in a local minimum, which another start may avoid. */
  private async polish(): Promise<void> {
    const { list } = this;
    for (const fault of list.faults.filter((each) => list.standsForOthers(each))) {
      for (const { trial } of this.sightings.get(fault)?.smallest ?? []) {
        if (this.sizeOf(fault.witness) <= SMALL_ENOUGH) break;
        const mismatch = this.unaccepted(trial).find((each) => list.isLike(fault, each));
        const other = mismatch && (await this.shrunk(mismatch, trial, (each) => this.unaccepted(each)));
        if (other && this.sizeOf(other.witness) < this.sizeOf(fault.witness)) list.improve(fault, other);
      }
    }
  }

  /** Accounts for one mismatch. It gives the needs to take away, to see whether a second fault hides behind it. */
  private async settle(mismatch: Mismatch, trial: Trial, used: Set<KnownDifference>): Promise<Need[]> {
    const { list } = this;
    const declared = this.acceptance.entryFor(mismatch, trial.input);
    if (declared) {
      used.add(declared);
      return conditionsOf(declared);
    }
    if (this.isAftermath(mismatch, trial)) return [];
    // A new fault may shrink into an accepted one. It is then shrunk again, around that one.
    for (let attempt = 0; attempt <= MAX_DEPTH; attempt++) {
      const listed = list.showing(mismatch, trial.input) ?? list.absorbing(mismatch, trial.input);
      if (listed?.acceptedBy) used.add(listed.acceptedBy);
      if (listed) return list.fails(listed) ? this.sighted(listed, trial) : listed.needs;
      if (list.isFull || (list.failing > 0 && this.fruitless >= MAX_FRUITLESS_SHRINKS)) return [];
      const fault = await this.shrunk(mismatch, trial, (each) =>
        this.unaccepted(each).filter((one) => !list.showing(one, each.input)),
      );
      const added = list.add(fault);
      if (!list.fails(added)) continue;
      if (added !== fault) this.fruitless++;
      return this.sighted(added, trial);
    }
    // Every way down led to an accepted fault, though the input lacks what those need.
    list.add(bareFault(this.inquiry, mismatch, trial, trial));
    return [];
  }

  private sighted(fault: Fault, trial: Trial): Need[] {
    const [sightings, size] = [this.sightings.get(fault) ?? new Sightings(fault.original), this.sizeOf(trial)];
    this.sightings.set(fault, sightings);
    sightings.add(trial, size);
    return size < this.kind.probedBelow && sightings.count <= PROBES_PER_FAULT ? fault.needs : [];
  }

  /** Shrinks a trial for as long as the mismatch's symptom is among those that `openIn` gives. */
  private async shrunk(mismatch: Mismatch, trial: Trial, openIn: (trial: Trial) => Mismatch[]): Promise<Fault> {
    const { inquiry, list } = this;
    const symptom = list.symptomOf(mismatch);
    const find = (each: Trial) => openIn(each).find((one) => list.symptomOf(one) === symptom);
    const progress = { best: trial };
    const soFar = (): Fault => bareFault(inquiry, find(progress.best)!, progress.best, trial);
    inquiry.enter("shrinking");
    try {
      if (this.sizeOf(trial) < BATCH_ROWS) await checkStability(inquiry, [trial]);
      if (inquiry.spec.generation.shrink) await shrink(inquiry, progress, (each) => find(each) !== undefined);
      return await characterise(inquiry, soFar(), openIn);
    } catch (error) {
      if (!(error instanceof Instability)) list.add(soFar());
      throw error;
    }
  }

  private unaccepted(trial: Trial): Mismatch[] {
    return trial.mismatches.filter(
      (each) => !this.acceptance.entryFor(each, trial.input) && !this.isAftermath(each, trial),
    );
  }

  /** Once two systems have parted in a way that fails the case, whatever is seen after that says nothing new. */
  private isAftermath({ step, kind }: Mismatch, { input, mismatches }: Trial): boolean {
    if (step === undefined) return false;
    const first = mismatches.findIndex((each) => each.step === step && each.kind === kind);
    return mismatches.slice(0, first).some((earlier) => {
      if (this.acceptance.entryFor(earlier, input)) return false;
      const listed = this.list.showing(earlier, input);
      return !listed || this.list.fails(listed);
    });
  }

  private sizeOf({ input }: Trial): number {
    return this.inquiry.space.size(input);
  }

  private without(input: Input, need: Need): Input[] {
    const { space } = this.inquiry;
    if (need.trait === "no_rows") return [];
    return space.without(input, need).filter((each) => this.kind.mayVary || space.size(each) < space.size(input));
  }
}
