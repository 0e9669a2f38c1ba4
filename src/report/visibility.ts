import { isCI } from "ci-info";

/** Whether values, and an error's detail, may be printed. Every door asks here. A CI log is kept and widely read. */
export const showsValues = (asked?: boolean): boolean => asked ?? !isCI;
