import { randomBytes } from "node:crypto";
import { frameOf } from "../../../values/frame.js";
import { Failure } from "../../node/calling/failure.js";
import { quoteName, type Statement } from "../protocol.js";
import { createTable, noResult, numbered, QueryError } from "./engine.js";
import type { Database, Engine, Parameters, Table } from "./engine.js";
import { copyDataOf, type CopyData } from "./postgres-copy.js";
import { columnFrom, parameterMark, textOf, typeName } from "./postgres-values.js";

export interface TextResult {
  fields: { name: string; dataTypeID: number }[];
  rows: (string | null)[][];
}

/** One session, with a server or with PGlite. */
export interface Session {
  /** Parity's own statements. */
  exec(script: string): Promise<unknown>;
  /** One statement, over the extended protocol, in which the server itself refuses a second. */
  query(sql: string, values: (string | null)[]): Promise<TextResult>;
  copy(table: string, data: CopyData): Promise<unknown>;
}

/** How values are written and read, whatever the server's own defaults are. */
const SETTINGS = [
  "TimeZone = 'UTC'",
  "DateStyle = 'ISO, MDY'",
  "IntervalStyle = 'postgres'",
  "extra_float_digits = 3",
  "bytea_output = 'hex'",
  "standard_conforming_strings = on",
  // Kept datasets wait in an open transaction while other cases run.
  "idle_in_transaction_session_timeout = 0",
];

/** SQLSTATE classes of the connection, the transaction, privileges, resources and the server itself. */
const BREAKDOWNS = /^(08|25|28|3B|40|42501|53|55P03|57|58|F0|XX)/;
/** The planner's guesses are poor for a new table, which only matters once it has some size. */
const ANALYZED_ROWS = 1000;
const MAX_NAME_BYTES = 63;

const sqlState = (error: unknown): string | undefined =>
  error instanceof Error && "severity" in error && "code" in error ? String(error.code) : undefined;

/** It never quotes the error, whose text may hold the address, the user or the database. */
function breakdown(error: unknown): Error {
  if (error instanceof Failure || error instanceof QueryError) return error;
  const state = sqlState(error);
  if (state === undefined || /^(08|57P)/.test(state)) return new Failure("lost its connection to PostgreSQL.");
  if (state === "57014") return new Failure("was cancelled by PostgreSQL. If it is only slow, raise timeout_seconds.");
  const hint = /^(42501|25006)$/.test(state)
    ? " Its role must be allowed to create a schema and to use all that the query names."
    : "";
  return new Failure(`could not be run by PostgreSQL (SQLSTATE ${state}).${hint}`);
}

/**
 * Nothing is ever committed. Each database is a schema inside a savepoint of one transaction, and is the whole search
 * path, so a name that the query leaves unqualified cannot reach a real table.
 */
export async function engineOn(session: Session, timeoutSeconds?: () => number): Promise<Engine> {
  const prefix = `parity_${randomBytes(8).toString("hex")}`;
  const guarded = <T>(work: Promise<T>): Promise<T> => work.catch((error) => Promise.reject(breakdown(error)));
  const exec = (...statements: string[]) => guarded(session.exec(statements.join(";")));
  const undo = (savepoint: string) => exec(`ROLLBACK TO ${savepoint}`, `RELEASE ${savepoint}`);
  // A worker that times out is killed, which a server would only notice once the query is done.
  const timeout = () =>
    timeoutSeconds ? [`SET LOCAL statement_timeout = ${Math.ceil(timeoutSeconds() + 1) * 1000}`] : [];
  let depth = 0;

  async function execute(statement: Statement, parameters: Parameters): Promise<TextResult> {
    const [sql, values] = numbered(statement, parameters, parameterMark);
    try {
      return await session.query(sql, values.map(textOf));
    } catch (error) {
      const state = sqlState(error);
      if (state === undefined || BREAKDOWNS.test(state)) throw breakdown(error);
      const { message, position = "1" } = error as Error & { position?: string };
      const before = [...sql].slice(0, Number(position) - 1).join("");
      const stable = message.replace(new RegExp(`${prefix}_\\d+`, "g"), "parity");
      throw QueryError.at(statement, before, { module: "postgres", type: `SQLSTATE_${state}`, message: stable });
    }
  }

  async function load(table: Table): Promise<void> {
    const name = quoteName(table.name);
    if (table.frame.rows > 0) await guarded(session.copy(name, copyDataOf(table.frame)));
    if (table.frame.rows >= ANALYZED_ROWS) await exec(`ANALYZE ${name}`);
  }

  async function open(tables: Table[], setup: Statement[], parameters: Parameters): Promise<Database> {
    const names = tables.flatMap(({ name, frame }) => [name, ...frame.columns.map((column) => column.name)]);
    const unfit = names.find((name) => name === "" || Buffer.byteLength(name) > MAX_NAME_BYTES);
    if (unfit !== undefined) throw new Failure(`cannot be given "${unfit}": PostgreSQL's names have 1 to 63 bytes.`);
    const definitions = tables.map((table) => createTable(table, typeName));
    const [isFirst, schema] = [depth === 0, `${prefix}_${++depth}`];
    const close = async (): Promise<void> => {
      depth--;
      await (isFirst ? exec("ROLLBACK") : undo(schema));
    };
    const begin = isFirst ? ["BEGIN", ...SETTINGS.map((setting) => `SET LOCAL ${setting}`)] : [`SAVEPOINT ${schema}`];
    await exec(...begin, ...timeout(), `CREATE SCHEMA ${schema}`, `SET LOCAL search_path = ${schema}`, ...definitions);
    for (const table of tables) await load(table);
    return {
      close,
      async run(statements, given) {
        await exec("SAVEPOINT parity_query", `SET LOCAL search_path = ${schema}`, ...timeout());
        try {
          // What a set-up makes outside the schema, such as a temporary view, would clash with another database's.
          for (const statement of setup) await execute(statement, parameters);
          let result!: TextResult;
          for (const statement of statements) result = await execute(statement, given);
          const { fields, rows } = result;
          if (fields.length === 0) throw noResult(statements.at(-1)!);
          return frameOf(
            fields.map(({ name, dataTypeID }, at) =>
              columnFrom(
                name,
                dataTypeID,
                rows.map((row) => row[at]!),
              ),
            ),
          );
        } finally {
          await undo("parity_query");
        }
      },
    };
  }

  const { rows } = await guarded(session.query("SHOW server_version", []));
  return { version: rows[0]![0]!.split(" ")[0]!, open };
}
