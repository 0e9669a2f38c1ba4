import * as z from "zod";

/** The keys of a side that is a stateful system. */
export const systemSideShape = { factory: z.string().optional() };

/** The keys of a case of systems or of plain functions. */
export const systemCaseShape = {};
