import { eventsOf, labelOf, stepsOf } from "../../values/events.js";
import { isList, isMap, type Value } from "../../values/value.js";
import { cellFeature, magnitude } from "../features.js";
import type { Trial } from "../results.js";

function coarse(value: Value, labels: ReadonlySet<Value>): string {
  if (isMap(value)) return `#${magnitude(value.entries.length)}`;
  return isList(value) ? `#${magnitude(value.items.length)}` : cellFeature(value, labels);
}

/** How each event ended, and the state that the sequence ended in. A new one hints at a path not taken before. */
export function stepFeatures({ input, observed }: Trial, labels: ReadonlySet<Value>): string[] {
  const [steps, features] = [stepsOf(observed.reference), [] as string[]];
  eventsOf(input).forEach((event, index) => {
    const { raised, returned = null, side_effects: effects } = steps[index + 1]!;
    const outcome = raised ? (raised.items[0] as string) : coarse(returned, labels);
    features.push(labelOf(event) + (effects === undefined ? " " : "!") + outcome);
  });
  const state = steps.findLast((step) => step.state !== undefined)?.state;
  if (isMap(state)) features.push(...state.entries.slice(0, 24).map(([, part], at) => `${at} ${coarse(part, labels)}`));
  return features;
}
