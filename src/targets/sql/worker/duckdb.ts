import type { DuckDBConnection, DuckDBInstance } from "@duckdb/node-api";
import { Int32 } from "apache-arrow";
import { arrowTypeOf } from "../../../values/arrow/types.js";
import { frameOf, type Frame } from "../../../values/frame.js";
import type { Value } from "../../../values/value.js";
import { Failure } from "../../node/calling/failure.js";
import type { Statement } from "../protocol.js";
import { append, type Bindings } from "./duckdb-load.js";
import { arrowTypeFor, readValue, writerFor, type Library, type Writer } from "./duckdb-values.js";
import { createTable, noResult, numbered, QueryError, requirePackage, resultColumn } from "./engine.js";
import type { Database, Engine, EngineRequest, Parameters, Table } from "./engine.js";

/** Errors of the engine or the machine, which say nothing of what the query means. */
const BREAKDOWNS = /^(FATAL|INTERNAL|Out of Memory|IO|HTTP|INTERRUPT|Connection|Extension Autoloading)$/i;
/** Statements whose effects outlive a database, so that it needs an instance of its own. */
const GLOBAL = /^(SET|RESET|PRAGMA|ATTACH|DETACH|USE|LOAD|CALL)\b/i;

function parameterWriter(duck: Library, value: Value): Writer {
  // A small integer is bound as its literal would be read, since some functions take no BIGINT.
  const type = typeof value === "bigint" && BigInt.asIntN(32, value) === value ? new Int32() : arrowTypeOf([value]);
  if (!type) throw new Failure("has a parameter that mixes types, which DuckDB cannot bind.");
  return value === null ? { type: duck.SQLNULL, write: () => null } : writerFor(duck, type);
}

function refusal(error: Error, statement: Statement, sql: string): Error {
  const json = /\{"exception_type".*/s.exec(error.message)?.[0];
  if (!json) return error;
  const {
    exception_type: type = "",
    exception_message: text = "",
    position,
  } = JSON.parse(json) as Record<string, string>;
  if (BREAKDOWNS.test(type)) return new Failure(`could not be run by DuckDB (${type} error).`, text);
  const before = Buffer.from(sql).toString("utf8", 0, Number(position ?? 0));
  // Later lines suggest names from other databases that happen to be open.
  const message = text.split("\nDid you mean")[0]!;
  return QueryError.at(statement, before, { module: "duckdb", type: `${type.replaceAll(" ", "")}Exception`, message });
}

async function execute(duck: Library, connection: DuckDBConnection, statement: Statement, parameters: Parameters) {
  const [sql, values] = numbered(statement, parameters, (position) => `$${position}`);
  const writers = values.map((value) => parameterWriter(duck, value));
  try {
    if (values.length === 0) return await connection.run(sql);
    const bound = writers.map(({ write }, index) => write(values[index]!));
    return await connection.run(
      sql,
      bound,
      writers.map(({ type }) => type),
    );
  } catch (error) {
    throw refusal(error as Error, statement, sql);
  }
}

async function query(
  duck: Library,
  connection: DuckDBConnection,
  statements: Statement[],
  parameters: Parameters,
): Promise<Frame> {
  for (const statement of statements.slice(0, -1)) await execute(duck, connection, statement, parameters);
  const result = await execute(duck, connection, statements.at(-1)!, parameters);
  if (result.returnType !== duck.ResultReturnType.QUERY_RESULT) throw noResult(statements.at(-1)!);
  const chunks = Array.from({ length: result.chunkCount }, (_, index) => result.getChunk(index));
  return frameOf(
    result.columnTypes().map((type, index) => {
      const cells = chunks.flatMap((chunk) => chunk.getColumnValues(index)).map((cell) => readValue(duck, cell, type));
      return resultColumn(result.columnName(index), arrowTypeFor(duck, type, cells), cells);
    }),
  );
}

export async function start(request: EngineRequest): Promise<Engine> {
  const duck = requirePackage<Library>("@duckdb/node-api", request);
  const bindings = requirePackage<Bindings>("@duckdb/node-bindings", request);
  // With several threads, the order of rows and the last bits of a sum vary from run to run.
  const settings = { threads: String(request.threads ?? 1), autoinstall_known_extensions: "false" };
  const create = (): Promise<DuckDBInstance> => duck.DuckDBInstance.create(":memory:", settings);
  const shared = await create();
  let attached = 0;

  async function open(tables: Table[], setup: Statement[], parameters: Parameters, alone = false): Promise<Database> {
    const own = alone || setup.some(({ text }) => GLOBAL.test(text)) ? await create() : undefined;
    const connection = await (own ?? shared).connect();
    const name = own ? undefined : `parity_${++attached}`;
    const close = async (): Promise<void> => {
      if (name) await connection.run(`USE memory; DETACH ${name}`);
      if (name) attached--;
      connection.closeSync();
      own?.closeSync();
    };
    const preamble = ["SET errors_as_json = true", "SET TimeZone = 'UTC'"];
    if (name) preamble.push(`ATTACH ':memory:' AS ${name}`, `USE ${name}`);
    try {
      const definitions = tables.map((table) => createTable(table, (type) => writerFor(duck, type).type.toString()));
      await connection.run([...preamble, ...definitions].join(";"));
      for (const table of tables) await append(duck, bindings, connection, table);
      for (const statement of setup) await execute(duck, connection, statement, parameters);
    } catch (error) {
      if (error instanceof QueryError) await close();
      throw error;
    }
    return {
      close,
      async run(statements, given) {
        if (!alone && statements.some(({ text }) => GLOBAL.test(text))) {
          const apart = await open(tables, setup, parameters, true);
          return Promise.resolve(apart.run(statements, given)).finally(() => apart.close());
        }
        await connection.run("BEGIN");
        try {
          return await query(duck, connection, statements, given);
        } finally {
          await connection.run("ROLLBACK");
        }
      },
    };
  }

  return { version: duck.version().replace(/^v/, ""), open };
}
