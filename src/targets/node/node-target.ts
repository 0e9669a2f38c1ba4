import { isJavaScript } from "../../config/side.js";
import { ENGINE_FLAGS } from "../../engine-flags.js";
import { shippedFile } from "../../installation.js";
import { functionRequest } from "../python/python-target.js";
import type { OpenTarget, TargetContext } from "../target.js";
import type { Launch } from "../worker/process.js";
import { openWorkerTarget, type Request } from "../worker/worker-target.js";
import { fitsRows } from "./holds.js";

const NODE_FLAGS = [
  "--experimental-vm-modules",
  "--experimental-import-meta-resolve",
  "--disable-warning=ExperimentalWarning",
  // Rows that are made by the million would otherwise be copied from one small nursery after another.
  "--max-semi-space-size=128",
  ...ENGINE_FLAGS,
];

export function nodeLaunch({ spec, placement, variables }: TargetContext): Launch {
  return {
    command: [process.execPath, ...NODE_FLAGS, shippedFile("node-worker.js"), String(spec.timeout_seconds)],
    cwd: placement.workdir,
    // In the machine's own zone, code that reads local time would give one commit two verdicts.
    env: { TZ: "UTC", ...variables },
    remedy: "Install Node 20.19 or later.",
  };
}

/** The request that loads a side's function into the Node worker. */
export function nodeFunctionRequest(context: TargetContext): Request {
  const { target, factory } = context.spec[context.side === "reference" ? "candidate" : "reference"];
  return { ...functionRequest(context), undefined_is_null: !isJavaScript(target ?? factory) };
}

export const openNodeTarget: OpenTarget = async (context) => {
  const target = await openWorkerTarget(context, nodeLaunch(context), nodeFunctionRequest(context));
  if (target.info.adapter !== "arrow") target.info.holds = fitsRows;
  return target;
};
