import * as arrow from "apache-arrow";
import type { CaseResult, Finding, SuiteResult } from "../../src/campaign/results.js";
import { compareObservations } from "../../src/compare/observations.js";
import { signatureOf, symptomOf } from "../../src/compare/signature.js";
import { formatPath } from "../../src/compare/vocabulary.js";
import { caseSchema } from "../../src/config/case.js";
import { configSchema, type Suite } from "../../src/config/suite.js";
import { arrowTypeOf, columnType, OBJECT_TYPE } from "../../src/values/arrow/types.js";
import { CellColumn, frameOf, type Frame } from "../../src/values/frame.js";
import type { Observation } from "../../src/values/observation.js";
import type { Value } from "../../src/values/value.js";

// Results made without a run, for tests of what is done with them afterwards. The mismatches are the real comparer's.

export function table(columns: Record<string, Value[]>): Frame {
  return frameOf(
    Object.entries(columns).map(([name, cells]) => {
      const type = cells.length > 0 ? arrowTypeOf(cells) : new arrow.Int64();
      return new CellColumn(name, type ? columnType(type) : OBJECT_TYPE, cells);
    }),
  );
}

export const SPEC = caseSchema.parse({
  name: "job",
  fixture: "input.csv",
  reference: { target: "old:run" },
  candidate: { target: "new:run" },
});

export const returned = (value: Value): Observation => ({ outcome: "returned", value });
export const raised = (type: string, message: string): Observation => ({
  outcome: "raised",
  exception: { module: "builtins", type, message },
});

export function findingOf(
  values: Value[],
  reference: Observation,
  candidate: Observation,
  isKnown = (_name: string) => true,
): Finding {
  const observed = { reference, candidate };
  const found = compareObservations(observed, SPEC.comparison, ["input"]);
  const mismatches = found.map((each) => ({ ...each, shownPath: formatPath(each.path, isKnown) }));
  const input = { values, origin: "private", source: "fixture" } as const;
  const symptom = symptomOf(found[0]!, isKnown);
  return {
    ...{ signature: signatureOf(symptom, []), symptom, needs: [], input, observed, mismatches },
    ...{ size: 1, originalSize: 1, original: { input, observed, mismatches } },
    ...{ suspects: [], causes: [], beyondFixture: [] },
  };
}

export const caseResult = (rest: Partial<CaseResult> = {}): CaseResult => ({
  spec: SPEC,
  lane: null,
  binding: { kind: "single", names: ["input"] },
  status: rest.errors?.length ? "error" : rest.findings?.length ? "failed" : "passed",
  seed: "1",
  elapsedSeconds: 0.5,
  tally: { examples: 10, generated: 8, bothRaised: 1, returnedOnNoRows: 1, withContent: 7, compared: 7 },
  findings: [],
  errors: [],
  knownDifferences: [],
  notes: [],
  ...rest,
});

export const suiteAt = (root: string): Suite => ({ ...configSchema.parse({}), root, cases: [SPEC] });

export const suiteResult = (...cases: CaseResult[]): SuiteResult => ({
  suite: suiteAt(process.cwd()),
  status: (["error", "failed"] as const).find((status) => cases.some((each) => each.status === status)) ?? "passed",
  elapsedSeconds: 1,
  setupSeconds: 0,
  cases,
});
