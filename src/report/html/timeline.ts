import type { Trial } from "../../campaign/results.js";
import type { Mismatch } from "../../compare/mismatch.js";
import { EXACT_POLICY } from "../../compare/observations.js";
import { stepOf } from "../../compare/steps.js";
import { compareValues } from "../../compare/values.js";
import { mapSides, SIDES, type SideName, type Sides } from "../../config/side.js";
import { earlierResult, eventsOf, isFault, labelOf, outcomeOf, recoveryPhases, stepsOf } from "../../values/events.js";
import type { StepRecord, SystemEvent } from "../../values/events.js";
import { formatValue } from "../../values/format.js";
import type { Input } from "../../values/input.js";
import type { Value } from "../../values/value.js";
import { choose, shortened } from "../marks.js";
import { aside, headings, marked, markup, table, type Content } from "./markup.js";
import { valueHtml } from "./values.js";

const MAX_STEPS = 100;
const MAX_CHARACTERS = 400;
const VIEWS = { state: "state", side_effects: "side effects" } as const;

function eventHtml(event: SystemEvent): Content {
  const text = (value: Value): string => {
    const earlier = earlierResult(value);
    return earlier ? `<from step ${earlier.step}>` : formatValue(value);
  };
  const [args, named] = isFault(event) ? [[], event.parameters] : [event.args, event.kwargs];
  const list = [...args.map(text), ...named.map(([name, value]) => `${name}=${text(value)}`)].join(", ");
  const call = markup`<code>${shortened(`${labelOf(event)}(${list})`, MAX_CHARACTERS)}</code>`;
  return isFault(event) ? [markup`<small>fault</small> `, call] : call;
}

export const eventsHtml = (input: Input): Content =>
  markup`<ol>${eventsOf(input).map((event) => markup`<li>${eventHtml(event)}</li>`)}</ol>`;

const fact = (name: string, body: Content): Content => markup`<dt><small>${name}</small></dt><dd>${body}</dd>`;

function outcomeHtml(step: StepRecord, differs: boolean): Content {
  const outcome = outcomeOf(step);
  if (!outcome) return step.skipped && fact("skipped", marked("no earlier result to use", differs));
  if (outcome.outcome === "returned") {
    const value = valueHtml(outcome.value, "Returned value");
    return fact("returned", differs ? markup`<div class="differs">${value}</div>` : value);
  }
  const { type, message } = outcome.exception;
  return fact("raised", markup`<samp>${marked(shortened(`${type}: ${message}`, MAX_CHARACTERS), differs)}</samp>`);
}

function stepHtml(records: Sides<StepRecord[]>, number: number, side: SideName, found: Mismatch[]): Content {
  const step = records[side][number]!;
  const differs = (kind: string): boolean => found.some((each) => each.kind === kind);
  const at = side === "reference" ? 0 : 1;
  const views = Object.entries(VIEWS).map(([key, name]) => {
    const view = key as keyof typeof VIEWS;
    if (!differs(view)) return step[view] !== undefined && fact(name, valueHtml(step[view], name));
    // A step records a view only when it has changed.
    const latest = mapSides(
      (each) => records[each].findLast((record, index) => index <= number && view in record)?.[view] ?? null,
    );
    const mismatches = compareValues(latest.reference, latest.candidate, EXACT_POLICY);
    return fact(name, valueHtml(latest[side], name, { mismatches, side: at }));
  });
  const changed = step.changed !== undefined && fact("left arguments", valueHtml(step.changed, "Arguments"));
  const members = found
    .filter(({ kind }) => kind === "interface")
    .flatMap(({ path }) => path.flatMap((part) => ("label" in part ? [part.label] : [])))
    .map((name) => {
      const signature = step.interface?.entries.find(([key]) => key === name)?.[1];
      return fact(name, markup`<samp>${marked(typeof signature === "string" ? signature : "absent", true)}</samp>`);
    });
  return markup`<td><dl>${outcomeHtml(step, differs("outcome"))}${changed}${views}${members}</dl></td>`;
}

/** A sequence of events from top to bottom, with what each system did at each. */
export function timelineHtml({ input, observed, mismatches }: Trial): Content {
  const events = eventsOf(input);
  const [records, recovering] = [mapSides((side) => stepsOf(observed[side])), recoveryPhases(events)];
  const shown = choose(events.length + 1, mismatches.map(stepOf), MAX_STEPS);
  const rows = shown.map((number) => {
    const [event, found] = [events[number - 1], mismatches.filter((each) => stepOf(each) === number)];
    const kinds = [found.length > 0 && "diverges", event && isFault(event) && "fault"].filter(Boolean);
    return markup`<tr class="${kinds.join(" ")}">
      <th scope="row">${found.length > 0 && "✗ "}${number}</th>
      <td>${event ? eventHtml(event) : "new system"}${recovering[number - 1] && aside("after recovery")}</td>
      ${SIDES.map((side) => stepHtml(records, number, side, found))}
    </tr>`;
  });
  return [
    markup`<figure>${table("Timeline", headings("Step", "Event", "Reference", "Candidate"), rows, "timeline")}</figure>`,
    shown.length <= events.length && aside(`${events.length + 1 - shown.length} more steps`),
  ];
}
