import { isDeepStrictEqual } from "node:util";
import { mapSides } from "../../config/side.js";
import { ParityError } from "../../errors.js";
import { keywordsOf } from "../../targets/context.js";
import { optOut } from "./empty-pass.js";
import type { Pair } from "../pair.js";

/** Code that is compared with itself always passes. */
export function refuseSameFunction({ spec, targets }: Pair): void {
  const { reference, candidate } = mapSides((side) => {
    // The identity says which code and which installation these keys lead to.
    const { target, factory, python, workdir, record_distributions, required_distributions, ...settings } = spec[side];
    const { identity, adapter } = targets[side].info;
    const keywords = keywordsOf(spec, side);
    return { ...settings, identity, adapter, keywords, pandas_input: settings.pandas_input ?? "arrow" };
  });
  if (!reference.identity || spec.allow.includes("same_function") || !isDeepStrictEqual(reference, candidate)) return;
  const name = spec.reference.target ?? spec.reference.factory ?? spec.reference.sql;
  throw new ParityError(
    `Both sides are the same function${name ? ` (${name})` : ""}, from the same file and environment and with the same ` +
      `arguments, so they cannot differ. Point the candidate at the new code, or use --against. ${optOut("same_function")}`,
  );
}
