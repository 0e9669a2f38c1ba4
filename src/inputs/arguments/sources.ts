import type { Random } from "fast-check";
import type { Callable } from "../../values/annotation.js";
import type { EarlierResult } from "../../values/events.js";
import { chance, pick } from "../chance.js";
import type { Leaf, RecordShape } from "./shape.js";

export type Reference = Pick<EarlierResult, "step" | "pick">;

/** An operation, as something whose results later arguments may use. */
export interface Maker extends Pick<Callable, "supplies"> {
  shape: RecordShape;
}

const canSupply = ({ supplies }: Maker, { family }: Leaf): boolean => (supplies ?? family) === family;

/** How the parameters of one name use earlier results, throughout a sequence. */
interface Reuse {
  rate: number;
  /** An id comes from one operation, such as `create`, and from one place in what that returns. */
  maker?: Maker;
  pick: number;
  /** How often it is the one that was used last. A life cycle takes several calls on the same id. */
  staying: number;
  last?: Reference;
}

const RATES = [0, 0, 0, 0.3, 0.95, 0.95];
const PICKS = 4;

/** The steps so far whose results later arguments may use. */
export class Sources {
  private readonly steps: { step: number; maker: Maker }[] = [];
  private readonly reuses = new Map<string, Reuse>();

  constructor(
    private readonly random: Random,
    private readonly makers: readonly Maker[],
  ) {}

  add(step: number, maker: Maker): void {
    if (maker.supplies !== "nothing") this.steps.push({ step, maker });
  }

  any(): Reference {
    return { step: pick(this.random, this.steps)?.step ?? 0, pick: this.random.nextInt(0, PICKS - 1) };
  }

  /** Goes on in the way of a reference that was drawn elsewhere. */
  resume({ name }: Leaf, { step, pick }: Reference): void {
    const maker = this.steps.find((source) => source.step === step)?.maker;
    this.reuses.set(name, { rate: 0.9, maker, pick, staying: 0.7, last: { step, pick } });
  }

  /** The result that this argument is to be, if any. */
  next(leaf: Leaf): Reference | undefined {
    const { random } = this;
    if (this.steps.length === 0) return undefined;
    const reuse = this.reuses.get(leaf.name) ?? this.reuseFor(leaf);
    if (reuse.rate === 0 || !chance(random, reuse.rate)) return undefined;
    if (reuse.last && chance(random, reuse.staying)) return reuse.last;
    const steps = this.steps.filter(({ maker }) => (reuse.maker ? maker === reuse.maker : canSupply(maker, leaf)));
    if (steps.length === 0) return undefined;
    const { step } = random.nextBoolean() ? steps.at(-1)! : pick(random, steps);
    return (reuse.last = { step, pick: reuse.maker ? reuse.pick : random.nextInt(0, PICKS - 1) });
  }

  private reuseFor(leaf: Leaf): Reuse {
    const [{ random }, { name }] = [this, leaf];
    const makers = this.makers.filter((maker) => canSupply(maker, leaf));
    // An operation that must be given an id is seldom the one that makes it.
    const others = makers.filter(({ shape }) => !shape.fields.some(({ key }) => key === name));
    const reuse = {
      rate: makers.length > 0 ? pick(random, RATES) : 0,
      maker: chance(random, 0.75) ? pick(random, others) : undefined,
      pick: random.nextInt(0, PICKS - 1),
      staying: pick(random, [0, 0.5, 0.85]),
    };
    this.reuses.set(name, reuse);
    return reuse;
  }
}
