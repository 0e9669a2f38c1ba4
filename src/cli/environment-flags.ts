import type { Command } from "commander";
import type { EnvironmentOptions } from "../environments/options.js";

export interface EnvironmentFlags {
  lane?: string[];
  against?: string;
  refreshLocks?: boolean;
}

export const addEnvironmentFlags = (command: Command): Command =>
  command
    .option("--lane <name>", "run only this lane (repeatable)", (name, names: string[] = []) => [...names, name])
    .option("--against <ref>", "compare the candidate with its own code at a git ref")
    .option("--refresh-locks", "resolve every environment again");

export const environmentOptionsOf = ({ lane, against, refreshLocks }: EnvironmentFlags): EnvironmentOptions => ({
  lanes: lane,
  against,
  refreshLocks,
});
