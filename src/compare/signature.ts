import { sha256OfJson } from "../sha256.js";
import type { Mismatch } from "./mismatch.js";
import { formatPath, type Vocabulary } from "./vocabulary.js";

/** Where and how two observations differ, free of data. It stays the same while an input shrinks. */
export function symptomOf({ kind, path, classes }: Mismatch, isKnown: Vocabulary): string {
  return JSON.stringify([kind, formatPath(path, isKnown, true), ...classes]);
}

/** The number of hex digits. Other tools write longer digests under the same prefix. */
const SIGNATURE_DIGITS = 20;

/** Names a fault by its symptom and by what its smallest witness needs. */
export function signatureOf(symptom: string, needs: readonly string[]): string {
  const digest = sha256OfJson([symptom, needs.toSorted()]);
  return `ms1:${digest.slice(0, SIGNATURE_DIGITS)}`;
}

export const isOurSignature = (signature: string): boolean =>
  new RegExp(`^ms1:[0-9a-f]{${SIGNATURE_DIGITS}}$`).test(signature);
