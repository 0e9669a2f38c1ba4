import { join } from "node:path";
import { LIVE } from "../../live.js";
import { Failure } from "../calling/failure.js";
import type { Callable } from "../calling/function-subject.js";
import { constantGroups } from "../loader/constants.js";
import { ModuleLoader } from "../loader/modules.js";
import { linesOf, reachOf } from "../loader/reach.js";
import { findImport, resolveEntry } from "../loader/resolve.js";
import { constantsOfLent, lentFunction } from "./live.js";
import type { Reply, Session } from "./session.js";

/** The modules that this worker has imported. */
export let modules = new ModuleLoader();

/** Whatever is loaded next imports the project again, with `overrides` in place of those files. */
export function forgetModules(overrides: Record<string, string>): void {
  modules = new ModuleLoader(overrides);
}

export interface Export {
  /** As the config names it. */
  target: string;
  file: string;
  /** The function or class itself. */
  value: Callable;
  /** The same, but a method is bound to its object. */
  call: Callable;
}

/** Imports a target such as "./pricing.ts:rules.run". */
export async function resolveTarget(target: string, loader = modules): Promise<Export> {
  const lent = lentFunction(target);
  if (lent) return { target, file: join(process.cwd(), LIVE), value: lent, call: lent };
  const colon = target.lastIndexOf(":");
  const [file, path] = [resolveEntry(target.slice(0, colon)), target.slice(colon + 1)];
  let [owner, value]: unknown[] = [];
  try {
    value = await loader.import(file);
  } catch (error) {
    const missing =
      error instanceof SyntaxError &&
      /^The requested module .* does not provide an export named .*/.exec(error.message);
    if (missing)
      throw new Failure(`could not import ${target}: ${missing[0]}. A type is passed on with \`export type\`.`);
    throw Failure.causedBy(`could not import ${target}`, error);
  }
  const exported = Object.keys(value as object).join(", ") || "nothing";
  for (const name of path.split(".")) [owner, value] = [value, Reflect.get(Object(value) as object, name) as unknown];
  if (value === undefined)
    throw new Failure(`names ${target}, but the module has no "${path}". It exports ${exported}.`);
  if (typeof value !== "function") throw new Failure(`names ${target}, which is not a function.`);
  return { target, file, value: value as Callable, call: (value as Callable).bind(owner) };
}

/** The project's own copy of a library, as `file` would import it. */
export async function projectLibrary<Library>(name: string, file: string): Promise<Library | undefined> {
  const found = findImport(name, file);
  return found ? ((await modules.import(found)) as Library) : undefined;
}

/** The reply to a request that loads something: what the controller needs to know of its code. */
export function describeCode(session: Session, { target, file, value }: Export, loader = modules): Reply {
  if (lentFunction(target)) {
    const constants = constantsOfLent(value).map((group) => group.map(session.encode));
    return { identity: target, files: [], lines: [], constants };
  }
  const path = target.slice(target.lastIndexOf(":") + 1);
  const reach = reachOf(value, file, path.split(".")[0]!, [...loader.compiled.values()]);
  const lines = linesOf(reach);
  session.probes = lines.map(({ id }) => id);
  return {
    // Closures share their code, and methods their object's, so each is known by the name that it was found under.
    identity:
      reach.declaredAs && !path.includes(".") ? `${reach.location?.file}:${reach.declaredAs}` : `${file}:${path}`,
    location: reach.location,
    module_file: file,
    files: loader.files,
    lines: lines.map(({ file, line }) => [file, line]),
    constants: constantGroups(reach).map((group) => group.map(session.encode)),
  };
}
