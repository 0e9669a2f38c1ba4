import * as z from "zod";
import { isJavaScript } from "../../config/side.js";
import { isEngineName, type EngineName } from "../../config/sql.js";
import { nodeLaunch } from "../node/node-target.js";
import { pythonLaunch } from "../python/python-target.js";
import { TargetFailure, type TargetContext } from "../target.js";
import { WorkerProcess } from "../worker/process.js";
import { ask, describeRuntime, startWorker, WorkerTarget } from "../worker/worker-target.js";
import type { Start, Started } from "./engine-process.js";
import { ENGINE_FACTS } from "./engines.js";

/** PGlite's first start runs `initdb` in WebAssembly. */
const START_SECONDS = 120;

export const engineOf = ({ spec, side }: TargetContext): string => spec[side].engine ?? "duckdb";

/** Without an address the driver would try a server on this machine, which nobody asked for. */
function addressVariable({ spec, side, variables }: TargetContext): string {
  const { url_env: name = "PGURL" } = spec[side];
  if (/^postgres(ql)?:\/\//.test(variables[name] ?? "")) return name;
  const problem = variables[name] ? "does not start with postgres://" : "is not set";
  throw new TargetFailure(`The ${side} needs a PostgreSQL address in the variable ${name}, which ${problem}.`);
}

async function startEngine(context: TargetContext, engine: EngineName): Promise<Started> {
  const url_env = engine === "postgres" ? addressVariable(context) : undefined;
  const packages = await context.placement.npmPackages(ENGINE_FACTS[engine].pins);
  const worker = new WorkerProcess(nodeLaunch(context));
  const threads = context.spec[context.side].native_threads;
  const question = { request: { op: "sql.start", engine, packages, url_env, threads }, seconds: START_SECONDS };
  try {
    const [[{ platform }], [{ version }]] = await Promise.all([
      describeRuntime(worker, context),
      ask(worker, context, question, z.object({ version: z.string() })),
    ]);
    const runtime = { name: engine, version, platform, distributions: [], packages: {} };
    return { worker, info: { runtime, files: [], lines: [], constants: [] } };
  } catch (error) {
    await worker.stop();
    throw error;
  }
}

/** How to start the side's engine, and a key that is equal for sides that can share it. */
export function starterFor(context: TargetContext): [key: string, start: Start] {
  const { spec, side, placement } = context;
  const [engine, { adapter, pandas_input = "arrow", ...own }] = [engineOf(context), spec[side]];
  if (isEngineName(engine)) {
    const key = JSON.stringify([side, engine, own.url_env, own.native_threads, nodeLaunch(context)]);
    return [key, () => startEngine(context, engine)];
  }
  const launch = isJavaScript(engine) ? nodeLaunch(context) : pythonLaunch(context);
  const request = { op: "sql.load", target: engine, adapter, pandas_input };
  const needs = [placement.importRoots, own.record_distributions, own.required_distributions];
  return [
    JSON.stringify([side, request, needs, launch]),
    () => WorkerTarget.load(startWorker(context, launch), context, request),
  ];
}
