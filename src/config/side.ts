import * as z from "zod";
import { datasetSideShape } from "./dataset.js";
import { checkSqlSide, sqlSideShape } from "./sql.js";
import { systemSideShape } from "./system.js";
import { targetName } from "./target-name.js";

/** Whether a name such as "./pricing.ts:run" is in a JavaScript or TypeScript file. */
export const isJavaScript = (name: string | undefined): boolean => /\.[cm]?[jt]s:[^:]+$/.test(name ?? "");

function checkCanonicalizer(
  { target, factory, canonicalizer }: { target?: string; factory?: string; canonicalizer?: string },
  context: z.RefinementCtx,
): void {
  const code = target ?? factory;
  if (!code || !canonicalizer || isJavaScript(code) === isJavaScript(canonicalizer)) return;
  const [own, other] = isJavaScript(code) ? ["JavaScript", "Python"] : ["Python", "JavaScript"];
  const message = `is ${other}, but runs in the side's own process, which is ${own}. Give each side its own`;
  context.addIssue({ code: "custom", message, path: ["canonicalizer"] });
}

const missingReference = ({ input, path }: z.core.$ZodRawIssue): string | undefined =>
  input === undefined && path?.at(-1) === "reference" ? "is required, unless the run has --against REF" : undefined;

export const sideSchema = z
  .strictObject(
    {
      target: targetName.optional(),
      command: z.array(z.string()).min(1).optional(),
      adapter: z.enum(["auto", "pandas", "polars", "arrow", "rows"]).default("auto"),
      pandas_input: z.enum(["arrow", "native"]).optional(),
      canonicalizer: targetName.optional(),
      python: z.string().optional(),
      workdir: z.string().optional(),
      environment: z.record(z.string(), z.string()).default({}),
      record_distributions: z.array(z.string()).default([]),
      required_distributions: z.record(z.string(), z.string()).default({}),
      native_threads: z.int().min(1).optional(),
      ...sqlSideShape,
      ...datasetSideShape,
      ...systemSideShape,
    },
    { error: missingReference },
  )
  .refine(
    (side) => [side.target, side.command, side.sql, side.factory].filter((code) => code !== undefined).length === 1,
    "needs exactly one of target, command, sql and factory",
  )
  .superRefine(checkSqlSide)
  .superRefine(checkCanonicalizer);

export type SideSpec = z.output<typeof sideSchema>;

export const SIDES = ["reference", "candidate"] as const;
export type SideName = (typeof SIDES)[number];
export type Sides<T> = Record<SideName, T>;

export const mapSides = <T>(make: (side: SideName) => T): Sides<T> => ({
  reference: make("reference"),
  candidate: make("candidate"),
});

export async function forBothSides<T>(make: (side: SideName) => Promise<T>): Promise<Sides<T>> {
  // Both are awaited even when one fails, so that the error reported never depends on which was quicker.
  const [reference, candidate] = await Promise.allSettled([make("reference"), make("candidate")]);
  if (reference.status === "rejected") throw reference.reason;
  if (candidate.status === "rejected") throw candidate.reason;
  return { reference: reference.value, candidate: candidate.value };
}
