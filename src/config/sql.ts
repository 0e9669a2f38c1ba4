import * as z from "zod";

/** The keys of a side that is a query. */
export const sqlSideShape = { sql: z.string().optional() };
