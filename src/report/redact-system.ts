import type { CaseResult, Finding, Trial } from "../campaign/results.js";
import type { SystemResult } from "../campaign/systems/result.js";
import { matchesAt, stepComparisons } from "../campaign/systems/steps.js";
import { nameOf } from "../compare/mismatch.js";
import { SIDES } from "../config/side.js";
import { isFault, labelOf, type StepRecord } from "../values/events.js";
import type { SequenceReport, SystemReport } from "./system-schema.js";

function outcomeOf({ raised, skipped, missing }: StepRecord): string {
  if (raised) return `raised ${raised.items[0] as string}`;
  return skipped ? "skipped" : missing ? "missing" : "returned";
}

/** Event names and exception classes come from the code or the config. Arguments, results and messages stay behind. */
export function redactSequence(run?: Trial | Finding): SequenceReport {
  const steps = run ? stepComparisons(run) : [];
  const { replays, originalSize = steps.length } = (run ?? {}) as Partial<Finding>;
  const sequence = steps.map(({ event }) => labelOf(event));
  return {
    sequence,
    steps: steps.map((each) => ({
      step: each.number,
      event: labelOf(each.event),
      reference: outcomeOf(each.sides.reference),
      candidate: outcomeOf(each.sides.candidate),
      ...matchesAt(each),
    })),
    mismatches: (run?.mismatches ?? []).map(({ kind, step = 0 }) => ({
      kind,
      step,
      event: sequence[step - 1] ?? null,
    })),
    original_length: originalSize,
    minimized_length: steps.length,
    fault_schedule: steps.flatMap(({ number, event }) =>
      isFault(event) ? [{ step: number, fault: event.fault, action: event.action }] : [],
    ),
    fault_schedule_replayed:
      run !== undefined &&
      steps.every(({ event, sides }) => !isFault(event) || SIDES.every((side) => !sides[side].missing)),
    replay_attempts: replays?.attempts ?? 0,
    replay_matches: replays?.matches ?? 0,
    replay_verified: replays ? replays.matches === replays.attempts : null,
  };
}

function interfaceOf({ mismatches }: Trial): SystemReport["interface"] {
  const differences = mismatches.filter(({ kind }) => kind === "interface");
  const namesWhere = (absentFrom: number): string[] =>
    differences.filter(({ classes }) => classes.indexOf("absent") === absentFrom).map(({ path }) => nameOf(path[0]!)!);
  return { matches: differences.length === 0, missing: namesWhere(1), added: namesWhere(0), changed: namesWhere(-1) };
}

/** The shortest finding that has events, or else the case's own sequence. */
export function shownSequence({ original }: SystemResult, findings: readonly Finding[]): Trial | Finding | undefined {
  const [shortest] = findings
    .filter(({ acceptedBy }) => !acceptedBy)
    .sort((left, right) => (left.size || Infinity) - (right.size || Infinity) || 0);
  return shortest ?? (original?.input.source === "given" ? original : undefined);
}

export function redactSystem(system: SystemResult, { findings }: Pick<CaseResult, "findings">): SystemReport {
  const { status, start, recovery } = system;
  return {
    status,
    equivalent: status === "divergent" ? false : null,
    interface: start ? interfaceOf(start) : null,
    ...redactSequence(shownSequence(system, findings)),
    recovery_parity: recovery.steps > 0 ? recovery.differing === 0 : null,
    operations: system.operations.map(({ name, calls, returned }) => ({ name, calls, returned })),
    performance: system.performance ?? null,
  };
}
