import { execa } from "execa";
import { statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { stringify } from "smol-toml";
import { caseSchema, plainName } from "../../config/case.js";
import { mapSides, type SideName } from "../../config/side.js";
import { loadSuite } from "../../config/suite.js";
import { validate } from "../../config/validate.js";
import { findPython } from "../../environments/interpreter.js";
import { ParityError } from "../../errors.js";
import { makeIgnoredFolder, refuseExisting, writeWhole } from "../../evidence/files.js";
import { jsonText } from "../../report/plain-text.js";
import { readFixture } from "../../values/fixtures/read.js";
import { EXAMPLE_ENVIRONMENTS, EXAMPLE_MODULE, EXAMPLE_PACKAGES, EXAMPLE_SOURCE, exampleCase } from "./example.js";
import { jsonSchemaOf } from "./json-schemas.js";
import { caseNameFor, codeNamed, looksLikeClass } from "./named-code.js";

export interface InitOptions extends Partial<Record<SideName | `${SideName}${"Adapter" | "Python"}`, string>> {
  force?: boolean;
  fixture?: string;
  caseName?: string;
  recordDistribution?: string[];
  rowKey?: string[];
}

const SCHEMA_FILE = ".parity/config.schema.json";
const HEADER = `#:schema ./${SCHEMA_FILE}\nversion = 1\n`;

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
  const { reference, candidate, fixture, rowKey } = options;
  if (candidate === undefined) throw new ParityError("A config for your own code also needs --candidate.");
  if (reference === undefined && (options.referenceAdapter ?? options.referencePython) !== undefined)
    throw new ParityError("--reference-adapter and --reference-python need --reference.");
  if (fixture !== undefined) await readFixture(fixture, { label: fixture });
  const fromConfig = (file: string): string => relative(dirname(path), file);
  const interpreter = (python?: string) =>
    python?.includes("/") && !python.startsWith("/") ? fromConfig(python).replace(/^[^/]*$/, "./$&") : python;
  const codeKey = fixture === undefined && looksLikeClass(reference ?? candidate) ? "factory" : "target";
  const spec = {
    name: options.caseName ?? caseNameFor(candidate),
    fixture: fixture && fromConfig(fixture),
    ...mapSides((side) => {
      const { target, workdir = "." } = codeNamed(options[side] ?? candidate);
      return {
        [codeKey]: target,
        adapter: options[`${side}Adapter`],
        python: interpreter(options[`${side}Python`]),
        workdir: fromConfig(workdir) || undefined,
        record_distributions: options.recordDistribution,
      };
    }),
    comparison: rowKey && { row_order: "keyed", row_keys: rowKey },
  };
  validate(caseSchema, spec, () => "");
  const written = { ...spec, reference: reference && spec.reference };
  return { [path]: `${HEADER}\n${stringify({ cases: [written] }).trim()}\n` };
}

export function configPathFor(given: string): string {
  const isFolder = statSync(given, { throwIfNoEntry: false })?.isDirectory() ?? given.endsWith("/");
  return isFolder ? join(given, "parity.toml") : given;
}

export const namesOwnCode = ({ force, caseName, ...ofPair }: InitOptions): boolean =>
  Object.values(ofPair).some((value) => value !== undefined);

/** Whether a config runs only with `--against`. One that is wrong either way is an error. */
export function lacksReference(config: string): boolean {
  try {
    loadSuite(config);
    return false;
  } catch {
    loadSuite(config, { referenceIsCandidate: true });
    return true;
  }
}

/** Writes a config, for the user's pair if they name one and else for an example. Gives the files written. */
export async function init(path: string, options: InitOptions): Promise<string[]> {
  const files = await (namesOwnCode(options) ? pairFiles : exampleFiles)(path, options);
  for (const file of Object.keys(files)) refuseExisting(file, options.force);
  for (const [file, text] of Object.entries(files)) writeWhole(file, text);
  const schemaFile = join(dirname(path), SCHEMA_FILE);
  makeIgnoredFolder(dirname(schemaFile));
  writeWhole(schemaFile, jsonText(jsonSchemaOf("config")));
  return Object.keys(files);
}
