import type { Performance, Ratio } from "../../campaign/timing/result.js";
import { SIDES } from "../../config/side.js";
import { plural } from "../../values/format.js";
import { duration, megabytes, short } from "../describe-performance.js";
import { disclosure, markup, type Content } from "./markup.js";

const [WIDTH, LEFT, RIGHT, ROW] = [640, 150, 130, 22];
const PLOT = WIDTH - LEFT - RIGHT;

const at = (number: number): string => number.toFixed(1);

/** A bar for each side, and under them the ratio's interval against its limit. The case's text has the same figures. */
function plot(title: string, measured: Ratio, unit: (figure: number) => string): Content {
  const { low, high, ratio, limit, verdict } = measured;
  const longest = Math.max(measured.reference, measured.candidate, Number.MIN_VALUE);
  const bars = SIDES.map((side, index) => {
    const [y, length] = [index * ROW + 4, Math.max((PLOT * measured[side]) / longest, 1)];
    return markup`<text x="0" y="${y + 12}">${side}</text>
      <rect class="${side}" fill="currentColor" x="${LEFT}" y="${y}" width="${at(length)}" height="${ROW - 7}" rx="2"/>
      <text x="${at(LEFT + length + 6)}" y="${y + 12}">${unit(measured[side])}</text>`;
  });
  // On a logarithmic axis, twice as fast and twice as slow lie equally far from 1.
  const reach = 1.15 * Math.max(...[low, high, limit, 2].map((figure) => Math.abs(Math.log(figure || 1))));
  const x = (figure: number): string => at(LEFT + (PLOT / 2) * (1 + Math.log(figure || 1) / reach));
  const y = 3 * ROW;
  const kind = { within: "passed", undecided: "error", regressed: "failed" }[verdict];
  return markup`<figure><figcaption>${title}</figcaption>
    <svg role="img" aria-label="${title}: the candidate takes ${short(ratio)} times as much" width="${WIDTH}" viewBox="0 0 ${WIDTH} ${y + 28}">
      ${bars}<text x="0" y="${y + 4}">candidate ÷ reference</text>
      <path class="axis" d="M${LEFT} ${y}h${PLOT}M${x(1)} ${y - 8}v16"/>
      <path class="limit" d="M${x(limit)} ${y - 10}v20"/>
      <text x="${x(1)}" y="${y - 11}" text-anchor="middle">1×</text>
      <text x="${x(limit)}" y="${y + 23}" text-anchor="middle">limit ${limit}×</text>
      <g class="${kind}" stroke="currentColor" fill="currentColor">
        <path stroke-width="3" d="M${x(low)} ${y}H${x(high)}"/><circle cx="${x(ratio)}" cy="${y}" r="4"/>
      </g>
      <text x="${LEFT + PLOT + 6}" y="${y + 4}">${short(ratio)}×, ${verdict}</text>
    </svg></figure>`;
}

export function timingHtml({ time, memory }: Performance): Content {
  const plots = time.map((each) =>
    plot(each.rows === null ? "Time of a call" : `Time on ${plural(each.rows, "row")}`, each, duration),
  );
  return disclosure("Timing", [plots, memory && plot("Peak memory of a call", memory, megabytes)], true);
}

/** Every sample of a system's sequence, as a dot. */
export function samplesHtml(samples: Record<(typeof SIDES)[number], number[]>): Content {
  const longest = Math.max(...samples.reference, ...samples.candidate, Number.MIN_VALUE);
  const rows = SIDES.map((side, index) => {
    const y = index * ROW + 12;
    const dots = samples[side].map(
      (seconds) => markup`<circle cx="${at(LEFT + (PLOT * seconds) / longest)}" cy="${y}" r="4"/>`,
    );
    return markup`<text x="0" y="${y + 4}">${side}</text><path class="axis" d="M${LEFT} ${y}h${PLOT}"/>
      <g class="${side}" fill="currentColor" fill-opacity=".6">${dots}</g>`;
  });
  const y = 2 * ROW + 14;
  return disclosure(
    "Timing",
    markup`<svg role="img" aria-label="The time of each sample of the sequence" width="${WIDTH}" viewBox="0 0 ${WIDTH} ${y + 4}">
      ${rows}<text x="${LEFT}" y="${y}">0</text><text x="${LEFT + PLOT}" y="${y}" text-anchor="end">${duration(longest)}</text>
    </svg>`,
    true,
  );
}
