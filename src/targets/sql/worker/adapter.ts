import type { Value } from "../../../values/value.js";
import { arrowAdapter, frameFromTable, type ArrowLibrary } from "../../node/calling/arrow-tables.js";
import { describeException, Failure } from "../../node/calling/failure.js";
import { fromJs, type FromJsOptions } from "../../node/calling/from-js.js";
import { makerOf, settle } from "../../node/calling/function-subject.js";
import { toJs, toRows, type Adapter } from "../../node/calling/to-js.js";
import { projectLibrary, type Export } from "../../node/worker/loading.js";
import type { Statement } from "../protocol.js";
import { QueryError, type Engine, type Parameters } from "./engine.js";

/** What a user writes to reach their own database through their own ingest. Any method may be async. */
export interface EngineAdapter {
  load(tables: Record<string, unknown>): unknown;
  run(sql: string, parameters: Record<string, unknown>): unknown;
  close(): unknown;
}

const METHODS = ["load", "run", "close"] as const;
const LOST_CONNECTION = /^(ECONN|EPIPE$|ETIMEDOUT$|ENOTFOUND$|EHOSTUNREACH$)/;

async function attempt<T>(what: string, step: () => T): Promise<Awaited<T>> {
  try {
    return await step();
  } catch (error) {
    throw Failure.causedBy(`failed in its adapter's ${what}`, error);
  }
}

async function create({ value, call, target }: Export): Promise<EngineAdapter> {
  const adapter = (await attempt("constructor", makerOf(value, call))) as EngineAdapter | undefined;
  const missing = METHODS.find((name) => typeof adapter?.[name] !== "function");
  if (missing) throw new Failure(`names the adapter ${target}, which has no ${missing}() method.`);
  return adapter!;
}

async function execute(adapter: EngineAdapter, { text, names, file, line }: Statement, parameters: Parameters) {
  const bound = Object.fromEntries(names.map((name) => [name, toJs(parameters.get(name) ?? null)]));
  try {
    return await settle(adapter.run(text, bound));
  } catch (error) {
    if (error instanceof Error && "code" in error && LOST_CONNECTION.test(String(error.code))) {
      throw new Failure(`lost its connection (${String(error.code)}).`);
    }
    throw new QueryError({ ...describeException(error), location: { file, line } });
  }
}

async function conversionsFor(name: string, file: string): Promise<[Adapter, FromJsOptions]> {
  if (name !== "rows" && name !== "arrow") {
    throw new Failure(`asks for the "${name}" adapter, but a JavaScript engine adapter takes rows or arrow.`);
  }
  const library = name === "arrow" ? await projectLibrary<ArrowLibrary>("apache-arrow", file) : undefined;
  const output = { rows: true, undefinedIsNull: true, readTable: (table: object) => frameFromTable(table, library) };
  return [name === "rows" ? toRows : arrowAdapter(library), output];
}

/** Each database is a new instance of the user's adapter. */
export async function adapterEngine(found: Export, frameAdapter: string): Promise<Engine> {
  const [frames, output] = await conversionsFor(frameAdapter, found.file);
  return {
    version: "",
    async open(tables, setup, parameters) {
      const adapter = await create(found);
      const close = async (): Promise<void> => void (await attempt("close()", () => adapter.close()));
      try {
        await attempt("load()", () =>
          adapter.load(Object.fromEntries(tables.map(({ name, frame }) => [name, frames(frame)]))),
        );
        for (const statement of setup) await execute(adapter, statement, parameters);
      } catch (error) {
        await close().catch(() => undefined);
        throw error;
      }
      return {
        close,
        async run(statements, given): Promise<Value> {
          let result: unknown;
          for (const statement of statements) result = await execute(adapter, statement, given);
          return fromJs(result, output);
        },
      };
    },
  };
}
