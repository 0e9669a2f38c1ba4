import type { Random } from "fast-check";
import { earlierResult, resultValue } from "../../values/events.js";
import type { Value, ValueMap } from "../../values/value.js";
import { chance, pick } from "../chance.js";
import { CALM, Picker, swarmOf, type Swarm } from "../picker.js";
import { collect, isCollection, itemsOf, nthOf, partsOf, recordOf, withPart, type Call, type Part } from "./parts.js";
import { isNothing, type Collection, type Leaf, type RecordShape, type Shape, type Union } from "./shape.js";

/** One `Picker` for each leaf, kept for a whole search. */
export class Pickers {
  private readonly known = new Map<Leaf, Picker>();

  constructor(private readonly constants: readonly Value[][]) {}

  of(leaf: Leaf): Picker {
    let picker = this.known.get(leaf);
    if (!picker) this.known.set(leaf, (picker = new Picker(leaf.domain, leaf.name, this.constants, new Set())));
    return picker;
  }
}

/** How one leaf's values relate to each other within one example. */
type Layout = "shared" | "own" | "fresh" | "walk" | "rising";

// Text is mostly a key that must come again for anything to happen. A number is as often an amount or a time.
const TEXT_LAYOUTS: Layout[] = ["shared", "shared", "shared", "shared", "shared", "own", "own", "fresh", "walk"];
const LAYOUTS: Layout[] = ["shared", "shared", "own", "own", "fresh", "fresh", "fresh", "walk", "rising"];
const POOL_SIZES = [1, 2, 2, 3, 3, 4, 5, 6, 8, 12];
const LENGTHS = [2, 3, 3, 5, 5, 8, 12, 30];
const NESTED_LENGTH = 3;

interface Habit {
  layout: Layout;
  swarm: Swarm;
  pool: Value[];
  poolSize: number;
  /** How often it takes an earlier result. */
  results: number;
  last?: Value;
}

/** Draws the arguments of one example, such that they collide with each other and with the code's constants. */
export class Dealer {
  /** The steps so far whose results later arguments may use. */
  readonly sources: number[] = [];
  private readonly habits = new Map<Leaf, Habit>();
  private readonly pools = new Map<string, Pick<Habit, "pool" | "poolSize">>();
  private readonly seen = new Map<string, Value[]>();
  private readonly leanings = new Map<Shape, number>();
  private readonly calmness: number;
  private readonly isTextShared: boolean;

  constructor(
    private readonly pickers: Pickers,
    private readonly random: Random,
  ) {
    this.calmness = pick(random, [1, 0.8, 0.5, 0]);
    this.isTextShared = random.nextBoolean();
  }

  call(shape: RecordShape): ValueMap {
    return this.value(shape, -1) as ValueMap;
  }

  /** Takes note of values that were drawn elsewhere. */
  remember(parts: readonly Part[]): void {
    for (const { shape, value } of parts) {
      if (shape.kind !== "leaf" || !shape.domain.contains(value)) continue;
      const { pool, poolSize } = this.habitOf(shape);
      if (pool.length < poolSize && !pool.includes(value)) pool.push(value);
      this.seen.get(shape.family)!.push(value);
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
          (field) => chance(this.random, this.leaning(field.shape, [0, 0.5, 0.8, 1, 1])),
          (field) => this.value(field.shape, depth < 0 ? 0 : Math.max(depth, 1)),
        );
      case "handle":
        return resultValue({ step: pick(this.random, this.sources) ?? 0, pick: this.random.nextInt(0, 3) });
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
    return chance(this.random, this.leaning(shape, [0, 0, 0.3, 0.6, 1])) ? pick(this.random, shape.options) : usual;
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

  private habitOf(leaf: Leaf): Habit {
    let habit = this.habits.get(leaf);
    if (habit) return habit;
    const { random } = this;
    const isText = leaf.family === "string";
    const layout = isText && this.isTextShared ? "shared" : pick(random, isText ? TEXT_LAYOUTS : LAYOUTS);
    // Parameters of one name, such as the `key` of `get` and of `put`, mean one thing.
    const group = layout === "shared" ? leaf.family : `${leaf.family} ${leaf.name}`;
    if (!this.pools.has(group)) this.pools.set(group, { pool: [], poolSize: pick(random, POOL_SIZES) });
    if (!this.seen.has(leaf.family)) this.seen.set(leaf.family, []);
    const calm = chance(random, 0.35) ? (["small", "small", "small", "hint"] as const) : CALM;
    const swarm = chance(random, this.calmness) ? calm : swarmOf(random);
    const results = leaf.takesResults ? pick(random, [0, 0, 0, 0, 0.2, 0.8]) : 0;
    this.habits.set(leaf, (habit = { layout, swarm, results, ...this.pools.get(group)! }));
    return habit;
  }

  private leaf(leaf: Leaf, depth: number): Value {
    const { random, sources } = this;
    const habit = this.habitOf(leaf);
    const related = this.related(leaf, habit);
    const value =
      related !== undefined && leaf.domain.contains(related)
        ? related
        : this.pickers.of(leaf).value(random, habit.swarm);
    this.seen.get(leaf.family)!.push((habit.last = value));
    if (depth > 0 || habit.results === 0 || sources.length === 0 || !chance(random, habit.results)) return value;
    const step = random.nextBoolean() ? sources.at(-1)! : pick(random, sources);
    return resultValue({ step, pick: random.nextInt(0, 3), otherwise: value, ...leaf.takesResults });
  }

  private related(leaf: Leaf, { layout, swarm, pool, poolSize, last }: Habit): Value | undefined {
    const { random } = this;
    const [picker, seen] = [this.pickers.of(leaf), this.seen.get(leaf.family)!];
    const roll = random.next(4);
    if (roll === 0) return undefined;
    if (roll === 1 && seen.length > 0) {
      // A total, a remainder or a neighbour of earlier values is where a limit is met.
      const [one, other] = [pick(random, seen), pick(random, seen)];
      if (typeof one !== "bigint" || typeof other !== "bigint") return one;
      return pick(random, [one, one + other, one - other, one + 1n, one - 1n]);
    }
    if (layout === "fresh") return undefined;
    if (layout === "rising" && typeof last === "bigint") {
      const gap = picker.value(random, ["small", "small", "hint"]) as bigint;
      return last + (gap < 0n ? 0n : gap);
    }
    if (layout === "walk" || layout === "rising") return last === undefined ? undefined : picker.near(last, random);
    const slot = random.nextInt(0, poolSize - 1);
    if (slot < pool.length) return pool[slot];
    const isRelative = pool.length > 0 && roll < 5;
    pool.push(isRelative ? picker.near(pick(random, pool), random) : picker.value(random, swarm));
    return pool.at(-1);
  }
}
