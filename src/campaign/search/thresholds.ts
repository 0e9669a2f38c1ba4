import type { Random } from "fast-check";
import type { Ruler } from "../../inputs/space.js";
import type { Input } from "../../values/input.js";
import type { Batch } from "./batches.js";
import type { Trial } from "../results.js";

/** An input, and the labels, signs, row counts and branches in what the reference made of it. */
interface Point {
  input: Input;
  marks: string[];
}

/** Two inputs with a threshold between them. */
interface Span {
  ends: [Point, Point];
  /** The marks that only one end has. */
  change: string;
  /** How many earlier spans had this change. */
  visit: number;
  halvings: number;
}

const BASES = 12;
const PROBES = 36;
/** Midpoints are round, so a threshold that a person wrote is met well before the last digit. */
const MAX_HALVINGS = 26;
/** More than these at once would all run out of inputs before any had reached its threshold. */
const SPANS_AT_ONCE = 8;
/** Whether a rewrite slips at a threshold may depend on the other cells, so each is reached from several inputs. */
const VISITS = 6;

const changeOf = (first: Point, second: Point): string =>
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
  private readonly visits = new Map<string, number>();

  constructor(
    private readonly ruler: Ruler,
    private readonly random: Random,
    private readonly marksOf: (trial: Trial) => string[],
    /** How many inputs it may still try. */
    public budget: number,
  ) {}

  /** Ends once fresh inputs have shown no new kind of change, `patience` times. */
  *batches(patience: number): Generator<Batch> {
    for (let misses = 0; misses < patience;) {
      let spans = yield* this.explore();
      if (spans.length === 0) misses++;
      while (spans.length > 0) {
        // Every change is followed once before any is followed again.
        spans.sort((a, b) => a.visit - b.visit);
        spans = [...(yield* this.halve(spans.slice(0, SPANS_AT_ONCE))), ...spans.slice(SPANS_AT_ONCE)];
      }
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
    return moved.flatMap((point, index) => this.newSpan(moves[index]!.base, point, 0));
  }

  private *halve(spans: Span[]): Generator<Batch, Span[]> {
    const open = spans.flatMap((span) => {
      const input = span.halvings < MAX_HALVINGS && this.ruler.between(span.ends[0].input, span.ends[1].input);
      return input ? [{ span, input }] : [];
    });
    const middles = yield* this.run(open.map(({ input }) => input));
    return middles.flatMap((middle, index) => {
      const { span } = open[index]!;
      const halvings = span.halvings + 1;
      return span.ends.flatMap((end): Span[] =>
        changeOf(end, middle) === span.change
          ? [{ ...span, ends: [end, middle], halvings }]
          : this.newSpan(end, middle, halvings),
      );
    });
  }

  /** Nothing if the ends are alike, or if their change has been followed often enough. */
  private newSpan(first: Point, second: Point, halvings: number): Span[] {
    const change = changeOf(first, second);
    const visit = this.visits.get(change) ?? 0;
    this.visits.set(change, visit + 1);
    return change !== "" && visit < VISITS ? [{ ends: [first, second], change, visit, halvings }] : [];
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
