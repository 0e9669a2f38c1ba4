import { dirname, relative, resolve } from "node:path";
import type { CaseSpec } from "../../config/case.js";
import { isJavaScript, mapSides } from "../../config/side.js";
import { ParityError } from "../../errors.js";
import type { SavedEvidence } from "../../evidence/artifact.js";
import { refuseExisting, writeWhole } from "../../evidence/files.js";
import { findingTitle } from "../../report/describe-finding.js";
import { lineAsText } from "../../report/lines.js";
import { redactMismatches } from "../../report/redact.js";
import { isLive } from "../../targets/live.js";
import { plural } from "../../values/format.js";
import { suiteFor, type ProjectOptions } from "../replay/suite-for.js";
import type { Subject } from "./language.js";
import { PYTEST } from "./pytest.js";
import { scriptOf, unexportable, unseen } from "./script.js";
import { VITEST } from "./vitest.js";

export interface ExportOptions extends ProjectOptions {
  output?: string;
  force?: boolean;
}

export interface Exported {
  file: string;
  runner: string;
  /** Its input came from a fixture or a generator, and not from a declared schema alone. */
  isPrivate: boolean;
}

const MAX_ROWS = 1000;

function codeOf(spec: CaseSpec): string {
  const { target, factory, units, layout, sorted, deduplicated } = spec.candidate;
  if (isLive(spec, ["candidate"]))
    throw new ParityError("The finding's candidate is a live function, which no test can import.");
  if ((units ?? layout ?? sorted ?? deduplicated) !== undefined || spec.dataset?.layout === "long")
    throw unexportable("its candidate is given the input in other units, another order or another layout");
  const code = target ?? factory;
  if (code === undefined) throw unexportable("its candidate is not Python or JavaScript");
  return code;
}

/** Writes a test that calls the candidate on a finding's input and expects the reference's saved answer. */
export async function exportFinding(saved: SavedEvidence, options: ExportOptions): Promise<Exported> {
  const { finding } = saved;
  if (!finding) throw new ParityError("This evidence is of an error, so it holds no answer for a test to expect.");
  if (finding.size > MAX_ROWS) throw unexportable(`its input has over ${plural(MAX_ROWS, "row")}`);
  // The test will be run, so which code it imports is decided as it is for a replay.
  const [suite] = await suiteFor(saved, options);
  const spec = suite.cases[0]!;
  const language = isJavaScript(codeOf(spec)) ? VITEST : PYTEST;
  const name = `${spec.name}_${finding.signature.slice(4, 10)}`.replace(/\W/g, "_");
  const file = options.output ?? language.fileName(name);
  refuseExisting(file, options.force);
  const title = lineAsText(findingTitle({ mismatches: redactMismatches(finding.mismatches) }));
  const subject: Subject = {
    spec,
    name,
    adapter: saved.adapter ?? spec.candidate.adapter,
    workdir: relative(dirname(resolve(file)), resolve(suite.root, spec.candidate.workdir ?? ".")) || ".",
    // Python would read an encoding from either of the first two lines.
    about: [
      "A regression test, written by `parity export`. It needs neither Parity nor the reference.",
      `Finding ${finding.signature}`,
      title,
    ],
  };
  const texts = mapSides((side) => () => language.write(scriptOf({ ...saved, suite }, finding, side), subject));
  const text = texts.reference();
  // A test that the faulty candidate would also have written cannot fail.
  if (!differs(text, texts.candidate)) throw unseen();
  writeWhole(file, text);
  return { file, runner: language.runner, isPrivate: saved.input.origin === "private" };
}

function differs(text: string, other: () => string): boolean {
  try {
    return other() !== text;
  } catch (error) {
    // What the candidate gave cannot even be written as the reference's answer was.
    if (error instanceof ParityError) return true;
    throw error;
  }
}
