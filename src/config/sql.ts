import * as z from "zod";
import { literal } from "./columns.js";
import { targetName } from "./target-name.js";

export const ENGINES = ["duckdb", "sqlite", "pglite", "postgres"] as const;
export type EngineName = (typeof ENGINES)[number];

export const isEngineName = (name: string): name is EngineName => ENGINES.includes(name as EngineName);

export const engineSchema = z
  .string()
  .refine(
    (name) => isEngineName(name) || targetName.safeParse(name).success,
    `must be ${ENGINES.join(", ")} or an adapter such as "module:Adapter"`,
  );

/** The keys of a side that is a query. */
export const sqlSideShape = {
  sql: z.string().optional(),
  engine: engineSchema.optional().describe("duckdb, unless it is set."),
  setup: z.array(z.string()).optional(),
  parameters: z.record(z.string(), literal).optional(),
  url_env: z
    .string()
    .regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable, not the address itself")
    .optional()
    .describe("PGURL, unless it is set."),
  result_types: z.record(z.string(), z.string()).optional(),
  readback: z
    .record(z.string(), z.string())
    .optional()
    .describe("For `adapter check`: a .sql file that reads each input back."),
};

type SqlSide = z.output<z.ZodObject<typeof sqlSideShape>> & { canonicalizer?: string };

/** Keys that would silently do nothing. `engine` and the like may come from defaults that other cases need. */
export function checkSqlSide({ sql, canonicalizer }: SqlSide, context: z.RefinementCtx): void {
  if (sql === undefined || canonicalizer === undefined) return;
  const message = "cannot be used with sql. Shape the result in the query, or with result_types";
  context.addIssue({ code: "custom", message, path: ["canonicalizer"] });
}
