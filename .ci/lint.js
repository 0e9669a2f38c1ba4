// usage: node .ci/lint.js [--fix] [PATH...]   Runs every linter, on the whole project unless paths are given.
import { execa, execaSync } from "execa";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { installTestEnvironment, programIn } from "./python.js";

const cwd = join(import.meta.dirname, "..");
const { values, positionals } = parseArgs({ options: { fix: { type: "boolean" } }, allowPositionals: true });
const paths = positionals.length > 0 ? positionals : ["."];
const listing = execaSync("git", ["ls-files", "--cached", "--others", "--exclude-standard", ...paths], { cwd }).stdout;
const files = listing.split("\n").filter((file) => file !== "" && existsSync(join(cwd, file)));
const touches = (pattern) => files.some((file) => pattern.test(file));
// ruff reads any file that it is given by name as Python.
const ruffPaths = files.filter((file) => file.endsWith(".py"));
const fix = values.fix ? ["--fix"] : [];
const python = (name) => programIn(installTestEnvironment(), name);

const LINTERS = [
  [
    "ESLint",
    /\.[cm]?[jt]s$/,
    "eslint",
    "--max-warnings=0",
    "--no-error-on-unmatched-pattern",
    "--no-warn-ignored",
    ...fix,
    ...paths,
  ],
  ["Prettier", /./, "prettier", values.fix ? "--write" : "--check", "--log-level=warn", "--ignore-unknown", ...paths],
  ["tsc", /^src\/.*\.ts$/, "tsc", "--noEmit"],
  ["ruff check", /\.py$/, python("ruff"), "check", "--quiet", ...fix, ...ruffPaths],
  ["ruff format", /\.py$/, python("ruff"), "format", "--quiet", ...(values.fix ? [] : ["--diff"]), ...ruffPaths],
  ["mypy", /^src\/python\/.*\.py$/, python("mypy"), "--config-file=.ci/mypy.ini"],
];

for (const [name, concerns, program, ...args] of LINTERS) {
  if (!touches(concerns)) continue;
  const { failed } = await execa(program, args, { cwd, preferLocal: true, stdio: "inherit", reject: false });
  console.log(`${name}: ${failed ? "FAILED" : "ok"}`);
  if (failed) process.exitCode = 1;
}
