import type { Random } from "fast-check";
import { toFloat } from "../../values/numbers.js";
import { distinct } from "../../values/order.js";
import { isNumeric, type Value } from "../../values/value.js";
import { chance, pick } from "../chance.js";
import { CALM, Picker, swarmOf, type Swarm } from "../picker.js";
import type { Leaf } from "./shape.js";

/** One `Picker` for each leaf, kept for a whole search. */
export class Pickers {
  private readonly known = new Map<Leaf, Picker>();
  private readonly spelled = new Map<Leaf, Value[]>();

  constructor(private readonly constants: readonly Value[][]) {}

  of(leaf: Leaf): Picker {
    let picker = this.known.get(leaf);
    if (!picker) this.known.set(leaf, (picker = new Picker(leaf.domain, leaf.name, this.constants)));
    return picker;
  }

  /** The code's constants that the leaf can take as they are. Those beside its name, or on one side only, come twice. */
  spelledFor(leaf: Leaf): Value[] {
    if (!this.spelled.has(leaf)) {
      const telling = this.constants.filter((group, index) => index === 0 || group.includes(leaf.name));
      const among = (groups: readonly Value[][]) =>
        distinct(
          groups.flat().map((each) => (leaf.family === "float" && isNumeric(each) ? toFloat(each) : each)),
        ).filter((constant) => constant !== null && constant !== leaf.name && leaf.domain.contains(constant));
      this.spelled.set(leaf, [...among(this.constants), ...among(telling)]);
    }
    return this.spelled.get(leaf)!;
  }
}

/**
 * How a leaf's values relate within one example. They come from a pool that other names share, or from one of their
 * own; or are the first few of the domain; or are drawn afresh; or each lies near, or above, the last.
 */
type Layout = "shared" | "own" | "first" | "fresh" | "walk" | "rising";

const times = (count: number, layout: Layout): Layout[] => Array<Layout>(count).fill(layout);

// Text is mostly a key that must come again for anything to happen. A number is as often an amount or a time.
const TEXT_LAYOUTS = [...times(8, "shared"), ...times(2, "own"), "fresh", "walk"] as const;
const LAYOUTS = [
  ...times(4, "shared"),
  ...times(2, "own"),
  ...times(4, "first"),
  ...times(3, "fresh"),
  "walk",
  "rising",
] as const;
/** With one value every call meets the same entry, and with many a capacity is reached. */
const POOL_SIZES = [1, 1, 1, 2, 2, 3, 4, 6, 10];
const SMALL: Swarm = ["small", "small", "small", "hint"];

interface Habit {
  layout: Layout;
  swarm: Swarm;
  /** It draws from the first `reach` of these. */
  pool: Value[];
  reach: number;
  last?: Value;
}

/** Draws the leaves of one example, such that they collide with each other and with the code's constants. */
export class Habits {
  private readonly byLeaf = new Map<Leaf, Habit>();
  private readonly byName = new Map<string, Habit>();
  private readonly pools = new Map<string, Value[]>();
  private readonly seen = new Map<string, Value[]>();
  /** How likely a leaf is to keep to values that validation lets through. */
  private readonly calmness: number;
  /** How often a new value is one that the code spells out. A branch may need several of them at once. */
  private readonly quoting: number;
  /** How often a value breaks its habit. */
  private readonly straying: number;
  /** How often a call is modelled on an earlier one. */
  private readonly echoing: number;
  private readonly calls: [Leaf, Value][][] = [];
  private model?: [Leaf, Value][];

  constructor(
    private readonly pickers: Pickers,
    private readonly random: Random,
  ) {
    this.calmness = pick(random, [1, 1, 0.8, 0.5, 0]);
    this.quoting = pick(random, [0, 0, 0, 0.15, 0.4, 0.85]);
    this.straying = pick(random, [0, 0.03, 0.1, 0.25]);
    this.echoing = pick(random, [0, 0, 0.3, 0.6]);
  }

  /** Arguments belong together, as a user and a password do, so a call may take several from one earlier call. */
  startCall(): void {
    const { random, calls, echoing } = this;
    if (echoing === 0) return;
    if (calls.at(-1)?.length === 0) calls.pop();
    const echoes = calls.length > 0 && chance(random, echoing);
    this.model = !echoes ? undefined : random.nextBoolean() ? calls.at(-1) : pick(random, calls);
    calls.push([]);
  }

