import { closest } from "fastest-levenshtein";
import * as z from "zod";
import { ParityError } from "../errors.js";
import { lineFinder, type KeyPath } from "./toml-lines.js";
import type { TomlFile } from "./toml.js";

const MAX_PROBLEMS = 10;

interface Problem {
  path: KeyPath;
  message: string;
}

export const nearest = (word: string, valid: readonly string[]): string =>
  valid.length > 0 ? ` Did you mean "${closest(word, valid)}"?` : "";

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys") return JSON.stringify(Object.keys((issue.inst as z.ZodObject).shape));
  if (issue.code === "invalid_key") return issue.issues[0]?.message;
  return issue.code === "invalid_type" && issue.input === undefined ? "is required" : undefined;
}

function problemsOf(error: z.ZodError): Problem[] {
  const unknownKeys = error.issues.flatMap((issue) => {
    if (issue.code !== "unrecognized_keys") return [];
    const valid = JSON.parse(issue.message) as string[];
    return issue.keys.map((key) => ({
      path: [...issue.path, key],
      message: `unknown key "${key}".${nearest(key, valid)}`,
    }));
  });
  // A misspelt key is the likely cause of whatever else is wrong.
  return (unknownKeys.length > 0 ? unknownKeys : error.issues).slice(0, MAX_PROBLEMS);
}

/** Checks data against a schema. Each problem is prefixed with what `placeOf` says of its path. */
export function validate<T>(schema: z.ZodType<T>, data: unknown, placeOf: (path: KeyPath) => string): T {
  // Compiling a schema costs more than it saves on one document.
  const result = schema.safeParse(data, { error: describeIssue, jitless: true });
  if (result.success) return result.data;
  const lines = problemsOf(result.error).map(({ path, message }) =>
    [placeOf(path), z.core.toDotPath([...path]), message].filter(Boolean).join(": "),
  );
  throw new ParityError([...new Set(lines)].join("\n"));
}

/** As `validate`, with file and line. A key that a case inherited is found under `[case_defaults]` in `defaults`. */
export function validateToml<T>(
  schema: z.ZodType<T>,
  file: TomlFile,
  merged?: { data: unknown; defaults: TomlFile },
): T {
  return validate(schema, merged?.data ?? file.data, (path) => {
    const own = lineFinder(file.text)(path);
    const inherited = merged && lineFinder(merged.defaults.text)(["case_defaults", ...path.slice(2)]);
    const isInherited = inherited && own.depth < path.length && inherited.depth === path.length - 1;
    return isInherited ? `${merged.defaults.label}:${inherited.line}` : `${file.label}:${own.line}`;
  });
}
