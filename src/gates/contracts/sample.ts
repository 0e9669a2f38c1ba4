import { featuresOf } from "../../campaign/search/features.js";
import type { Trial } from "../../campaign/results.js";
import { sumOf } from "../../lists.js";
import type { Input } from "../../values/input.js";
import type { Observation } from "../../values/observation.js";
import { isFrame, isList, type Value } from "../../values/value.js";
import type { Example } from "./store.js";

/** A contract is committed, so a larger input is kept only when there is no other. */
const MAX_ROWS = 10_000;

const lengthOf = (value: Value): number => (isFrame(value) ? value.rows : isList(value) ? value.items.length : 1);

export const sizeOf = ({ values }: Input): number => sumOf(values, lengthOf);

const NO_LABELS = new Set<Value>();

/** The search's own features, of the inputs as well as the answer, and the lines that ran. */
function traitsOf({ input, observed: { reference, candidate } }: Trial): string[] {
  const placed = (place: string, observation: Observation) =>
    featuresOf(observation, NO_LABELS).map((feature) => `${place} ${feature}`);
  return [
    `${input.source} ${input.scope}`,
    ...input.values.flatMap((value, index) => placed(`in${index}`, { outcome: "returned", value })),
    ...placed("out", reference),
    ...(reference.reached ?? []).map((line) => `reference ${line}`),
    ...(candidate.reached ?? []).map((line) => `candidate ${line}`),
  ];
}

/** Keeps each passing input that shows something new, and fills the rest evenly from the whole search. */
export class VariedSample {
  private readonly seen = new Set<string>();
  private readonly novel: Example[] = [];
  private others: Example[] = [];
  private large?: Example;
  private count = 0;
  private stride = 1;

  constructor(private readonly limit: number) {}

  add(trial: Trial, example: Example): void {
    if (sizeOf(trial.input) > MAX_ROWS) return void (this.large ??= example);
    const before = this.seen.size;
    if (this.novel.length < this.limit) for (const trait of traitsOf(trial)) this.seen.add(trait);
    if (this.seen.size > before) this.novel.push(example);
    else if (this.count++ % this.stride === 0 && this.others.push(example) > 2 * this.limit) {
      this.others = this.others.filter((_, index) => index % 2 === 0);
      this.stride *= 2;
    }
  }

  get examples(): Example[] {
    const room = Math.min(this.limit - this.novel.length, this.others.length);
    const spread = Array.from({ length: room }, (_, at) => this.others[Math.floor((at * this.others.length) / room)]!);
    const kept = [...this.novel, ...spread];
    return kept.length === 0 && this.large ? [this.large] : kept;
  }
}
