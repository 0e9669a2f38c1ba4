import { Option } from "commander";
import { ParityError } from "../errors.js";
import type { FailOn } from "../report/baseline.js";
import type { CheckExtension } from "./check-extension.js";

export interface FailOnFlag {
  failOn?: FailOn;
}

export const failOnOption = (): Option =>
  new Option("--fail-on <which>", "which findings fail a run that has a baseline").choices([
    "any",
    "new",
    "new-or-stale",
  ] satisfies FailOn[]);

export const baselineExtension: CheckExtension<FailOnFlag & { baseline?: string; saveBaseline?: boolean }> = {
  addFlags: (command) =>
    command
      .option("--baseline <folder>", "sort findings into new, known and stale by the baseline kept there")
      .option("--save-baseline", "then replace it with this run's, as a run on the default branch should")
      .addOption(failOnOption()),

  async around(request, next) {
    const { baseline: folder, saveBaseline: save, failOn = "any" } = request.flags;
    if (folder === undefined) {
      if (save || failOn !== "any")
        throw new ParityError(`${save ? "--save-baseline" : "--fail-on"} needs --baseline.`);
      return next(request);
    }
    const { checkWithFolder } = await import("../gates/baselines/folder.js");
    const { suite, options } = request;
    return checkWithFolder(suite, options, { folder, save, failOn }, (hooked) => next({ ...request, options: hooked }));
  },
};
