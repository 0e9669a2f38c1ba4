import { sumOf } from "../lists.js";
import { plural } from "../values/format.js";
import { code, codeList, firstFew, type Line } from "./lines.js";
import type { SequenceReport, SystemReport } from "./system-schema.js";

const MAX_EVENTS = 20;

const milliseconds = (seconds: number): string => `${Number((seconds * 1000).toPrecision(3))} ms`;

function budgetLines({ performance }: SystemReport): Line[] {
  if (!performance) return [];
  const { max_slowdown, max_candidate_seconds } = performance.budget;
  const limits = [max_slowdown && `${max_slowdown}×`, max_candidate_seconds && milliseconds(max_candidate_seconds)];
  return [
    [
      `${performance.within_budget ? "Within" : "Over"} the performance budget of ${limits.filter(Boolean).join(" and ")}: `,
      `${plural(performance.events, "event")} took the candidate ${milliseconds(performance.candidate_median)}, `,
      `${performance.slowdown.toFixed(2)}× the reference's ${milliseconds(performance.baseline_median)}.`,
    ],
  ];
}

/** What a report says of a case of systems as a whole. */
export function systemLines({ system }: { system?: SystemReport }): Line[] {
  if (!system) return [];
  const { operations, recovery_parity: recovers } = system;
  const calls = sumOf(operations, (each) => each.calls);
  const recovery = recovers === null ? "" : ` After a recovery the sides ${recovers ? "agree" : "differ"}.`;
  const fruitless = operations.filter(({ returned }) => returned === 0).map(({ name }) => name);
  return [
    ...(calls > 0 ? [[`Made ${plural(calls, "call")} of ${plural(operations.length, "operation")}.${recovery}`]] : []),
    ...(fruitless.length > 0 ? [["Raised on both sides every time: ", ...codeList(fruitless), "."]] : []),
    ...budgetLines(system),
  ];
}

/** A finding's events by name, for where its values may not be shown. */
export function sequenceLines({ system }: { system?: SequenceReport }): Line[] {
  if (!system || system.sequence.length === 0) return [];
  const [shown, rest] = firstFew(system.sequence, MAX_EVENTS);
  const { replay_attempts: attempts, replay_matches: matches } = system;
  const isRecovering = system.steps.find((step) => !step.matches)?.recovery_phase;
  return [
    [
      "Sequence: ",
      ...shown.flatMap((event, index) => (index > 0 ? [" → ", code(event)] : [code(event)])),
      `${rest}.${isRecovering ? " It differs after a recovery." : ""}`,
      attempts > 0 ? ` It came again in ${matches} of ${plural(attempts, "replay")}.` : "",
    ],
  ];
}
