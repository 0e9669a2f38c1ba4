import { ownPolicy } from "../../campaign/trust/stability.js";
import type { Policy } from "../../config/comparison.js";
import { refuseTaken, writeContract, type Contract } from "./store.js";
import { verify, type Verified, type VerifyOptions } from "./verify.js";

/** The recorded answers will have the candidate's column names. */
const underOwnNames = (policy: Policy): Policy =>
  Object.keys(policy.rename).length === 0 ? policy : ownPolicy(policy, "candidate");

/**
 * Verifies a contract and, if every difference is approved, writes one that holds the candidate to its own answers.
 * That one needs no approvals, so it keeps none: an approval would let the answer change again.
 */
export async function retire(
  folder: string,
  next: string,
  options: VerifyOptions,
): Promise<Verified & { contract?: Contract }> {
  refuseTaken(next);
  const verified = await verify(folder, options);
  if (verified.result.status !== "passed") return verified;
  const { suite } = verified.result;
  const cases = suite.cases.map((spec) => ({
    ...spec,
    known_differences: [],
    comparison: underOwnNames(spec.comparison),
  }));
  const contract = { suite: { ...suite, cases }, cases: verified.answers };
  writeContract(next, contract);
  return { ...verified, contract };
}
