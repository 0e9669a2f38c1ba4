import { randomBytes } from "node:crypto";
import { lstatSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { digestOf } from "../../environments/cache.js";
import { ParityError } from "../../errors.js";
import { sealedPaths } from "../../evidence/sealed-folder.js";
import { readReport } from "../../report/read.js";
import type { Report } from "../../report/schema.js";
import type { Event } from "../event.js";
import type { Inputs } from "../inputs.js";
import { attempt } from "../log.js";
import { REPORT_FILE } from "../results-folder.js";

const MAX_LANE_LETTERS = 100;

const client = async () => (await import("@actions/artifact")).default;

function jobSuffix({ lanes, shard }: Inputs): string {
  const named = lanes.join("+");
  const parts = [
    named.length > MAX_LANE_LETTERS ? digestOf(lanes) : named,
    shard && `${shard.index}-of-${shard.count}`,
  ];
  return parts.map((part) => (part ? `-${part}` : "")).join("");
}

/** The client follows links, even out of the root, and user code may have left one. */
function refuseLinks(root: string, files: readonly string[]): void {
  const realRoot = realpathSync(root);
  for (const name of files.map((file) => relative(root, file))) {
    const path = join(realRoot, name);
    if (name.startsWith("../") || !lstatSync(path).isFile() || realpathSync(path) !== path) {
      throw new ParityError(`${name} is reached through a symbolic link.`);
    }
  }
}

/** The files of this run's evidence that are as Parity wrote them. Anything else in `root` stays behind. */
export async function evidenceFiles(root: string, folders: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  for (const folder of new Set(folders)) {
    await attempt("upload one finding's evidence", () => {
      const paths = sealedPaths(folder, "evidence");
      refuseLinks(root, paths);
      return Promise.resolve(files.push(...paths));
    });
  }
  return files;
}

/** Gives the name that it used. */
export async function uploadResults(root: string, files: string[], inputs: Inputs): Promise<string> {
  refuseLinks(root, files);
  const upload = async (name: string) => {
    await (await client()).uploadArtifact(name, files, root, { retentionDays: inputs["retention-days"] });
    return name;
  };
  const name = inputs["artifact-name"] + (inputs.mode === "merge" ? "" : jobSuffix(inputs));
  // Another job, or an earlier attempt, has the name. Its evidence must not be replaced, nor this lost.
  return upload(name).catch((error: Error) => {
    if (!error.message.includes("(409)")) throw error;
    return upload(`${name}-${randomBytes(3).toString("hex")}`);
  });
}

const partPrefix = (inputs: Inputs) => `${inputs["artifact-name"]}.part-`;

/** Leaves a shard's redacted report for the merge. Jobs of a matrix overwrite each other's outputs. */
export async function uploadPart(root: string, inputs: Inputs, event: Event): Promise<void> {
  const files = [join(root, REPORT_FILE)];
  refuseLinks(root, files);
  const name = `${partPrefix(inputs)}${jobSuffix(inputs).slice(1)}.attempt-${event.attempt}`;
  await (await client()).uploadArtifact(name, files, root, { retentionDays: inputs["retention-days"] });
}

/** The last attempt of each shard. A re-run of the failed jobs alone leaves the others' reports standing. */
export async function downloadParts(scratch: string, inputs: Inputs): Promise<{ label: string; report: Report }[]> {
  const artifacts = await client();
  const attemptOf = (name: string) => Number(/\d+$/.exec(name)?.[0]);
  const parts = (await artifacts.listArtifacts({ latest: true })).artifacts
    .filter(({ name }) => name.startsWith(partPrefix(inputs)))
    .sort((left, right) => attemptOf(left.name) - attemptOf(right.name));
  const reports = [];
  for (const { id, name, digest } of new Map(parts.map((part) => [part.name.replace(/\d+$/, ""), part])).values()) {
    const path = join(scratch, String(id));
    const { digestMismatch } = await artifacts.downloadArtifact(id, { path, expectedHash: digest });
    if (digestMismatch) throw new ParityError(`The artifact ${name} does not match its digest.`);
    reports.push({ label: name, report: readReport(join(path, REPORT_FILE)) });
  }
  return reports;
}
