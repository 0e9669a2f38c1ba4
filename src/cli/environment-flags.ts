import type { Command } from "commander";
import type { EnvironmentOptions } from "../environments/options.js";
import { repeatable } from "./flags.js";

export interface EnvironmentFlags {
  lane?: string[];
  against?: string;
  refreshLocks?: boolean;
}

export const addRefreshFlag = (command: Command): Command =>
  command.option("--refresh-locks", "resolve every environment again");

export const addEnvironmentFlags = (command: Command): Command =>
  addRefreshFlag(command)
    .option("--lane <name>", "run only this lane (repeatable)", repeatable)
    .option("--against <ref>", "compare the candidate with its own code at a git ref");

export const environmentOptionsOf = ({ lane, against, refreshLocks }: EnvironmentFlags): EnvironmentOptions => ({
  lanes: lane,
  against,
  refreshLocks,
});
