import type { Judge, Verdict } from "../judges/judge.js";
import type { Mutant } from "../mutants.js";

/** `swap` says how the mutant was put in place: by a backend's name, or as "fallback:" and a reason. */
export type Classified = Verdict & { swap: string };

/** Classifies one judge's mutants, one at a time. Several run side by side. */
export interface Runner {
  classify(mutant: Mutant): Promise<Classified>;
  close(): Promise<void>;
}

export interface Backend {
  name: string;
  runnerFor(judge: Judge): Runner;
}

export const FALLBACK = "fallback:";
export const fellBack = ({ swap }: { swap: string }): boolean => swap.startsWith(FALLBACK);
