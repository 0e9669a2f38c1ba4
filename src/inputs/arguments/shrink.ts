import { earlierResult, resultValue } from "../../values/events.js";
import { keyOf } from "../../values/order.js";
import { fieldOf, isMap, type Value } from "../../values/value.js";
import { removeChunks } from "../shrink/chunks.js";
import { simplifyValue, type ValueTest } from "../shrink/values.js";
import { collect, fits, isCollection, itemsOf, nthOf, partsOf, recordOf, rewrite, withPart } from "./parts.js";
import type { Call, Part } from "./parts.js";
import type { Collection, Leaf } from "./shape.js";

/** The index of the first of these candidates that still shows the difference, or -1. */
export type CallsTest<C> = (candidates: C[][]) => Promise<number>;

const ROUNDS = 4;
/** A simple value that other arguments are unlikely to have been shrunk to. */
const UNUSED_LITERAL = 9;
/** Calls with more parts than this are past reading, however plain their values. */
const READABLE_PARTS = 300;

const keyOfCalls = (calls: readonly Call[]): string => calls.map(({ value }) => keyOf(value)).join();

/** Values with less structure than this one. */
function plainer({ shape, value }: Part): Value[] {
  const earlier = earlierResult(value);
  if (earlier && shape.kind !== "union") {
    const literals =
      shape.kind === "leaf" ? [...[0, 1, 2].map((index) => nthOf(shape, index)), earlier.otherwise!] : [];
    const bare = { ...earlier, pick: 0, ...(shape.kind === "leaf" && { otherwise: nthOf(shape) }) };
    return [...literals, resultValue(bare)].filter((other) => keyOf(other) !== keyOf(value));
  }
  if (shape.kind === "union") {
    const own = shape.options.findIndex((option) => fits(option, value));
    const before = shape.options.slice(0, Math.max(0, own));
    const whole =
      typeof value === "number" && Number.isSafeInteger(Math.round(value)) ? [BigInt(Math.round(value))] : [];
    return before.flatMap((option) => [nthOf(option), ...whole.filter((number) => fits(option, number))]);
  }
  if (shape.kind === "record" && isMap(value) && fits(shape, value)) {
    const has = (key: string) => fieldOf(value, key) !== undefined;
    const without = (dropped: string) =>
      recordOf(
        shape,
        ({ key }) => key !== dropped && has(key),
        ({ key }) => fieldOf(value, key)!,
      );
    return shape.fields.filter(({ key, optional }) => optional && has(key)).map(({ key }) => without(key));
  }
  return isCollection(shape) && itemsOf(value).length < shape.least ? [nthOf(shape)] : [];
}

/** Makes the arguments of some calls as plain as the difference allows. */
export class ArgumentShrinker<C extends Call> {
  constructor(
    private calls: C[],
    private readonly test: CallsTest<C>,
  ) {}

  async run(): Promise<C[]> {
    // Most arguments do not matter, and one run can show that of them all.
    const plain = rewrite(this.calls, (shape) => (shape.kind === "leaf" ? nthOf(shape) : undefined));
    if (keyOfCalls(plain) !== keyOfCalls(this.calls)) await this.adopt([plain]);
    await this.replaceResults();
    for (let round = 0, before; round < ROUNDS && before !== keyOfCalls(this.calls); round++) {
      before = keyOfCalls(this.calls);
      await this.eachPart((part, index) => this.prune(part, index));
      if (partsOf(this.calls).length > READABLE_PARTS) break;
      await this.eachPart((part, index) => this.simplifyTwins(part, index));
      await this.eachPart((part, index) => this.simplify(part, index));
    }
    return this.calls;
  }

  /** Results that only serve as one shared key can become a literal, but only in all places at once. */
  private async replaceResults(): Promise<void> {
    const nameOf = ({ shape, value }: Part) => (shape.kind === "leaf" && earlierResult(value) ? shape.name : []);
    for (const name of new Set(partsOf(this.calls).flatMap(nameOf))) {
      const asLiteral = (index: number) =>
        rewrite(this.calls, (shape, value) => (nameOf({ shape, value }) === name ? nthOf(shape, index) : undefined));
      await this.adopt([asLiteral(0), asLiteral(UNUSED_LITERAL)]);
    }
  }

  private async adopt(candidates: C[][]): Promise<number> {
    const found = candidates.length > 0 ? await this.test(candidates) : -1;
    if (found >= 0) this.calls = candidates[found]!;
    return found;
  }

  /** Tests values for one part. Two members of a set can merge, so each starts from the calls as they are now. */
  private at(index: number): ValueTest {
    const { calls } = this;
    return (values) => this.adopt(values.map((value) => withPart(calls, index, value)));
  }

  private async eachPart(visit: (part: Part, index: number) => Promise<void>): Promise<void> {
    for (let index = 0, parts = partsOf(this.calls); index < Math.min(parts.length, READABLE_PARTS); index++) {
      const { calls } = this;
      await visit(parts[index]!, index);
      if (calls !== this.calls) parts = partsOf(this.calls);
    }
  }

  private async prune(part: Part, index: number): Promise<void> {
    const test = this.at(index);
    if (isCollection(part.shape)) await this.shorten(part.shape, itemsOf(part.value), test);
    for (let { value } = part, options; (options = plainer({ ...part, value })).length > 0;) {
      const found = await test(options);
      if (found < 0) break;
      value = options[found]!;
    }
  }

  private async shorten(shape: Collection, items: Value[], test: ValueTest): Promise<void> {
    const keeping = (kept: Int32Array) =>
      collect(
        shape,
        Array.from(kept, (at) => items[at]!),
      );
    await removeChunks(items.length, async ([kept]) => (kept!.length < shape.least ? -1 : test([keeping(kept!)])));
  }

  private async simplify({ shape, value }: Part, index: number): Promise<void> {
    if (shape.kind !== "leaf" || !isLiteral(shape, value)) return;
    const isShared =
      typeof value === "string" && partsOf(this.calls).filter((other) => other.value === value).length > 1;
    // Shared text has been made as plain as it can be. All that is left to ask is whether this place needs it.
    if (!isShared) await simplifyValue(shape.domain, value, this.at(index));
    else await this.at(index)(shape.domain.simpler(value).slice(0, 1));
  }

  /** A value that comes several times, such as an account's name, can often change only in all places at once. */
  private async simplifyTwins({ shape, value }: Part, index: number): Promise<void> {
    if (shape.kind !== "leaf" || !isLiteral(shape, value)) return;
    const { calls } = this;
    const isTwin = (other: Part): boolean =>
      other.shape.kind === "leaf" && other.shape.family === shape.family && keyOf(other.value) === keyOf(value);
    const parts = partsOf(calls);
    if (parts.findIndex(isTwin) !== index || parts.filter(isTwin).length < 2) return;
    const everywhere = (next: Value) =>
      rewrite(calls, (leaf, old) => (isTwin({ shape: leaf, value: old }) && fits(leaf, next) ? next : undefined));
    await simplifyValue(shape.domain, value, (values) => this.adopt(values.map(everywhere)));
  }
}

const isLiteral = (leaf: Leaf, value: Value): boolean => leaf.domain.size > 0 && !earlierResult(value);
