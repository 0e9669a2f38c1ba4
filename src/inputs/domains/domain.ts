import type { Random } from "fast-check";
import { ParityError } from "../../errors.js";
import { distinct, keyOf } from "../../values/order.js";
import type { Value } from "../../values/value.js";
import { pick } from "../chance.js";
import { once } from "../once.js";
import type { ValueSet } from "./value-set.js";

export interface DomainOptions {
  nullable?: boolean;
  /** Always tried. */
  examples?: Value[];
  /** Refuses values that a target cannot be given. */
  holds?: (value: Value) => boolean;
}

const ATTEMPTS = 8;

/** The values that a column or an argument may take. Every value that a method gives is one of them. */
export class Domain {
  readonly nullable: boolean;
  readonly examples: Value[];
  /** How many values there are besides null, at most. */
  readonly size: number;
  readonly simplest: Value;
  readonly edges = once(() =>
    distinct([...this.examples, ...this.kept(this.set.edges())]).filter((edge) => edge !== null),
  );
  private readonly fitted = new Map<string, Value[]>();

  constructor(
    private readonly set: ValueSet,
    private readonly options: DomainOptions = {},
  ) {
    this.nullable = options.nullable ?? false;
    this.examples = options.examples ?? [];
    this.size = set.size;
    // A fixture's column may hold nothing but nulls.
    const simplest = set.size === 0 && this.nullable ? null : (this.nth(0) ?? this.edges()[0]);
    if (simplest === undefined) throw new ParityError("no value satisfies its bounds, lengths, regex and categories");
    this.simplest = simplest;
  }

  contains(value: Value): boolean {
    return value === null ? this.nullable : this.set.contains(value) && (this.options.holds?.(value) ?? true);
  }

  /** The values from the simplest on. */
  nth(index: number): Value | undefined {
    const value = this.set.nth(index) ?? null;
    return value !== null && this.contains(value) ? value : undefined;
  }

  edge(random: Random): Value {
    return pick(random, this.edges()) ?? this.simplest;
  }

  ordinary(random: Random): Value {
    return this.attempt(() => this.set.ordinary(random)) ?? this.nth(random.nextInt(0, 30)) ?? this.simplest;
  }

  wide(random: Random): Value {
    return this.attempt(() => this.set.wide(random)) ?? this.ordinary(random);
  }

  /** A related value: a step away, its negative, another spelling. The constant may set the step. */
  near(value: Value, random: Random, constant?: Value): Value {
    const from = value !== null && this.contains(value) ? value : this.simplest;
    return from === null ? from : (this.attempt(() => this.set.near(from, random, constant)) ?? from);
  }

  /** The values that a constant in the code suggests. Likelier ones come more than once. */
  fit(constant: Value): Value[] {
    const key = keyOf(constant);
    if (!this.fitted.has(key)) this.fitted.set(key, this.kept(this.set.fit(constant)));
    return this.fitted.get(key)!;
  }

  /** The constant as a value of this type, if it is one. It may lie outside the domain. */
  exactly(constant: Value): Value | undefined {
    const [first] = this.set.fit(constant);
    return typeof first === "string" && first !== constant ? undefined : first;
  }

  /** The next simple value up: one more, or a day later. */
  after(value: Value): Value {
    return this.kept([this.set.after?.(value) ?? null])[0] ?? value;
  }

  /** Null is never simpler, so that a witness keeps one only if it needs it. */
  simpler(value: Value): Value[] {
    if (value !== null && this.set.contains(value)) return this.kept(this.set.simpler(value));
    return distinct([this.simplest, this.nth(1) ?? this.simplest, this.nth(2) ?? this.simplest]);
  }

  midpoint(from: Value, to: Value): Value | undefined {
    if (from === null || to === null || !this.set.contains(from) || !this.set.contains(to)) return undefined;
    return this.kept([this.set.midpoint?.(from, to) ?? null])[0];
  }

  private kept(values: Value[]): Value[] {
    return values.filter((value) => value !== null && this.contains(value));
  }

  private attempt(propose: () => Value): Value | undefined {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const value = propose() ?? null;
      if (value !== null && this.contains(value)) return value;
    }
    return undefined;
  }
}
