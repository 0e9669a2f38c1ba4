import type { RunOptions } from "../../campaign/options.js";
import type { CaseSpec } from "../../config/case.js";
import { SIDES, type SideName } from "../../config/side.js";
import { isEngineName } from "../../config/sql.js";
import type { Suite } from "../../config/suite.js";
import { prepareLanes, type EnvironmentOptions, type Lane } from "../../environments/lanes.js";
import { ParityError } from "../../errors.js";
import { randomFor } from "../../inputs/chance.js";
import { catalogFor, checkPins } from "../../inputs/datasets/catalog.js";
import { registerDataset } from "../../inputs/datasets/registry.js";
import { viewFor } from "../../inputs/datasets/view.js";
import { loadSources } from "../../inputs/frames/sources.js";
import { frameSpace } from "../../inputs/frames/space.js";
import { addTo } from "../../lists.js";
import { contextFor } from "../../targets/context.js";
import { openSqlTarget, type SqlTarget } from "../../targets/sql/sql-target.js";
import type { TargetContext } from "../../targets/target.js";
import { WorkerPool } from "../../targets/worker/pool.js";
import type { Input } from "../../values/input.js";
import { readbacksFor } from "./readback.js";
import { tryAdapter, type Breach, type Subject } from "./trial.js";

/** How one adapter fared on the data that some cases share. */
export interface Conformance {
  adapter: string;
  /** The pack, or the case. */
  name: string;
  lane: string | null;
  inputs: number;
  queries: number;
  /** Each says which input showed it first. */
  breaches: Breach[];
}

export interface ConformanceOptions extends EnvironmentOptions, Pick<RunOptions, "fixtures"> {
  /** For an adapter that is in the caller's own process. */
  startWorker?: TargetContext["startWorker"];
}

const DRAWN_INPUTS = 10;

async function inputsFor(spec: CaseSpec, root: string, { fixtures }: ConformanceOptions): Promise<Input[]> {
  if (!(spec.fixture ?? spec.schema ?? spec.input_bundle)) {
    throw new ParityError(
      `${spec.name} needs a fixture, a schema or an input_bundle for its adapter to be checked on.`,
    );
  }
  const sources = await loadSources(spec, root, fixtures);
  if (spec.dataset) {
    const catalog = catalogFor(spec, sources);
    checkPins(catalog, spec);
    return catalog.entries.map(({ input }) => input);
  }
  const space = frameSpace({ ...spec, generation: { ...spec.generation, search: true } }, sources);
  const draw = (index: number): Input => space.sampler!([]).draw(randomFor("conformance", index));
  const inputs = space.given.length > 0 ? space.given : Array.from({ length: DRAWN_INPUTS }, (_, index) => draw(index));
  // Like a dataset, each then stays loaded from one query to the next.
  for (const { values } of inputs) registerDataset(values);
  return inputs;
}

const labelOf = ({ source, scope }: Input): string =>
  source === "dataset" ? `the ${scope} dataset` : source === "fixture" ? "the fixture" : "a generated input";

async function checkGroup(
  suite: Suite,
  lane: Lane,
  specs: CaseSpec[],
  side: SideName,
  options: ConformanceOptions,
): Promise<Conformance> {
  const [first] = specs as [CaseSpec];
  const [pool, targets, view] = [new WorkerPool(1), [] as SqlTarget[], viewFor(first, first[side], side)];
  const contexts = specs.map((spec) => {
    const context = contextFor(suite, spec, side, lane.place(spec, side));
    return { ...context, binding: { ...context.binding, names: view.names }, pool, startWorker: options.startWorker };
  });
  try {
    const [readbacks, inputs] = [readbacksFor(contexts[0]!), await inputsFor(first, suite.root, options)];
    for (const context of contexts) targets.push(await openSqlTarget(context));
    const subjects = targets.map((target, at): Subject => ({
      spec: specs[at]!,
      side,
      run: (input, script) => target.observeInPlace({ ...input, values: view.of(input.values) }, script),
    }));
    const breaches = new Map<string, Breach>();
    for (const input of inputs) {
      for (const breach of await tryAdapter(subjects, readbacks, input)) {
        const key = breach.message.replace(/[\d,]+ rows?.*/, "");
        if (!breaches.has(key)) breaches.set(key, { ...breach, message: `On ${labelOf(input)}, ${breach.message}.` });
      }
    }
    const [adapter, name] = [first[side].engine!, first.pack?.name ?? first.name];
    return {
      adapter,
      name,
      lane: lane.name,
      inputs: inputs.length,
      queries: specs.length,
      breaches: [...breaches.values()],
    };
  } finally {
    await Promise.all(targets.map((target) => target.close()));
    await pool.close();
  }
}

/** The cases whose side goes through a user's adapter, in groups that load the same data in the same way. */
function groupsOf({ cases }: Suite, side: SideName): CaseSpec[][] {
  const groups = new Map<string, CaseSpec[]>();
  for (const spec of cases) {
    const { sql, parameters, result_types, ...loading } = spec[side];
    if (sql === undefined || isEngineName(loading.engine ?? "duckdb")) continue;
    const { pack, name, fixture, schema, input_bundle, dataset } = spec;
    const key = JSON.stringify([pack?.name ?? [name], loading, fixture, schema, input_bundle, dataset]);
    addTo(groups, key, spec);
  }
  return [...groups.values()];
}

/** Holds every engine adapter of the suite to its three promises. */
export async function checkAdapters(suite: Suite, options: ConformanceOptions = {}): Promise<Conformance[]> {
  const groups = SIDES.flatMap((side) => groupsOf(suite, side).map((specs) => ({ side, specs })));
  if (groups.length === 0) {
    throw new ParityError('No selected case has an engine adapter, such as engine = "module:Adapter".');
  }
  const results: Conformance[] = [];
  for (const lane of await prepareLanes(suite, options)) {
    for (const { side, specs } of groups) results.push(await checkGroup(suite, lane, specs, side, options));
  }
  return results;
}
