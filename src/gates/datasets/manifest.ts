import * as z from "zod";
import { PROFILES, STRESSES } from "../../config/dataset.js";

export const MANIFEST_FILE = "dataset.json";

export const datasetManifestSchema = z.object({
  schema_version: z.literal(1),
  generator_version: z.int(),
  hash: z.string().describe("Of the data as it is declared, before any side's units, order or layout."),
  profile: z.enum(PROFILES),
  stresses: z.array(z.enum(STRESSES)),
  seed: z.int(),
  tables: z.array(
    z.object({
      name: z.string(),
      file: z.string(),
      rows: z.int(),
      columns: z.array(z.object({ name: z.string(), type: z.string(), unit: z.string().optional() })),
    }),
  ),
  windows: z
    .array(
      z.object({
        kind: z.string(),
        table: z.string().optional(),
        entity: z.string().optional(),
        column: z.string().optional(),
        start: z.iso.datetime(),
        end: z.iso.datetime().describe("The first moment after the window."),
      }),
    )
    .describe("What was put into the data on purpose, on the grid before any jitter."),
});

export type DatasetManifest = z.output<typeof datasetManifestSchema>;
