import type { Stress } from "../../config/dataset.js";

const ADVICE: Record<Stress, string> = {
  nulls: "Look at how each side counts, averages and compares a run of missing readings.",
  gap: "One side may take a row for a fixed length of time, or the row before for the previous step.",
  jitter: "One side may expect readings exactly on the grid, or an exact step between them.",
  duplicates: "One side counts a repeated reading twice. A side can ask for `deduplicated = true`.",
  out_of_order: "One side relies on the order in which rows arrive. A side can ask for `sorted = true`.",
  dst: "One side may count in wall time or with a fixed offset, and the other in elapsed time.",
  planted: "Look at how each side treats a stuck sensor, and a reading outside its column's bounds.",
};

/** What bisection found, as a sentence. */
export function explainStresses(stresses: readonly Stress[]): string {
  const which =
    stresses.length === 1
      ? `The ${stresses[0]} stress alone brings out the difference`
      : `The difference needs the ${stresses.join(" and ")} stresses together`;
  return [`${which}, and clean data does not.`, ...stresses.map((stress) => ADVICE[stress])].join(" ");
}
