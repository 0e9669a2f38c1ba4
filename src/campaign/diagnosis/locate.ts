import { shownPath } from "../../targets/context.js";
import type { SourceLocation } from "../../values/observation.js";
import type { Fault } from "../findings/fault.js";
import { kindOf } from "../kinds.js";
import type { Pair } from "../pair.js";
import type { Finding } from "../results.js";
import { columnOf, linesOf, mentions, type SourceLine } from "./source-lines.js";

const MAX_SUSPECTS = 20;

/** Where the candidate raised, else its line that has most to do with the fault, else where its function starts. */
export function locate(pair: Pair, fault: Fault, column?: string): Pick<Finding, "location" | "suspects"> {
  const [{ witness, needs }, { info }] = [fault, pair.targets.candidate];
  const leads = kindOf(pair.spec).leads?.(info, fault);
  const shown = ({ file, line }: SourceLocation) => ({ file: shownPath(file, pair.contexts.candidate), line });
  const lines = linesOf(pair.targets.candidate);
  const old = new Set(linesOf(pair.targets.reference).map(({ text }) => text));
  const changed = lines.filter(({ text }) => !old.has(text));
  // When the candidate is an edit of the reference, the fault is in a line that the edit touched.
  const isEdit = changed.length > 0 && changed.length <= lines.length / 2;
  const weightOf = ({ text, ...place }: SourceLine): number =>
    (leads?.nearness(place) ?? 0) +
    (isEdit && !old.has(text) ? 4 : 0) +
    (column && mentions(text, column) ? 2 : 0) +
    Number(needs.some(({ subject }) => mentions(text, columnOf(subject))));
  const [likeliest] = lines.filter((line) => weightOf(line) > 0).sort((a, b) => weightOf(b) - weightOf(a));
  const { candidate } = witness.observed;
  const raisedAt = candidate.outcome === "raised" ? candidate.exception.location : undefined;
  const location = raisedAt ?? leads?.certain ?? likeliest ?? info.location;
  const suspects = column ? lines.filter(({ text }) => mentions(text, column)) : [];
  return { location: location && shown(location), suspects: suspects.slice(0, MAX_SUSPECTS).map(shown) };
}
