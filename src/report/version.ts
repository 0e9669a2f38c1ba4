/** Apart from the schema, which a run does not need to build. */
export const REPORT_VERSION = 1;
