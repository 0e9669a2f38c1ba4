import type { CaseSpec } from "../../config/case.js";
import type { Suite } from "../../config/suite.js";
import { ParityError } from "../../errors.js";
import { catalogFor, type Catalog } from "../../inputs/datasets/catalog.js";
import { loadSources } from "../../inputs/frames/sources.js";

export interface NamedCatalog {
  /** The case's name, or the pack's for data that its rules share. */
  name: string;
  spec: CaseSpec;
  catalog: Catalog;
}

/** The suite's datasets. `detail` is whatever else makes two cases of one pack differ for the caller. */
export async function* catalogsOf(
  { cases, root }: Suite,
  detail: (spec: CaseSpec) => unknown = () => null,
): AsyncGenerator<NamedCatalog> {
  const specs = cases.filter(({ dataset }) => dataset);
  if (specs.length === 0) throw new ParityError("No selected case has a dataset.");
  const [seen, names] = [new Set<string>(), new Set<string>()];
  for (const spec of specs) {
    const { pack, dataset, schema, input_bundle } = spec;
    const key = JSON.stringify([pack?.name ?? [spec.name], dataset, schema, input_bundle, detail(spec)]);
    if (seen.has(key)) continue;
    const isTaken = (name: string): boolean => names.has(name) || specs.some((other) => other.name === name);
    const name = pack && !isTaken(pack.name) ? pack.name : spec.name;
    seen.add(key);
    names.add(name);
    yield { name, spec, catalog: catalogFor(spec, await loadSources(spec, root)) };
  }
}
