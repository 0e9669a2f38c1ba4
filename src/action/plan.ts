import { info, setOutput } from "@actions/core";
import { selectLanes } from "../environments/sides.js";
import { ParityError } from "../errors.js";
import { everyShard, formatShard, MAX_JOBS } from "../gates/merge/shard.js";
import { plural } from "../values/format.js";
import type { Inputs } from "./inputs.js";
import { loadProject } from "./project.js";

/** One job for each lane and shard. A config with no lanes has the lane "", which the `lanes` input takes as unset. */
export function plan(inputs: Inputs): void {
  const lanes = selectLanes(loadProject(inputs).suite, { lanes: inputs.lanes });
  const include = lanes.flatMap((lane) =>
    everyShard(inputs.shards).map((shard) => ({ lane: lane?.name ?? "", shard: formatShard(shard) })),
  );
  const size = `${plural(lanes.length, "lane")} of ${plural(inputs.shards, "shard")}: ${plural(include.length, "job")}`;
  if (include.length > MAX_JOBS) throw new ParityError(`${size}, and a matrix holds ${MAX_JOBS}.`);
  info(`${size}.`);
  setOutput("matrix", { include });
  setOutput("exit-code", (process.exitCode = 0));
}
