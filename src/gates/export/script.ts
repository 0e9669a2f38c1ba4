import type { Mismatch } from "../../compare/mismatch.js";
import { compareOutcomes, mutationsOf } from "../../compare/observations.js";
import { takesFrames, type CaseSpec } from "../../config/case.js";
import type { SideName } from "../../config/side.js";
import { isSystem, systemOf } from "../../config/system.js";
import { ParityError } from "../../errors.js";
import type { SavedEvidence, SavedFinding } from "../../evidence/artifact.js";
import { stepComparisons } from "../../campaign/systems/steps.js";
import { keywordsOf } from "../../targets/context.js";
import { earlierResult, isFault, outcomeOf, stepsOf, type Named, type StepRecord } from "../../values/events.js";
import type { Column } from "../../values/frame.js";
import { fromJson } from "../../values/json.js";
import { realTypeOf, type Observation } from "../../values/observation.js";
import { fieldOf, isFrame, isMap, type Value, type ValueMap } from "../../values/value.js";

// What an exported test does, in no particular language.

export type Expression =
  | { variable: string }
  | { value: Value }
  /** A function of the user's, by its name in the config. */
  | { code: string; args: Expression[]; kwargs?: [string, Expression][] }
  | { method: string; of: Expression; args: Expression[]; kwargs?: [string, Expression][] }
  | { field: string; of: Expression }
  | { fault: Named };

export type Statement =
  | { assign: string; to: Expression }
  | { run: Expression }
  | { expect: Expression; equals: Value }
  | { expect: Expression; raises: { type?: string; message?: string } }
  | { expect: Expression; columns: string[]; ordered: boolean }
  | { expect: Expression; column: string; type: Column["type"] };

export const unexportable = (cause: string): ParityError =>
  new ParityError(
    `This finding cannot be written as a standalone test: ${cause}. \`parity contract distill\` can keep it instead.`,
  );

export const unseen = (): ParityError => unexportable("the difference is of a kind that plain values do not show");

const literals = (named: Named): [string, Expression][] => named.map(([name, value]) => [name, { value }]);

function staticArguments(spec: CaseSpec): { args: Expression[]; kwargs: [string, Expression][] } {
  return {
    args: spec.static_args.map((json) => ({ value: fromJson(json) })),
    kwargs: literals(Object.entries(keywordsOf(spec, "candidate")).map(([name, json]) => [name, fromJson(json)])),
  };
}

function expectOutcome(call: Expression, outcome: Observation, { comparison }: CaseSpec): Statement {
  if (outcome.outcome === "returned") return { expect: call, equals: outcome.value };
  const [type, { message }] = [realTypeOf(outcome.exception), outcome.exception];
  const strictness = comparison.check_exceptions ? comparison.exceptions : "raised";
  return { expect: call, raises: { raised: {}, type: { type }, message: { type, message } }[strictness] };
}

const through = (code: string | undefined, call: Expression): Expression => (code ? { code, args: [call] } : call);

/** What rows cannot show: the columns of a frame with none, their order, and their types. */
function shapeChecks(expected: Value, { kind, path: [step, deeper] }: Mismatch, { comparison }: CaseSpec): Statement[] {
  if (!isFrame(expected) || expected.form !== "frame" || deeper || (step && !("column" in step))) return [];
  const result = { variable: "result" };
  const ownName = (name: string) =>
    Object.keys(comparison.rename).find((own) => comparison.rename[own] === name) ?? name;
  if (kind === "column" || kind === "column_order") {
    const columns = expected.columns
      .map(({ name }) => name)
      .filter((name) => !comparison.ignored_columns.includes(name));
    return [{ expect: result, columns: columns.map(ownName), ordered: comparison.column_order === "strict" }];
  }
  const column = kind === "dtype" ? expected.columns.find(({ name }) => name === step?.column) : undefined;
  return column ? [{ expect: result, column: ownName(column.name), type: column.type }] : [];
}

