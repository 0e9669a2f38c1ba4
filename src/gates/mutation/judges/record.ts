import * as z from "zod";
import type { Job } from "../../../campaign/inquiry.js";
import type { RunOptions } from "../../../campaign/options.js";
import type { CaseResult, Trial } from "../../../campaign/results.js";
import { runCase } from "../../../campaign/run-case.js";
import type { Sides } from "../../../config/side.js";
import type { InputSpace } from "../../../inputs/space.js";
import { openTarget } from "../../../targets/open.js";
import { SystemTarget } from "../../../targets/system/system-target.js";
import type { Target, TargetContext, TargetInfo } from "../../../targets/target.js";
import { ask, importTimeout, WorkerTarget } from "../../../targets/worker/worker-target.js";

/** A case as it ran unmutated. Its inputs and the reference's answers serve every mutant. */
export interface Recording {
  job: Job;
  result: CaseResult;
  trials: Trial[];
  space: InputSpace;
  contexts: Sides<TargetContext>;
  infos: Sides<TargetInfo>;
  /** The candidate's, with those that it imports only when it is called. */
  files: string[];
  /** Which sides have loaded the user's own `compare`. */
  canCompare: Sides<boolean>;
  /** No call of the candidate's took longer. */
  slowestSeconds: number;
}

function watched(target: Target, recording: Recording): Target {
  return {
    info: target.info,
    judge: target.judge?.bind(target),
    async observe(inputs, options) {
      const started = performance.now();
      const observations = await target.observe(inputs, options);
      recording.slowestSeconds = Math.max(recording.slowestSeconds, (performance.now() - started) / 1000);
      return observations;
    },
    async close() {
      recording.files.push(...target.info.files);
      try {
        const inner = target instanceof SystemTarget ? target.inner : target;
        if (!(inner instanceof WorkerTarget) || !inner.worker.alive) return;
        const question = { request: { op: "mutation.files" }, seconds: importTimeout(inner.context) };
        const [{ files }] = await ask(inner.worker, inner.context, question, z.object({ files: z.array(z.string()) }));
        recording.files.push(...files);
      } finally {
        await target.close();
      }
    },
  };
}

/** Runs a case as `check` does. Only `result` is sure to be there if it does not pass. */
export async function record(job: Job): Promise<Recording> {
  const start: Partial<Recording> = { job, trials: [], files: [], slowestSeconds: 0 };
  const recording = { ...start, contexts: {}, infos: {}, canCompare: {} } as Recording;
  const options: RunOptions = {
    ...job.options,
    async openTarget(context) {
      const target = await openTarget(context);
      recording.contexts[context.side] ??= context;
      recording.infos[context.side] ??= target.info;
      recording.canCompare[context.side] = target.judge !== undefined;
      return context.side === "candidate" ? watched(target, recording) : target;
    },
    savedInputs(key, space) {
      recording.space = space;
      return job.options.savedInputs?.(key, space) ?? [];
    },
    onTrials: (_, trials) => recording.trials.push(...trials),
  };
  recording.result = await runCase({ ...job, options });
  job.options.onCase?.(recording.result);
  return recording;
}
