import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "../..");
const BUNDLES = join(ROOT, ".cache", "bundles");
const KEEP_MS = 3_600_000;

/** Bundles `src/` as it is now, unless that has been done. */
export function bundle(): string {
  const sources = ["src", ".ci"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  const digest = createHash("sha256");
  for (const file of [...sources.sort(), "package-lock.json"]) {
    if (/_cache|__pycache__/.test(file) || !statSync(join(ROOT, file)).isFile()) continue;
    digest.update(file).update(readFileSync(join(ROOT, file)));
  }
  const folder = join(BUNDLES, digest.digest("hex").slice(0, 16));
  if (existsSync(folder)) return folder;
  mkdirSync(BUNDLES, { recursive: true });
  for (const old of readdirSync(BUNDLES).map((name) => join(BUNDLES, name))) {
    if (statSync(old).mtimeMs < Date.now() - KEEP_MS) rmSync(old, { recursive: true, force: true });
  }
  const draft = mkdtempSync(join(BUNDLES, "draft-"));
  execFileSync(process.execPath, [join(ROOT, ".ci/bundle.js"), draft], { stdio: "inherit" });
  if (!existsSync(folder)) renameSync(draft, folder);
  return folder;
}
