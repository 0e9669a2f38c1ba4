import type { Command } from "commander";
import type { Suite } from "../config/suite.js";
import { addConfigFlag, repeatable } from "./flags.js";

export interface SelectionFlags {
  config: string;
  case?: string[];
  tag?: string[];
}

export const addSelectionFlags = (command: Command): Command =>
  addConfigFlag(command)
    .option("--case <name>", "only this case (repeatable)", repeatable)
    .option("--tag <tag>", "only cases with this tag, or of this pack (repeatable)", repeatable);

export async function selectedSuite({ config, case: cases, tag: tags }: SelectionFlags): Promise<Suite> {
  const [{ loadSuite }, { applyOverrides }] = await Promise.all([
    import("../config/suite.js"),
    import("../config/selection.js"),
  ]);
  return applyOverrides(loadSuite(config), { cases, tags });
}
