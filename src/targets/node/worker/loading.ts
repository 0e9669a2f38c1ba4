import { Failure } from "../calling/failure.js";
import type { Callable } from "../calling/function-subject.js";
import { ModuleLoader } from "../loader/modules.js";
import { resolveEntry } from "../loader/resolve.js";
import type { Reply, Session } from "./session.js";

/** The modules that this worker has imported. */
export const modules = new ModuleLoader();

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
  const colon = target.lastIndexOf(":");
  const [file, path] = [resolveEntry(target.slice(0, colon)), target.slice(colon + 1)];
  let [owner, value]: unknown[] = [];
  try {
    value = await loader.import(file);
  } catch (error) {
    throw Failure.causedBy(`could not import ${target}`, error);
  }
  const exported = Object.keys(value as object).join(", ") || "nothing";
  for (const name of path.split(".")) [owner, value] = [value, Reflect.get(Object(value) as object, name) as unknown];
  if (value === undefined)
    throw new Failure(`names ${target}, but the module has no "${path}". It exports ${exported}.`);
  if (typeof value !== "function") throw new Failure(`names ${target}, which is not a function.`);
  return { target, file, value: value as Callable, call: (value as Callable).bind(owner) };
}

const identities = new Map<Callable, string>();

/** The reply to a request that loads something: what the controller needs to know of its code. */
export function describeCode(_session: Session, { target, file, value }: Export, loader = modules): Reply {
  if (!identities.has(value)) identities.set(value, `${file}${target.slice(target.lastIndexOf(":"))}`);
  return { identity: identities.get(value), module_file: file, files: loader.files, lines: [], constants: [] };
}
