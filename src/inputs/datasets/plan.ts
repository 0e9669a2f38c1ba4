import type { CaseSpec } from "../../config/case.js";
import { uniqueKeysOf, type ColumnSpec, type FrameSchema } from "../../config/columns.js";
import { STRESSES, type DatasetSpec, type Stress } from "../../config/dataset.js";
import { nearest } from "../../config/validate.js";
import { ParityError } from "../../errors.js";
import { sumOf } from "../../lists.js";
import { plural } from "../../values/format.js";
import { clockFor, type Clock } from "./clock.js";

const MAX_CELLS = 100_000_000;

/** Which of the entity and the time a table has says what it is: a series, a side table or a list of the entities. */
export interface TablePlan {
  name: string;
  schema: FrameSchema;
  entity?: ColumnSpec;
  time?: ColumnSpec;
}

export interface Plan {
  dataset: DatasetSpec;
  /** Every input of the case but those that are fixtures. */
  tables: TablePlan[];
  /** The first table that has both the entity and the time. */
  series: Required<TablePlan>;
  clock: Clock;
  /** Those of the edge profile. */
  stresses: Stress[];
}

export const refusal = (problem: string): ParityError => new ParityError(`dataset: ${problem}`);

export function tablesOf(spec: CaseSpec): TablePlan[] {
  const sources = Object.entries(spec.input_bundle?.inputs ?? { input: spec });
  return sources.flatMap(([name, { schema, fixture }]) => {
    if (!schema || fixture !== undefined) return [];
    const named = (key: "entity" | "time") => schema.columns.find((column) => column.name === spec.dataset?.[key]);
    return [{ name, schema, entity: named("entity"), time: named("time") }];
  });
}

export function seriesOf(tables: TablePlan[], { entity, time }: DatasetSpec): Required<TablePlan> {
  const series = tables.find((table) => table.entity && table.time);
  if (series && entity !== time) return series as Required<TablePlan>;
  throw refusal(`it needs a schema with the entity column "${entity}" and the time column "${time}", and no fixture.`);
}

const signalsOf = ({ schema, entity, time }: TablePlan): ColumnSpec[] =>
  schema.columns.filter((column) => column !== entity && column !== time);

const isKeyed = ({ schema, entity, time }: TablePlan): boolean =>
  Boolean(time?.unique) ||
  schema.unique_together.some((group) => group.every((name) => name === entity?.name || name === time?.name));

function checkTable(table: TablePlan, { entities }: DatasetSpec): void {
  const { name, schema, entity, time } = table;
  if (!entity && !time) throw refusal(`"${name}" has neither the entity nor the time column. Give it a fixture.`);
  if (schema.constraints.some(({ kind }) => kind === "row_comparison")) {
    throw refusal(
      `"${name}" has a row_comparison, which signals cannot keep. Give the columns bounds that do not overlap.`,
    );
  }
  const isUnique = (group: string[]): boolean =>
    signalsOf(table).some((column) => column.unique && group.includes(column.name)) ||
    ((!time || group.includes(time.name)) && (!entity || entities === 1 || group.includes(entity.name)));
  const broken = uniqueKeysOf(schema).find((group) => !isUnique(group));
  if (broken)
    throw refusal(`${broken.join(" and ")} cannot be unique in "${name}", which has a row for each entity and time.`);
}

/** Why the schema rules a stress out, if it does. A dataset never breaks a promise that the schema makes of its rows. */
function obstacle(stress: Stress, tables: TablePlan[], clock: Clock): string | undefined {
  const timed = tables.filter(({ time }) => time);
  const series = timed.filter(({ entity }) => entity);
  const nowhere = (where: TablePlan[], reason: string) =>
    where.some((table) => allows(table, stress)) ? undefined : reason;
  switch (stress) {
    case "nulls":
      return nowhere(timed, "no signal is nullable");
    case "duplicates":
      return nowhere(series, "the entity and the time are unique together");
    case "out_of_order":
      return nowhere(series, "the rows are declared sorted");
    case "jitter":
      return clock.jitter > 0 ? undefined : "the step or the time column is too coarse for it";
    case "dst":
      return clock.change === undefined
        ? `no change of clocks in ${clock.zone} fits the time column's bounds`
        : undefined;
    default:
      return undefined;
  }
}

export function allows(table: TablePlan, stress: Stress): boolean {
  if (stress === "nulls") return signalsOf(table).some(({ nullable }) => nullable);
  if (stress === "duplicates") return !isKeyed(table);
  return stress !== "out_of_order" || table.schema.constraints.length === 0;
}

export function planFor(spec: CaseSpec): Plan {
  const [dataset, tables] = [spec.dataset!, tablesOf(spec)];
  const series = seriesOf(tables, dataset);
  for (const table of tables) checkTable(table, dataset);
  const signals = tables.flatMap(signalsOf).map(({ name }) => name);
  const unknown = Object.keys(dataset.signals).find((name) => !signals.includes(name));
  if (unknown !== undefined)
    throw refusal(`signals names "${unknown}", which is not a signal.${nearest(unknown, signals)}`);
  const clock = clockFor(dataset, series.time);
  const rows = ({ entity, time }: TablePlan): number => (entity ? dataset.entities : 1) * (time ? clock.slots : 1);
  const cells = sumOf(tables, (table) => rows(table) * table.schema.columns.length);
  if (cells > MAX_CELLS) {
    throw refusal(
      `it would hold ${plural(cells, "cell")}, and the limit is ${plural(MAX_CELLS, "cell")}. Use fewer entities or days, or a longer step.`,
    );
  }
  for (const stress of dataset.features ?? []) {
    const reason = obstacle(stress, tables, clock);
    if (reason) throw refusal(`features asks for ${stress}, but ${reason}.`);
  }
  const stresses = STRESSES.filter((stress) => dataset.features?.includes(stress) ?? !obstacle(stress, tables, clock));
  return { dataset, tables, series, clock, stresses };
}
