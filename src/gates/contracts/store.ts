import { chmodSync, existsSync, readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type * as z from "zod";
import type { Suite } from "../../config/suite.js";
import type { EnvironmentOptions } from "../../environments/options.js";
import { environmentsOf } from "../../environments/sides.js";
import { ParityError } from "../../errors.js";
import { parseDocument } from "../../evidence/files.js";
import { decoding, numbered } from "../../evidence/frame-files.js";
import { jsonBytes, manifestOf, memberOf, readSealed, writeSealed, type Files } from "../../evidence/sealed-folder.js";
import { loadStoredSuite, storeSuite } from "../../evidence/stored-suite.js";
import { loadInput, loadObservation, storeInput, storeObservation } from "../../evidence/stored-values.js";
import { FramePacker, unpackFrames } from "../../targets/worker/frames.js";
import type { Input } from "../../values/input.js";
import type { Observation } from "../../values/observation.js";
import { contractSchema, type StoredCase, type Witness } from "./schema.js";

export interface Example {
  input: Input;
  /** What the reference did with it. */
  expected: Observation;
  witness?: Witness;
}

/** What one case must do in one lane. */
export interface ContractCase extends Omit<StoredCase, "examples" | "frames"> {
  examples: Example[];
}

/** The suite names the candidate on both sides, so nothing of the reference is needed to run it. */
export interface Contract {
  suite: Suite;
  cases: ContractCase[];
}

export function withoutReference(suite: Suite, options: EnvironmentOptions): Suite {
  const { candidate } = environmentsOf(suite, options);
  return {
    ...suite,
    environments: (suite.environments ?? options.against) ? { reference: candidate, candidate } : undefined,
    lanes: suite.lanes?.map((lane) => ({ ...lane, reference_requirements: lane.candidate_requirements })),
    // With this set, the project's locks are read and never written.
    resolved: {},
    cases: suite.cases.map((spec) => ({ ...spec, reference: spec.candidate, reference_kwargs: spec.candidate_kwargs })),
  };
}

const CONTRACT = "contract.json";

/** A case's frames are Arrow streams, end to end in one file. */
function storeCase({ examples, ...rest }: ContractCase, file: string, files: Files): StoredCase {
  const packer = new FramePacker();
  const stored = examples.map(({ input, expected, witness }) => ({
    input: storeInput(input, packer.add),
    expected: storeObservation(expected, packer.add),
    witness,
  }));
  const { body, blobs } = packer.message({});
  files.set(file, Buffer.concat(blobs));
  return { ...rest, examples: stored, frames: { file, sizes: blobs.map(({ length }) => length), tables: body.tables } };
}

function loadCase({ examples, frames: { file, sizes, tables }, ...rest }: StoredCase, files: Files): ContractCase {
  const bytes = memberOf(files, file);
  let end = 0;
  // Each is copied, since Arrow needs its buffers aligned.
  const blobs = sizes.map((size) => new Uint8Array(bytes.subarray(end, (end += size))));
  const frames = unpackFrames({ body: { tables }, blobs });
  return {
    ...rest,
    examples: examples.map(({ input, expected, witness }) => ({
      input: loadInput(input, frames),
      expected: loadObservation(expected, frames),
      witness,
    })),
  };
}

export function refuseTaken(folder: string): void {
  if (!existsSync(folder) || readdirSync(folder).length === 0) return;
  throw new ParityError(
    `${folder} is not empty. A contract is never overwritten: choose another folder, or remove it.`,
  );
}

export function writeContract(folder: string, { suite, cases }: Contract): void {
  const files: Files = new Map();
  const document: z.output<typeof contractSchema> = {
    version: 1,
    project: relative(folder, suite.root),
    suite: storeSuite(suite),
    cases: cases.map((each, index) => storeCase(each, `${numbered("frames", index)}.bin`, files)),
  };
  files.set(CONTRACT, jsonBytes(document));
  // A contract is made to be committed, and a checkout that changed its line ends would break its hashes.
  writeSealed(folder, new Map([[".gitattributes", Buffer.from("* -text\n")], ...files]), manifestOf("contract", files));
  chmodSync(folder, 0o755);
}

export function readContract(folder: string): Contract {
  const files = readSealed(folder, "contract");
  const { project, suite, cases } = parseDocument(memberOf(files, CONTRACT), contractSchema, join(folder, CONTRACT));
  return {
    suite: loadStoredSuite(suite, resolve(folder, project)),
    cases: decoding(folder, () => cases.map((each) => loadCase(each, files))),
  };
}
