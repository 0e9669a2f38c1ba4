import type { Trial } from "../../campaign/results.js";
import type { ColumnPair } from "../../compare/column-pair.js";
import { compareFrames } from "../../compare/frames.js";
import type { Policy } from "../../config/comparison.js";
import { formatValue, plural } from "../../values/format.js";
import type { Frame } from "../../values/frame.js";
import { toFloat } from "../../values/numbers.js";
import { classOf, isFrame, isNumeric, type Value } from "../../values/value.js";
import { holdsFrame, MAX_CELL_CHARACTERS, NO_MARKS, partsOf, shortened } from "../marks.js";
import { aside, disclosure, headings, markup, table, type Content } from "./markup.js";

// How far a difference spreads in a whole fixture, where a witness shows only its smallest instance.

const MAX_COLUMNS = 40;
const MAX_CHANGES = 4;
/** Past this many distinct changes in a column, only those met so far are counted. */
const MAX_DISTINCT = 50_000;

class Counter {
  private readonly counts = new Map<string, number>();

  add(key: string): void {
    const count = this.counts.get(key) ?? 0;
    if (count > 0 || this.counts.size < MAX_DISTINCT) this.counts.set(key, count + 1);
  }

  commonest(): [key: string, count: number][] {
    return [...this.counts].sort(([, left], [, right]) => right - left).slice(0, MAX_CHANGES);
  }
}

interface ColumnSpread {
  name: string;
  rows: number;
  changes: Counter;
  patterns: Counter;
}

/** What many changes may have in common although no two are the same. */
function patternOf(reference: Value, candidate: Value): string {
  if (classOf(reference) !== classOf(candidate)) return `${classOf(reference)} → ${classOf(candidate)}`;
  if (!isNumeric(reference) || !isNumeric(candidate)) return `another ${classOf(reference)}`;
  const step = Number((toFloat(candidate) - toFloat(reference)).toPrecision(3));
  return step === 0 || Number.isNaN(step) ? "another number" : `${step > 0 ? "+" : ""}${step}`;
}

function framePairs(reference: Value, candidate: Value, label = ""): [string, Frame, Frame][] {
  if (isFrame(reference) && isFrame(candidate)) return [[label, reference, candidate]];
  if (!holdsFrame(reference)) return [];
  const others = new Map(partsOf(candidate, NO_MARKS).map(([name, item]) => [name, item]));
  return partsOf(reference, NO_MARKS).flatMap(([name, item]) =>
    framePairs(item, others.get(name) ?? null, `${label}${name}`),
  );
}

function shareHtml(count: number, total: number): Content {
  const percent = (100 * count) / total;
  const text = count === total ? "100" : percent > 99.9 ? ">99.9" : percent < 0.1 ? "<0.1" : percent.toFixed(1);
  return markup`<meter max="${total}" value="${count}" aria-hidden="true"></meter> ${text}% (${plural(count, "row")})`;
}

const countsHtml = (counter: Counter): Content =>
  counter
    .commonest()
    .map(([key, count]) => markup`<div><samp>${key}</samp> <small>${plural(count, "row")}</small></div>`);

function spreadOf([label, reference, candidate]: [string, Frame, Frame], policy: Policy): Content {
  const columns = new Map<ColumnPair, ColumnSpread>();
  const mismatches = compareFrames(reference, candidate, policy, [], (pair, ...cells) => {
    const { name } = pair.columns[0];
    if (!columns.has(pair)) columns.set(pair, { name, rows: 0, changes: new Counter(), patterns: new Counter() });
    const column = columns.get(pair)!;
    column.rows++;
    column.changes.add(cells.map((cell) => shortened(formatValue(cell), MAX_CELL_CHARACTERS)).join(" → "));
    column.patterns.add(patternOf(...cells));
  });
  const lone = mismatches.filter(({ kind }) => kind === "row").map(({ summary }) => `${summary}.`);
  if (columns.size === 0 && lone.length === 0) return false;
  const worst = [...columns.values()].sort((left, right) => right.rows - left.rows).slice(0, MAX_COLUMNS);
  const rows = worst.map(
    ({ name, rows, changes, patterns }) => markup`<tr>
      <th scope="row">${shortened(name, MAX_CELL_CHARACTERS)}</th><td>${shareHtml(rows, reference.rows)}</td>
      <td>${countsHtml(changes)}</td><td>${countsHtml(patterns)}</td>
    </tr>`,
  );
  const head = headings("Column", "Rows that differ", "Commonest changes", "Commonest kinds of change");
  const sizes = `The reference returned ${plural(reference.rows, "row")} and the candidate ${plural(candidate.rows, "row")}.`;
  return [
    markup`<p>${label && markup`<code>${label}</code> `}${[sizes, ...lone].join(" ")}</p>`,
    rows.length > 0 && table("Differences by column", head, rows, "spread"),
    columns.size > worst.length && aside(`${plural(columns.size - worst.length, "more column")} with differences`),
  ];
}

/** For each column, the share of rows that differ and the commonest changes. */
export function spreadHtml({ input, observed: { reference, candidate } }: Trial, policy: Policy): Content {
  if (reference.outcome !== "returned" || candidate.outcome !== "returned") return false;
  const parts = framePairs(reference.value, candidate.value).map((pair) => spreadOf(pair, policy));
  const title = `Across the whole ${input.source === "dataset" ? "dataset" : "fixture"}${input.scope ? ` (${input.scope})` : ""}`;
  return parts.some(Boolean) && disclosure(title, parts, true);
}
