// Installs the npm packages when they are missing or are not those of the lock file.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const readJson = (...parts) => JSON.parse(readFileSync(join(root, ...parts), "utf8"));

function isInstalled([path, { version, optional }]) {
  return existsSync(join(root, path, "package.json")) ? readJson(path, "package.json").version === version : optional;
}

const locked = Object.entries(readJson("package-lock.json").packages).filter(([path]) => path !== "");
if (!locked.every(isInstalled)) execSync("npm ci --include=dev --no-audit --no-fund", { cwd: root, stdio: "inherit" });
