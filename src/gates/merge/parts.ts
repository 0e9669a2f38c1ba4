import { isDeepStrictEqual } from "node:util";
import type { Shard } from "../../campaign/results.js";
import { SIDES } from "../../config/side.js";
import type { CaseReport, Report } from "../../report/schema.js";
import { everyShard, formatShard, shardSchema } from "./shard.js";

/** One job's report, and what messages call it. */
export interface LabelledReport {
  label: string;
  report: Report;
}

export interface Expectation {
  /** By default, every lane that the config declares. */
  lanes?: readonly string[];
  /** The commit that started the run. By default, whichever the first report is from. */
  commit?: string;
}

/** What one shard reported for one lane. */
export interface Part extends LabelledReport {
  shard: Shard;
  cases: CaseReport[];
}

export interface LaneParts {
  parts: Part[];
  /** Why these parts do not add up to a whole run. */
  problems: string[];
}

const short = (commit?: string) => commit?.slice(0, 12) ?? "unknown";

/** Why a report cannot be joined with the first. */
function misfit({ label, report }: LabelledReport, first: LabelledReport, commit?: string): string | undefined {
  const [own, other] = [report.provenance, first.report.provenance];
  if (own.commit !== commit) return `${label} is from commit ${short(own.commit)}, not ${short(commit)}.`;
  if (own.parity_version !== other.parity_version)
    return `${label} and ${first.label} are from two versions of Parity.`;
  if (own.config_digest !== other.config_digest) {
    return `${label} ran with another config, seed or selection of cases than ${first.label}.`;
  }
  return report.shard && !shardSchema.safeParse(report.shard).success ? `${label} names no real shard.` : undefined;
}

const commitsOf = ({ sides }: CaseReport) => sides && SIDES.map((side) => sides[side].commit?.replace(/-dirty$/, ""));

/** A branch can move between the start of one job and the next. */
function comparesOtherCommits(parts: readonly Part[]): boolean {
  const pairs = parts.flatMap(({ cases }) => cases.flatMap((each) => commitsOf(each)?.join() ?? []).slice(0, 1));
  return new Set(pairs).size > 1;
}

function partsOfLane(lane: string | null, reports: readonly LabelledReport[]): LaneParts {
  const where = lane === null ? "" : ` of lane ${lane}`;
  const [parts, problems]: [Part[], string[]] = [[], []];
  for (const { label, report } of reports) {
    const cases = report.cases.filter((each) => each.lane === lane);
    if (cases.length === 0) continue;
    const shard = report.shard ?? { index: 1, count: 1 };
    const [first = { shard, label }] = parts;
    const twin = parts.find((part) => part.shard.index === shard.index);
    if (first.shard.count !== shard.count)
      problems.push(`${label} and ${first.label} disagree on the number of shards.`);
    else if (!twin) parts.push({ label, report, shard, cases });
    // A report is written once whole and once for each lane, and a pattern such as *.json takes in both.
    else if (!isDeepStrictEqual(twin.cases, cases)) {
      problems.push(`${label} and ${twin.label} are both shard ${formatShard(shard)}${where}.`);
    }
  }
  const count = parts[0]?.shard.count ?? 1;
  const lost = everyShard(count).filter(({ index }) => !parts.some(({ shard }) => shard.index === index));
  if (lost.length > 0) {
    const which = parts.length === 0 ? "any shard" : `shard ${lost.map(formatShard).join(", ")}`;
    problems.push(`There is no report from ${which}${where}. Its job was cancelled, or ended before it had a verdict.`);
  }
  if (comparesOtherCommits(parts)) problems.push(`The shards${where} did not compare the same commits.`);
  return { parts: parts.sort((left, right) => left.shard.index - right.shard.index), problems };
}

/** Sorts reports into lanes and shards. `problems` are those of reports that had to be left out. */
export function sortParts(
  all: readonly LabelledReport[],
  expected: Expectation,
): { lanes: LaneParts[]; problems: string[] } {
  const ran = all.filter(({ report }) => report.cases.length > 0);
  const first = ran.find(({ report }) => report.provenance.commit === expected.commit) ?? ran[0];
  const misfits = ran.map((each) => misfit(each, first!, expected.commit ?? first!.report.provenance.commit));
  const fitting = ran.filter((_, index) => misfits[index] === undefined);
  const declared = expected.lanes?.length ? expected.lanes : (first?.report.provenance.declared_lanes ?? []);
  // A lane that nobody expected still counts, or its findings would be lost.
  const lanes = new Set([...declared, ...fitting.flatMap(({ report }) => report.cases.map(({ lane }) => lane))]);
  return {
    lanes: (lanes.size > 0 ? [...lanes] : [null]).map((lane) => partsOfLane(lane, fitting)),
    problems: misfits.filter((problem) => problem !== undefined),
  };
}
