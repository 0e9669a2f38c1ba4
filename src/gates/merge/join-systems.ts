import { SYSTEM_STATUSES } from "../../campaign/systems/result.js";
import { sumOf } from "../../lists.js";
import type { CaseReport } from "../../report/schema.js";
import type { SystemReport } from "../../report/system-schema.js";

/** What several shards saw of one pair of systems. The sequence shown is the shortest on which they differ. */
export function joinSystems(shards: readonly CaseReport[]): SystemReport | undefined {
  const all = shards.flatMap(({ system }) => system ?? []);
  const lengthOf = ({ status, minimized_length: length }: SystemReport): number =>
    (status === "divergent" ? 0 : 2) + (length > 0 ? 1 - 1 / length : 1);
  const [shown] = all.toSorted((left, right) => lengthOf(left) - lengthOf(right));
  if (!shown) return undefined;
  const status = SYSTEM_STATUSES.findLast((each) => all.some((system) => system.status === each))!;
  const recoveries = all.flatMap(({ recovery_parity }) => recovery_parity ?? []);
  const uses = all.flatMap(({ operations }) => operations);
  const total = (name: string, key: "calls" | "returned"): number =>
    sumOf(uses, (use) => (use.name === name ? use[key] : 0));
  return {
    ...shown,
    status,
    equivalent: status === "divergent" ? false : null,
    interface: all.find((system) => system.interface)?.interface ?? null,
    recovery_parity: recoveries.length > 0 ? !recoveries.includes(false) : null,
    operations: [...new Set(uses.map(({ name }) => name))].map((name) => ({
      name,
      calls: total(name, "calls"),
      returned: total(name, "returned"),
    })),
    performance: all.find(({ performance }) => performance)?.performance ?? null,
  };
}
