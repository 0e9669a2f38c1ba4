import type { Trial } from "../campaign/results.js";
import { stepComparisons, type StepComparison } from "../campaign/systems/steps.js";
import { mapSides, SIDES, type SideName } from "../config/side.js";
import {
  earlierResult,
  eventsOf,
  isFault,
  outcomeOf,
  stepsOf,
  type Named,
  type SystemEvent,
} from "../values/events.js";
import type { StepRecord } from "../values/events.js";
import { formatValue, plural } from "../values/format.js";
import type { Input } from "../values/input.js";
import { exceptionText } from "../values/observation.js";
import type { Value, ValueMap } from "../values/value.js";
import { plainText } from "./plain-text.js";
import type { Style } from "./style.js";
import { textTable } from "./text-table.js";
import { labelled, valueLines } from "./value-lines.js";

// What this file gives holds values. Ask `showsValues` before printing any of it.

const MAX_STEPS = 40;
const MAX_MESSAGE = 1000;
/** What the blocks around the table indent it by, and its first column. */
const MARGIN = 16;
const NOUNS = { reference: "Reference", candidate: "Candidate" };

const cut = (text: string, limit: number): string =>
  plainText(text.length > limit ? `${text.slice(0, limit - 1)}…` : text);

function argumentText(value: Value): string {
  const earlier = earlierResult(value);
  if (!earlier) return formatValue(value);
  return `<from step ${earlier.step}${earlier.otherwise === undefined ? "" : `, or ${formatValue(earlier.otherwise)}`}>`;
}

const keywords = (named: Named): string[] => named.map(([name, value]) => `${name}=${argumentText(value)}`);

export function eventText(event: SystemEvent): string {
  if (isFault(event)) return ["fault", event.fault, event.action, ...keywords(event.parameters)].join(" ");
  return `${event.operation}(${[...event.args.map(argumentText), ...keywords(event.kwargs)].join(", ")})`;
}

function outcomeText(step: StepRecord, isFaultEvent = false): string {
  const [{ returned = null, raised, skipped, missing }, outcome] = [step, outcomeOf(step)];
  if (raised && outcome?.outcome === "raised") return `raised ${exceptionText(outcome.exception)}`;
  if (skipped ?? missing) return skipped ? "skipped" : "has no such method";
  return isFaultEvent ? "applied" : formatValue(returned);
}

/** A plain function's arguments, one on each line. */
export function argumentLines({ values: [call] }: Input, style: Style): string[] {
  const lines = ((call as ValueMap).entries as Named).flatMap(([name, value]) =>
    labelled(`${plainText(name.replace(/=$/, ""))} =`, valueLines(value, style)),
  );
  return labelled(style.colors.bold("Arguments:"), lines.length > 0 ? lines : ["none"]);
}

/** A sequence on which a side hung or crashed. */
export function eventLines(input: Input, { width }: Style): string[] {
  const lines = eventsOf(input).map((event, index) => `${index + 1}  ${cut(eventText(event), width - MARGIN)}`);
  return lines.length > MAX_STEPS ? [...lines.slice(0, MAX_STEPS), `(${lines.length - MAX_STEPS} more)`] : lines;
}

const columnWidth = ({ width }: Style): number => Math.max(24, Math.floor((width - MARGIN) / 3));

const VIEWS = [
  ["outcome", "returned", "returned"],
  ["mutation", "changed", "left its arguments as"],
  ["state", "state", "state"],
  ["side_effects", "side_effects", "side effects"],
] as const;

/** Each side's whole result or view, wherever it differs at this step, with the differing parts marked. */
function viewLines({ sides, mismatches }: Pick<StepComparison, "sides" | "mismatches">, style: Style): string[] {
  const fitsTable = SIDES.every((side) => outcomeText(sides[side]).length <= columnWidth(style));
  return VIEWS.flatMap(([kind, key, words]) => {
    const own = mismatches.filter((each) => each.kind === kind).map((each) => ({ ...each, path: each.within ?? [] }));
    if (own.length === 0 || (kind === "outcome" && fitsTable && own.every(({ rows }) => !rows))) return [];
    const linesOf = (side: SideName, index: number): string[] => {
      const [value, marks] = [sides[side][key], { mismatches: own, side: index as 0 | 1 }];
      if (value !== undefined)
        return labelled(style.colors.bold(`${NOUNS[side]} ${words}:`), valueLines(value, style, marks));
      return kind === "outcome"
        ? [`${style.colors.bold(NOUNS[side])} ${cut(outcomeText(sides[side]), MAX_MESSAGE)}`]
        : [];
    };
    return ["", ...SIDES.flatMap(linesOf)];
  });
}

function startLines({ observed, mismatches: all }: Trial, style: Style): string[] {
  const mismatches = all.filter(({ step }) => !step);
  const signatures = mismatches.flatMap(({ kind, path: [name], example }) =>
    kind === "interface" && example && name && "label" in name
      ? SIDES.map((side, index) => {
          const signature = (example[index] as string).replace(/[«»]/g, "").replace(/^attribute$/, " (an attribute)");
          return `${style.colors.bold(`${NOUNS[side]}:`)} ${plainText(name.label + signature)}`;
        })
      : [],
  );
  const sides = mapSides((side) => stepsOf(observed[side])[0]!);
  return [...signatures, ...viewLines({ sides, mismatches }, style).slice(1)];
}

/** The sequence with the two sides next to each other, and then what differs at the first step that does. */
export function timelineLines(trial: Trial, style: Style): string[] {
  const [steps, { colors }] = [stepComparisons(trial), style];
  const first = steps.find(({ mismatches }) => mismatches.includes(trial.mismatches[0]!));
  const end = Math.max(first?.number ?? 0, MAX_STEPS);
  const rows = steps.slice(end - MAX_STEPS, end).map((step) => {
    const outcomes = SIDES.map((side) => cut(outcomeText(step.sides[side], isFault(step.event)), columnWidth(style)));
    const kinds = [...new Set(step.mismatches.map(({ kind }) => kind.replace("_", " ")))];
    return [
      colors.dim(step.number),
      (isFault(step.event) ? colors.yellow : String)(cut(eventText(step.event), 2 * columnWidth(style))),
      ...outcomes.map((text) => (step.outcomeMatch ? text : colors.bold(colors.red(`»${text}«`)))),
      kinds.length > 0 ? colors.red(`✗ ${kinds.join(", ")}`) : "",
    ];
  });
  const header = ["", "Event", NOUNS.reference, NOUNS.candidate, ""].map((title) => title && colors.bold(title));
  return [
    ...startLines(trial, style),
    ...(rows.length > 0 ? textTable([header, ...rows], [true]) : []),
    ...(steps.length > rows.length ? [colors.dim(`(${plural(steps.length - rows.length, "more event")})`)] : []),
    ...(first ? viewLines(first, style) : []),
  ];
}
