import type { default as initialize, Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import { frameOf, type Frame } from "../../../values/frame.js";
import type { Value } from "../../../values/value.js";
import { Failure } from "../../node/calling/failure.js";
import { quoteName, type Statement } from "../protocol.js";
import { createTable, importPackage, noResult, numbered, QueryError } from "./engine.js";
import type { Database, Engine, EngineRequest, Parameters, Table } from "./engine.js";
import { columnFrom, declaredType, stored, type Stored } from "./sqlite-values.js";

// Cells go through SQLite's C functions. The library's wrappers bind 2.0 as an integer and read 2 as a float.
type CFunction =
  | "bind_null"
  | "bind_int64"
  | "bind_double"
  | "bind_text"
  | "bind_blob"
  | "step"
  | "reset"
  | "error_offset"
  | "column_type"
  | "column_double"
  | "column_blob"
  | "column_bytes"
  | "column_decltype";
type CApi = Record<`sqlite3_${CFunction}`, (...args: (number | bigint)[]) => number> & {
  sqlite3_column_int64(statement: number, column: number): bigint;
};

const [INTEGER, FLOAT, TEXT, NULL] = [1, 2, 3, 5];
const [ROW, DONE] = [100, 101];
const COPY_NOW = -1;
const BREAKDOWNS = /^SQLITE_(NOMEM|IOERR|CORRUPT|FULL|CANTOPEN|INTERNAL)/;

class SqliteDatabase implements Database {
  private readonly db;
  private readonly c: CApi;
  private readonly handle: number;

  constructor(private readonly sqlite: Sqlite3Static) {
    const { oo1, capi, wasm } = sqlite;
    this.db = new oo1.DB(":memory:");
    this.handle = this.db.pointer!;
    this.c = wasm.exports as CApi;
    // As in the usual builds, "text" is a string where no column has that name.
    capi.sqlite3_db_config(this.handle, capi.SQLITE_DBCONFIG_DQS_DML, 1, 0);
    capi.sqlite3_db_config(this.handle, capi.SQLITE_DBCONFIG_DQS_DDL, 1, 0);
  }

  load(table: Table): void {
    const { columns, rows } = table.frame;
    this.db.exec(`BEGIN; ${createTable(table, declaredType)}`);
    const insert = this.db.prepare(`INSERT INTO ${quoteName(table.name)} VALUES (${columns.map(() => "?").join()})`);
    const pointer = insert.pointer!;
    for (let row = 0; row < rows; row++) {
      for (let at = 0; at < columns.length; at++) this.bind(pointer, at + 1, stored(columns[at]!.cell(row)));
      if (this.c.sqlite3_step(pointer) !== DONE)
        throw new Failure("could not load its input into SQLite.", this.message());
      this.c.sqlite3_reset(pointer);
    }
    insert.finalize();
    this.db.exec("COMMIT");
  }

  run(statements: Statement[], parameters: Parameters): Frame {
    // A PRAGMA does nothing inside a transaction, and cannot be undone outside one, so it belongs in the set-up.
    this.db.exec("BEGIN");
    try {
      const result = statements.map((statement) => this.execute(statement, parameters)).at(-1)!;
      if (result.columns.length === 0) throw noResult(statements.at(-1)!);
      return result;
    } finally {
      this.sqlite.capi.sqlite3_exec(this.handle, "ROLLBACK", 0, 0, 0);
    }
  }

  execute(statement: Statement, parameters: Parameters): Frame {
    const { capi, wasm } = this.sqlite;
    const [sql, values] = numbered(statement, parameters, (position) => `?${position}`);
    let prepared;
    try {
      prepared = this.db.prepare(sql);
    } catch {
      throw this.refusal(statement, sql);
    }
    try {
      const pointer = prepared.pointer!;
      values.forEach((value, index) => this.bind(pointer, index + 1, stored(value)));
      const columns = Array.from({ length: prepared.columnCount }, (): Value[] => []);
      let status;
      while ((status = this.c.sqlite3_step(pointer)) === ROW)
        columns.forEach((cells, at) => cells.push(this.read(pointer, at)));
      if (status !== DONE) throw this.refusal(statement, sql);
      const declared = (at: number) => wasm.cstrToJs(this.c.sqlite3_column_decltype(pointer, at)) ?? "";
      return frameOf(
        columns.map((cells, at) => columnFrom(capi.sqlite3_column_name(pointer, at), declared(at), cells)),
      );
    } finally {
      prepared.finalize();
    }
  }

  close(): void {
    this.db.close();
  }

  private message(): string {
    return this.sqlite.capi.sqlite3_errmsg(this.handle);
  }

  private refusal(statement: Statement, sql: string): Error {
    const { capi } = this.sqlite;
    const type = capi.sqlite3_js_rc_str(capi.sqlite3_errcode(this.handle));
    if (BREAKDOWNS.test(type)) return new Failure(`could not be run by SQLite (${type}).`, this.message());
    const before = Buffer.from(sql).toString("utf8", 0, Math.max(this.c.sqlite3_error_offset(this.handle), 0));
    return QueryError.at(statement, before, { module: "sqlite", type, message: this.message() });
  }

  private bind(statement: number, position: number, value: Stored): void {
    const { c, sqlite } = this;
    if (typeof value === "number") return void c.sqlite3_bind_double(statement, position, value);
    if (typeof value === "bigint") return void c.sqlite3_bind_int64(statement, position, value);
    if (value === null) return void c.sqlite3_bind_null(statement, position);
    const bytes = typeof value === "string" ? Buffer.from(value) : value;
    const memory = sqlite.wasm.alloc(bytes.length + 1);
    sqlite.wasm.heap8u().set(bytes, memory);
    c[typeof value === "string" ? "sqlite3_bind_text" : "sqlite3_bind_blob"](
      statement,
      position,
      memory,
      bytes.length,
      COPY_NOW,
    );
    sqlite.wasm.dealloc(memory);
  }

  private read(statement: number, at: number): Value {
    const { c } = this;
    const type = c.sqlite3_column_type(statement, at);
    if (type === NULL) return null;
    if (type === INTEGER) return c.sqlite3_column_int64(statement, at);
    if (type === FLOAT) return c.sqlite3_column_double(statement, at);
    const start = c.sqlite3_column_blob(statement, at) >>> 0;
    const bytes = Buffer.from(this.sqlite.wasm.heap8u().subarray(start, start + c.sqlite3_column_bytes(statement, at)));
    return type === TEXT ? bytes.toString() : { kind: "bytes", bytes };
  }
}

export async function start(request: EngineRequest): Promise<Engine> {
  const library = await importPackage<{ default: typeof initialize }>("@sqlite.org/sqlite-wasm", request);
  const sqlite = await library.default();
  return {
    version: sqlite.version.libVersion,
    open(tables, setup, parameters) {
      const database = new SqliteDatabase(sqlite);
      try {
        for (const table of tables) database.load(table);
        for (const statement of setup) database.execute(statement, parameters);
        return database;
      } catch (error) {
        database.close();
        throw error;
      }
    },
  };
}
