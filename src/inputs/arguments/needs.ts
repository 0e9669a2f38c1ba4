import { earlierResult } from "../../values/events.js";
import { keyOf } from "../../values/order.js";
import { isMap, type Value } from "../../values/value.js";
import type { Need } from "../space.js";
import { traitOf } from "../traits.js";
import { fits, isCollection, itemsOf, nthOf, partsOf, rewrite, type Call, type Part } from "./parts.js";

const PLAIN_VALUES = 30;

/** What is odd about a part, unless its simplest value is odd in the same way. */
function oddity({ shape, value }: Part): Need["trait"] | undefined {
  if (shape.kind === "union") return value === null && nthOf(shape) !== null ? "null" : undefined;
  if (isCollection(shape)) return itemsOf(value).length === 0 && shape.least > 0 ? "empty" : undefined;
  if (shape.kind !== "leaf") return undefined;
  const trait = traitOf(value);
  return trait === traitOf(shape.domain.simplest) ? undefined : trait;
}

const isParticular = ({ shape, value }: Part): boolean =>
  shape.kind === "leaf" && !earlierResult(value) && keyOf(value) !== keyOf(shape.domain.simplest);

/** Shrinking has tried every part at its simplest, so whatever is odd about the witness is needed. */
export function argumentNeeds(calls: readonly Call[]): Need[] {
  const parts = partsOf(calls);
  const isAlone = (part: Part) => !parts.some((other) => other !== part && other.shape === part.shape);
  const leaves = parts.filter(isParticular);
  const needs = parts.flatMap((part): Need[] => {
    const [{ subject }, trait] = [part.shape, oddity(part)];
    // Among several values a zero or a negative number is mostly just one below the others.
    if (trait) return isAlone(part) || (trait !== "zero" && trait !== "negative") ? [{ subject, trait }] : [];
    const isTelling = calls.length === 1 && leaves.length === 1 && leaves[0] === part && isAlone(part);
    return isTelling ? [{ subject, trait: "particular" }] : [];
  });
  return [...new Map(needs.map((need) => [JSON.stringify(need), need])).values()];
}

/** A bare name stands for that argument or field wherever it is. */
function shows(part: Part, { subject, trait }: Need): boolean {
  if (part.shape.subject !== subject && !part.shape.subject.endsWith(`.${subject}`)) return false;
  if (trait === "particular") return isParticular(part);
  if (trait === "repeated") return new Set(itemsOf(part.value).map(keyOf)).size < itemsOf(part.value).length;
  if (trait === "empty" && isMap(part.value)) return part.value.entries.length === 0;
  return traitOf(part.value) === trait;
}

export const hasArgumentNeed = (calls: readonly Call[], need: Need): boolean =>
  partsOf(calls).some((part) => shows(part, need));

/** Gives each odd value a plain one of its own. Were that in use already, a fault that needs distinct keys would go. */
function replacer(calls: readonly Call[], need: Need): (part: Part) => Value {
  const taken = new Set(partsOf(calls).flatMap(({ shape, value }) => (shape.kind === "leaf" ? keyOf(value) : [])));
  const chosen = new Map<string, Value>();
  return ({ shape, value }) => {
    if (shape.kind !== "leaf" || need.trait === "particular") return nthOf(shape);
    const plain = Array.from({ length: Math.min(taken.size, PLAIN_VALUES) + 1 }, (_, index) => nthOf(shape, index));
    const earlier = chosen.get(keyOf(value));
    const isFree = (other: Value): boolean => !taken.has(keyOf(other)) && !shows({ shape, value: other }, need);
    const other = earlier !== undefined && fits(shape, earlier) ? earlier : (plain.find(isFree) ?? plain[0]!);
    taken.add(keyOf(other));
    chosen.set(keyOf(value), other);
    return other;
  };
}

/** The calls with a plain value wherever they have the need, if that rids them of it. */
export function withoutArgumentNeed<C extends Call>(calls: readonly C[], need: Need): C[][] {
  const replace = replacer(calls, need);
  const plain = rewrite(calls, (shape, value) =>
    shows({ shape, value }, need) ? replace({ shape, value }) : undefined,
  );
  return hasArgumentNeed(plain, need) ? [] : [plain];
}
