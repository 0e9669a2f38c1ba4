import type { CaseKey, RunOptions } from "../../campaign/options.js";
import type { Suite } from "../../config/suite.js";
import { groupBy } from "../../lists.js";
import type { Input } from "../../values/input.js";
import { CheckoutInputs } from "./checkout-inputs.js";
import { runAside } from "./run-aside.js";
import type { Entry, Search } from "./store.js";

export interface Redrawn {
  input?: Input;
  /** False for another input that shows the same finding, or for none. Missing when the search could not be run. */
  isSame?: boolean;
  /** It took the fixtures of the baseline's commit. */
  isOutdated?: boolean;
}

/** Repeats the searches that found these entries, for the inputs that could not be stored in any other way. */
export async function redraw(
  suite: Suite,
  options: RunOptions,
  key: CaseKey,
  entries: readonly Entry[],
): Promise<Map<Entry, Redrawn>> {
  const redrawn = new Map<Entry, Redrawn>();
  const searched = entries.filter((entry): entry is Entry & { witness: Search } => entry.witness.kind === "search");
  for (const group of groupBy(searched, ({ witness }) =>
    JSON.stringify([witness.seed, witness.examples, witness.stream]),
  )) {
    const { seed, examples, stream } = group[0].witness;
    const drawn = new Map<string | undefined, Input | undefined>(
      group.map(({ witness }) => [witness.fingerprint, undefined]),
    );
    let checkout: CheckoutInputs;
    const { findings, errors } = await runAside(suite, options, key, {
      generation: { seed, max_examples: examples },
      stream,
      savedInputs: (_, space) => ((checkout = new CheckoutInputs(space)), []),
      tolerated: () => entries.map(({ signature }) => signature),
      onTrials: (_, trials) => {
        for (const { input } of trials) {
          const fingerprint = checkout.fingerprint(input);
          if (fingerprint !== undefined && drawn.has(fingerprint)) drawn.set(fingerprint, input);
        }
      },
    });
    for (const entry of group) {
      const input = drawn.get(entry.witness.fingerprint);
      const alike = findings.find(({ signature }) => signature === entry.signature)?.input;
      redrawn.set(entry, input ? { input, isSame: true } : errors.length > 0 ? {} : { input: alike, isSame: false });
    }
  }
  return redrawn;
}
