import { addTo } from "../../lists.js";
import type { Unit } from "./makers/edit.js";
import type { Mutant, SourceFile } from "./mutants.js";

/** The seeds, and every top-level statement that they lead to by name. */
export function reachFrom(seeds: readonly Unit[], sources: readonly SourceFile[]): Set<Unit> {
  const home = new Map(sources.flatMap((source) => source.units.map((unit) => [unit, source] as const)));
  const definers = new Map<string, Unit[]>();
  for (const unit of home.keys()) {
    for (const name of unit.defines) addTo(definers, name, unit);
  }
  const reached = new Set(seeds);
  for (const unit of reached) {
    const source = home.get(unit)!;
    const isHere = (other: Unit) => home.get(other) === source;
    // With `import *`, any name may be another file's.
    const abroad = /^from \S+ import \*/m.test(source.text) ? [...unit.borrows, ...unit.uses] : unit.borrows;
    for (const name of new Set(unit.uses))
      definers
        .get(name)
        ?.filter(isHere)
        .forEach((other) => reached.add(other));
    for (const name of new Set(abroad)) {
      for (const other of definers.get(name) ?? []) if (!isHere(other)) reached.add(other);
    }
  }
  return reached;
}

export const unitsWithEffects = (sources: readonly SourceFile[]): Unit[] =>
  sources.flatMap(({ units }) => units.filter(({ hasEffect }) => hasEffect));

export const mutantsIn = (units: ReadonlySet<Unit>, sources: readonly SourceFile[]): Mutant[] =>
  sources.flatMap((source) => {
    const spans = source.units.filter((unit) => units.has(unit));
    return source.mutants.filter(({ start }) => spans.some((span) => span.start <= start && start <= span.end));
  });
