import type { Command } from "commander";
import type { RunOptions } from "../campaign/options.js";
import type { SuiteResult } from "../campaign/results.js";
import type { Overrides } from "../config/selection.js";
import type { Suite } from "../config/suite.js";
import type { ReportPaths } from "../report/files.js";
import type { Report } from "../report/schema.js";
import type { EnvironmentFlags } from "./environment-flags.js";
import type { SelectionFlags } from "./flags.js";

export interface CheckFlags extends SelectionFlags, EnvironmentFlags, ReportPaths, Omit<Overrides, "cases" | "tags"> {
  timeBudget?: number;
  values?: boolean;
}

export interface CheckRequest<Flags = unknown> {
  flags: CheckFlags & Flags;
  suite: Suite;
  options: RunOptions;
}

/** `report` is what gets printed and written, and its status is the exit status. */
export interface Checked {
  result: SuiteResult;
  report: Report;
}

export type RunCheck = (request: CheckRequest) => Promise<Checked>;

/** A feature of `check` that keeps its flags and its work in a file of its own. */
export interface CheckExtension<Flags = unknown> {
  addFlags(command: Command): unknown;
  /** Wraps the run. It may change the request on the way in, and the report on the way out. */
  around(request: CheckRequest<Flags>, next: RunCheck): Promise<Checked>;
}
