import { asParityError } from "../errors.js";
import { TargetFailure } from "../targets/target.js";
import type { CaseError } from "./results.js";

export function caseErrorOf(error: unknown): CaseError {
  const { message, detail } = asParityError(error);
  return error instanceof TargetFailure
    ? { message, detail, location: error.location, input: error.input }
    : { message, detail };
}
