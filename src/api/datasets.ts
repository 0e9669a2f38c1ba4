import type { Table } from "../config/toml.js";
import { ParityError } from "../errors.js";
import { catalogFor, checkPins } from "../inputs/datasets/catalog.js";
import { viewFor } from "../inputs/datasets/view.js";
import { loadSources } from "../inputs/frames/sources.js";
import { toJs, toRows } from "../targets/node/calling/to-js.js";
import type { Frame } from "../values/frame.js";
import { fixturesOf, suiteOf } from "./live/case.js";
import { withJavaScriptCase } from "./live/javascript.js";
import type { Dataset } from "./types.js";

/** A case has to name its sides, and these are never started. */
const UNUSED_SIDE = { sql: "unused.sql" };

export function datasetsOf({ units, sorted, deduplicated, layout, ...options }: Table): Promise<Dataset[]> {
  const reference = { ...UNUSED_SIDE, units, sorted, deduplicated, layout };
  return withJavaScriptCase({ ...options, reference, candidate: UNUSED_SIDE }, async (describe) => {
    const live = describe();
    const { cases, root } = suiteOf(live);
    const spec = cases[0]!;
    if (!spec.dataset) throw new ParityError("options: dataset: is required");
    const catalog = catalogFor(spec, await loadSources(spec, root, await fixturesOf(live, spec)));
    checkPins(catalog, spec);
    const view = viewFor(spec, spec.reference, "reference");
    return catalog.entries.map((entry) => ({
      profile: entry.profile,
      hash: entry.hash(),
      stresses: [...entry.recipe.stresses],
      tables: Object.fromEntries(
        view.of(entry.input.values).map((frame, at) => [view.names[at]!, toRows(frame as Frame)]),
      ),
      windows: entry.dataset.windows.map(({ entity, start, end, ...rest }) => ({
        ...rest,
        entity: entity === undefined ? undefined : toJs(entity),
        start: new Date(start * 1000),
        end: new Date(end * 1000),
      })),
    }));
  });
}
