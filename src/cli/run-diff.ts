import { caseSchema } from "../config/case.js";
import { applyOverrides } from "../config/selection.js";
import { mapSides, type Sides } from "../config/side.js";
import { suiteOfCase, type Suite } from "../config/suite.js";
import { validate } from "../config/validate.js";
import { ParityError } from "../errors.js";
import { caseNameFor, codeNamed, looksLikeClass } from "../gates/setup/named-code.js";
import type { DiffFlags } from "./diff.js";
import { publish } from "./publish.js";
import { runAndRedact } from "./run-check.js";

function suiteOf(typed: Sides<string>, flags: DiffFlags): Suite {
  const { python, rtol, atol, exceptions, maxSteps, system = looksLikeClass(typed.reference) } = flags;
  if (maxSteps !== undefined && !system) throw new ParityError("--max-steps is for systems. Add --system.");
  const keys = {
    name: caseNameFor(typed.candidate),
    ...mapSides((side) => {
      const { target, workdir } = codeNamed(typed[side]);
      return { [system ? "factory" : "target"]: target, workdir, python };
    }),
    system: system ? { max_steps: maxSteps } : undefined,
    comparison: { rtol, atol, exceptions },
    performance: { enabled: false },
    timeout_seconds: flags.timeout,
  };
  return suiteOfCase(validate(caseSchema, keys, () => ""));
}

export function runDiff(reference: string, candidate: string | undefined, flags: DiffFlags): Promise<void> {
  return publish(flags, (progress) => {
    if ((candidate === undefined) === (flags.against === undefined)) {
      throw new ParityError("Give either two targets, or one target and --against REF.");
    }
    const suite = suiteOf({ reference, candidate: candidate ?? reference }, flags);
    const options = { against: flags.against, timeBudgetSeconds: flags.timeBudget, ...progress };
    return runAndRedact({ suite: applyOverrides(suite, flags), options });
  });
}
