import type { RunOptions } from "../../campaign/options.js";
import { caseSchema, type CaseSpec } from "../../config/case.js";
import type { SideName } from "../../config/side.js";
import { suiteOfCase, type Suite } from "../../config/suite.js";
import { isTable, type Table } from "../../config/toml.js";
import { ParityError } from "../../errors.js";
import { openTarget } from "../../targets/open.js";
import type { TargetContext } from "../../targets/target.js";
import type { Worker } from "../../targets/worker/process.js";
import type { Value } from "../../values/value.js";
import { conduct, type Conducted, type Plan } from "../conduct.js";
import { readOptions, splitOptions } from "../options.js";

/** A case whose functions and fixtures are in the caller's memory, in either language. */
export interface LiveCase {
  /** The keys of a case, and the output options. Each function and each frame has been given a name. */
  keys: Table;
  fixtures: ReadonlyMap<string, Value>;
  /** The sides that run in the caller's process. */
  attached: readonly SideName[];
  attach(): Worker;
  /** The source text of a side's functions, where they have no file to be read. */
  textOf?(side: SideName): string;
}

const PROCESS_KEYS = ["python", "environment", "native_threads"];

function specOf({ attached }: LiveCase, keys: Table): CaseSpec {
  for (const side of attached) {
    const key = PROCESS_KEYS.find((name) => isTable(keys[side]) && name in keys[side]);
    if (key)
      throw new ParityError(`${side}.${key} cannot apply to a live function, which runs in the caller's process.`);
  }
  // In a shared process, timing is noisy enough to be worth doing only on request.
  return readOptions(caseSchema, { name: "live", performance: { enabled: false }, ...keys });
}

/** Gives the side's workers, if it runs in the caller's process. */
export const starterFor = (live: LiveCase, side: SideName): TargetContext["startWorker"] =>
  live.attached.includes(side) ? () => live.attach() : undefined;

export const fixturesOf = async ({ fixtures }: LiveCase, spec: CaseSpec): Promise<RunOptions["fixtures"]> =>
  fixtures.size > 0 ? (await import("./fixtures.js")).typedFixtures(spec, fixtures) : undefined;

export const suiteOf = (live: LiveCase): Suite => suiteOfCase(specOf(live, splitOptions(live.keys)[1]));

async function planFor(live: LiveCase): Promise<Plan> {
  const suite = suiteOf(live);
  const options: RunOptions = {
    fixtures: await fixturesOf(live, suite.cases[0]!),
    async openTarget(context) {
      const target = await openTarget({ ...context, startWorker: starterFor(live, context.side) });
      target.info.text = live.textOf?.(context.side);
      return target;
    },
  };
  return { suite, options };
}

/** `describe` is called inside the run, so that a bad argument is a result like any other. */
export const runLive = (options: object, describe: () => LiveCase): Promise<Conducted> =>
  conduct(splitOptions(options)[0], () => planFor(describe()));
