import { targetName } from "../../config/target-name.js";
import { ParityError } from "../../errors.js";

/** The target that a command line names. `shop/cart.py:Cart`, as a shell completes it, is the module `shop.cart`. */
export function targetOf(typed: string): string {
  if (!targetName.safeParse(typed).success)
    throw new ParityError(`"${typed}" names no function or class. Write package.module:name, or path/file.ts:name.`);
  return typed.replace(/^(?:\.\/)?([\w/]+?)(?:\/__init__)?\.py(?=:)/, (_, path: string) => path.replaceAll("/", "."));
}

const lastName = (target: string): string => target.split(/[:.]/).at(-1)!;

export const looksLikeClass = (target: string): boolean => /^[A-Z]/.test(lastName(target));

export const caseNameFor = (candidate: string): string => lastName(candidate).replace(/[^\w-]/g, "_") || "main";
