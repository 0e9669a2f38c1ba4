import { foldName } from "../../compare/columns.js";
import type { CellPolicy, Policy } from "../../config/comparison.js";
import type { CaseSpec } from "../../config/case.js";
import { ParityError } from "../../errors.js";
import type { Statement } from "./script.js";

export interface Subject {
  spec: CaseSpec;
  /** The adapter that the candidate was given. */
  adapter: string;
  /** The candidate's working folder, from the test's. */
  workdir: string;
  /** Fit for use as a name in any language. */
  name: string;
  /** Lines for the comment at the top. */
  about: string[];
}

export interface Language {
  fileName(name: string): string;
  /** The command that runs the file. */
  runner: string;
  write(script: readonly Statement[], subject: Subject): string;
}

/** Evidence may come from anyone, so nothing in it becomes code unless it is a plain name. */
export function dottedName(name: string): string {
  if (/^[\p{L}_$][\p{L}\p{N}_$]*(\.[\p{L}_$][\p{L}\p{N}_$]*)*$/u.test(name)) return name;
  throw new ParityError("The finding names a module, a function or a class whose name cannot stand in code.");
}

type Cells = Pick<CellPolicy, "atol" | "null_nan_equal" | "signed_zero_equal"> & { rtol: number | null };

/** The policy as a test's helpers read it. The first of `cells` has no column, and holds for all the others. */
export function rulesOf(policy: Policy) {
  const fold = (name: string): string => foldName(name, policy);
  const cellsOf = (own: Partial<CellPolicy> = {}): Cells => {
    const { rtol = null, atol, null_nan_equal, signed_zero_equal } = { ...policy, ...own };
    return { rtol, atol, null_nan_equal, signed_zero_equal };
  };
  const columns = Object.entries(policy.columns).map(([name, own]): [string, Cells] => [fold(name), cellsOf(own)]);
  return {
    sortRows: policy.row_order !== "strict",
    foldNames: policy.names !== "strict",
    ignored: policy.ignored_columns.map(fold),
    rename: Object.entries(policy.rename).map((names) => names.map(fold) as [string, string]),
    cells: [[null, cellsOf()], ...columns] as [string | null, Cells][],
  };
}

const LINE_CHARACTERS = 70;

/** Items on one line if they fit, and else one to a line. */
export function enclosed(open: string, items: readonly string[], close: string, indent: string): string {
  const line = items.join(", ");
  if (line.length <= LINE_CHARACTERS && !line.includes("\n")) return `${open}${line}${close}`;
  return `${open.trimEnd()}\n${items.map((item) => `${item},`.replace(/^/gm, indent)).join("\n")}\n${close.trimStart()}`;
}
