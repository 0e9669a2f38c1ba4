import type { Trial } from "../../campaign/results.js";
import { stepComparisons, type StepComparison } from "../../campaign/systems/steps.js";
import type { Mismatch } from "../../compare/mismatch.js";
import { mapSides, SIDES, type SideName } from "../../config/side.js";
import { eventsOf, isFault, outcomeOf, stepsOf, type StepRecord, type SystemEvent } from "../../values/events.js";
import type { Input } from "../../values/input.js";
import { exceptionText } from "../../values/observation.js";
import { choose, shortened, type Marks } from "../marks.js";
import { eventText } from "../timeline.js";
import { aside, headings, marked, markup, table, type Content } from "./markup.js";
import { valueHtml } from "./values.js";

const MAX_STEPS = 100;
const MAX_CHARACTERS = 400;

const VIEWS = [
  ["mutation", "changed", "left arguments"],
  ["state", "state", "state"],
  ["side_effects", "side_effects", "side effects"],
] as const;

/** Step 0 is the new system, and has no event. */
type Row = Pick<StepComparison, "number" | "sides" | "mismatches"> & Partial<StepComparison>;

const eventHtml = (event: SystemEvent): Content => markup`<code>${shortened(eventText(event), MAX_CHARACTERS)}</code>`;

export const eventsHtml = (input: Input): Content =>
  markup`<ol>${eventsOf(input).map((event) => markup`<li>${eventHtml(event)}</li>`)}</ol>`;

const fact = (name: string, body: Content): Content => markup`<dt><small>${name}</small></dt><dd>${body}</dd>`;

function outcomeHtml(step: StepRecord, marks: Marks, event?: SystemEvent): Content {
  const [outcome, differs] = [outcomeOf(step), marks.mismatches.length > 0];
  if (!outcome) return step.skipped && fact("skipped", marked("no earlier result to use", differs));
  if (outcome.outcome === "returned")
    return event && isFault(event) ? fact("applied", "") : fact("returned", valueHtml(outcome.value, "Result", marks));
  const text = shortened(exceptionText(outcome.exception), MAX_CHARACTERS);
  return fact("raised", markup`<samp>${marked(text, differs)}</samp>`);
}

function memberHtml({ path: [member] }: Mismatch, step: StepRecord): Content {
  if (!member || !("label" in member)) return false;
  const signature = step.interface?.entries.find(([name]) => name === member.label)?.[1];
  const text = typeof signature === "string" ? signature.replace(/[«»]/g, "") : "absent";
  return fact(member.label, markup`<samp>${marked(text, true)}</samp>`);
}

/** A view is shown where it changes, and where it differs. */
function sideHtml({ sides, mismatches, event }: Row, side: SideName, recorded: StepRecord): Content {
  const marksOf = (kind: string): Marks => ({
    mismatches: mismatches.filter((each) => each.kind === kind).map((each) => ({ ...each, path: each.within ?? [] })),
    side: side === "reference" ? 0 : 1,
  });
  const views = VIEWS.map(([kind, key, name]) => {
    const [value, marks] = [sides[side][key], marksOf(kind)];
    const isNews = key in recorded || marks.mismatches.length > 0;
    return value !== undefined && isNews && fact(name, valueHtml(value, name, marks));
  });
  const members = mismatches.filter(({ kind }) => kind === "interface").map((each) => memberHtml(each, recorded));
  return markup`<td><dl>${outcomeHtml(recorded, marksOf("outcome"), event)}${views}${members}</dl></td>`;
}

/** A sequence of events from top to bottom, with what each system did at each. */
export function timelineHtml(trial: Trial): Content {
  const records = mapSides((side) => stepsOf(trial.observed[side]));
  const start = { number: 0, sides: mapSides((side) => records[side][0]!) };
  const all: Row[] = [
    { ...start, mismatches: trial.mismatches.filter(({ step }) => !step) },
    ...stepComparisons(trial),
  ];
  const shown = choose(
    all.length,
    trial.mismatches.map(({ step = 0 }) => step),
    MAX_STEPS,
  );
  const rows = shown.map((number) => {
    const row = all[number]!;
    const [{ event, recoveryPhase }, diverges] = [row, row.mismatches.length > 0];
    return markup`<tr class="${[diverges && "diverges", event && isFault(event) && "fault"].filter(Boolean).join(" ")}">
      <th scope="row">${diverges && "✗ "}${number}</th>
      <td>${event ? eventHtml(event) : "new system"}${recoveryPhase && aside("after recovery")}</td>
      ${SIDES.map((side) => sideHtml(row, side, records[side][number]!))}
    </tr>`;
  });
  const head = headings("Step", "Event", "Reference", "Candidate");
  return [
    markup`<figure>${table("Timeline", head, rows, "timeline")}</figure>`,
    shown.length < all.length && aside(`${all.length - shown.length} more steps`),
  ];
}
