import { randomUUID } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { sha256 } from "../sha256.js";

const DAY = 86_400_000;
const KEPT_DAYS = 30;
const FINISHED = ".finished";

/** Environments and checkouts belong to the user, not to a project, and can all be made again. */
export function cacheFolder(...parts: string[]): string {
  const { PARITY_CACHE_DIR, XDG_CACHE_HOME } = process.env;
  return resolve(PARITY_CACHE_DIR || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "parity"), "v1", ...parts);
}

export const digestOf = (content: unknown): string =>
  sha256(content instanceof Uint8Array ? content : JSON.stringify(content)).slice(0, 32);

export interface Recipe {
  /** The cache's subfolder for things of this sort. */
  kind: string;
  /** Everything that decides the content, as JSON. */
  key: unknown;
  /** Fills an empty folder. The folder is renamed afterwards, so its content must not depend on its path. */
  build(folder: string): Promise<void> | void;
  /** Whether a finished folder can still be used. */
  isIntact?(folder: string): boolean;
}

const underway = new Map<string, Promise<string>>();

/**
 * The folder for a recipe, built unless it is there. It is built under another name and renamed when whole, so runs
 * need no lock between them and one that is killed leaves nothing that looks finished.
 */
export function buildOnce(recipe: Recipe): Promise<string> {
  const folder = cacheFolder(recipe.kind, digestOf(recipe.key));
  if (!underway.has(folder)) {
    underway.set(
      folder,
      ensure(folder, recipe).finally(() => underway.delete(folder)),
    );
  }
  return underway.get(folder)!;
}

/** A small JSON value, worked out once for each key. */
export async function remember<T>(
  kind: string,
  key: unknown,
  compute: () => Promise<T>,
  isValid: (value: T) => boolean = () => true,
): Promise<T> {
  const read = (folder: string) => JSON.parse(readFileSync(join(folder, "value.json"), "utf8")) as T;
  const build = async (folder: string) => writeFileSync(join(folder, "value.json"), JSON.stringify(await compute()));
  return read(await buildOnce({ kind, key, build, isIntact: (folder) => isValid(read(folder)) }));
}

/** Runs `work` in an empty folder that is removed afterwards. */
export async function inScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = cacheFolder("scratch", `${randomUUID()}.tmp`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    return await work(folder);
  } finally {
    await remove(folder);
  }
}

async function ensure(folder: string, recipe: Recipe): Promise<string> {
  if (isUsable(folder, recipe)) {
    if (ageOf(folder) > DAY) utimesSync(folder, new Date(), new Date());
    return folder;
  }
  const [draft, discarded] = [`${folder}.${randomUUID()}.tmp`, `${folder}.${randomUUID()}.tmp`];
  mkdirSync(draft, { recursive: true, mode: 0o700 });
  try {
    await recipe.build(draft);
    writeFileSync(join(draft, FINISHED), "");
    if (!moved(draft, folder) && !isUsable(folder, recipe)) {
      moved(folder, discarded);
      moved(draft, folder);
    }
  } finally {
    await Promise.all([draft, discarded].map(remove));
  }
  await sweep(dirname(folder));
  return folder;
}

function isUsable(folder: string, recipe: Recipe): boolean {
  try {
    return existsSync(join(folder, FINISHED)) && (recipe.isIntact?.(folder) ?? true);
  } catch {
    return false;
  }
}

/** False when another run got there first. */
function moved(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch (error) {
    if (["ENOTEMPTY", "EEXIST", "ENOENT"].includes((error as NodeJS.ErrnoException).code ?? "")) return false;
    throw error;
  }
}

const remove = (path: string) => rm(path, { recursive: true, force: true });

const ageOf = (path: string) => Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());

/** Removes what killed runs left behind, and what nothing has used for a month. */
async function sweep(parent: string): Promise<void> {
  for (const path of readdirSync(parent).map((name) => join(parent, name))) {
    const discarded = `${path}.${randomUUID()}.tmp`;
    const isOld = ageOf(path) > (path.endsWith(".tmp") ? DAY : KEPT_DAYS * DAY);
    if (isOld && moved(path, discarded)) await remove(discarded);
  }
}
