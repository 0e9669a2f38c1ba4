import { ParityError } from "../errors.js";
import { openPythonTarget } from "./python/python-target.js";
import type { OpenTarget } from "./target.js";

/** Starts a side, by its kind. Python, the commonest, is started before anything else is loaded. */
export const openTarget: OpenTarget = async (context) => {
  const side = context.spec[context.side];
  if (side.command) throw new ParityError(`The ${context.side} is a command, and this version cannot run commands.`);
  return openPythonTarget(context);
};
