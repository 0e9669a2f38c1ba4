import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname } from "node:path";
import { ParityError } from "../../errors.js";
import { refuseExisting } from "../../evidence/files.js";
import { shippedFile } from "../../installation.js";

export interface AdapterOptions {
  program?: string;
  runtime?: string;
  runtimeVersion: string;
  force?: boolean;
}

const LANGUAGES: Record<string, { interpreter: string; install: string }> = {
  ".py": { interpreter: "python3", install: "pip install pyarrow" },
  ".mjs": { interpreter: "node", install: "npm install --save-dev apache-arrow" },
};

/** Writes a working adapter, in the language that its extension names. Gives the command that runs it. */
export function writeAdapter(path: string, options: AdapterOptions): { command: string[]; install: string } {
  const language = LANGUAGES[extname(path)];
  if (!language) throw new ParityError(`An adapter's name ends in .py or .mjs, and ${path} does not.`);
  refuseExisting(path, options.force);
  const { program = "", runtime = basename(program) || "adapter", runtimeVersion } = options;
  const settings: Record<string, string> = { program, runtime, runtimeVersion };
  // A JSON string is a string in both languages.
  const text = readFileSync(shippedFile("templates", `adapter${extname(path)}`), "utf8").replace(
    /"\{\{(\w+)\}\}"/g,
    (_, name: string) => JSON.stringify(settings[name]),
  );
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return { command: [language.interpreter, path], install: language.install };
}