  /** Goes on in the way of values that were drawn elsewhere: with the same few, or with ever new ones. */
  resume(leaves: readonly [Leaf, Value][]): void {
    const drawn = new Map<string, Value[]>();
    for (const [leaf, value] of leaves) {
      listAt(drawn, nameOf(leaf)).push(value);
      listAt(this.seen, leaf.family).push(value);
    }
    for (const [name, values] of drawn) {
      const pool = [...new Set(values)];
      const reach = pool.length + (pool.length * 2 > values.length ? pool.length : this.random.nextInt(0, 1));
      if (chance(this.random, 0.85)) this.byName.set(name, { layout: "own", swarm: this.swarm(), pool, reach });
    }
  }

  next(leaf: Leaf): Value {
    const [habit, seen] = [this.habitOf(leaf), listAt(this.seen, leaf.family)];
    const strays = seen.length > 0 && this.straying > 0 && chance(this.random, this.straying);
    const related = strays ? this.relativeOf(seen) : (this.echo(leaf) ?? this.habitual(leaf, habit));
    const isValid = related !== undefined && leaf.domain.contains(related);
    const value = isValid ? related : this.fresh(leaf, habit.swarm);
    seen.push((habit.last = value));
    this.calls.at(-1)?.push([leaf, value]);
    return value;
  }

  /** Mostly the model's argument of the same name, and at times another: one booking starts where the last one ends. */
  private echo({ name, family }: Leaf): Value | undefined {
    const { random, model } = this;
    if (!model || chance(random, 0.2)) return undefined;
    const alike = model.filter(([other]) => other.family === family);
    const namesake = alike.find(([other]) => other.name === name);
    return (namesake && chance(random, 0.75) ? namesake : pick(random, alike))?.[1];
  }

  private fresh(leaf: Leaf, swarm: Swarm): Value {
    const { random, pickers, quoting } = this;
    const spelled = quoting > 0 && chance(random, quoting) ? pickers.spelledFor(leaf) : [];
    return spelled.length > 0 ? pick(random, spelled) : pickers.of(leaf).value(random, swarm);
  }

  private swarm(): Swarm {
    const { random } = this;
    return !chance(random, this.calmness) ? swarmOf(random) : chance(random, 0.4) ? SMALL : CALM;
  }

  private habitOf(leaf: Leaf): Habit {
    let habit = this.byLeaf.get(leaf);
    if (habit) return habit;
    const [{ random }, isText] = [this, leaf.family === "string"];
    // The `key` of `get` is that of `put`. But the amount that is taken out may need to be less than what is put in.
    habit = isText || chance(random, 0.7) ? this.byName.get(nameOf(leaf)) : undefined;
    if (!habit) {
      const layout = pick(random, isText ? TEXT_LAYOUTS : LAYOUTS);
      const pool = layout === "shared" ? listAt(this.pools, leaf.family) : [];
      const reach = pick(random, layout === "first" ? [2, 3, 5, 10, 20, 100] : POOL_SIZES);
      this.byName.set(nameOf(leaf), (habit = { layout, swarm: this.swarm(), pool, reach }));
    }
    this.byLeaf.set(leaf, habit);
    return habit;
  }

  /** A total, a remainder or a neighbour of earlier values is where a limit is met. */
  private relativeOf(seen: readonly Value[]): Value | undefined {
    const { random } = this;
    if (chance(random, 0.3)) return undefined;
    const [one, other] = [pick(random, seen), pick(random, seen)];
    if (typeof one !== "bigint" || typeof other !== "bigint") return one;
    return pick(random, [one, one, one + other, one - other, one + 1n, one - 1n]);
  }

  private habitual(leaf: Leaf, { layout, swarm, pool, reach, last }: Habit): Value | undefined {
    const [{ random }, picker] = [this, this.pickers.of(leaf)];
    if (layout === "fresh") return undefined;
    if (layout === "first") return leaf.domain.nth(random.nextInt(0, reach - 1));
    if (layout === "rising" && typeof last === "bigint") {
      const gap = picker.value(random, SMALL);
      return typeof gap === "bigint" && gap > 0n ? last + gap : last;
    }
    if (layout === "walk" || layout === "rising") return last === undefined ? undefined : picker.near(last, random);
    const slot = random.nextInt(0, reach - 1);
    if (slot < pool.length) return pool[slot];
    const isRelative = pool.length > 0 && chance(random, 0.2);
    pool.push(isRelative ? picker.near(pick(random, pool), random) : this.fresh(leaf, swarm));
    return pool.at(-1);
  }
}

const nameOf = ({ family, name }: Leaf): string => `${family} ${name}`;

function listAt(lists: Map<string, Value[]>, key: string): Value[] {
  if (!lists.has(key)) lists.set(key, []);
  return lists.get(key)!;
}
