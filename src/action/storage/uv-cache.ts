import { existsSync } from "node:fs";
import type { Suite } from "../../config/suite.js";
import { environmentsKey } from "../../environments/cache-key.js";
import { cacheFolder, digestOf } from "../../environments/cache.js";
import type { Inputs } from "../inputs.js";
import { attempt } from "../log.js";

/**
 * Points uv at a folder that is kept in the Actions cache, and gives back the function that saves it. Environments are
 * made again from it, since one holds absolute paths to an interpreter that the next runner may lack.
 */
export async function restoreUvCache(suite: Suite, inputs: Inputs): Promise<() => Promise<unknown>> {
  const nothing = () => Promise.resolve();
  // Whoever set the variable, as setup-uv does, looks after that folder.
  if (!inputs.cache || process.env.UV_CACHE_DIR) return nothing;
  const { restoreCache, saveCache } = await import("@actions/cache");
  const folder = (process.env.UV_CACHE_DIR = cacheFolder("uv"));
  const python = [inputs["python-version"], process.env.pythonLocation, process.env.ImageOS];
  const prefix = `parity-uv-v1-${process.platform}-${process.arch}-${digestOf([python, inputs.lanes])}-`;
  const key = prefix + digestOf([environmentsKey(suite), inputs.against !== undefined]);
  const restored = await attempt("restore uv's cache", () => restoreCache([folder], key, [prefix]));
  if (restored === key) return nothing;
  return async () => existsSync(folder) && attempt("save uv's cache", () => saveCache([folder], key));
}
