import { lstatSync, readdirSync, rmSync, statSync, truncateSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import type { SuiteResult } from "../campaign/results.js";
import { ParityError } from "../errors.js";
import { laneReport, lanesOf } from "./describe-suite.js";
import { jsonText } from "./plain-text.js";
import type { Report } from "./schema.js";

const RENDERERS = {
  json: (report: Report) => jsonText(report),
  markdown: async (report: Report) => (await import("./markdown.js")).renderMarkdown(report),
  junit: async (report: Report) => (await import("./junit.js")).renderJunit(report),
  html: async (report: Report, result?: SuiteResult) => (await import("./html/page.js")).renderHtml(report, result),
};

export type ReportPaths = Partial<Record<keyof typeof RENDERERS, string>>;

const FORMATS = Object.keys(RENDERERS) as (keyof typeof RENDERERS)[];

/** `out.json` has `out.lane-NAME.json` beside it for each lane. */
function lanePath(path: string, lane: string): string {
  const { dir, name, ext } = parse(path);
  return join(dir, `${name}.lane-${lane}${ext}`);
}

/** A report may replace neither another one nor any of the files that the run reads. */
export function refuseSharedPaths(reports: ReportPaths, ...inputs: (string | undefined)[]): void {
  const taken = new Set(inputs.flatMap((path) => (path ? resolve(path) : [])));
  for (const path of FORMATS.flatMap((format) => (reports[format] ? resolve(reports[format]) : []))) {
    if (taken.has(path) && !path.startsWith("/dev/"))
      throw new ParityError(`Each report needs a file of its own, and ${path} is named twice.`);
    taken.add(path);
  }
}

/** Called before a run, so that one that fails or is killed cannot leave the last run's verdict standing. */
export function discardReport(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new ParityError(`${path} is a folder. Give the report a file's name.`);
  if (!stats?.isFile()) return;
  // A link is the user's own, and /dev/stdout may be one to a log.
  if (!lstatSync(path).isSymbolicLink()) rmSync(path);
  else if (!path.startsWith("/dev/")) truncateSync(path);
}

export function discardReports(paths: ReportPaths): void {
  for (const format of FORMATS) if (paths[format]) discardReport(paths[format]);
  if (!paths.json) return;
  const { dir, name, ext } = parse(paths.json);
  if (!statSync(dir || ".", { throwIfNoEntry: false })?.isDirectory()) return;
  for (const file of readdirSync(dir || ".")) {
    if (file.startsWith(`${name}.lane-`) && file.endsWith(ext)) discardReport(join(dir, file));
  }
}

/** Only the HTML page takes values from `result`. Asking for the page is asking for them, unless `values` is false. */
export async function writeReports(
  report: Report,
  paths: ReportPaths & { values?: boolean },
  result?: SuiteResult,
): Promise<void> {
  const formats = FORMATS.filter((format) => paths[format]);
  if (formats.length === 0) return;
  const { writeWhole } = await import("../evidence/files.js");
  for (const format of formats)
    writeWhole(paths[format]!, await RENDERERS[format](report, paths.values === false ? undefined : result));
  if (!paths.json || paths.json.startsWith("/dev/")) return;
  for (const lane of lanesOf(report)) writeWhole(lanePath(paths.json, lane), jsonText(laneReport(report, lane)));
}
