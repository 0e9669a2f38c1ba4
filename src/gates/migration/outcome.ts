import { relative } from "node:path";
import * as z from "zod";
import { STATUSES } from "../../campaign/results.js";
import type { MigrationReport } from "./units.js";
import { WORKSPACE } from "./workspace.js";

/** What a migration command prints with `--json`. */
export const outcomeSchema = z.object({
  schema_version: z.literal(1),
  command: z.string(),
  status: z.enum(STATUSES),
  summary: z.string(),
  issues: z.array(z.object({ message: z.string() })).describe("What is left to do, or what went wrong."),
  files: z.array(z.string()).describe("What the command wrote."),
  lanes: z.array(z.object({ name: z.string(), status: z.enum(STATUSES), report: z.string() })).optional(),
  next_commands: z.array(z.object({ argv: z.array(z.string()) })).describe("Empty when the migration is finished."),
});

export type OutcomeDocument = z.output<typeof outcomeSchema>;

export interface Outcome extends Pick<OutcomeDocument, "status" | "summary" | "lanes"> {
  issues?: string[];
  files?: string[];
  /** The words of each command to run next. */
  next: string[][];
}

export const shown = (path: string): string => relative(process.cwd(), path) || ".";

export const migrationCommand = (name: string, workspace: string): string[] => [
  ...["parity", "migration", name],
  ...(shown(workspace) === WORKSPACE ? [] : [`--workspace=${shown(workspace)}`]),
];

/** A finding is looked at first. Whatever else is open, the way on is to mend it and run the gate again. */
export function commandsAfter({ status, parity }: MigrationReport, again: string[]): string[][] {
  const finding = parity?.cases
    .flatMap(({ failures }) => failures)
    .find(({ approved, artifact }) => !approved && artifact);
  return status === "passed" ? [] : [...(finding ? [["parity", "replay", finding.artifact!]] : []), again];
}
