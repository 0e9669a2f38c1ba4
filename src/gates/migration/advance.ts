import { readFileSync } from "node:fs";
import { gt, valid } from "@renovatebot/pep440";
import { exactRelease } from "../../config/environments.js";
import { validate } from "../../config/validate.js";
import { nameOf, versionOf } from "../../environments/pins.js";
import { ParityError } from "../../errors.js";
import { writeWhole } from "../../evidence/files.js";
import { discardLaneReports } from "./lane-reports.js";
import { migrationCommand, type Outcome } from "./outcome.js";
import { readWorkspace } from "./workspace.js";

const REFERENCE = /^(\s*(["']?)reference(?:_package)?\2\s*=\s*)(["'])[^"'\r\n]+\3/m;

/** Moves the reference to a newer release of the same package. The rest of the file stays as it was written. */
export function advanceMigration(file: string, given: string): Outcome {
  const [workspace, release] = [readWorkspace(file), validate(exactRelease, given, () => "--reference-package")];
  const old = workspace.reference_package ?? workspace.reference;
  if (old === undefined)
    throw new ParityError("The reference is a path, not a release. Change reference_path yourself.");
  if (nameOf(release) !== nameOf(old))
    throw new ParityError(`The reference is ${old}, and ${release} is another package.`);
  const [from, to] = [versionOf(old)!, versionOf(release)!];
  if (!valid(from) || !valid(to) || !gt(to, from))
    throw new ParityError(`${release} is not newer than the reference, ${old}.`);
  const text = readFileSync(file, "utf8");
  if (!REFERENCE.test(text))
    throw new ParityError(`Parity cannot edit the reference as ${file} writes it. Change it yourself.`);
  discardLaneReports(file, workspace.at(workspace.report_dir));
  writeWhole(file, text.replace(REFERENCE, `$1"${release}"`));
  const summary = `The reference is now ${release}, and the reports on ${old} are removed`;
  return { status: "passed", summary, files: [file], next: [migrationCommand("run", file)] };
}
