import { createHash } from "node:crypto";
import { mapSides, type SideName } from "../config/side.js";
import { isSystem } from "../config/system.js";
import { bindingOf, shownPath } from "../targets/context.js";
import { caseErrorOf } from "./case-error.js";
import type { Job } from "./inquiry.js";
import { keepEvidence } from "./findings/keep-evidence.js";
import type { Progress } from "./options.js";
import { Pair } from "./pair.js";
import { emptyTally, type CaseResult, type SideRecord } from "./results.js";
import { refuseSameFunction } from "./trust/same-function.js";
import { concluded } from "./systems/result.js";
import { statusOf } from "./verdict.js";

/** With no seed given, one commit gives one verdict. */
const seedOf = ({ spec }: Job): string =>
  String(spec.generation.seed ?? createHash("sha256").update(spec.name).digest().readUInt32LE() >>> 1);

function recordOf({ targets, contexts }: Pair, side: SideName): SideRecord {
  const { runtime, adapter, adapterReason, location } = targets[side].info;
  return {
    runtime,
    adapter,
    adapterReason,
    commit: contexts[side].placement.commit,
    location: location && { ...location, file: shownPath(location.file, contexts[side]) },
  };
}

async function conduct(job: Job, result: CaseResult): Promise<void> {
  const { suite, spec, lane, options } = job;
  const { seed, tally } = result;
  const enter = (stage: Progress["stage"]) =>
    options.onProgress?.({ spec, lane: lane.name, stage, examples: tally.examples });
  enter("starting");
  const { generator } = spec.generation;
  const generated = generator
    ? await (await import("./search/generator.js")).generate(job, generator, seed)
    : undefined;
  const binding = (result.binding = generated?.binding ?? result.binding);

  // The workers import the user's code while the rest of Parity loads and the fixtures are read.
  const opening = Pair.open(suite, spec, lane, { ...options, binding });
  const infos = opening.then(({ targets }) => mapSides((side) => targets[side].info));
  infos.catch(() => undefined);
  try {
    const [{ openSpace }, { investigate }, { vocabularyFor }] = await Promise.all([
      import("../inputs/open.js"),
      import("./investigate.js"),
      import("./findings/naming.js"),
    ]);
    const request = { spec, root: suite.root, binding, infos, fixtures: options.fixtures };
    const space = await openSpace({ ...request, examples: generated?.examples });
    const pair = await opening;
    result.sides = mapSides((side) => recordOf(pair, side));
    refuseSameFunction(pair);
    const isKnown = vocabularyFor(spec, pair.targets, space.names);
    await investigate({ ...job, pair, space, seed, isKnown, enter }, result);
  } finally {
    await (await opening.catch(() => undefined))?.close();
  }
}

/** Whatever goes wrong in a case is part of its result. */
export async function runCase(job: Job): Promise<CaseResult> {
  const started = performance.now();
  const result: CaseResult = {
    spec: job.spec,
    lane: job.lane.name,
    binding: bindingOf(job.spec),
    status: "error",
    seed: seedOf(job),
    elapsedSeconds: 0,
    tally: emptyTally(),
    findings: [],
    errors: [],
    knownDifferences: [],
    notes: [],
  };
  await conduct(job, result).catch((error: unknown) => result.errors.push(caseErrorOf(error)));
  result.errors = result.errors.filter(
    ({ message }, at, all) => all.findIndex((each) => each.message === message) === at,
  );
  const open = result.findings.filter(({ acceptedBy }) => !acceptedBy).length;
  result.status = statusOf({ errors: result.errors.length, open });
  if (job.options.keepEvidence !== false) await keepEvidence(job.lane, result);
  if (isSystem(job.spec)) result.system = concluded(result);
  result.elapsedSeconds = (performance.now() - started) / 1000;
  return result;
}
