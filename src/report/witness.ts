import type { CaseResult, SuiteResult, Trial } from "../campaign/results.js";
import type { CaseSpec } from "../config/case.js";
import { SIDES, type SideName } from "../config/side.js";
import { ARGUMENTS, EVENTS, isSingle, type Binding, type Input } from "../values/input.js";
import { exceptionText } from "../values/observation.js";
import { outputMarks } from "./marks.js";
import { plainLines, plainText } from "./plain-text.js";
import type { CaseReport } from "./schema.js";
import type { Style } from "./style.js";
import type { Reveal } from "./terminal.js";
import { argumentLines, eventLines, timelineLines } from "./timeline.js";
import { labelled, valueLines } from "./value-lines.js";

// What this file gives holds values. Ask `showsValues` before printing any of it.

const MAX_DETAIL_LINES = 30;

/** The case that an input belongs to. */
export interface Subject {
  spec: CaseSpec;
  binding: Binding;
}

export function inputLines(input: Input, binding: Binding, style: Style): string[] {
  if (isSingle(binding, EVENTS)) return eventLines(input, style);
  if (isSingle(binding, ARGUMENTS)) return argumentLines(input, style);
  const { kind, names } = binding;
  return input.values.flatMap((value, index) => {
    const title = kind === "single" ? "Input:" : `Input ${plainText(names[index] ?? String(index + 1))}:`;
    return labelled(style.colors.bold(title), valueLines(value, style));
  });
}

function outputLines(trial: Trial, side: SideName, subject: Subject, style: Style): string[] {
  const { observed, mismatches } = trial;
  const observation = observed[side];
  const title = (text: string): string =>
    style.colors.bold(`${side === "reference" ? "Reference" : "Candidate"} ${text}:`);
  const changed = mismatches.some(({ kind }) => kind === "mutation") ? (observation.mutated ?? []) : [];
  const changes = changed.flatMap(({ index, after }) =>
    labelled(title(`left ${plainText(subject.binding.names[index] ?? "its input")} as`), valueLines(after, style)),
  );
  if (observation.outcome === "raised") {
    return [...labelled(title("raised"), detailLines(exceptionText(observation.exception))), ...changes];
  }
  const marks = outputMarks(trial, side, subject.spec);
  return [...labelled(title("returned"), valueLines(observation.value, style, marks)), ...changes];
}

/** An input and what each side did with it. */
export function witnessLines(trial: Trial, subject: Subject, style: Style): string[] {
  if (isSingle(subject.binding, EVENTS)) return timelineLines(trial, style);
  return [
    ...inputLines(trial.input, subject.binding, style),
    ...SIDES.flatMap((side) => ["", ...outputLines(trial, side, subject, style)]),
  ];
}

/** A traceback or a log. Its end says the most. */
export function detailLines(detail: string): string[] {
  const lines = plainLines(detail.trimEnd()).map((line) => (line.length > 1000 ? `${line.slice(0, 1000)}…` : line));
  return lines.length > MAX_DETAIL_LINES ? [lines[0]!, "…", ...lines.slice(-MAX_DETAIL_LINES)] : lines;
}

/** The result, with its values, that a case's report was redacted from. */
export const resultOf = ({ name, lane }: CaseReport, { cases }: SuiteResult): CaseResult | undefined =>
  cases.find((each) => each.spec.name === name && each.lane === lane);

export function revealFrom(suite: SuiteResult, style: Style): Reveal {
  return {
    finding(report, { finding_signature }) {
      const result = resultOf(report, suite);
      const finding = result?.findings.find(({ signature }) => signature === finding_signature);
      return result && finding ? witnessLines(finding, result, style) : [];
    },
    error(report, error) {
      const result = resultOf(report, suite);
      const { detail, input } = result?.errors[report.errors.indexOf(error)] ?? {};
      return [
        ...(detail ? detailLines(detail).map(style.colors.dim) : []),
        ...(result && input ? inputLines(input, result.binding, style) : []),
      ];
    },
  };
}
