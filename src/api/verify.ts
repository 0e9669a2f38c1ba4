import type { Table } from "../config/toml.js";
import { toJs } from "../targets/node/calling/to-js.js";
import type { Conducted } from "./conduct.js";
import { runLive } from "./live/case.js";
import { withJavaScriptCase } from "./live/javascript.js";
import type { SuiteResult, SystemDiffResult } from "./models.js";

/** The case's name is its evidence's folder, and decides its seed. */
function nameAfter(candidate: unknown): string {
  const name = typeof candidate === "function" ? candidate.name.replace(/[^\w-]+/g, "_").slice(0, 100) : "";
  return name || "live";
}

function run(key: "target" | "factory", reference: unknown, candidate: unknown, options: Table): Promise<Conducted> {
  const sideOf = (side: unknown): unknown => (typeof side === "object" ? side : { [key]: side });
  const keys = { name: nameAfter(candidate), ...options, reference: sideOf(reference), candidate: sideOf(candidate) };
  return withJavaScriptCase(keys, (describe) => runLive(keys, describe));
}

export async function verifyFunctions(reference: unknown, candidate: unknown, options: Table): Promise<SuiteResult> {
  return (await run("target", reference, candidate, options)).verdict;
}

export async function diffSystems(reference: unknown, candidate: unknown, options: Table): Promise<SystemDiffResult> {
  const { diffResult, systemCase } = await import("./diff.js");
  return diffResult(await run("factory", reference, candidate, systemCase(options)), (value) => toJs(value));
}
