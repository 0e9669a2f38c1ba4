import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Job } from "./inquiry.js";

type Planned = Pick<Job, "spec" | "lane">;

export interface Schedule {
  /** How many cases run at once. */
  width: number;
  /** How many idle workers are worth keeping warm. */
  workers: number;
  inTurn: <T>(plan: Planned, run: () => Promise<T>) => Promise<T>;
}

const engineOf = ({ spec: { pack }, lane }: Planned): string | undefined =>
  pack && JSON.stringify([lane.name, pack.name, pack.engine]);

/**
 * A case keeps two workers busy. The rules of a pack mostly wait for the engine that they share, so a pack's engines run
 * side by side, each on its share of the cores.
 */
export function scheduleFor(planned: readonly Planned[], jobs?: number): Schedule {
  const cores = availableParallelism();
  const engines = [...new Set(planned.flatMap((plan) => engineOf(plan) ?? []))];
  const width = Math.min(planned.length, jobs ?? Math.max(Math.ceil(cores / 2), Math.min(cores, engines.length)));
  const all = pLimit(width);
  const shares = new Map(engines.map((engine) => [engine, pLimit(Math.ceil(width / engines.length))]));
  return {
    width,
    workers: 2 * width + 2 + engines.length,
    // With one at a time, cases run in the config's order.
    inTurn: (plan, run) => (width > 1 && plan.spec.pack ? shares.get(engineOf(plan)!)!(() => all(run)) : all(run)),
  };
}
