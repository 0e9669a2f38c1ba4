import * as z from "zod";
import type { TargetContext } from "../target.js";
import type { WorkerProcess } from "./process.js";
import { anyJson } from "./replies.js";
import { ask, importTimeout } from "./worker-target.js";

const generatedSchema = z.object({ examples: z.array(anyJson) });

/** Asks a worker of either language for the examples of a `generation.generator`. */
export function askGenerator(
  worker: WorkerProcess,
  context: TargetContext,
  target: string,
  count: number,
  seed: number,
) {
  const request = { op: "generators.generate", target, count, seed };
  return ask(worker, context, { request, seconds: importTimeout(context), subject: "The generator" }, generatedSchema);
}
