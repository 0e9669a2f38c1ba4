import { createHash } from "node:crypto";

export const sha256 = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");

/** The order of an object's keys counts. */
export const sha256OfJson = (data: unknown): string => sha256(JSON.stringify(data));
