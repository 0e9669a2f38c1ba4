import type { Random } from "fast-check";
import { earlierResult, resultValue } from "../../values/events.js";
import type { Value, ValueMap } from "../../values/value.js";
import { chance, pick } from "../chance.js";
import { Habits, type Pickers } from "./habits.js";
import { collect, isCollection, itemsOf, nthOf, partsOf, recordOf, withPart, type Call, type Part } from "./parts.js";
import { isNothing, type Collection, type Leaf, type RecordShape, type Shape, type Union } from "./shape.js";
import { Sources } from "./sources.js";

const LENGTHS = [2, 3, 3, 5, 5, 8, 12, 30];
const NESTED_LENGTH = 3;

/** Draws the arguments of one example. */
export class Dealer {
  private readonly habits: Habits;
  private readonly leanings = new Map<Shape, number>();

  constructor(
    private readonly pickers: Pickers,
    private readonly random: Random,
    private readonly sources = new Sources(random, []),
  ) {
    this.habits = new Habits(pickers, random);
  }

  call(shape: RecordShape): ValueMap {
    this.habits.startCall();
    return this.value(shape, -1) as ValueMap;
  }

  /** Takes note of values that were drawn elsewhere. */
  remember(parts: readonly Part[]): void {
    const isDrawn = ({ shape, value }: Part) => shape.kind === "leaf" && value !== null && !earlierResult(value);
    this.habits.resume(parts.filter(isDrawn).map(({ shape, value }) => [shape as Leaf, value]));
    for (const { shape, value } of parts) {
      const reference = earlierResult(value);
      if (shape.kind === "leaf" && reference) this.sources.resume(shape, reference);
    }
  }

  /** The calls with one part changed a little, or drawn again. */
  vary<C extends Call>(calls: readonly C[]): C[] {
    const { random } = this;
    const parts = [...partsOf(calls).entries()];
    const leaves = parts.filter(([, { shape }]) => shape.kind === "leaf");
    if (parts.length === 0) return [...calls];
    const [index, { shape, value }] = pick(random, leaves.length > 0 && chance(random, 0.7) ? leaves : parts);
    if (shape.kind === "leaf" && !isNothing(shape) && !earlierResult(value) && random.nextBoolean()) {
      return withPart(calls, index, this.pickers.of(shape).near(value, random));
    }
    const items = itemsOf(value);
    if (isCollection(shape) && items.length > 0 && items.length < shape.max) {
      const extra = random.nextBoolean() ? pick(random, items) : this.value(shape.item, 1);
      return withPart(calls, index, collect(shape, items.toSpliced(random.nextInt(0, items.length), 0, extra)));
    }
    return withPart(calls, index, this.value(shape, 1));
  }

  private value(shape: Shape, depth: number): Value {
    switch (shape.kind) {
      case "leaf":
        return isNothing(shape) ? null : this.leaf(shape, depth);
      case "union":
        return this.value(this.option(shape), depth);
      case "fixed":
        return { kind: "tuple", items: shape.items.map((item) => this.value(item, Math.max(depth, 1))) };
      case "record":
        return recordOf(
          shape,
          (field) => chance(this.random, this.leaning(field.shape, [0, 0.5, 0.9, 1, 1, 1])),
          (field) => this.value(field.shape, depth < 0 ? 0 : Math.max(depth, 1)),
        );
      case "handle":
        return resultValue(this.sources.any());
      default:
        return this.collection(shape, depth);
    }
  }

  /** A number that stays the same for one shape throughout the example. */
  private leaning(shape: Shape, among: readonly number[]): number {
    if (!this.leanings.has(shape)) this.leanings.set(shape, pick(this.random, among));
    return this.leanings.get(shape)!;
  }

  private option(shape: Union): Shape {
    const usual = shape.options.find((option) => !isNothing(option))!;
    return chance(this.random, this.leaning(shape, [0, 0, 0.2, 0.5, 1])) ? pick(this.random, shape.options) : usual;
  }

  private collection(shape: Collection, depth: number): Value {
    const longest = depth > 1 ? NESTED_LENGTH : pick(this.random, LENGTHS);
    const length = Math.min(shape.max, shape.min + this.random.nextInt(0, longest));
    const whole = collect(
      shape,
      Array.from({ length }, () => this.value(shape.item, depth + 2)),
    );
    return itemsOf(whole).length < shape.min ? nthOf(shape) : whole;
  }

  private leaf(leaf: Leaf, depth: number): Value {
    const value = this.habits.next(leaf);
    const reference = depth <= 0 && leaf.takesResults ? this.sources.next(leaf) : undefined;
    return reference ? resultValue({ ...reference, otherwise: value, ...leaf.takesResults }) : value;
  }
}
