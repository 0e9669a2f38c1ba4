// The files that are made from src/api/schemas.ts, by their paths in the bundle.
import { register } from "node:module";
import { pydanticOf } from "./python.js";
import { readModels } from "./read.js";
import { declarationsOf } from "./typescript.js";

export async function generateModels() {
  register("../typescript-hooks.js", import.meta.url);
  const { INPUTS, RESULTS } = await import("../../src/api/schemas.ts");
  const models = readModels(INPUTS, RESULTS);
  return { "types/models.d.ts": declarationsOf(models), "python/parity/models.py": pydanticOf(models) };
}
