import type { Mismatch } from "../../compare/mismatch.js";
import { symptomOf } from "../../compare/signature.js";
import type { KnownDifference } from "../../config/known-differences.js";
import type { Need } from "../../inputs/space.js";
import { addTo } from "../../lists.js";
import type { Input } from "../../values/input.js";
import type { Acceptance } from "./acceptance.js";
import { areTwins, columnPosition, resembles, type Fault } from "./fault.js";
import type { Inquiry } from "../inquiry.js";
import { failureTest, type FailureTest } from "../verdict.js";

/** The distinct faults of one case, and which of them accounts for a mismatch. */
export class FaultList {
  faults: Fault[] = [];
  /** Other symptoms that turned out to be a fault that is listed. */
  private readonly echoes = new Map<Fault, Set<string>>();
  /** The same fault in the other columns of a loop. */
  private readonly twins = new Map<Fault, Fault[]>();
  readonly fails: FailureTest;
  // One trial of a wide frame has hundreds of mismatches, and each is held against every fault.
  private readonly symptoms = new WeakMap<Mismatch, string>();
  private readonly needsMet = new WeakMap<Input, Map<Need[], boolean>>();

  constructor(
    private readonly inquiry: Inquiry,
    private readonly acceptance: Acceptance,
  ) {
    this.fails = failureTest(inquiry.options, { spec: inquiry.spec, lane: inquiry.lane.name });
  }

  /** The number of faults that fail the case. */
  get failing(): number {
    return this.faults.filter((fault) => this.fails(fault)).length;
  }

  get isFull(): boolean {
    return this.failing >= this.inquiry.spec.generation.max_findings;
  }

  symptomOf(mismatch: Mismatch): string {
    if (!this.symptoms.has(mismatch)) this.symptoms.set(mismatch, symptomOf(mismatch, this.inquiry.isKnown));
    return this.symptoms.get(mismatch)!;
  }

  /** Only a fault that fails the case may stand for a look-alike: a wrong guess then costs no verdict. */
  standsForOthers(fault: Fault): boolean {
    return this.fails(fault) && !this.inquiry.options.tolerated;
  }

  /** Gives the fault itself if it is new, or else the listed one that it repeats. */
  add(fault: Fault): Fault {
    fault.acceptedBy = this.acceptorOf(fault);
    const isRepeatedBy = (listed: Fault): boolean => this.covers(listed, fault) || this.isTwin(listed, fault);
    const earlier =
      this.faults.find(
        ({ signature, acceptedBy }) => signature === fault.signature && acceptedBy === fault.acceptedBy,
      ) ?? (this.fails(fault) ? this.faults.find(isRepeatedBy) : undefined);
    if (earlier) {
      for (const symptom of fault.symptoms) this.echoes.get(earlier)!.add(symptom);
      if (earlier.signature !== fault.signature && this.isTwin(earlier, fault)) this.addTwin(earlier, fault);
      return earlier;
    }
    const narrower = this.faults.filter((listed) => this.fails(listed) && this.covers(fault, listed));
    this.echoes.set(fault, new Set([...fault.symptoms, ...narrower.flatMap((each) => [...this.echoes.get(each)!])]));
    this.faults = [...this.faults.filter((listed) => !narrower.includes(listed)), fault];
    return fault;
  }

  /** Gives a listed fault a better witness. One that belongs to another fault is listed as that. */
  improve(listed: Fault, better: Fault): void {
    const isOther = this.faults.some((other) => other !== listed && other.signature === better.signature);
    if (isOther || this.acceptorOf(better)) this.add(better);
    else Object.assign(listed, better);
  }

  /** Drops the failing faults that an accepted one, which was found later, accounts for. Says whether there were any. */
  withdrawAccepted(): boolean {
    const before = this.faults.length;
    const accepted = this.faults.filter((fault) => !this.fails(fault));
    const isAccepted = ({ mismatches, witness }: Fault): boolean =>
      mismatches.every((each) => this.showing(each, witness.input, accepted));
    this.faults = this.faults.filter((fault) => !this.fails(fault) || !isAccepted(fault));
    return this.faults.length < before;
  }

  /** The fault whose own symptom this is, on an input that has what it needs. */
  showing(mismatch: Mismatch, input: Input, among = this.faults): Fault | undefined {
    const symptom = this.symptomOf(mismatch);
    return among.find(
      (fault) =>
        fault.symptoms.includes(symptom) &&
        this.hasNeeds(input, fault) &&
        (!fault.acceptedBy || this.acceptance.entryFor(mismatch, input, fault.signature)),
    );
  }

  /** A failing fault that may well be behind the mismatch too. */
  absorbing(mismatch: Mismatch, input: Input): Fault | undefined {
    const isBehind = (fault: Fault): boolean =>
      this.isLike(fault, mismatch) &&
      [fault, ...(this.twins.get(fault) ?? [])].some((one) => this.hasNeeds(input, one));
    return this.faults.find((fault) => this.standsForOthers(fault) && isBehind(fault));
  }

  isLike(fault: Fault, mismatch: Mismatch): boolean {
    const symptom = this.symptomOf(mismatch);
    const isOwn = fault.symptoms.includes(symptom) || this.echoes.get(fault)?.has(symptom);
    return isOwn || resembles(this.inquiry, fault, mismatch);
  }

  private isTwin(listed: Fault, fault: Fault): boolean {
    return this.standsForOthers(listed) && areTwins(this.inquiry, listed, fault);
  }

  /** The leftmost column names the fault, so that its signature does not depend on which was met first. */
  private addTwin(listed: Fault, twin: Fault): void {
    const { space } = this.inquiry;
    const isNoLarger = space.size(twin.witness.input) <= space.size(listed.witness.input);
    const takesOver = isNoLarger && columnPosition(twin) < columnPosition(listed);
    addTo(this.twins, listed, takesOver ? { ...listed } : twin);
    if (takesOver) Object.assign(listed, twin);
  }

  private acceptorOf({ mismatches, witness, signature }: Fault): KnownDifference | undefined {
    const entries = mismatches.map((each) => this.acceptance.entryFor(each, witness.input, signature));
    return entries.includes(undefined) ? undefined : entries[0];
  }

  /** Whether the second is the first again, on an input that has more than the first needs. */
  private covers(general: Fault, special: Fault): boolean {
    const { space } = this.inquiry;
    return (
      this.standsForOthers(general) &&
      space.size(general.witness.input) <= space.size(special.witness.input) &&
      this.hasNeeds(special.witness.input, general) &&
      special.mismatches.some((each) => this.isLike(general, each))
    );
  }

  private hasNeeds(input: Input, { needs }: Fault): boolean {
    if (!this.needsMet.has(input)) this.needsMet.set(input, new Map());
    const verdicts = this.needsMet.get(input)!;
    const isMet = verdicts.get(needs) ?? needs.every((need) => this.inquiry.space.has(input, need));
    verdicts.set(needs, isMet);
    return isMet;
  }
}
