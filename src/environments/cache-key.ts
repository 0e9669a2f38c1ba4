import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Suite } from "../config/suite.js";
import { digestOf } from "./cache.js";
import { readText, realPath, repositoryOf } from "./files.js";
import { lockFolderOf } from "./locking.js";
import { declarationsOf, findProject } from "./project.js";
import { UV_VERSION } from "./uv.js";

/** Changes when a run is likely to download other packages. It is known before anything is resolved or fetched. */
export function environmentsKey(suite: Suite): string {
  const root = realPath(suite.root);
  const top = repositoryOf(root) ?? root;
  const [project, locks] = [findProject(root, top, top), lockFolderOf(suite)];
  const specs = [...Object.values(suite.environments ?? {}), ...(suite.lanes ?? [])];
  const files = [
    ...specs.flatMap((spec) => spec?.requirements_file ?? []),
    ...(existsSync(locks) ? readdirSync(locks).sort() : []).map((name) => join(locks, name)),
    ...(project?.lockFile ? [project.lockFile] : []),
  ];
  const texts = files.map((file) => readText(resolve(root, file)));
  return digestOf([UV_VERSION, specs, project && declarationsOf(project), texts]);
}
