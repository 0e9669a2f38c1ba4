import type { Input } from "../../values/input.js";
import type { TargetContext } from "../target.js";
import { CommandTarget } from "./command-target.js";

/**
 * Takes a command through the whole protocol, for `doctor`. It throws a `TargetFailure` at the first breach, and gives
 * back warnings about what a run would tolerate.
 */
export async function checkProtocol(context: TargetContext, input: Input): Promise<string[]> {
  const target = await CommandTarget.open(context);
  try {
    // Twice, since a command that serves one call and stops is the commonest mistake.
    await target.observe([input]);
    const isTimed = await target.reportsItsTime(input);
    return [
      ...(isTimed ? [] : ["It gives no duration_seconds, so it cannot be timed."]),
      ...((await target.stop())
        ? []
        : ["It does not end when its stdin closes, so each run waits a second and kills it."]),
    ];
  } finally {
    await target.close();
  }
}
