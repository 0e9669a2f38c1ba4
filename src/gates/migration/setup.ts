import { prepareLanes, type EnvironmentOptions } from "../../environments/lanes.js";
import { plural } from "../../values/format.js";
import { migrationCommand, type Outcome } from "./outcome.js";
import { readWorkspace, suiteIn } from "./workspace.js";

/** Locks and builds every lane, so that a later run needs no network. */
export async function setUpMigration(file: string, options: EnvironmentOptions): Promise<Outcome> {
  const lanes = await prepareLanes(suiteIn(readWorkspace(file)), options);
  return { status: "passed", summary: `Set up ${plural(lanes.length, "lane")}`, next: [migrationCommand("run", file)] };
}
