import * as z from "zod";
import { ParityError } from "../errors.js";
import { readDocument } from "../evidence/files.js";
import { validate } from "../config/validate.js";
import { reportSchema, type Report } from "./schema.js";

/** Reads a JSON report of `check`, or the one that a migration report holds under `parity`. */
export function readReport(path: string): Report {
  const document = readDocument(path, z.record(z.string(), z.unknown()));
  const data = (document.parity ?? document) as Partial<Report>;
  if (data.provenance?.node_version === undefined) {
    throw new ParityError(`${path} is not a report that this tool wrote. Make one with \`parity check --json\`.`);
  }
  return validate(reportSchema, data, () => path);
}

/** A report that a decision may rest on: one of a run that passed or failed. */
export function readDecidedReport(path: string): Report {
  const report = readReport(path);
  if (report.status === "error") throw new ParityError(`${path} is of a run that could not tell. Mend that first.`);
  return report;
}
