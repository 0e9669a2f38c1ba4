import type { Trial } from "../../campaign/results.js";
import { takesFrames } from "../../config/case.js";
import { SIDES, type SideName } from "../../config/side.js";
import { isSystem } from "../../config/system.js";
import type { Input } from "../../values/input.js";
import { exceptionText } from "../../values/observation.js";
import { outputMarks } from "../marks.js";
import { detailLines, type Subject } from "../witness.js";
import { markup, preformatted, type Content } from "./markup.js";
import { eventsHtml, timelineHtml } from "./timeline.js";
import { valueHtml } from "./values.js";

const panel = (title: string, body: Content): Content =>
  markup`<figure><figcaption>${title}</figcaption>${body}</figure>`;

export function inputHtml(input: Input, { spec, binding }: Subject): Content {
  if (isSystem(spec)) return panel("Events", eventsHtml(input));
  if (!takesFrames(spec)) return panel("Arguments", valueHtml(input.values[0]!, "Arguments"));
  return input.values.map((value, index) => {
    const title = binding.kind === "single" ? "Input" : `Input ${binding.names[index] ?? index + 1}`;
    return panel(title, valueHtml(value, title));
  });
}

function outputHtml(trial: Trial, side: SideName, { spec, binding }: Subject): Content {
  const observation = trial.observed[side];
  const name = side === "reference" ? "Reference" : "Candidate";
  const changed = trial.mismatches.some(({ kind }) => kind === "mutation") ? (observation.mutated ?? []) : [];
  const changes = changed.map(({ index, after }) => {
    const title = `${name} left ${binding.names[index] ?? "its input"} as`;
    return panel(title, valueHtml(after, title));
  });
  if (observation.outcome === "returned") {
    const title = `${name} returned`;
    return [panel(title, valueHtml(observation.value, title, outputMarks(trial, side, spec))), changes];
  }
  return [panel(`${name} raised`, preformatted(detailLines(exceptionText(observation.exception)))), changes];
}

/** An input beside what each side did with it. */
export function witnessHtml(trial: Trial, subject: Subject): Content {
  if (isSystem(subject.spec)) return timelineHtml(trial);
  const outputs = SIDES.map((side) => markup`<div>${outputHtml(trial, side, subject)}</div>`);
  return markup`<div class="witness"><div>${inputHtml(trial.input, subject)}</div><div class="outputs">${outputs}</div></div>`;
}
