import * as z from "zod";

/** A function or a class, after the module or the file that holds it. */
export const targetName = z.string().regex(/^\S.*:[^\s:/\\]+$/, 'must look like "package.module:function"');
