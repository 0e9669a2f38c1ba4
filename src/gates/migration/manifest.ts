import * as z from "zod";
import { plainName } from "../../config/case.js";
import type { Suite } from "../../config/suite.js";
import { readToml } from "../../config/toml.js";
import { nearest, validateToml } from "../../config/validate.js";

const unitSchema = (caseName: z.ZodType<string, string>) =>
  z
    .strictObject({
      id: z.string().regex(/^[\p{L}\p{N}_.:-]{1,300}$/u, "may hold only letters, digits, _ . : and -"),
      cases: z.array(caseName).default([]),
      excluded_reason: z.string().trim().min(1, "must say why the unit is left out").optional(),
    })
    .refine(
      (unit) => unit.cases.length === 0 || unit.excluded_reason === undefined,
      "has both cases and an excluded_reason. Keep one",
    );

const schemaWith = (caseName: z.ZodType<string, string>) =>
  z.strictObject({
    version: z.literal(1).default(1),
    units: z
      .array(unitSchema(caseName))
      .min(1)
      .superRefine((units, context) => {
        const seen = new Set<string>();
        units.forEach(({ id }, index) => {
          if (seen.has(id))
            context.addIssue({ code: "custom", message: `"${id}" names two units`, path: [index, "id"] });
          seen.add(id);
        });
      }),
  });

export const migrationManifestSchema = schemaWith(plainName);

export type Manifest = z.output<typeof migrationManifestSchema>;

/** Given the suite, a unit may name only its cases. */
export function readManifest(path: string, suite?: Suite): Manifest {
  const names = new Set(suite?.cases.map(({ name }) => name));
  const known = plainName.refine((name) => !suite || names.has(name), {
    error: ({ input }) => `no case is named "${String(input)}".${nearest(String(input), [...names])}`,
  });
  return validateToml(schemaWith(known), readToml(path));
}

/** The suite that the gate runs: each case that some unit names, once and to the end. It may have no cases. */
export function gateSuite(suite: Suite, { units }: Manifest): Suite {
  const named = new Set(units.flatMap(({ cases }) => cases));
  return { ...suite, fail_fast: false, cases: suite.cases.filter(({ name }) => named.has(name)) };
}