function functionScript({ suite, input, binding }: SavedEvidence, finding: SavedFinding, side: SideName): Statement[] {
  const [spec, observed] = [suite.cases[0]!, finding.observed[side]];
  const hasFrames = takesFrames(spec);
  const given: Named = hasFrames
    ? binding.names.map((name, index) => [binding.kind === "keyword" ? `${name}=` : name, input.values[index]!])
    : ((input.values[0] as ValueMap).entries as Named);
  const variables = given.map((_, index) => ({ variable: given.length === 1 ? "given" : `given_${index + 1}` }));
  const { args, kwargs } = staticArguments(spec);
  const call: Expression = {
    code: spec.candidate.target!,
    args: [...variables.filter((_, index) => !given[index]![0].endsWith("=")), ...args],
    kwargs: [
      ...given.flatMap(([name], index): [string, Expression][] =>
        name.endsWith("=") ? [[name.slice(0, -1), variables[index]!]] : [],
      ),
      ...kwargs,
    ],
  };
  const script: Statement[] = given.map(([, value], index) => ({ assign: variables[index]!.variable, to: { value } }));
  if (observed.outcome === "raised") script.push(expectOutcome(call, observed, spec));
  else {
    script.push({ assign: "result", to: through(spec.candidate.canonicalizer, call) });
    script.push(...shapeChecks(observed.value, finding.mismatches[0]!, spec));
    script.push({ expect: { variable: "result" }, equals: observed.value });
  }
  if (!finding.mismatches.some(({ kind }) => kind === "mutation")) {
    const plainly = { ...spec.comparison, dtype: "ignore", column_order: "ignore" } as const;
    const shows = compareOutcomes(finding.observed.reference, finding.observed.candidate, plainly).length > 0;
    if (side === "reference" && !shows && !script.some((each) => "columns" in each || "type" in each)) throw unseen();
    return script;
  }
  const changes = mutationsOf(observed);
  return [
    ...script,
    ...given.map(([name, before], index): Statement => {
      const after = changes.find((change) => change.index === (hasFrames ? index : 0))?.after;
      return {
        expect: variables[index]!,
        equals: after === undefined ? before : hasFrames ? after : (fieldOf(after as ValueMap, name) ?? null),
      };
    }),
  ];
}

function probeOf(spec: CaseSpec, key: "state" | "side_effects" | "apply_fault" | "normalize"): string | undefined {
  const probe = systemOf(spec)[key];
  return typeof probe === "object" ? probe.candidate : typeof probe === "string" ? probe : undefined;
}

const SYSTEM = { variable: "system" };

function viewChecks(spec: CaseSpec, { kind, within: [step] = [] }: Mismatch, record: StepRecord): Statement[] {
  if (kind !== "state" && kind !== "side_effects") return [];
  const [probe, view] = [probeOf(spec, kind), record[kind] ?? null];
  if (probe) return [{ expect: through(probe, SYSTEM), equals: view }];
  const field = step && "key" in step && typeof step.key === "string" ? step.key : "";
  const equals = isMap(view) ? fieldOf(view, field) : undefined;
  return equals === undefined ? [] : [{ expect: { field, of: SYSTEM }, equals }];
}

function systemScript({ suite, input }: SavedEvidence, finding: SavedFinding, side: SideName): Statement[] {
  const [spec, first] = [suite.cases[0]!, finding.mismatches[0]!];
  if (systemOf(spec).compare) throw unexportable("its case has a `compare` function of its own");
  const steps = stepComparisons({ ...finding, input }).slice(0, first.step ?? 0);
  const calls = steps.map(({ event, sides }): Statement => {
    const applyFault = probeOf(spec, "apply_fault");
    const [args, named] = isFault(event) ? [[], event.parameters] : [event.args, event.kwargs];
    if ([...args, ...named.map(([, value]) => value)].some(earlierResult))
      throw unexportable("one of its steps takes the result of an earlier one");
    let call: Expression;
    if (isFault(event)) {
      const parameters: Value = { kind: "map", entries: named };
      const fault = { fault: Object.entries({ name: event.fault, action: event.action, parameters }) };
      call = applyFault
        ? { code: applyFault, args: [SYSTEM, fault] }
        : { method: "apply_fault", of: SYSTEM, args: [fault] };
    } else
      call = { method: event.operation, of: SYSTEM, args: args.map((value) => ({ value })), kwargs: literals(named) };
    const outcome = outcomeOf(sides[side]);
    if (!outcome || (isFault(event) && outcome.outcome === "returned")) return { run: call };
    if (outcome.outcome === "raised") return expectOutcome(call, outcome, spec);
    return expectOutcome(
      through(probeOf(spec, "normalize"), through(spec.candidate.canonicalizer, call)),
      outcome,
      spec,
    );
  });
  const last = steps.at(-1)?.sides[side] ?? stepsOf(finding.observed[side])[0]!;
  const make: Statement = { assign: "system", to: { code: spec.candidate.factory!, ...staticArguments(spec) } };
  return [make, ...calls, ...viewChecks(spec, first, last)];
}

/** Calls the candidate on the finding's input, and expects what `side` was seen to do. */
export const scriptOf = (evidence: SavedEvidence, finding: SavedFinding, side: SideName): Statement[] =>
  (isSystem(evidence.suite.cases[0]!) ? systemScript : functionScript)(evidence, finding, side);
