import { relative } from "node:path";
import type { Suite } from "../../config/suite.js";
import { realPath, repositoryOf } from "../../environments/files.js";
import type { EnvironmentOptions } from "../../environments/options.js";
import { selectLanes } from "../../environments/sides.js";
import type { Owner } from "./store.js";

/** The root of the suite's repository, or the config's folder when it is in none. */
export const topOf = ({ root }: Suite): string => repositoryOf(realPath(root)) ?? realPath(root);

/** Whose baselines a run needs: one for each of its lanes. */
export function ownersOf(suite: Suite, options: Pick<EnvironmentOptions, "lanes">): Owner[] {
  const config = relative(topOf(suite), realPath(suite.file ?? suite.root));
  return selectLanes(suite, options).map((lane) => ({ config, lane: lane?.name ?? null }));
}
