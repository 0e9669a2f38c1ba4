import type { RunOptions } from "../../campaign/options.js";
import { worstOf, type CaseResult, type SuiteResult } from "../../campaign/results.js";
import { approvalsFor } from "../../config/budget.js";
import { loadSuite, type Suite } from "../../config/suite.js";
import { prepareLanes } from "../../environments/lanes.js";
import { ParityError } from "../../errors.js";
import { redact } from "../../report/redact.js";
import type { Report } from "../../report/schema.js";
import { readBudget } from "../accept/budget.js";
import { readContract, withoutReference, type Contract, type ContractCase } from "./store.js";
import { verifyCase } from "./verify-case.js";

export interface VerifyOptions extends Pick<RunOptions, "onSetup"> {
  /** Takes the candidate, its environments and the known differences from this config, in place of the stored ones. */
  config?: string;
  /** A budget, whose approvals are added to the known differences. */
  budget?: string;
}

export interface Verified {
  result: SuiteResult;
  report: Report;
  /** The contract's cases, with what the candidate did in place of what was expected. */
  answers: ContractCase[];
}

/** The policy, and the arguments that both sides got, belong to the recorded answers and so stay the contract's. */
function withCandidateOf(config: string, stored: Suite): Suite {
  const current = withoutReference(loadSuite(config, { referenceIsCandidate: true }), {});
  const cases = stored.cases.map((spec) => {
    const own = current.cases.find(({ name }) => name === spec.name);
    if (!own) throw new ParityError(`${config} has no case named "${spec.name}".`);
    return { ...own, comparison: spec.comparison, static_args: spec.static_args, static_kwargs: spec.static_kwargs };
  });
  return { ...current, cases };
}

function suiteOf(contract: Contract, { config, budget }: VerifyOptions): Suite {
  const suite = config === undefined ? contract.suite : withCandidateOf(config, contract.suite);
  if (budget === undefined) return suite;
  const approvals = readBudget(budget);
  const cases = suite.cases.map((spec) => ({
    ...spec,
    known_differences: [...spec.known_differences, ...approvalsFor(approvals, spec.name)],
  }));
  return { ...suite, cases };
}

/** Holds the candidate to a contract's answers. Nothing of the reference is imported, and no fixture is read. */
export async function verify(folder: string, options: VerifyOptions): Promise<Verified> {
  const start = performance.now();
  const seconds = (): number => (performance.now() - start) / 1000;
  const contract = readContract(folder);
  const suite = suiteOf(contract, options);
  const names = [...new Set(contract.cases.flatMap(({ lane }) => lane ?? []))];
  const lanes = await prepareLanes(suite, { lanes: names, onSetup: options.onSetup });
  const setupSeconds = seconds();
  const verified: [CaseResult, ContractCase][] = [];
  for (const kept of contract.cases) {
    const spec = suite.cases.find(({ name }) => name === kept.name);
    const lane = lanes.find(({ name }) => name === kept.lane);
    if (!spec || !lane) throw new ParityError(`The contract has no settings for the case ${kept.name} in its lane.`);
    verified.push(await verifyCase(suite, spec, lane, kept));
  }
  const cases = verified.map(([each]) => each);
  const status = worstOf(cases.map((each) => each.status));
  const result = { suite, status, cases, setupSeconds, elapsedSeconds: seconds() };
  return { result, report: redact(result), answers: verified.map(([, answers]) => answers) };
}
