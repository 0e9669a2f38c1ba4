import { takesFrames } from "../config/case.js";
import { isJavaScript } from "../config/side.js";
import { openNodeTarget } from "./node/node-target.js";
import { openPythonTarget } from "./python/python-target.js";
import { openPlainTarget } from "./system/plain-target.js";
import { openSystemTarget } from "./system/system-target.js";
import type { OpenTarget } from "./target.js";
import { openViewed } from "./views/open.js";

/** Starts a side, by its kind. Python and Node are started before anything else is loaded. */
const openByKind: OpenTarget = async (context) => {
  const side = context.spec[context.side];
  if (side.command) return (await import("./command/command-target.js")).CommandTarget.open(context);
  if (side.sql !== undefined) return (await import("./sql/sql-target.js")).openSqlTarget(context);
  if (side.factory !== undefined) return openSystemTarget(context);
  if (!takesFrames(context.spec)) return openPlainTarget(context);
  return isJavaScript(side.target) ? openNodeTarget(context) : openPythonTarget(context);
};

export const openTarget: OpenTarget = (context) => openViewed(context, openByKind);
