import type { Random } from "fast-check";
import type { Ruler } from "../../inputs/space.js";
import type { Input } from "../../values/input.js";
import type { Batch } from "./batches.js";
import type { Trial } from "../results.js";

/** An input, and the labels, signs and row counts in what the reference made of it. */
interface Point {
  input: Input;
  marks: string[];
}

type Span = [Point, Point];

const BASES = 12;
const PROBES = 36;
/** Midpoints are round, so a threshold that a person wrote is met well before the last digit. */
const MAX_HALVINGS = 26;
/** Whether a rewrite slips at a threshold may depend on the other cells, so each is reached from several inputs. */
const VISITS = 6;

const changeOf = ([first, second]: Span): string =>
  [
    ...first.marks.filter((mark) => !second.marks.includes(mark)),
    ...second.marks.filter((mark) => !first.marks.includes(mark)),
  ]
    .sort()
    .join();

/**
 * Finds the exact values at which the reference changes its mind, by halving the gap between two inputs that differ in
 * one cell and in the kind of their result. The inputs on both sides of each threshold are then among those tried, even
 * when it is one of a computed amount and no constant in the code gives it away.
 */
export class ThresholdSearch {
  private readonly changes = new Map<string, number>();

  constructor(
    private readonly ruler: Ruler,
    private readonly random: Random,
    private readonly marksOf: (trial: Trial) => string[],
    /** How many inputs it may still try. */
    public budget: number,
  ) {}

  /** Ends when fresh inputs show no new kind of change. */
  *batches(): Generator<Batch> {
    for (let spans = yield* this.explore(); spans.length > 0; spans = yield* this.explore()) {
      for (let step = 0; step < MAX_HALVINGS && spans.length > 0; step++) spans = yield* this.halve(spans);
    }
  }

  private *explore(): Generator<Batch, Span[]> {
    const drawn = yield* this.run(Array.from({ length: BASES }, () => this.ruler.small(this.random)));
    // The richest results come from inputs that got through the code's filters.
    const bases = drawn.toSorted((a, b) => b.marks.length - a.marks.length).slice(0, BASES / 2);
    const moves = bases
      .flatMap((base) => this.ruler.extremes(base.input, this.random).map((input) => ({ base, input })))
      .slice(0, PROBES);
    const moved = yield* this.run(moves.map(({ input }) => input));
    return moved.map((point, index): Span => [moves[index]!.base, point]).filter((span) => this.isNew(span));
  }

  private *halve(spans: Span[]): Generator<Batch, Span[]> {
    const open = spans.flatMap((span) => {
      const input = this.ruler.between(span[0].input, span[1].input);
      return input ? [{ span, input }] : [];
    });
    const middles = yield* this.run(open.map(({ input }) => input));
    return middles.flatMap((middle, index) => {
      const { span } = open[index]!;
      const halves = span.map((end): Span => [end, middle]);
      return halves.filter((half) => changeOf(half) === changeOf(span) || this.isNew(half));
    });
  }

  private isNew(span: Span): boolean {
    const change = changeOf(span);
    const times = this.changes.get(change) ?? 0;
    this.changes.set(change, times + 1);
    return change !== "" && times < VISITS;
  }

  private *run(wanted: Input[]): Generator<Batch, Point[]> {
    const inputs = wanted.slice(0, this.budget);
    this.budget -= inputs.length;
    let points: Point[] = [];
    const learn = (trials: Trial[]) => (points = trials.map((trial) => ({ ...trial, marks: this.marksOf(trial) })));
    yield { inputs, learn };
    // The next inputs depend on these results, so nothing is queued behind them.
    yield { inputs: [] };
    return points;
  }
}
