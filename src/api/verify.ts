import type { Table } from "../config/toml.js";
import type { Conducted } from "./conduct.js";
import { runLive } from "./live/case.js";
import { JavaScriptCase } from "./live/javascript.js";
import type { SuiteResult } from "./models.js";

/** The case's name is its evidence's folder, and decides its seed. */
export function nameAfter(candidate: unknown): string {
  const name = typeof candidate === "function" ? candidate.name.replace(/[^\w-]+/g, "_").slice(0, 100) : "";
  return name || "live";
}

/** A side is its code alone, or a table as in a config. */
export const sideOf = (side: unknown, key: "target" | "factory"): unknown =>
  typeof side === "object" ? side : { [key]: side };

export async function runJavaScript(keys: Table): Promise<Conducted> {
  const live = new JavaScriptCase();
  return runLive(keys, () => live.describe(keys)).finally(() => live.end());
}

export async function verifyFunctions(reference: unknown, candidate: unknown, options: object): Promise<SuiteResult> {
  const sides = { reference: sideOf(reference, "target"), candidate: sideOf(candidate, "target") };
  return (await runJavaScript({ name: nameAfter(candidate), ...options, ...sides })).verdict;
}
