import * as z from "zod";
import { STATUSES, worstOf, type Status } from "../../campaign/results.js";
import { reportSchema, type CaseReport, type Report } from "../../report/schema.js";
import { sha256OfJson } from "../../sha256.js";
import type { Manifest } from "./manifest.js";

export const UNIT_STATUSES = [...STATUSES, "excluded", "uncovered"] as const;

const unitReportSchema = z.object({
  id: z.string(),
  status: z.enum(UNIT_STATUSES),
  excluded_reason: z.string().nullable(),
  cases: z.array(
    z.object({
      name: z.string(),
      lane: z.string().nullable(),
      status: z.enum([...STATUSES, "missing", "not_exercised"]),
      examples_run: z.int(),
    }),
  ),
});

export const migrationReportSchema = z.object({
  schema_version: z.literal(1),
  status: z.enum(STATUSES),
  manifest_sha256: z.string().describe("Of the manifest's units, so that comments and layout do not count."),
  summary: z.record(z.enum(["total", ...UNIT_STATUSES]), z.int()),
  units: z.array(unitReportSchema),
  unlisted_functions: z.array(z.string()).describe("Public functions that no unit names. They do not fail the gate."),
  notes: z.array(z.string()),
  next_commands: z.array(z.object({ argv: z.array(z.string()) })).optional(),
  parity: reportSchema.nullable().describe("The run of the cases. Null when no unit names one."),
});

export type UnitReport = z.output<typeof unitReportSchema>;
export type MigrationReport = z.output<typeof migrationReportSchema>;

/** What is known of the code's public functions. */
export type Survey = Pick<MigrationReport, "unlisted_functions" | "notes">;

const NO_SURVEY: Survey = { unlisted_functions: [], notes: [] };

function evidenceOf(name: string, lane: string | null, report?: CaseReport): UnitReport["cases"][number] {
  const isIdle = report?.status === "passed" && report.examples_run === 0;
  const status = isIdle ? "not_exercised" : (report?.status ?? "missing");
  return { name, lane, status, examples_run: report?.examples_run ?? 0 };
}

/** Judges each unit by its cases in every lane of the report. The gate passes only on positive evidence. */
export function judgeMigration(manifest: Manifest, report: Report | null, survey = NO_SURVEY): MigrationReport {
  const cases = new Map(report?.cases.map((each) => [`${each.name}/${each.lane}`, each]));
  const lanes = cases.size > 0 ? [...new Set(report!.cases.map(({ lane }) => lane))] : [null];
  const units = manifest.units.map(({ id, cases: names, excluded_reason = null }): UnitReport => {
    const evidence = [...new Set(names)].flatMap((name) =>
      lanes.map((lane) => evidenceOf(name, lane, cases.get(`${name}/${lane}`))),
    );
    const verdicts = evidence.map(({ status }) => (status === "passed" || status === "failed" ? status : "error"));
    const status = excluded_reason ? "excluded" : names.length === 0 ? "uncovered" : worstOf(verdicts);
    return { id, status, excluded_reason, cases: evidence };
  });
  const counts = Object.fromEntries(
    UNIT_STATUSES.map((status) => [status, units.filter((unit) => unit.status === status).length]),
  );
  const summary = { total: units.length, ...counts } as MigrationReport["summary"];
  const isComplete = summary.passed > 0 && summary.failed + summary.uncovered === 0;
  const own: Status = summary.error > 0 ? "error" : isComplete ? "passed" : "failed";
  return {
    schema_version: 1,
    status: worstOf([own, report?.status ?? "passed"]),
    manifest_sha256: sha256OfJson(manifest.units),
    summary,
    units,
    ...survey,
    parity: report,
  };
}
