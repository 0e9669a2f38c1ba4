import { isJavaScript, openNodeTarget } from "./node/node-target.js";
import { openPythonTarget } from "./python/python-target.js";
import type { OpenTarget } from "./target.js";

/** Starts a side, by its kind. Python and Node are started before anything else is loaded. */
export const openTarget: OpenTarget = async (context) => {
  const side = context.spec[context.side];
  if (side.command) return (await import("./command/command-target.js")).CommandTarget.open(context);
  return isJavaScript(side.target) ? openNodeTarget(context) : openPythonTarget(context);
};
