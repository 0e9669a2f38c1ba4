import { error, info, setOutput } from "@actions/core";
import { asParityError, ParityError } from "../errors.js";
import { gateDetails, gateVerdict } from "../gates/migration/describe.js";
import { mutationLines } from "../gates/mutation/terminal.js";
import { findingCounts } from "../report/describe-baseline.js";
import { lineAsText } from "../report/lines.js";
import { PLAIN_STYLE } from "../report/style.js";
import { renderTerminal } from "../report/terminal.js";
import { announce } from "./announce.js";
import type { Event } from "./event.js";
import type { Inputs } from "./inputs.js";
import { attempt, print } from "./log.js";
import { exitCodeFor, headlineOf, withError, type Outcome } from "./outcome.js";
import { writeReportsTo } from "./results-folder.js";
import { evidenceFiles, uploadPart, uploadResults } from "./storage/artifacts.js";
import { writeSummary } from "./summary.js";

/** Prints the verdict, writes the summary and sets the step's status and counts. It needs nothing but the runner. */
export async function conclude(outcome: Outcome, inputs?: Inputs): Promise<void> {
  const { report, migration } = outcome;
  if (report.cases.length + report.errors.length > 0) print(renderTerminal(report));
  if (migration) print([...gateDetails(migration).map((line) => lineAsText(line)), gateVerdict(migration)].join("\n"));
  if (outcome.mutation) print(mutationLines(outcome.mutation, PLAIN_STYLE).join("\n"));
  await attempt("write the step summary", () => writeSummary(outcome, inputs));
  for (const [kind, count] of Object.entries(findingCounts(report))) setOutput(`${kind}-findings`, count);
  const code = (process.exitCode = exitCodeFor(outcome));
  setOutput("exit-code", code);
  if (code > 0)
    error([headlineOf(outcome), ...report.errors.map(({ message }) => message)].join("\n"), { title: "Parity" });
}

async function store(outcome: Outcome, folder: string, inputs: Inputs, event: Event): Promise<void> {
  const reports = writeReportsTo(folder, outcome);
  if (inputs["upload-artifact"]) {
    const saved = outcome.result?.cases.flatMap(({ findings, errors }) => [...findings, ...errors]) ?? [];
    const evidence = await evidenceFiles(
      folder,
      saved.flatMap(({ artifact }) => artifact ?? []),
    );
    const name = await attempt("upload the evidence", () => uploadResults(folder, [...reports, ...evidence], inputs));
    if (name) info(`The reports and the evidence are in the artifact "${name}".`);
  }
  if (!inputs.shard) return;
  await uploadPart(folder, inputs, event).catch((cause: Error) => {
    throw new ParityError(`This shard's report could not be left for the merge. ${cause.message}`);
  });
}

/** Takes an outcome everywhere that it is to go. */
export async function deliver(found: Outcome, folder: string, inputs: Inputs, event: Event): Promise<void> {
  const outcome = await store(found, folder, inputs, event).then(
    () => found,
    (cause: unknown) => withError(found, asParityError(cause).message),
  );
  await conclude(outcome, inputs);
  // The merge speaks for all shards.
  if (!inputs.shard) await announce(outcome, inputs, event);
}
