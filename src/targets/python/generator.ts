import { fromJson } from "../../values/json.js";
import type { Value } from "../../values/value.js";
import type { TargetContext } from "../target.js";
import { unpackFrames } from "../worker/frames.js";
import { askGenerator } from "../worker/generator.js";
import { WorkerProcess } from "../worker/process.js";
import { describeRuntime } from "../worker/worker-target.js";
import { pythonLaunch } from "./python-target.js";

/** Runs `generation.generator` beside the reference, in a process of its own so that it cannot disturb either side. */
export async function runGenerator(
  context: TargetContext,
  target: string,
  count: number,
  seed: number,
): Promise<Value[]> {
  const worker = new WorkerProcess(pythonLaunch(context));
  try {
    await describeRuntime(worker, context);
    const [{ examples }, message] = await askGenerator(worker, context, target, count, seed);
    const frames = unpackFrames(message);
    return examples.map((example) => fromJson(example, frames));
  } finally {
    await worker.stop();
  }
}
