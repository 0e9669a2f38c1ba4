import { keyOfInput } from "../../inputs/key.js";
import type { StillDiffers } from "../../inputs/space.js";
import type { Input } from "../../values/input.js";
import type { Inquiry } from "../inquiry.js";
import type { Trial } from "../results.js";

const MAX_CALLS = 3000;
/** Halving costs about twice the rows that it starts from. */
const ROWS_PER_STARTING_ROW = 12;
const SPARE_ROWS = 500_000;
const BATCH = 12;
const REMEMBERED_ROWS = 200;

class BudgetSpent extends Error {}

/** Moves `progress.best` to ever smaller trials that `keeps` holds for, so that a crash on the way loses nothing. */
export async function shrink(
  { pair, space }: Inquiry,
  progress: { best: Trial },
  keeps: (trial: Trial) => boolean,
): Promise<void> {
  const start = progress.best.input;
  let [calls, rows] = [MAX_CALLS, space.size(start) * ROWS_PER_STARTING_ROW + SPARE_ROWS];
  const passed = new Set<string | undefined>();
  const kept = new WeakMap<Input, Trial>();
  const keyFor = (input: Input) => (space.size(input) <= REMEMBERED_ROWS ? keyOfInput(input) : undefined);

  const stillDiffers: StillDiffers = async (candidates) => {
    for (let from = 0; from < candidates.length; from += BATCH) {
      const fresh = candidates
        .slice(from, from + BATCH)
        .map((input) => ({ input, key: keyFor(input) }))
        .filter(({ key }) => key === undefined || !passed.has(key));
      calls -= fresh.length;
      for (const { input } of fresh) rows -= space.size(input);
      if (calls < 0 || rows < 0) throw new BudgetSpent();
      for (const [index, trial] of (await pair.trial(fresh.map(({ input }) => input))).entries()) {
        if (!keeps(trial)) {
          passed.add(fresh[index]!.key);
          continue;
        }
        kept.set(trial.input, trial);
        if (space.size(trial.input) <= space.size(progress.best.input)) progress.best = trial;
        return candidates.indexOf(trial.input);
      }
    }
    return -1;
  };

  try {
    const smallest = await space.shrink(start, stillDiffers);
    if (smallest === start) return;
    // A space may hand back a copy, such as one whose scope says what it found out.
    const trial = kept.get(smallest) ?? (await pair.trial([smallest]))[0]!;
    if (keeps(trial)) progress.best = trial;
  } catch (error) {
    if (!(error instanceof BudgetSpent)) throw error;
  }
}
