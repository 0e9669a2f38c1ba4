import { lstatSync, readdirSync, rmSync, statSync, truncateSync } from "node:fs";
import { join, parse } from "node:path";
import { laneReport, lanesOf } from "./describe-suite.js";
import { jsonText } from "./plain-text.js";
import type { Report } from "./schema.js";

const RENDERERS = {
  json: (report: Report) => jsonText(report),
  markdown: async (report: Report) => (await import("./markdown.js")).renderMarkdown(report),
  junit: async (report: Report) => (await import("./junit.js")).renderJunit(report),
};

export type ReportPaths = Partial<Record<keyof typeof RENDERERS, string>>;

const FORMATS = Object.keys(RENDERERS) as (keyof typeof RENDERERS)[];
const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

/** `out.json` has `out.lane-NAME.json` beside it for each lane. */
function lanePath(path: string, lane: string): string {
  const { dir, name, ext } = parse(path);
  return join(dir, `${name}.lane-${lane}${ext}`);
}

/** Called before a run, so that one that fails or is killed cannot leave the last run's verdict standing. */
export function discardReport(path: string): void {
  if (!isFile(path)) return;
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

export async function writeReports(report: Report, paths: ReportPaths): Promise<void> {
  const formats = FORMATS.filter((format) => paths[format]);
  if (formats.length === 0) return;
  const { writeWhole } = await import("../evidence/files.js");
  for (const format of formats) writeWhole(paths[format]!, await RENDERERS[format](report));
  if (!paths.json || paths.json.startsWith("/dev/")) return;
  for (const lane of lanesOf(report)) writeWhole(lanePath(paths.json, lane), jsonText(laneReport(report, lane)));
}
