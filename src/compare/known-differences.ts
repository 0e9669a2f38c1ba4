import type { KnownDifference } from "../config/known-differences.js";
import { nameOf, type Mismatch } from "./mismatch.js";

/** What is known about the input on which a mismatch was seen. */
export interface Circumstances {
  /** The lane's name and the input's own scope. */
  scopes: readonly (string | null | undefined)[];
  meets(when: KnownDifference["when"]): boolean;
  /** Known only once the input has been shrunk. */
  signature?: string;
}

/** An entry holds through the whole of its last day, in UTC. */
export const hasExpired = ({ expires }: KnownDifference, now = new Date()): boolean =>
  expires !== undefined && expires < now.toISOString().slice(0, 10);

function concerns({ columns }: KnownDifference, { path, kind }: Mismatch, inputColumns: readonly string[]): boolean {
  if (!columns) return true;
  if (path.some((step) => columns.includes(nameOf(step)!))) return true;
  // A whole row has no column of its own, so it is named by the input column that the condition is about.
  return kind === "row" && columns.some((column) => inputColumns.includes(column));
}

export function accepts(entry: KnownDifference, mismatch: Mismatch, circumstances: Circumstances): boolean {
  return (
    (entry.signature === undefined || entry.signature === circumstances.signature) &&
    (entry.kind === undefined || entry.kind === mismatch.kind) &&
    concerns(entry, mismatch, Object.keys(entry.when)) &&
    (entry.scope === undefined || circumstances.scopes.includes(entry.scope)) &&
    (entry.max_abs === undefined || (mismatch.size ?? Infinity) <= entry.max_abs) &&
    !hasExpired(entry) &&
    circumstances.meets(entry.when)
  );
}
