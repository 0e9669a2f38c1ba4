import { join } from "node:path";

export const VERSION = "0.1.0";

/** A file shipped beside the code. The bundle script keeps these paths the same in `src` and in `dist`. */
export const shippedFile = (...parts: string[]): string => join(import.meta.dirname, ...parts);
