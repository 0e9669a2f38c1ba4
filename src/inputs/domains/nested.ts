import type { Random } from "fast-check";
import { distinct } from "../../values/order.js";
import { isList, isMap, listOf, type List, type Value, type ValueMap } from "../../values/value.js";
import { chance, pick } from "../chance.js";
import { Domain } from "./domain.js";
import type { ValueSet } from "./value-set.js";

const awkward = (item: Domain, random: Random): Value =>
  item.nullable && chance(random, 0.15) ? null : random.nextBoolean() ? item.wide(random) : item.edge(random);

export function lists(item: Domain, minLength = 0, maxLength = Infinity): ValueSet {
  const of = (length: number, make: () => Value): List =>
    listOf(Array.from({ length: Math.min(Math.max(length, minLength), maxLength) }, make));
  const itemsOf = (value: Value): Value[] => (value as List).items;
  return {
    size: Infinity,
    contains: (value) =>
      isList(value) &&
      value.items.length >= minLength &&
      value.items.length <= maxLength &&
      value.items.every((inner) => item.contains(inner)),
    nth: (index) => of(1, () => item.nth(index) ?? item.simplest),
    edges: () => [
      of(0, () => item.simplest),
      of(1, () => null),
      of(2, () => item.simplest),
      ...item
        .edges()
        .slice(0, 4)
        .map((edge) => of(1, () => edge)),
    ],
    ordinary: (random) => of(random.nextInt(0, 4), () => item.ordinary(random)),
    wide: (random) => of(random.nextInt(0, 8), () => awkward(item, random)),
    fit: (constant) => item.fit(constant).flatMap((fitted) => [of(1, () => fitted), listOf([item.simplest, fitted])]),
    near(value, random) {
      const items = itemsOf(value);
      return listOf(pick(random, [items.toReversed(), items.slice(1), [...items, items[0] ?? item.ordinary(random)]]));
    },
    simpler(value) {
      const items = itemsOf(value);
      const plainer = items.flatMap((inner, at) => item.simpler(inner).map((other) => items.with(at, other)));
      const shorter = items.length > 1 ? items.map((_, at) => items.toSpliced(at, 1)) : [];
      return [...(items.length === 0 ? [[item.simplest]] : []), ...shorter, ...plainer].map(listOf);
    },
  };
}

export function structs(fields: readonly [string, Domain][]): ValueSet {
  const of = (make: (field: Domain, index: number) => Value): ValueMap => ({
    kind: "map",
    entries: fields.map(([name, field], index) => [name, make(field, index)]),
  });
  const cellOf = (value: Value, index: number): Value => (value as ValueMap).entries[index]?.[1] ?? null;
  const withCell = (value: Value, at: number, cell: Value) =>
    of((_, index) => (index === at ? cell : cellOf(value, index)));
  const simplest = of((field) => field.simplest);
  return {
    size: Infinity,
    contains: (value) => isMap(value) && fields.every(([, field], index) => field.contains(cellOf(value, index))),
    nth: (index) => of((field) => field.nth(index) ?? field.simplest),
    edges: () => [of(() => null), ...[0, 1, 2].map((index) => of((field) => field.edges()[index] ?? field.simplest))],
    ordinary: (random) => of((field) => field.ordinary(random)),
    wide: (random) => of((field) => awkward(field, random)),
    fit: (constant) =>
      fields.flatMap(([, field], at) => field.fit(constant).map((cell) => withCell(simplest, at, cell))),
    near(value, random, constant) {
      const at = random.nextInt(0, Math.max(0, fields.length - 1));
      return withCell(value, at, fields[at]?.[1].near(cellOf(value, at), random, constant) ?? null);
    },
    simpler: (value) =>
      fields.flatMap(([, field], at) => field.simpler(cellOf(value, at)).map((cell) => withCell(value, at, cell))),
  };
}

/** Maps, made as lists of entries of which the first with each key is kept. */
export function maps(key: Domain, item: Domain): ValueSet {
  const inner = lists(
    new Domain(
      structs([
        ["key", key],
        ["value", item],
      ]),
    ),
  );
  const asMap = (list: Value): Value => {
    const pairs = (list as List).items.flatMap((entry) =>
      isMap(entry) ? [entry.entries.map(([, cell]) => cell)] : [],
    );
    const keys = distinct(pairs.map(([first = null]) => first));
    return { kind: "map", entries: keys.map((name) => [name, pairs.find(([first]) => first === name)![1] ?? null]) };
  };
  const asList = (map: Value): Value =>
    listOf(
      (map as ValueMap).entries.map(([name, cell]) => ({
        kind: "map",
        entries: [
          ["key", name],
          ["value", cell],
        ],
      })),
    );
  return {
    size: Infinity,
    contains: (value) => isMap(value) && inner.contains(asList(value)),
    nth: (index) => asMap(inner.nth(index)!),
    edges: () => inner.edges().map(asMap),
    ordinary: (random) => asMap(inner.ordinary(random)),
    wide: (random) => asMap(inner.wide(random)),
    fit: (constant) => inner.fit(constant).map(asMap),
    near: (value, random) => asMap(inner.near(asList(value), random)),
    simpler: (value) => inner.simpler(asList(value)).map(asMap),
  };
}
