import { emptyPass } from "../../campaign/trust/empty-pass.js";
import { groupBy } from "../../lists.js";
import type { BaselineReport, FailOn } from "../../report/baseline.js";
import { errorReport } from "../../report/redact.js";
import type { CaseReport, Report } from "../../report/schema.js";
import { ParityError } from "../../errors.js";
import { judgeReport } from "../baselines/judge.js";
import { joinCases } from "./join-cases.js";
import { sortParts, type Expectation, type LabelledReport, type LaneParts } from "./parts.js";

export interface MergeOptions extends Expectation {
  /** By default, what the shards were given. */
  failOn?: FailOn;
}

/** No shard can tell an empty pass, since the inputs that count may be another's. */
function refuseEmptyPass(joined: CaseReport): CaseReport {
  if (joined.errors.length > 0 || joined.failures.length > 0) return joined;
  const tally = {
    examples: joined.examples_run,
    generated: joined.generated_examples,
    bothRaised: joined.both_raised_examples,
    returnedOnNoRows: joined.returned_on_no_rows,
    withContent: joined.examples_with_content,
    compared: joined.compared_examples,
  };
  const message = emptyPass(tally, joined.allow);
  return message === undefined ? joined : { ...joined, errors: [{ message }] };
}

function casesOf({ parts, problems }: LaneParts): CaseReport[] {
  const shards = parts.flatMap(({ cases }) => cases);
  return groupBy(shards, ({ name }) => name).flatMap((same) => {
    const joined = joinCases(same);
    const lacking = parts.filter(({ cases }) => !cases.some(({ name }) => name === joined.name));
    // fail_fast ended those shards before this case. Like a single run, the merge gives it no pass.
    if (lacking.length > 0 && lacking.every(({ report }) => report.status !== "passed")) {
      return same.every(({ status }) => status === "passed") ? [] : joined;
    }
    const isWhole = problems.length + lacking.length === 0;
    const partial = { message: "Some of its inputs are not accounted for." };
    return isWhole ? refuseEmptyPass(joined) : { ...joined, errors: [...joined.errors, partial] };
  });
}

function joinBaselines(all: readonly BaselineReport[], cases: readonly CaseReport[], failOn: FailOn): BaselineReport {
  const known = new Set(
    cases.flatMap(({ name, lane, failures }) =>
      failures.flatMap(({ baseline, finding_signature }) =>
        baseline === "known" ? `${name}/${lane} ${finding_signature}` : [],
      ),
    ),
  );
  const keyOf = (one: BaselineReport["absent"][number]) => `${one.case}/${one.lane} ${one.finding_signature}`;
  const absent = all.flatMap((each) => each.absent).filter((one) => !known.has(keyOf(one)));
  return {
    fail_on: failOn,
    notes: [...new Set(all.flatMap(({ notes }) => notes))],
    absent: groupBy(absent, keyOf).map((same) => same.find(({ state }) => state === "stale") ?? same[0]),
  };
}

/** Joins the reports of a run's lanes and shards into the one that a single job would have made. */
export function mergeReports(all: readonly LabelledReport[], options: MergeOptions = {}): Report {
  const { lanes, problems } = sortParts(all, options);
  const reports = lanes.flatMap(({ parts }) => parts.map(({ report }) => report));
  const cases = lanes.flatMap(casesOf);
  const baselines = reports.flatMap(({ baseline }) => baseline ?? []);
  const rules = new Set(options.failOn ? [options.failOn] : reports.map(({ baseline }) => baseline?.fail_on ?? "any"));
  const messages = [
    ...all.flatMap(({ label, report }) => report.errors.map(({ message }) => `${label}: ${message}`)),
    ...problems,
    ...lanes.flatMap((lane) => lane.problems),
    ...(rules.size > 1 ? ["The shards were given different fail-on rules. Give the merge one of its own."] : []),
  ];
  const longest = (key: "elapsed_seconds" | "setup_seconds") => Math.max(0, ...reports.map((report) => report[key]));
  return judgeReport({
    ...(reports[0] ?? errorReport(new ParityError("No shard left a report."))),
    elapsed_seconds: longest("elapsed_seconds"),
    setup_seconds: longest("setup_seconds"),
    shard: undefined,
    baseline: baselines.length > 0 ? joinBaselines(baselines, cases, [...rules][0]!) : undefined,
    errors: messages.map((message) => ({ message })),
    cases,
  });
}
