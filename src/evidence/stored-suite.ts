import * as z from "zod";
import { caseSchema } from "../config/case.js";
import { configSchema, type Suite } from "../config/suite.js";

const OMITTED = {
  cases_file: true,
  case_defaults: true,
  packs: true,
  compatibility_budget: true,
  artifact_dir: true,
} as const;

/** A suite with every default filled in, and without the folders of the machine that it ran on. */
export const storedSuiteSchema = configSchema.omit(OMITTED).extend({ cases: z.array(caseSchema).min(1) });

export type StoredSuite = z.output<typeof storedSuiteSchema>;

export function storeSuite(suite: Suite): StoredSuite {
  const kept = Object.entries(suite).filter(([key]) => Object.hasOwn(storedSuiteSchema.shape, key));
  return Object.fromEntries(kept) as StoredSuite;
}

/** `file` is the config that stands in `root`, if one does. */
export const loadStoredSuite = (stored: StoredSuite, root: string, file?: string): Suite => ({
  ...stored,
  artifact_dir: configSchema.shape.artifact_dir.parse(undefined),
  root,
  file,
});
