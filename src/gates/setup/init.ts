import { execa } from "execa";
import { existsSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { stringify } from "smol-toml";
import { caseSchema, plainName } from "../../config/case.js";
import { mapSides, type SideName } from "../../config/side.js";
import { validate } from "../../config/validate.js";
import { findPython } from "../../environments/interpreter.js";
import { ParityError } from "../../errors.js";
import { makeIgnoredFolder, writeWhole } from "../../evidence/files.js";
import { jsonText } from "../../report/plain-text.js";
import { readFixture } from "../../values/fixtures/read.js";
import { EXAMPLE_ENVIRONMENTS, EXAMPLE_MODULE, EXAMPLE_PACKAGES, EXAMPLE_SOURCE, exampleCase } from "./example.js";
import { jsonSchemaOf } from "./json-schemas.js";

export interface InitOptions extends Partial<Record<SideName | `${SideName}${"Adapter" | "Python"}`, string>> {
  force?: boolean;
  fixture?: string;
  caseName?: string;
  recordDistribution?: string[];
  rowKey?: string[];
}

const SCHEMA_FILE = ".parity/config.schema.json";
const HEADER = `#:schema ./${SCHEMA_FILE}\nversion = 1\n`;
const PAIR_OPTIONS = ["reference", "candidate", "fixture"] as const;

async function exampleFiles(path: string, options: InitOptions): Promise<Record<string, string>> {
  const name = validate(plainName, options.caseName ?? "example", () => "--case-name");
  const probe = `import importlib.util as u, sys; sys.exit(not all(map(u.find_spec, ${JSON.stringify(EXAMPLE_PACKAGES)})))`;
  const { failed } = await execa(findPython(undefined, dirname(resolve(path))), ["-c", probe], { reject: false });
  return {
    [path]: HEADER + (failed ? EXAMPLE_ENVIRONMENTS : "") + exampleCase(name),
    [join(dirname(path), EXAMPLE_MODULE)]: EXAMPLE_SOURCE,
  };
}

/** Flags name files from the working folder, and the config names them from its own. */
async function pairFiles(path: string, options: InitOptions): Promise<Record<string, string>> {
  const missing = PAIR_OPTIONS.filter((key) => options[key] === undefined).map((key) => `--${key}`);
  if (missing.length > 0) throw new ParityError(`A config for your own pair also needs ${missing.join(" and ")}.`);
  await readFixture(options.fixture!, { label: options.fixture! });
  const fromConfig = (file: string): string => relative(dirname(path), file);
  const interpreter = (python?: string) =>
    python?.includes("/") && !python.startsWith("/") ? fromConfig(python).replace(/^[^/]*$/, "./$&") : python;
  const spec = {
    name: options.caseName ?? "main",
    fixture: fromConfig(options.fixture!),
    ...mapSides((side) => ({
      target: options[side],
      adapter: options[`${side}Adapter`],
      python: interpreter(options[`${side}Python`]),
      workdir: fromConfig(".") || undefined,
      record_distributions: options.recordDistribution,
    })),
    comparison: options.rowKey && { row_order: "keyed", row_keys: options.rowKey },
  };
  validate(caseSchema, spec, () => "");
  return { [path]: `${HEADER}\n${stringify({ cases: [spec] }).trim()}\n` };
}

export function configPathFor(given: string): string {
  const isFolder = statSync(given, { throwIfNoEntry: false })?.isDirectory() ?? given.endsWith("/");
  return isFolder ? join(given, "parity.toml") : given;
}

/** Writes a config, for the user's pair if they name one and else for an example. Gives the files written. */
export async function init(path: string, options: InitOptions): Promise<string[]> {
  const { force, caseName, ...ofPair } = options;
  const isPair = Object.values(ofPair).some((value) => value !== undefined);
  const files = await (isPair ? pairFiles : exampleFiles)(path, options);
  const taken = Object.keys(files).find((file) => existsSync(file));
  if (taken !== undefined && !force) throw new ParityError(`${taken} exists. Use --force to replace it.`);
  for (const [file, text] of Object.entries(files)) writeWhole(file, text);
  const schemaFile = join(dirname(path), SCHEMA_FILE);
  makeIgnoredFolder(dirname(schemaFile));
  writeWhole(schemaFile, jsonText(jsonSchemaOf("config")));
  return Object.keys(files);
}
