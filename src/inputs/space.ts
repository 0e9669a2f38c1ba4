import type { Random } from "fast-check";
import type { Stress } from "../config/dataset.js";
import type { CellTrait } from "../config/known-differences.js";
import type { Input } from "../values/input.js";
import type { Value } from "../values/value.js";

/** Something about a witness without which the difference goes away. It holds no data. */
export interface Need {
  /** A column or an argument; `input.column` in a bundle. Empty when the need is of the whole input. */
  subject: string;
  trait: CellTrait | "particular" | "no_rows" | "several_rows" | "event" | Stress;
}

/** The index of the first of these inputs that still shows the difference, or -1. They are run as one batch. */
export type StillDiffers = (candidates: readonly Input[]) => Promise<number>;

/** A change to a witness that tests one explanation: if all of its inputs pass, the explanation holds. */
export interface Experiment {
  name: string;
  /** The column or argument that is changed. */
  subject?: string;
  explanation: string;
  inputs: Input[];
  /** Changed as much, but with the suspected cause left in. If it passes too, the experiment proves nothing. */
  control?: Input;
}

/** Moves one value of an input along its range, to find where the result changes. */
export interface Ruler {
  /** An input small enough for one value to show in the result. */
  small(random: Random): Input;
  /** Relatives that each have one value moved far up or down. */
  extremes(input: Input, random: Random): Input[];
  /** About halfway between two inputs that differ in one value. Nothing when they are neighbours. */
  between(first: Input, second: Input): Input | undefined;
}

/** Draws inputs for one search stream. */
export interface Sampler {
  draw(random: Random): Input;
  /** A relative of an input that reached something new. */
  vary(input: Input, random: Random): Input;
  readonly ruler?: Ruler;
}

/** The inputs of one case: frames, a dataset, a user's generator, arguments or sequences of events. */
export interface InputSpace {
  /** Run as they are, before any search: fixtures, datasets and given sequences. */
  given: Input[];
  /** Names that a report may show, such as the input's columns. */
  names: string[];
  /** What the reader should know about inputs that are left out. */
  notes?: string[];
  /** Inputs that every run tries. `constants` are those of both targets, in groups. */
  edges(constants: readonly Value[][]): Input[];
  /** Missing when there is nothing to search. */
  sampler?(constants: readonly Value[][]): Sampler;
  /** Whether an input that was saved earlier is still a valid one. */
  contains?(input: Input): boolean;
  /** Rows, or events. */
  size(input: Input): number;
  shrink(input: Input, stillDiffers: StillDiffers): Promise<Input>;
  /** What a shrunk witness needs. */
  needs(witness: Input): Need[];
  has(input: Input, need: Need): boolean;
  /** Valid inputs like this one that lack the need, to see whether a second fault hides behind a first. */
  without(input: Input, need: Need): Input[];
  experiments?(witness: Input): Experiment[];
  beyondFixture?(witness: Input): string[];
}
