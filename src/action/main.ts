import { setOutput } from "@actions/core";
import { resolve } from "node:path";
import { asParityError, ParityError } from "../errors.js";
import { errorReport } from "../report/redact.js";
import { check } from "./check.js";
import { conclude, deliver } from "./deliver.js";
import { readEvent, searchOf } from "./event.js";
import { readInputs } from "./inputs.js";
import { merge } from "./merge.js";
import type { Outcome } from "./outcome.js";
import { plan } from "./plan.js";
import { loadProject, pathOf } from "./project.js";
import { clearReports } from "./results-folder.js";

const failure = (error: unknown, config?: string): Outcome => ({ report: errorReport(asParityError(error), config) });

async function main(): Promise<void> {
  const [inputs, event] = [readInputs(), readEvent()];
  const { seed, timeBudgetSeconds } = searchOf(inputs, event);
  setOutput("seed", seed ?? "");
  if (inputs.mode === "plan") return plan(inputs);

  let folder = pathOf(inputs, inputs["artifact-path"] ?? ".parity");
  const run = async (): Promise<Outcome> => {
    if (inputs.mode === "merge") return merge(inputs, event);
    const project = loadProject(inputs, seed);
    if (inputs["artifact-path"]) project.suite.artifact_dir = folder;
    folder = resolve(project.suite.root, project.suite.artifact_dir);
    clearReports(folder);
    return check(project, timeBudgetSeconds, inputs, event);
  };
  const outcome = await run().catch((error: unknown) => failure(error, pathOf(inputs, inputs.config)));
  await deliver(outcome, folder, inputs, event);
}

// Until there is a verdict, ending for any reason means "could not tell". Node's own stack trace may quote data.
process.exitCode = 2;
const variables = { ...process.env };
const giveUp = (error: unknown): Promise<void> => {
  // The runner's files are hidden while user code runs.
  Object.assign(process.env, variables);
  return conclude(failure(error));
};
// The toolkit's idle connections would hold the step open.
const exit = (): void => void process.stdout.write("", () => process.exit());
process.once("uncaughtException", (error) => void giveUp(error).finally(exit));
process.once("beforeExit", () => void giveUp(new ParityError("The run ended before it had a verdict.")).finally(exit));
void main().catch(giveUp).finally(exit);
