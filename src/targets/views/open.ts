import type { OpenTarget, Target, TargetContext } from "../target.js";

/** Opens a side with `open`. One that asks for other units, order or layout is given its frames in that form. */
export async function openViewed(context: TargetContext, open: OpenTarget): Promise<Target> {
  const { spec, side } = context;
  const { units, layout, sorted, deduplicated } = spec[side];
  if ((spec.dataset ?? units ?? layout ?? sorted ?? deduplicated) === undefined) return open(context);
  return (await import("./viewed-target.js")).openViewedTarget(context, open);
}
