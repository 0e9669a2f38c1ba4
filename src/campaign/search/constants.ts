import { SIDES } from "../../config/side.js";
import { keywordsOf } from "../../targets/context.js";
import { fromJson } from "../../values/json.js";
import { keyOf } from "../../values/order.js";
import { isList, isMap, type Value } from "../../values/value.js";
import type { Pair } from "../pair.js";

const scalarsIn = (value: Value): Value[] =>
  isList(value) ? value.items.flatMap(scalarsIn) : isMap(value) ? value.entries.flat().flatMap(scalarsIn) : [value];

/** What both sides' code and arguments mention. The first group is what only one side does, where slips show. */
export function constantsOf({ spec, targets }: Pair): Value[][] {
  const bySide = SIDES.map((side) => [
    ...targets[side].info.constants,
    ...spec.static_args.map((json) => scalarsIn(fromJson(json))),
    ...Object.entries(keywordsOf(spec, side)).map(([name, json]) => [name, ...scalarsIn(fromJson(json))]),
  ]);
  const keys = bySide.map((groups) => new Set(groups.flat().map(keyOf)));
  const oneSided = bySide.flat(2).filter((constant) => !keys.every((side) => side.has(keyOf(constant))));
  return [oneSided, ...bySide.flat()];
}
