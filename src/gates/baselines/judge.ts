import { isOverBudget } from "../../campaign/systems/result.js";
import { failsGate } from "../../campaign/timing/result.js";
import { statusOf } from "../../campaign/verdict.js";
import { statusWithPacks } from "../../report/packs.js";
import type { CaseReport, Report } from "../../report/schema.js";

/** Gives each case and the whole their status, once findings have been sorted or shards joined. */
export function judgeReport(report: Report): Report {
  const { fail_on = "any", absent = [] } = report.baseline ?? {};
  const judge = (each: CaseReport): CaseReport => {
    const failing = each.failures.filter(
      ({ approved, baseline }) => !approved && (fail_on === "any" || baseline !== "known"),
    );
    const stale = absent.filter((one) => one.state === "stale" && one.case === each.name && one.lane === each.lane);
    const open =
      failing.length +
      (fail_on === "new-or-stale" ? stale.length : 0) +
      Number(failsGate(each.performance) || isOverBudget(each.system));
    return { ...each, status: statusOf({ errors: each.errors.length, open }) };
  };
  const cases = report.cases.map(judge);
  return {
    ...report,
    cases,
    status: report.errors.length > 0 ? "error" : statusWithPacks({ cases, shard: report.shard }),
  };
}
