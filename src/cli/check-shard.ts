import { ParityError } from "../errors.js";
import type { CheckExtension } from "./check-extension.js";

export const shardExtension: CheckExtension<{ shard?: string }> = {
  addFlags: (command) => command.option("--shard <i/n>", "run one share of the search, for `parity merge` to join"),

  async around(request, next) {
    const { flags, suite, options } = request;
    // Jobs that divide only the lanes are merged too.
    if (flags.shard === undefined && flags.lane === undefined) return next(request);
    const [{ MAX_JOBS, shardText }, { withCommit }] = await Promise.all([
      import("../gates/merge/shard.js"),
      import("../gates/merge/commit.js"),
    ]);
    const { data: shard, success } = shardText.optional().safeParse(flags.shard);
    if (!success) throw new ParityError(`--shard must look like 2/4: one of at most ${MAX_JOBS}, counted from 1.`);
    const { result, report } = await next({ flags, suite, options: { ...options, shard } });
    return { result, report: await withCommit(report, suite.root) };
  },
};
