import type { TargetContext } from "../../../targets/target.js";
import type { WorkerPool } from "../../../targets/worker/pool.js";
import type { Input } from "../../../values/input.js";
import type { Language, Mutant } from "../mutants.js";

export const KILLS = ["difference", "test", "timeout", "crash", "import", "unreadable"] as const;

/** What noticed a mutant. */
export interface Killer {
  kind: (typeof KILLS)[number];
  test?: string;
  input?: Input;
  /** The input's place among those that the unmutated candidate was given, from 1. */
  position?: number;
}

export type Verdict =
  | { outcome: "killed"; killer: Killer }
  /** `tighter` names settings of the comparison under which it would not have. */
  | { outcome: "survived"; tighter?: string[] }
  /** `isInvalid` says that the mutant is no program, as opposed to one that could not be run. */
  | { outcome: "error"; message: string; isInvalid?: boolean };

/** The candidate, loaded. It can be tried again after its code has been swapped. */
export interface Hearing {
  run(): Promise<Verdict>;
  close(): Promise<void>;
}

/** What tells a mutant from the real thing: one case that has passed, or the user's tests. */
export interface Judge {
  /** Null for tests. */
  case: string | null;
  lane: string | null;
  language: Language;
  /** The candidate's. */
  context: TargetContext;
  mutants: Mutant[];
  /** Mutants of code that sets something outside its module at import. A warm worker has the unmutated setting. */
  withEffects: ReadonlySet<Mutant>;
  /**
   * Loads the candidate into the worker that `pool` lends. Python and JavaScript have their mutant planted there by
   * then. With none, a warm worker is being prepared.
   */
  open(pool: WorkerPool | undefined, mutant?: Mutant): Promise<Hearing>;
  /** Ends a round: stops what it has started, and forgets which killers have done well. */
  rest(): Promise<void>;
}

const [SLACK, GRACE_SECONDS] = [4, 2];

/** A mutant that takes this long hangs. The grace covers what a new process does on its first call. */
export const patience = (slowestSeconds: number): number => Math.ceil(GRACE_SECONDS + SLACK * slowestSeconds);

export function deathOf({ message }: Error): Killer["kind"] {
  if (message.includes(" timed out after ")) return "timeout";
  return / (crashed \(|exited with|tried to exit|ran out of memory)/.test(message) ? "crash" : "unreadable";
}

/** Those that have killed most come first. */
export class Killers<T> {
  private readonly kills = new Map<T, number>();

  add(killer: T): void {
    this.kills.set(killer, (this.kills.get(killer) ?? 0) + 1);
  }

  best(count: number): T[] {
    return [...this.kills]
      .sort(([, left], [, right]) => right - left)
      .slice(0, count)
      .map(([killer]) => killer);
  }

  clear(): void {
    this.kills.clear();
  }
}
