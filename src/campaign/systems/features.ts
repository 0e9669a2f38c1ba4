import { eventsOf, labelOf, stepsOf } from "../../values/events.js";
import { isList, isMap, type Value } from "../../values/value.js";
import { cellFeature, magnitude } from "../search/features.js";
import type { Trial } from "../results.js";

function coarse(value: Value, labels: ReadonlySet<Value>): string {
  if (isMap(value)) return `#${magnitude(value.entries.length)}`;
  return isList(value) ? `#${magnitude(value.items.length)}` : cellFeature(value, labels);
}

/** How often each kind of event ended in each way, and the state that the sequence ended in. A new one hints at a path not taken before. */
export function stepFeatures({ input, observed }: Trial, labels: ReadonlySet<Value>): string[] {
  const [steps, counts] = [stepsOf(observed.reference), new Map<string, number>()];
  eventsOf(input).forEach((event, index) => {
    const { raised, returned = null, side_effects: effects } = steps[index + 1]!;
    const outcome = raised ? (raised.items[0] as string) : coarse(returned, labels);
    const ending = labelOf(event) + (effects === undefined ? " " : "!") + outcome;
    counts.set(ending, (counts.get(ending) ?? 0) + 1);
  });
  const features = [...counts].map(([ending, count]) => `${ending} ×${magnitude(count)}`);
  // A sequence in which more kinds of things happen has got further past the checks.
  features.push(`${counts.size} endings`);
  const state = steps.findLast((step) => step.state !== undefined)?.state;
  if (isMap(state)) features.push(...state.entries.slice(0, 24).map(([, part], at) => `${at} ${coarse(part, labels)}`));
  return features;
}
