import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { cacheFolder } from "../environments/cache.js";
import { isSystemError } from "../errors.js";
import { sha256 } from "../sha256.js";

// Anyone who edits evidence can mend its hashes too. A receipt, kept outside the project, shows that this user's own
// run wrote these very bytes, so the code and the environments that they name may be used as they stand.

const receiptFor = (manifest: Uint8Array): string => cacheFolder("receipts", sha256(manifest));

export const hasReceipt = (manifest: Uint8Array): boolean => existsSync(receiptFor(manifest));

export function keepReceipt(manifest: Uint8Array): void {
  const path = receiptFor(manifest);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "");
  } catch (error) {
    // With a read-only home, the evidence is replayed as if it came from another machine.
    if (!isSystemError(error)) throw error;
  }
}
