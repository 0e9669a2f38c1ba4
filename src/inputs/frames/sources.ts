import { resolve } from "node:path";
import type { CaseSpec } from "../../config/case.js";
import type { ColumnSpec } from "../../config/columns.js";
import type { FrameSource } from "../../config/fixture.js";
import { ParityError } from "../../errors.js";
import { CellColumn, type Column, type Frame } from "../../values/frame.js";
import { isFrame, type Value } from "../../values/value.js";
import { typeOf } from "../domains/from-spec.js";

/** One input of a case, with its fixture read. */
export interface LoadedSource {
  name: string;
  source: FrameSource;
  fixture?: Frame;
}

export const columnLabel = (input: string, { name }: ColumnSpec): string =>
  `The column "${name}"${input === "input" ? "" : ` of "${input}"`}`;

/** These name a family, so a fixture may supply the width, the unit or the fields. */
export const isGeneric = ({ dtype, timezone }: ColumnSpec): boolean =>
  timezone === undefined && /^(integer|float|decimal|datetime|time|duration|list|struct|object)$/i.test(dtype);

async function read(name: string, source: FrameSource, root: string): Promise<Frame> {
  const { readFixture } = await import("../../values/fixtures/read.js");
  const label = source.fixture!;
  const isText = /\.(csv|tsv|txt|json|jsonl|ndjson)$/i.test(label);
  const keepsOwnType = (spec: ColumnSpec): boolean =>
    isGeneric(spec) && (!isText || /^(list|struct|object)$/i.test(spec.dtype));
  const declared = (source.schema?.columns ?? []).filter((spec) => !keepsOwnType(spec));
  const types = new Map(declared.map((spec) => [spec.name, typeOf(spec, columnLabel(name, spec))]));
  const arrowTypes = new Map([...types].map(([column, { arrow }]) => [column, arrow]));
  const frame = await readFixture(resolve(root, label), { label, types: arrowTypes, source });
  const withCategories = (column: Column): Column => {
    const type = types.get(column.name);
    return type?.family === "category" && column.type.family !== "category"
      ? new CellColumn(column.name, type, column.cells)
      : column;
  };
  return { ...frame, columns: frame.columns.map(withCategories) };
}

/** The paths of a case's fixtures, as its config writes them. */
export const fixturesOf = (spec: CaseSpec): string[] =>
  [spec, ...Object.values(spec.input_bundle?.inputs ?? {})].flatMap(({ fixture }) => fixture ?? []);

export function loadSources(
  spec: CaseSpec,
  root: string,
  inMemory?: ReadonlyMap<string, Value>,
): Promise<LoadedSource[]> {
  const sources: [string, FrameSource][] = spec.input_bundle
    ? Object.entries(spec.input_bundle.inputs)
    : [["input", spec]];
  return Promise.all(
    sources.map(async ([name, source]) => {
      if (source.fixture === undefined) return { name, source };
      const fixture = inMemory?.get(source.fixture) ?? (await read(name, source, root));
      if (!isFrame(fixture)) throw new ParityError(`The fixture of "${name}" is not a frame.`);
      return { name, source, fixture };
    }),
  );
}
