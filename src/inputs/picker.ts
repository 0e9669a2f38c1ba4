import type { Random } from "fast-check";
import { sortOrder, distinct } from "../values/order.js";
import { parseSpan } from "../values/time.js";
import { isTemporal, type Value } from "../values/value.js";
import { chance, pick } from "./chance.js";
import { once } from "./once.js";
import type { Domain } from "./domains/domain.js";

const SOURCES = ["ordinary", "small", "edge", "wide", "hint"] as const;
/** `exact` is a hint with none of its neighbours. */
type Source = (typeof SOURCES)[number] | "exact";

/** The sources that one example draws from. Leaving most of them out is what lets the others pile up. */
export type Swarm = readonly Source[];

export function swarmOf(random: Random): Swarm {
  const chosen = SOURCES.filter((source) => chance(random, source === "hint" ? 0.5 : 0.35));
  return chosen.length > 0 ? chosen : [pick(random, SOURCES)];
}

/** Values that a filter or a join lets through. */
export const CALM: Swarm = ["ordinary", "ordinary", "ordinary", "small", "hint"];

const MAX_CONSTANTS = 400;
/** A group this small that names a column is taken to be about it. */
const CLOSE_GROUP = 12;

/** A length of time is no likely value of a time, but it is the likeliest step between two. */
const isSpan = (constant: Value): boolean =>
  typeof constant === "string"
    ? parseSpan(constant) !== undefined
    : isTemporal(constant) && constant.kind === "duration";

/** Draws values of one domain, helped by the constants in the code. */
export class Picker {
  private readonly constants: () => { all: Value[]; fitting: Value[][]; exact: Value[][]; spans: Value[] };

  /** `names` are those of all columns or arguments, which are no hint about any value. */
  constructor(
    readonly domain: Domain,
    name: string,
    groups: readonly Value[][],
    names: ReadonlySet<Value> = new Set([name]),
  ) {
    this.constants = once(() => {
      const among = (chosen: readonly Value[][]) =>
        distinct(chosen.flat().filter((constant) => constant !== null && !names.has(constant))).slice(0, MAX_CONSTANTS);
      const [all, close] = [
        among(groups),
        among(groups.filter((group) => group.length <= CLOSE_GROUP && group.includes(name))),
      ];
      // The first group holds the constants that only one side mentions.
      const tiers = [all, close, among(groups.slice(0, 1))];
      const fitting = tiers.map((tier) => tier.filter((constant) => domain.fit(constant).length > 0));
      const exact = fitting.map((tier) =>
        tier
          .map((constant) => domain.exactly(constant))
          .filter((value): value is Value => value !== undefined && domain.contains(value)),
      );
      const filled = (each: Value[][]) => each.filter((tier) => tier.length > 0);
      const spans = isTemporal(domain.simplest) ? all.filter(isSpan) : [];
      return { all, fitting: filled(fitting), exact: filled(exact), spans };
    });
  }

  /** Never null. */
  value(random: Random, swarm: Swarm): Value {
    const { domain } = this;
    switch (pick(random, swarm)) {
      case "small":
        return domain.nth(random.nextInt(0, 4)) ?? domain.simplest;
      case "edge":
        return domain.edge(random);
      case "wide":
        return domain.wide(random);
      case "hint":
        return this.hint(random);
      case "exact":
        return this.exact(random);
      default:
        return domain.ordinary(random);
    }
  }

  /** A relative of the value, often by one of the code's constants. */
  near(value: Value, random: Random): Value {
    return this.domain.near(value, random, this.someConstant(random));
  }

  /** The cells of a column, or the arguments of successive calls, laid out so that they collide. */
  series(random: Random, length: number, swarm: Swarm, distinctValues = false): Value[] {
    const fresh = (): Value => this.value(random, swarm);
    const layout = random.nextInt(0, 19);
    let next: (previous: Value) => Value = fresh;
    if (layout < 4) {
      const constant = this.someConstant(random);
      next = (previous) => this.domain.near(previous, random, constant);
    } else if (!distinctValues && layout < 11) {
      const pool = this.pool(random, pick(random, [1, 1, 2, 2, 3, 4, 6]), swarm);
      next = () => pick(random, pool);
    } else if (!distinctValues && layout < 14) {
      const stay = pick(random, [0.5, 0.75, 0.9]);
      next = (previous) => (chance(random, stay) ? previous : fresh());
    } else if (!distinctValues && layout < 16) {
      // One usual value and a few others: a failure rate, or an outlier.
      const [usual, share] = [fresh(), pick(random, [0.5, 0.7, 0.9])];
      next = () => (chance(random, share) ? usual : fresh());
    }
    const cells: Value[] = [];
    for (let row = 0; row < length; row++)
      cells.push(row === 0 && (layout < 4 || layout > 10) ? fresh() : next(cells[row - 1] ?? null));
    if (chance(random, 0.15)) {
      cells.sort(sortOrder);
      if (chance(random, 0.3)) cells.reverse();
    }
    return cells;
  }

  private pool(random: Random, size: number, swarm: Swarm): Value[] {
    const pool = [this.value(random, swarm)];
    const related = random.nextBoolean();
    while (pool.length < size) pool.push(related ? this.near(pick(random, pool), random) : this.value(random, swarm));
    return pool;
  }

  someConstant(random: Random): Value | undefined {
    const { all, fitting, spans } = this.constants();
    if (spans.length > 0 && random.nextBoolean()) return pick(random, spans);
    if (all.length === 0 || chance(random, 0.4)) return undefined;
    return pick(random, fitting.length > 0 && random.nextBoolean() ? pick(random, fitting) : all);
  }

  private exact(random: Random): Value {
    const { exact } = this.constants();
    return exact.length > 0 ? pick(random, pick(random, exact)) : this.domain.ordinary(random);
  }

  private hint(random: Random): Value {
    const { fitting } = this.constants();
    // A constant that fits nowhere may still be a step or a divisor.
    if (fitting.length === 0 || chance(random, 0.1))
      return this.near(this.value(random, ["ordinary", "wide", "edge"]), random);
    const tier = pick(random, fitting);
    const value = pick(random, this.domain.fit(pick(random, tier)));
    if (typeof value === "string" && chance(random, 0.15)) return this.collage(tier, random) ?? value;
    return chance(random, 0.2) ? this.near(value, random) : value;
  }

  /** Code that takes text apart looks for several marks, and may expect each only once, as with the @ of an address. */
  private collage(constants: readonly Value[], random: Random): Value | undefined {
    const pieces = constants.filter((constant) => typeof constant === "string");
    const filler = (index: number): string => (chance(random, 0.6) ? "abcde"[index]! : "");
    const parts = Array.from({ length: random.nextInt(2, 4) }, (_, at) => filler(at) + (pick(random, pieces) ?? ""));
    const text = parts.join("") + filler(parts.length);
    return this.domain.contains(text) ? text : undefined;
  }
}

/** Blanks cells one by one, in runs, or all of them. */
export function addNulls(cells: Value[], random: Random): void {
  const rate = pick(random, [0.1, 0.1, 0.25, 0.5, 0.5, 0.85, 1]);
  const stay = pick(random, [0, 0, 0.8]);
  let isNull = chance(random, rate);
  for (let row = 0; row < cells.length; row++) {
    if (isNull) cells[row] = null;
    if (!chance(random, stay)) isNull = chance(random, rate);
  }
}
