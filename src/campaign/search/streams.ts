import type { Random } from "fast-check";
import { chance, pick } from "../../inputs/chance.js";
import type { InputSpace, Sampler } from "../../inputs/space.js";
import type { Input, StreamId } from "../../values/input.js";
import type { Value } from "../../values/value.js";
import { inBatches, type Batch } from "./batches.js";
import { Coverage } from "./coverage.js";
import { marksOf } from "./features.js";
import { kindOf, type Kind } from "../kinds.js";
import type { Pair } from "../pair.js";
import type { Trial } from "../results.js";
import { ThresholdSearch } from "./thresholds.js";

const MIN_LENGTH = 250;
const OPEN_ENDED_LENGTH = 1000;
/** Enough to spread a long search over a matrix. */
const MAX_STREAMS = 16;
/** One stream in this many looks for thresholds first. */
const THRESHOLD_EVERY = 4;
/** A threshold in a branch shows only on the few inputs that take the branch. */
const BRANCH_PATIENCE = 4;
const VARIED_SHARE = 0.3;
/** What took longest to reach is most worth varying. */
const LATEST = 4;
/** Tracing slows a call, and only the candidate's lines are reported. */
const TRACED_REFERENCE_BATCHES = 3;

/** The number of inputs in each stream. It depends on nothing but their total, which may be infinite. */
export function* streamLengths(total: number): Generator<number> {
  const length = total === Infinity ? OPEN_ENDED_LENGTH : Math.max(MIN_LENGTH, Math.ceil(total / MAX_STREAMS));
  for (let left = total; left > 0; left -= length) yield Math.min(length, left);
}

/** One run of the search. It learns from its own trials alone, so it draws the same inputs in any shard. */
export class Stream {
  private readonly coverage: Coverage;
  private readonly kind: Kind;
  private readonly features = new Set<string>();
  private readonly kept: Input[] = [];

  constructor(
    pair: Pair,
    private readonly sampler: Sampler,
    private readonly random: Random,
    private readonly labels: ReadonlySet<Value>,
  ) {
    this.coverage = new Coverage(pair);
    this.kind = kindOf(pair.spec);
  }

  *batches({ number, length }: StreamId, space: InputSpace): Generator<Batch> {
    const left = number % THRESHOLD_EVERY === 0 ? yield* this.seekThresholds(length) : length;
    let batch = 0;
    for (const inputs of inBatches(this.draw(left), space)) {
      const options = this.coverage.tracing(batch++ < TRACED_REFERENCE_BATCHES);
      yield { inputs, options, learn: (trials) => trials.forEach((trial) => this.learn(trial)) };
    }
  }

  /** Gives the number of inputs that it left unspent. */
  private *seekThresholds(length: number): Generator<Batch, number> {
    if (!this.sampler.ruler) return length;
    const marks = ({ observed: { reference } }: Trial): string[] => [
      ...marksOf(reference, this.labels),
      ...(reference.reached ?? []).map((line) => `line ${line}`),
    ];
    const { branchesOnValues } = this.kind;
    const options = branchesOnValues ? { reference: { traceAll: true }, candidate: {} } : undefined;
    const search = new ThresholdSearch(this.sampler.ruler, this.random, marks, length);
    for (const batch of search.batches(branchesOnValues ? BRANCH_PATIENCE : 1)) yield { ...batch, options };
    return search.budget;
  }

  private *draw(length: number): Generator<Input> {
    const { random, kept, sampler } = this;
    for (let drawn = 0; drawn < length; drawn++) {
      yield kept.length > 0 && chance(random, VARIED_SHARE)
        ? sampler.vary(pick(random, random.nextBoolean() ? kept.slice(-LATEST) : kept), random)
        : sampler.draw(random);
    }
  }

  private learn(trial: Trial): void {
    const before = this.features.size;
    for (const feature of this.kind.features(trial, this.labels)) this.features.add(feature);
    if (this.coverage.add(trial) || this.features.size > before) this.kept.push(trial.input);
  }
}
