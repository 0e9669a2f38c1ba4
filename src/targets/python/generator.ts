import * as z from "zod";
import { fromJson } from "../../values/json.js";
import type { Value } from "../../values/value.js";
import type { TargetContext } from "../target.js";
import { unpackFrames } from "../worker/frames.js";
import { WorkerProcess } from "../worker/process.js";
import { anyJson } from "../worker/replies.js";
import { ask, describeRuntime, importTimeout } from "../worker/worker-target.js";
import { pythonLaunch } from "./python-target.js";

const generatedSchema = z.object({ examples: z.array(anyJson) });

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
    const request = { op: "generators.generate", target, count, seed };
    const question = { request, seconds: importTimeout(context), subject: "The generator" };
    const [{ examples }, message] = await ask(worker, context, question, generatedSchema);
    const frames = unpackFrames(message);
    return examples.map((example) => fromJson(example, frames));
  } finally {
    await worker.stop();
  }
}
