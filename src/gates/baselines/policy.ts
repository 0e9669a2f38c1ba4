/** Which findings fail a run that has a baseline. */
export const FAIL_ON = ["any", "new", "new-or-stale"] as const;
export type FailOn = (typeof FAIL_ON)[number];
