import { shippedFile } from "../../installation.js";
import { keywordsOf } from "../context.js";
import type { OpenTarget, TargetContext } from "../target.js";
import type { Launch } from "../worker/process.js";
import { openWorkerTarget, type Request } from "../worker/worker-target.js";

export function pythonLaunch({ placement, variables }: TargetContext): Launch {
  return {
    command: [placement.python(), shippedFile("python", "run_worker.py")],
    cwd: placement.workdir,
    // With a random hash seed, code that iterates over a set would give one commit two verdicts.
    env: { PYTHONHASHSEED: "0", ...variables },
    stackSignal: "SIGUSR2",
    remedy: "Install Python 3.9 or later, or set the side's `python` key.",
  };
}

/** The request that loads a side's function, in any worker. */
export function functionRequest({ spec, side, binding }: TargetContext): Request {
  const { target = "", canonicalizer, adapter, pandas_input = "arrow" } = spec[side];
  return {
    op: "functions.load",
    target,
    canonicalizer,
    adapter,
    pandas_input,
    frames: true,
    binding,
    args: spec.static_args,
    kwargs: keywordsOf(spec, side),
    watch: spec.comparison.check_input_mutation,
  };
}

export const openPythonTarget: OpenTarget = async (context) => {
  const opening = openWorkerTarget(context, pythonLaunch(context), functionRequest(context));
  // Its frames travel as Arrow, which loads here while pandas loads there.
  const [target] = await Promise.all([opening, import("../worker/calls.js").then(({ loadTables }) => loadTables())]);
  return target;
};
