import { isEngineName } from "../../config/sql.js";
import { datasetNumber } from "../../inputs/datasets/registry.js";
import { sha256OfJson } from "../../sha256.js";
import type { Frame } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import type { Observation } from "../../values/observation.js";
import { isFrame, type Value } from "../../values/value.js";
import { TargetFailure, type Measure, type Target, type TargetContext } from "../target.js";
import { constantsIn } from "./constants.js";
import { EngineProcess } from "./engine-process.js";
import { ENGINE_FACTS, lostIn } from "./engines.js";
import type { Job } from "./protocol.js";
import { parametersOf, readScript, type Replacements, type Script } from "./scripts.js";
import { engineOf, starterFor } from "./start.js";
import { asTextOrCategory, checkTables, resultCaster } from "./tables.js";

export interface SqlTarget extends Target {
  /** The same side with another query, on the same engine and the same loaded datasets. */
  observeWith(query: Script, inputs: readonly Input[]): Promise<Observation[]>;
  /** Runs a query on a dataset as earlier queries have left it, even where they could not be undone. */
  observeInPlace(dataset: Input, query?: Script): Promise<Observation>;
}

const hasCategories = ({ values }: Input): boolean =>
  values.some((frame) => (frame as Frame).columns.some(({ type }) => type.family === "category"));

function jobFor(context: TargetContext, setup: Script[], query: Script): Job {
  const all = parametersOf(context);
  const used = [...setup, query].flatMap(({ statements }) => statements.flatMap(({ names }) => names));
  return {
    names: context.binding.names,
    setup: setup.flatMap(({ statements }) => statements),
    query: query.statements,
    parameters: Object.fromEntries(used.map((name) => [name, all[name]!])),
  };
}

/** The key under which a whole dataset stays loaded. Parity cannot undo what a query does through an adapter. */
function keyToKeep(
  input: Input,
  { names: tables, setup, query, parameters }: Job,
  whateverItChanges: boolean,
): string | undefined {
  const number = datasetNumber(input.values);
  if (number === undefined || !(whateverItChanges || query.every(({ text }) => /^(SELECT|WITH)\b/i.test(text))))
    return undefined;
  return sha256OfJson([number, tables, setup, setup.flatMap(({ names }) => names.map((name) => parameters[name]))]);
}

/** `replacements` gives the text to run in place of the query's or a set-up file's, by real path. */
export async function openSqlTarget(context: TargetContext, replacements?: Replacements): Promise<SqlTarget> {
  const { spec, side } = context;
  const name = engineOf(context);
  const facts = isEngineName(name) ? ENGINE_FACTS[name] : undefined;
  const setup = (spec[side].setup ?? []).map((path) => readScript(path, context, replacements));
  const query = readScript(spec[side].sql!, context, replacements);
  const last = query.statements.at(-1);
  if (!last) throw new TargetFailure(`The ${side}'s ${spec[side].sql} holds no query.`);
  const typed = resultCaster(context);
  const [key, start] = starterFor(context);
  const engine = EngineProcess.acquire(key, context.pool);

  function shaped(observation: Observation, input: Input): Observation {
    if (observation.outcome === "raised" || !isFrame(observation.value)) return observation;
    const columns = observation.value.columns.map(typed);
    const value = { ...observation.value, columns: hasCategories(input) ? columns.map(asTextOrCategory) : columns };
    return { ...observation, value };
  }

  async function observeWith(
    script: Script,
    inputs: readonly Input[],
    inPlace = false,
    measure?: Measure,
  ): Promise<Observation[]> {
    const job = { ...jobFor(context, setup, script), measure };
    const keys = inputs.map((input) => keyToKeep(input, job, inPlace || facts !== undefined));
    // A dataset of Parity's own making holds nothing that an engine loses.
    for (const input of inputs) {
      checkTables(input, context, facts, datasetNumber(input.values) === undefined || input.origin === "private");
    }
    const batches = keys.some((keep) => keep !== undefined)
      ? inputs.map((input, index) => engine.run(start, context, { ...job, keep: keys[index] }, [input]))
      : [engine.run(start, context, job, inputs)];
    return (await Promise.all(batches)).flat().map((observation, index) => shaped(observation, inputs[index]!));
  }

  try {
    const info = await engine.describe(start);
    context.checkRuntime?.(info.runtime);
    const address = name === "postgres" && context.variables[spec[side].url_env ?? "PGURL"];
    const described = {
      ...info,
      identity: sha256OfJson([name, info.identity, address, jobFor(context, setup, query), spec[side].result_types]),
      location: { file: query.file, line: last.line },
      files: [query.file, ...setup.map(({ file }) => file), ...info.files],
      lines: [],
      constants: [query, ...setup].flatMap(({ tokens }) => constantsIn(tokens, parametersOf(context))),
      holds: facts && ((value: Value) => lostIn(value, facts) === undefined),
    };
    let closing: Promise<void> | undefined;
    return {
      info: described,
      observe: (inputs, options) => observeWith(query, inputs, false, options?.measure),
      observeWith,
      observeInPlace: async (dataset, script = query) => (await observeWith(script, [dataset], true))[0]!,
      close: () => (closing ??= engine.release()),
    };
  } catch (error) {
    await engine.release();
    throw error;
  }
}
