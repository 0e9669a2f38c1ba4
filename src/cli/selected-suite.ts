import { applyOverrides, type Overrides } from "../config/selection.js";
import { loadSuiteFor, type Suite } from "../config/suite.js";
import type { SelectionFlags } from "./flags.js";

/** The config, as a command's flags select from it and change it. */
export const selectedSuite = (flags: SelectionFlags & Overrides & { against?: string }): Suite =>
  applyOverrides(loadSuiteFor(flags.config, flags), { ...flags, cases: flags.case, tags: flags.tag });
