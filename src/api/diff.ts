import type { Trial } from "../campaign/results.js";
import { matchesAt, stepComparisons } from "../campaign/systems/steps.js";
import { emptySystemResult } from "../campaign/systems/result.js";
import { mapSides, type SideName } from "../config/side.js";
import { isTable, type Table } from "../config/toml.js";
import { redactSystem, shownSequence } from "../report/redact-system.js";
import { isFault, outcomeOf, stepsOf, type Named, type StepRecord, type SystemEvent } from "../values/events.js";
import { realTypeOf } from "../values/observation.js";
import type { Value } from "../values/value.js";
import type { Conducted } from "./conduct.js";
import type { SystemDiffResult } from "./models.js";

type Event = SystemDiffResult["sequence"][number];
type Step = SystemDiffResult["steps"][number];

/** Turns one of Parity's values into the caller's own kind. */
export type Give = (value: Value) => unknown;

const SYSTEM_KEYS = new Set([
  ...["sequence", "state", "side_effects", "apply_fault", "normalize", "compare"],
  ...["performance", "replay_attempts", "max_steps", "operations", "faults"],
]);

/** `diff` takes the keys of `[cases.system]` beside the case's own. A given sequence is run alone, unless asked. */
export function systemCase({ minimize, rtol, atol, ...options }: Table): Table {
  const entries = Object.entries(options);
  const part = (isSystem: boolean) => Object.fromEntries(entries.filter(([key]) => SYSTEM_KEYS.has(key) === isSystem));
  const over = (table: unknown, start: Table): unknown =>
    table === undefined || isTable(table) ? { ...start, ...table } : table;
  return {
    ...part(false),
    system: part(true),
    comparison: over(options.comparison, { rtol, atol }),
    generation: over(options.generation, { search: options.sequence === undefined, shrink: minimize }),
  };
}

function eventOf(event: SystemEvent, give: Give): Event {
  const table = (named: Named) => Object.fromEntries(named.map(([name, value]) => [name, give(value)]));
  return isFault(event)
    ? { fault: event.fault, action: event.action, parameters: table(event.parameters) }
    : { operation: event.operation, args: event.args.map(give), kwargs: table(event.kwargs) };
}

function recordOf(step: StepRecord, give: Give): Step["reference"] {
  const outcome = outcomeOf(step);
  const [returned, state, side_effects] = [step.returned, step.state, step.side_effects].map((value) =>
    give(value ?? null),
  );
  const raised =
    outcome?.outcome === "raised" ? { type: realTypeOf(outcome.exception), message: outcome.exception.message } : null;
  return { returned, raised, state, side_effects };
}

function valuesOf(trial: Trial | undefined, give: Give): Pick<SystemDiffResult, "sequence" | "steps" | "mismatches"> {
  if (!trial) return { sequence: [], steps: [], mismatches: [] };
  const compared = stepComparisons(trial);
  const steps = compared.map((each): Step => ({
    step: each.number,
    event: eventOf(each.event, give),
    ...mapSides((side) => recordOf(each.sides[side], give)),
    ...matchesAt(each),
  }));
  // Several parts of one state may differ at a step. Each kind is given once, with both whole observations.
  const places = new Map(trial.mismatches.map(({ kind, step = 0 }) => [`${step} ${kind}`, { kind, step }]));
  const mismatches = [...places.values()].map(({ kind, step }) => {
    const observed = (side: SideName): unknown => {
      const record = compared[step - 1]?.sides[side] ?? stepsOf(trial.observed[side])[0]!;
      if (kind === "outcome") return recordOf(record, give).raised ?? give(record.returned ?? null);
      return give(record[kind === "mutation" ? "changed" : (kind as "state" | "side_effects" | "interface")] ?? null);
    };
    const event = steps[step - 1]?.event ?? null;
    return { kind, step, event, observed_a: observed("reference"), observed_b: observed("candidate") };
  });
  return { sequence: steps.map(({ event }) => event), steps, mismatches };
}

/** What a report says of a system, with the values that a report leaves out. */
export function diffResult({ verdict, result }: Conducted, give: Give): SystemDiffResult {
  const { passed, explanation, ...suite } = verdict;
  const { system = emptySystemResult(), findings = [] } = result?.cases[0] ?? {};
  const report = redactSystem(system, { findings });
  const values = valuesOf(shownSequence(system, findings), give);
  const status = suite.status === "error" ? "inconclusive" : report.status;
  const fault_schedule = values.sequence.filter((event) => "fault" in event);
  return { ...report, ...values, status, fault_schedule, suite, passed, explanation };
}
