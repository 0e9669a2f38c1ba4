import type { Status } from "./results.js";

/** A case's status, from facts that a result and a report both hold. `open` counts the findings that fail it. */
export const statusOf = ({ errors, open }: { errors: number; open: number }): Status =>
  errors > 0 ? "error" : open > 0 ? "failed" : "passed";
