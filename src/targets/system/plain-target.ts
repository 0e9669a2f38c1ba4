import { isJavaScript } from "../../config/side.js";
import { declaredParameters } from "../../inputs/arguments/declared.js";
import { fitsRows } from "../node/holds.js";
import { nodeFunctionRequest, nodeLaunch } from "../node/node-target.js";
import { functionRequest, pythonLaunch } from "../python/python-target.js";
import type { OpenTarget } from "../target.js";
import { openWorkerTarget } from "../worker/worker-target.js";

/** Starts a side that is a function of plain arguments, in Python or in Node. */
export const openPlainTarget: OpenTarget = async (context) => {
  const { spec, side } = context;
  const plain = { op: "plain.load", frames: false, declared: spec.arguments && declaredParameters(spec.arguments) };
  if (!isJavaScript(spec[side].target)) {
    return openWorkerTarget(context, pythonLaunch(context), { ...functionRequest(context), ...plain });
  }
  const target = await openWorkerTarget(context, nodeLaunch(context), { ...nodeFunctionRequest(context), ...plain });
  target.info.holds = fitsRows;
  return target;
};
