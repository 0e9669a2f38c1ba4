import { existsSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { targetName } from "../../config/target-name.js";
import { ParityError } from "../../errors.js";

export interface NamedCode {
  target: string;
  /** From the working folder, which is the default. */
  workdir?: string;
}

const isPackage = (folder: string): boolean => existsSync(join(folder, "__init__.py"));

/** The folder that holds the file's top package. A file in none is imported from here, if a dotted name can reach it. */
function importRootOf(file: string): string {
  let root = dirname(file);
  if (!isPackage(root)) return /^[\w/]*$/.test(relative(".", root)) ? "." : root;
  while (isPackage(root) && root !== dirname(root)) root = dirname(root);
  return root;
}

/** What a command line names. `src/shop/cart.py:Cart`, as a shell completes it, is the module `shop.cart` in `src`. */
export function codeNamed(typed: string): NamedCode {
  if (!targetName.safeParse(typed).success)
    throw new ParityError(`"${typed}" names no function or class. Write package.module:name, or path/file.ts:name.`);
  const [, path, name] = /^(.+\.py):([^:]+)$/.exec(typed) ?? [];
  if (path === undefined) return { target: typed };
  const file = resolve(path);
  if (!existsSync(file)) throw new ParityError(`Cannot read ${path}: there is no such file.`);
  const root = importRootOf(file);
  const module = basename(file) === "__init__.py" ? dirname(file) : file.slice(0, -".py".length);
  return {
    target: `${relative(root, module).replaceAll("/", ".")}:${name}`,
    workdir: relative(".", root) || undefined,
  };
}

const lastName = (target: string): string => target.split(/[:.]/).at(-1)!;

export const looksLikeClass = (target: string): boolean => /^[A-Z]/.test(lastName(target));

export const caseNameFor = (candidate: string): string => lastName(candidate).replace(/[^\w-]/g, "_") || "main";
