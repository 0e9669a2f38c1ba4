import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { DataType } from "apache-arrow";
import { columnType, objectColumnType, type ColumnType } from "../../../values/arrow/types.js";
import { CellColumn, type Column, type Frame } from "../../../values/frame.js";
import type { RaisedException } from "../../../values/observation.js";
import type { Value } from "../../../values/value.js";
import { Failure } from "../../node/calling/failure.js";
import { findImport } from "../../node/loader/resolve.js";
import { quoteName, type Statement } from "../protocol.js";

export interface Table {
  name: string;
  frame: Frame;
}

export type Parameters = ReadonlyMap<string, Value>;

export interface Engine {
  version: string;
  /** A new database that holds the tables, and on which the set-up runs before any query. They are closed newest first. */
  open(tables: Table[], setup: Statement[], parameters: Parameters): Promise<Database> | Database;
}

export interface Database {
  /** The result of the last statement. Whatever the statements changed is undone. */
  run(statements: Statement[], parameters: Parameters): Promise<Value> | Value;
  close(): Promise<void> | void;
}

export interface EngineRequest {
  /** The folder whose `node_modules` holds the engine. */
  packages: string;
  threads?: number;
  url_env: string;
}

/** The engine refused a statement of the user's. That is the side's behaviour, as an exception is. */
export class QueryError extends Error {
  constructor(readonly exception: RaisedException) {
    super(exception.message);
  }

  /** `before` is the statement's text up to the place that the engine points at. */
  static at({ file, line }: Statement, before: string, exception: Omit<RaisedException, "location">): QueryError {
    return new QueryError({ ...exception, location: { file, line: line + before.split("\n").length - 1 } });
  }
}

export const noResult = ({ file, line }: Statement): Failure =>
  new Failure("ends in a statement that gives no rows. End it with a SELECT.", undefined, { file, line });

export const requirePackage = <T>(name: string, { packages }: EngineRequest): T =>
  createRequire(join(packages, "package.json"))(name) as T;

export async function importPackage<T>(name: string, { packages }: EngineRequest): Promise<T> {
  const file = findImport(name, join(packages, "package.json"))!;
  return (await import(/* webpackIgnore: true */ pathToFileURL(file).href)) as T;
}

/** The statement with the engine's own mark for each parameter, and the values in the order of their numbers. */
export function numbered(
  { parts, names }: Statement,
  parameters: Parameters,
  mark: (position: number, value: Value) => string,
): [sql: string, values: Value[]] {
  // One name keeps one number, so that GROUP BY can tell that two expressions are the same.
  const order = [...new Set(names)];
  const values = order.map((name) => parameters.get(name) ?? null);
  const marks = names.map((name) => mark(order.indexOf(name) + 1, parameters.get(name) ?? null));
  return [parts.map((part, index) => part + (marks[index] ?? "")).join(""), values];
}

export const createTable = ({ name, frame }: Table, typeName: (type: DataType) => string): string =>
  `CREATE TABLE ${quoteName(name)} (${frame.columns
    .map((column) => `${quoteName(column.name)} ${typeName(column.type.arrow)}`)
    .join(", ")})`;

/** Results travel together only if their columns have the very same types. */
const knownTypes = new Map<string, ColumnType>();

/** Without a type, each cell travels with its own. */
export function resultColumn(name: string, arrow: DataType | undefined, cells: Value[]): Column {
  const type = arrow ? columnType(arrow) : objectColumnType(cells);
  const key = `${type.family} ${type.name}`;
  if (!knownTypes.has(key)) knownTypes.set(key, type);
  return new CellColumn(name, knownTypes.get(key)!, cells);
}
