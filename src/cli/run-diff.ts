import { caseSchema } from "../config/case.js";
import { applyOverrides } from "../config/selection.js";
import { configSchema, type Suite } from "../config/suite.js";
import { ParityError } from "../errors.js";
import type { DiffFlags } from "./diff.js";
import { publish } from "./publish.js";
import { runAndRedact } from "./run-check.js";

/** `shop/cart.py:Cart`, as a shell completes it, is the module `shop.cart`. */
const targetOf = (text: string): string =>
  text.replace(/^(?:\.\/)?([\w/]+?)(?:\/__init__)?\.py(?=:)/, (_, path: string) => path.replaceAll("/", "."));

const nameIn = (target: string): string => target.split(/[:.]/).at(-1)!;

function suiteOf(reference: string, candidate: string, flags: DiffFlags): Suite {
  const { python, rtol, atol, exceptions, maxSteps, system = /^[A-Z]/.test(nameIn(reference)) } = flags;
  if (maxSteps !== undefined && !system) throw new ParityError("--max-steps is for systems. Add --system.");
  const sideOf = (target: string) => ({ [system ? "factory" : "target"]: targetOf(target), python });
  const { data: spec, error } = caseSchema.safeParse({
    name: nameIn(candidate).replace(/[^\w-]/g, "_") || "diff",
    reference: sideOf(reference),
    candidate: sideOf(candidate),
    system: system ? { max_steps: maxSteps } : undefined,
    comparison: { rtol, atol, exceptions },
    performance: { enabled: false },
    timeout_seconds: flags.timeout,
  });
  if (error)
    throw new ParityError(error.issues.map(({ path, message }) => `${path.join(".")}: ${message}.`).join("\n"));
  const { case_defaults, ...settings } = configSchema.parse({});
  return { ...settings, root: process.cwd(), cases: [spec] };
}

export function runDiff(reference: string, candidate: string | undefined, flags: DiffFlags): Promise<void> {
  return publish(flags, (progress) => {
    if ((candidate === undefined) === (flags.against === undefined)) {
      throw new ParityError("Give either two targets, or one target and --against REF.");
    }
    const suite = applyOverrides(suiteOf(reference, candidate ?? reference, flags), flags);
    const options = { against: flags.against, timeBudgetSeconds: flags.timeBudget, ...progress };
    return runAndRedact({ suite, options });
  });
}
