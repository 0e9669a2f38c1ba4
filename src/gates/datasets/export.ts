import { join } from "node:path";
import type { CaseSpec } from "../../config/case.js";
import type { Profile, Stress } from "../../config/dataset.js";
import type { SideName } from "../../config/side.js";
import type { Suite } from "../../config/suite.js";
import { ParityError } from "../../errors.js";
import { writeWhole } from "../../evidence/files.js";
import { checkPins, type Catalog, type Entry } from "../../inputs/datasets/catalog.js";
import { GENERATOR_VERSION, type Window } from "../../inputs/datasets/generate.js";
import { viewFor, type Wishes } from "../../inputs/datasets/view.js";
import { jsonText } from "../../report/plain-text.js";
import type { Frame } from "../../values/frame.js";
import { textOf, WRITERS, type Format } from "./formats.js";
import { MANIFEST_FILE, type DatasetManifest } from "./manifest.js";
import { catalogsOf } from "./select.js";

export interface ExportOptions {
  format: Format;
  profile?: Profile[];
  feature?: Stress[];
  /** Write the tables in the units, order and layout that this side is given. */
  side?: SideName;
  layout?: Wishes["layout"];
}

export interface Exported {
  folder: string;
  manifest: DatasetManifest;
}

const isoOf = (seconds: number): string => new Date(seconds * 1000).toISOString().replace(".000", "");

const listed = ({ entity, start, end, ...rest }: Window): DatasetManifest["windows"][number] => ({
  ...rest,
  entity: entity === undefined ? undefined : textOf(entity),
  start: isoOf(start),
  end: isoOf(end),
});

function wishesOf(spec: CaseSpec, { side, layout }: ExportOptions): Wishes {
  const own: Wishes = side ? spec[side] : {};
  return { units: own.units, sorted: own.sorted, deduplicated: own.deduplicated, layout: layout ?? own.layout };
}

async function write(spec: CaseSpec, { plan }: Catalog, entry: Entry, folder: string, options: ExportOptions) {
  const wishes = wishesOf(spec, options);
  const view = viewFor(spec, wishes, options.side ?? "export");
  const tables: DatasetManifest["tables"] = [];
  for (const [index, frame] of (view.of(entry.input.values) as Frame[]).entries()) {
    const name = view.names[index]!;
    // A fixture is the user's own data, and has a file already.
    if (spec.input_bundle?.inputs[name]?.fixture !== undefined) continue;
    const file = `${encodeURIComponent(name)}.${options.format}`;
    writeWhole(join(folder, file), await WRITERS[options.format](frame));
    const declared = plan.tables.find((table) => table.name === name)?.schema.columns;
    const unitOf = (column: string): string | undefined => {
      const unit = declared?.find((one) => one.name === column)?.unit;
      return unit && (wishes.units?.[`${name}.${column}`] ?? wishes.units?.[column] ?? unit);
    };
    const columns = frame.columns.map((column) => ({
      name: column.name,
      type: column.type.name,
      unit: unitOf(column.name),
    }));
    tables.push({ name, file, rows: frame.rows, columns });
  }
  const manifest: DatasetManifest = {
    schema_version: 1,
    generator_version: GENERATOR_VERSION,
    hash: entry.hash(),
    profile: entry.profile,
    stresses: [...entry.recipe.stresses],
    seed: plan.dataset.seed,
    tables,
    windows: entry.dataset.windows.map(listed),
  };
  writeWhole(join(folder, MANIFEST_FILE), jsonText(manifest));
  return manifest;
}

/** Other stresses make other data, to which the edge profile's pin does not apply. */
function chosen(spec: CaseSpec, { profile, feature }: ExportOptions): CaseSpec {
  if (!spec.dataset) return spec;
  const { profiles, features, hashes } = spec.dataset;
  const dataset = {
    ...spec.dataset,
    profiles: profile ?? (feature ? ["edge" as const] : profiles),
    features: feature ?? features,
    hashes: feature ? { basic: hashes.basic } : hashes,
  };
  return { ...spec, dataset };
}

/** Writes each dataset's tables to `destination/NAME/PROFILE`, beside a list of what was planted in them. */
export async function exportDatasets(suite: Suite, destination: string, options: ExportOptions): Promise<Exported[]> {
  if (options.feature && options.profile?.includes("edge") === false) {
    throw new ParityError("--feature chooses among the stresses of the edge profile, which is not being exported.");
  }
  const exported: Exported[] = [];
  const cases = suite.cases.map((spec) => chosen(spec, options));
  for await (const { name, spec, catalog } of catalogsOf({ ...suite, cases }, (one) => wishesOf(one, options))) {
    checkPins(catalog, spec);
    for (const entry of catalog.entries) {
      const folder = join(destination, name, entry.profile);
      exported.push({ folder, manifest: await write(spec, catalog, entry, folder, options) });
    }
  }
  return exported;
}
