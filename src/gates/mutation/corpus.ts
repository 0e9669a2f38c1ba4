import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isFolder } from "../../environments/files.js";
import { ParityError } from "../../errors.js";
import type { TestedSource } from "./judges/test-judge.js";

const SKIPPED = /^(\..*|node_modules|__pycache__|venv)$/;

function walk(folder: string): (string | TestedSource)[] {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((left, right) => (left.name < right.name ? -1 : 1));
  const files = entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
  return [
    ...files.filter((name) => /(^|\.)parity\.toml$/.test(name)).map((name) => join(folder, name)),
    ...files
      .filter((name) => name.endsWith(".py") && files.includes(`test_${name}`))
      .map((source) => ({ source, tests: [`test_${source}`], root: folder })),
    ...entries
      .filter((entry) => entry.isDirectory() && !SKIPPED.test(entry.name))
      .flatMap(({ name }) => walk(join(folder, name))),
  ];
}

/** Every config under a folder, and every NAME.py that has a test_NAME.py beside it. */
export function corpusIn(folder: string): (string | TestedSource)[] {
  if (!isFolder(folder)) throw new ParityError(`${folder} is not a folder.`);
  const members = walk(folder);
  if (members.length === 0)
    throw new ParityError(`${folder} holds no parity.toml, and no NAME.py beside a test_NAME.py.`);
  return members;
}
