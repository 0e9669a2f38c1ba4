import { placeOf } from "../../report/lines.js";
import { plainLines, plainText } from "../../report/plain-text.js";
import { indent, type Style } from "../../report/style.js";
import { marked } from "../../report/terminal.js";
import { textTable } from "../../report/text-table.js";
import { plural } from "../../values/format.js";
import type { KillerReport, MutantReport, MutationReport, ParityReport } from "./schema.js";
import { scoreSentence } from "./wording.js";

function diffLines({ before, after }: MutantReport["diff"], { colors }: Style): string[] {
  const margin = /^ */.exec(plainLines(before)[0]!)![0];
  const signed = (text: string, sign: string) =>
    plainLines(text).map((line) => `${sign} ${line.startsWith(margin) ? line.slice(margin.length) : line}`);
  return [
    ...signed(before, "-").map((line) => colors.red(line)),
    ...signed(after, "+").map((line) => colors.green(line)),
  ];
}

function killerName({ kind, test, input, case: name }: KillerReport): string {
  const by = test ?? (input?.position ? `input ${input.position} of ${name}` : name);
  return plainText(kind === "test" || kind === "difference" ? by! : `${by ?? "the test run"} (${kind})`);
}

function fallbackLines(fallbacks: Record<string, number>): string[] {
  const reasons = Object.entries(fallbacks).map(([reason, count]) => `${count} ${reason}`);
  return reasons.length > 0 ? [`Fell back to fresh: ${reasons.join(", ")}.`] : [];
}

function killsByTest(mutants: readonly MutantReport[]): string[] {
  const rows = mutants.flatMap(({ location, operator, id, killed_by: [killer] }) =>
    killer && !killer.case ? [[id, plainText(placeOf(location)), operator, killerName(killer)]] : [],
  );
  return rows.length > 0 ? [...textTable([["killed", "at", "operator", "by"], ...rows]), ""] : [];
}

export function mutationLines(report: MutationReport, style: Style): string[] {
  const { mutants, status, backend, classify_seconds } = report;
  const blocks = mutants
    .filter(({ outcome }) => outcome !== "killed")
    .flatMap(({ id, location, operator, outcome, diff, advice, error }) => [
      `${marked(error ? "error" : "failed", outcome, style)} ${plainText(placeOf(location))} ${style.colors.dim(`${operator} ${id}`)}`,
      ...indent([...diffLines(diff, style), plainText(advice?.text ?? error ?? "")]),
      "",
    ]);
  return [
    ...killsByTest(mutants),
    ...blocks,
    ...report.notes.map(plainText),
    ...fallbackLines(report.fallbacks),
    marked(status, `${scoreSentence(report)} (${backend}, ${classify_seconds.toFixed(1)} s)`, style),
  ];
}

export function parityLines(report: ParityReport, style: Style): string[] {
  const { reference, candidate, compared, excluded } = report;
  const side = (name: string, outcome: string, [killer]: KillerReport[]) => [
    `${name}: ${outcome}${killer ? ` by ${killerName(killer)}` : ""}`,
    ...indent(killer?.input?.lines ?? []),
  ];
  const blocks = report.mismatches.flatMap((mismatch) => [
    `${marked("failed", "disputed", style)} ${plainText(placeOf(mismatch.location))} ${style.colors.dim(mismatch.id)}`,
    ...indent([
      ...diffLines(mismatch.diff, style),
      ...side(reference, mismatch.reference_outcome, mismatch.reference_killed_by),
      ...side(mismatch.candidate_swap, mismatch.candidate_outcome, mismatch.candidate_killed_by),
    ]),
    "",
  ]);
  const leftOut = `Left out: ${excluded.errors} with an error, ${excluded.one_backend_only} made by one backend only.`;
  return [
    ...blocks,
    ...report.notes.map(plainText),
    ...fallbackLines(report.fallbacks),
    ...(excluded.errors + excluded.one_backend_only > 0 ? [leftOut] : []),
    `${plural(compared, "mutant")} compared, ${report.killed} of them killed. ${reference} took ${report.reference_seconds.toFixed(1)} s and ${candidate} ${report.candidate_seconds.toFixed(1)} s.`,
    marked(report.status, report.reason ?? `${candidate} agrees with ${reference}.`, style),
  ];
}
