import type { Input } from "../../values/input.js";
import { isFrame } from "../../values/value.js";
import type { Trial } from "../results.js";

/** One call with plain arguments says little of the others, so several are timed together. */
const PLAIN_INPUTS = 32;

/** Of its largest frame. */
export const rowsOf = ({ values }: Input): number => Math.max(0, ...values.filter(isFrame).map(({ rows }) => rows));

export const hasFrames = ({ values }: Input): boolean => values.some(isFrame);

export const isGiven = ({ source }: Input): boolean => ["fixture", "dataset", "given"].includes(source);

const returnedRows = ({ observed: { reference } }: Trial): boolean =>
  reference.outcome === "returned" && (!isFrame(reference.value) || reference.value.rows > 0);

/** Higher is better, the first place first. An edge case is not what the code usually meets. */
function merit(trial: Trial): number[] {
  const { input } = trial;
  const smallest = Math.min(...input.values.filter(isFrame).map(({ rows }) => rows));
  return [smallest > 0, isGiven(input), returnedRows(trial), input.source !== "edge", rowsOf(input)].map(Number);
}

/** Keeps, of the inputs that both sides returned on, those that are best to time. */
export class Seeds {
  private best?: { input: Input; merit: number[] };
  private readonly plain: Input[] = [];

  note(trials: readonly Trial[]): void {
    for (const trial of trials) {
      const { input, observed } = trial;
      if (observed.reference.outcome === "raised" || observed.candidate.outcome === "raised") continue;
      if (hasFrames(input)) this.consider(input, merit(trial));
      else this.plain.push(input);
    }
    const precedence = (input: Input): number => Number(input.source === "edge") - Number(isGiven(input));
    this.plain.sort((left, right) => precedence(left) - precedence(right)).splice(PLAIN_INPUTS);
  }

  get inputs(): Input[] {
    return this.best ? [this.best.input] : this.plain;
  }

  private consider(input: Input, merit: number[]): void {
    const lead = this.best ? merit.map((score, at) => score - this.best!.merit[at]!).find(Boolean) : 1;
    if ((lead ?? 0) > 0) this.best = { input, merit };
  }
}
