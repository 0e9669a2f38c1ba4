import { exitCodeOf, worstOf, type SuiteResult } from "../campaign/results.js";
import { gateMarkdown, gateVerdict } from "../gates/migration/describe.js";
import type { MigrationReport } from "../gates/migration/units.js";
import type { MutationReport } from "../gates/mutation/schema.js";
import { mutationMarkdown, scoreSentence } from "../gates/mutation/wording.js";
import { totalsOf, verdictOf } from "../report/describe-suite.js";
import { renderMarkdown, type FindingExtra } from "../report/markdown.js";
import type { Report } from "../report/schema.js";

/** What a step found out. Only `result` holds values. */
export interface Outcome {
  report: Report;
  /** With a manifest, the gate has the last word. */
  migration?: MigrationReport;
  mutation?: MutationReport;
  result?: SuiteResult;
}

/** What was found stays in the outcome, though the step now cannot pass. */
export function withError({ report, migration, ...rest }: Outcome, message: string): Outcome {
  const failed = { ...report, status: "error" as const, errors: [...report.errors, { message }] };
  return { ...rest, report: failed, migration: migration && { ...migration, status: "error", parity: failed } };
}

export const statusOf = ({ report, migration, mutation }: Outcome) =>
  worstOf([(migration ?? report).status, mutation?.status ?? "passed"]);

export const exitCodeFor = (outcome: Outcome): number => exitCodeOf(statusOf(outcome));

export const headlineOf = ({ report, migration, mutation }: Outcome): string =>
  mutation?.reason
    ? scoreSentence(mutation)
    : migration
      ? gateVerdict(migration)
      : `${verdictOf(report)}: ${totalsOf(report)}`;

export function markdownOf({ report, migration, mutation }: Outcome, maxBytes: number, extra?: FindingExtra): string {
  const gate = (migration ? `${gateMarkdown(migration)}\n` : "") + (mutation ? `${mutationMarkdown(mutation)}\n` : "");
  if (migration && report.cases.length + report.errors.length === 0) return gate;
  return gate + renderMarkdown(report, { maxBytes: maxBytes - Buffer.byteLength(gate), extra });
}
