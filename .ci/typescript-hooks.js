// Module hooks that let Node run the TypeScript under src/ as it is.
import { readFileSync } from "node:fs";
import { transform } from "sucrase";

const SOURCES = new URL("../src/", import.meta.url).href;

export function resolve(specifier, context, next) {
  const isOurs = context.parentURL?.startsWith(SOURCES) && specifier.startsWith(".");
  return next(isOurs ? specifier.replace(/\.js$/, ".ts") : specifier, context);
}

export function load(url, context, next) {
  if (!url.startsWith(SOURCES) || !url.endsWith(".ts")) return next(url, context);
  const options = { transforms: ["typescript"], disableESTransforms: true };
  return { format: "module", source: transform(readFileSync(new URL(url), "utf8"), options).code, shortCircuit: true };
}
