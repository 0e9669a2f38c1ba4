import type { CaseSpec } from "../config/case.js";
import type { SideName } from "../config/side.js";
import { ParityError } from "../errors.js";

/** Stands where a module would in the name of a function that only its caller's process holds: `<live>:run`. */
export const LIVE = "<live>";

export const isLive = (spec: CaseSpec, sides: readonly SideName[] = ["reference", "candidate"]): boolean =>
  JSON.stringify([...sides.map((side) => spec[side]), spec.system]).includes(`"${LIVE}`);

export const notImportable = (): ParityError =>
  new ParityError(
    "This case ran functions that were passed to Parity's API and cannot be imported. " +
      "Run the test that passed them again, or see what was saved with `parity show`.",
  );
