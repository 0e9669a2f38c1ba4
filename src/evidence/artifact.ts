import { existsSync, rmSync, utimesSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type * as z from "zod";
import { mapSides, type Sides } from "../config/side.js";
import type { Suite } from "../config/suite.js";
import { ParityError } from "../errors.js";
import { sha256 } from "../sha256.js";
import type { Runtime } from "../targets/runtime.js";
import { frameToParquet } from "../values/fixtures/parquet.js";
import type { Frame } from "../values/frame.js";
import type { Binding, Input } from "../values/input.js";
import type { Observation } from "../values/observation.js";
import { makeIgnoredFolder, parseDocument } from "./files.js";
import { decoding, frameReader, frameWriter, isPlainArrow, numbered } from "./frame-files.js";
import { hasReceipt, keepReceipt } from "./receipts.js";
import { findingFactsSchema, replaySchema, resultSchema } from "./schema.js";
import { isIntact, jsonBytes, MANIFEST, manifestOf, memberOf, readSealed, writeSealed } from "./sealed-folder.js";
import type { Files } from "./sealed-folder.js";
import { loadStoredSuite, storeSuite } from "./stored-suite.js";
import * as stored from "./stored-values.js";

export interface SavedFinding extends z.output<typeof findingFactsSchema> {
  observed: Sides<Observation>;
  mismatches: stored.ShownMismatch[];
}

/** One input on which a case went wrong, with all that is needed to run it again. */
export interface Evidence {
  /** It holds this case alone. When read back, its `root` and `file` say where the project was, and may be gone. */
  suite: Suite;
  lane: string | null;
  runtimes?: Sides<Runtime>;
  adapter?: string;
  binding: Binding;
  input: Input;
  finding?: SavedFinding;
  error?: string;
}

export interface SavedEvidence extends Evidence {
  folder: string;
  /** A run of this user's, on this machine, wrote it. */
  isOwn: boolean;
}

function storeFinding(finding: SavedFinding, files: Files): z.output<typeof resultSchema>["finding"] {
  const writerFor = (side: string) =>
    frameWriter(files, (index) => `${index === 0 ? side : numbered(side, index)}.arrow`);
  return {
    ...findingFactsSchema.parse(finding),
    mismatches: finding.mismatches.map(stored.storeMismatch),
    observed: mapSides((side) => stored.storeObservation(finding.observed[side], writerFor(side))),
  };
}

async function filesOf({ suite, input, finding, error, ...rest }: Evidence, project: string): Promise<Files> {
  const files: Files = new Map();
  const frames = new Map<string, Frame>();
  const inputFrames = frameWriter(files, (index, frame) => {
    const stem = index === 0 && input.values.length === 1 ? "input" : numbered("input", index);
    frames.set(stem, frame);
    return `${stem}.arrow`;
  });
  const config = suite.file === undefined ? null : basename(suite.file);
  const replay = { project, config, ...rest, suite: storeSuite(suite), input: stored.storeInput(input, inputFrames) };
  files.set("replay.json", jsonBytes({ version: 1, ...replay }));
  files.set("result.json", jsonBytes({ version: 1, finding: finding && storeFinding(finding, files), error }));
  for (const [stem, frame] of frames) {
    // The copy is for other tools, and Parquet cannot hold every frame.
    const copy = isPlainArrow(frame) ? await frameToParquet(frame).catch(() => undefined) : undefined;
    if (copy) files.set(`${stem}.parquet`, copy);
  }
  return files;
}

/** Saves evidence under the suite's `artifact_dir`, and gives its folder. The same evidence gets the same folder. */
export async function writeEvidence(evidence: Evidence): Promise<string> {
  const { root, artifact_dir, cases } = evidence.suite;
  const home = resolve(root, artifact_dir);
  const parent = join(home, cases[0]!.name);
  const files = await filesOf(evidence, relative(join(parent, "evidence"), root));
  const manifest = manifestOf("evidence", files);
  const folder = join(parent, [evidence.lane ?? [], sha256(manifest).slice(0, 12)].flat().join("-"));
  makeIgnoredFolder(home, { shared: !basename(home).startsWith(".parity") });
  // `artifact_dir` and even the case's folder may be the user's own, so each piece of evidence ignores itself too.
  const write = () => writeSealed(folder, new Map([[".gitignore", Buffer.from("*\n")], ...files]), manifest);
  if (existsSync(folder) && !isIntact(folder, "evidence")) rmSync(folder, { recursive: true, force: true });
  try {
    if (existsSync(folder)) utimesSync(folder, new Date(), new Date());
    else write();
  } catch (error) {
    // Another run may have saved the same evidence meanwhile.
    if (!isIntact(folder, "evidence")) throw error;
  }
  keepReceipt(manifest);
  return folder;
}

/** `path` is the folder, or a file in it. Throws if anything was altered. */
export function readEvidence(path: string): SavedEvidence {
  const folder = /\.(json|arrow|parquet)$/.test(path) && existsSync(path) ? dirname(path) : path;
  const files = readSealed(folder, "evidence");
  const document = <T>(name: string, schema: z.ZodType<T>): T =>
    parseDocument(memberOf(files, name), schema, join(folder, name));
  const { project, config, suite, input, lane, runtimes, adapter, binding } = document("replay.json", replaySchema);
  const { finding, error } = document("result.json", resultSchema);
  if (suite.cases.length !== 1) throw new ParityError(`${join(folder, "replay.json")} must hold exactly one case.`);
  const root = resolve(folder, project);
  const frames = frameReader(files);
  return decoding(folder, () => ({
    folder,
    isOwn: hasReceipt(memberOf(files, MANIFEST)),
    suite: loadStoredSuite(suite, root, config === null ? undefined : join(root, config)),
    lane,
    runtimes,
    adapter,
    binding,
    input: stored.loadInput(input, frames),
    finding: finding && {
      ...finding,
      mismatches: finding.mismatches.map(stored.loadMismatch),
      observed: mapSides((side) => stored.loadObservation(finding.observed[side], frames)),
    },
    error,
  }));
}
