import type { ColumnSpec } from "../../config/columns.js";
import type { Profile, Stress } from "../../config/dataset.js";
import { frameOf, rowRange, type Column, type Frame } from "../../values/frame.js";
import type { Value } from "../../values/value.js";
import { sortedAsDeclared } from "../frames/sorting.js";
import { HOUR, localTimes, timeColumn } from "./clock.js";
import { codingFor, identifiers } from "./coding.js";
import { noiseFor, type Noise } from "./noise.js";
import { allows, type Plan, type TablePlan } from "./plan.js";
import { directionIn, episodesFor, fillSignal, type Span } from "./signals.js";
import * as stress from "./stresses.js";

/** Raise it with any change to what is generated. It is part of every content hash. */
export const GENERATOR_VERSION = 1;

/** Something that was put into the data on purpose. Times are in seconds since the epoch, and `end` is not part of it. */
export interface Window {
  kind: "high" | "low" | "flatline" | "out_of_range" | "nulls" | "gap" | "dst";
  table?: string;
  entity?: Value;
  column?: string;
  start: number;
  end: number;
}

export interface Dataset {
  tables: Map<string, Frame>;
  windows: Window[];
}

/** A profile, or the edge profile with fewer of its stresses. */
export interface Recipe {
  profile: Profile;
  stresses: readonly Stress[];
}

export const recipeFor = (plan: Plan, profile: Profile): Recipe => ({
  profile,
  stresses: profile === "edge" ? plan.stresses : [],
});

/** One entity's rows of a table, or the only rows of a side table. */
interface Strand {
  index: number;
  name?: Value;
  episodes: Span[];
}

class TableMaker {
  private readonly strands: Strand[];
  private readonly slots: number;

  constructor(
    private readonly plan: Plan,
    private readonly table: TablePlan,
    private readonly recipe: Recipe,
    private readonly setting: { start: number; local: Float64Array; entities: Column; windows: Window[] },
  ) {
    const { entities } = setting;
    this.slots = table.time ? plan.clock.slots : 1;
    // Every other entity is faulty, and a lone one is. A side table, such as the weather, has its extremes too.
    this.strands = Array.from({ length: table.entity ? entities.length : 1 }, (_, index) => {
      const isFaulty = table.time && (index % 2 === 1 || entities.length === 1 || !table.entity);
      const episodes = isFaulty ? episodesFor(plan.clock, noiseFor(plan.dataset.seed, "episodes", index)) : [];
      return { index, name: table.entity && entities.cell(index), episodes };
    });
  }

  frame(): Frame {
    const { entity, time, schema } = this.table;
    const isGrid = !(["gap", "duplicates", "out_of_order"] as const).some((name) => this.has(name));
    const rows = isGrid ? rowRange(0, this.slots * this.strands.length) : this.deliveredRows();
    const columns = schema.columns.map((spec) => {
      if (spec === entity) return this.entityColumn(spec).take(rows.map((row) => Math.floor(row / this.slots)));
      if (spec !== time && spec.unique) return identifiers(spec, rows.length);
      const grid = spec === time ? timeColumn(spec, this.times()) : this.signal(spec);
      return isGrid ? grid : grid.take(rows);
    });
    return sortedAsDeclared(frameOf(columns), this.table.schema);
  }

  private deliveredRows(): Int32Array {
    const rows: number[] = [];
    for (const strand of this.strands)
      for (const slot of this.slotsOf(strand)) rows.push(strand.index * this.slots + slot);
    return new Int32Array(rows);
  }

  private entityColumn(spec: ColumnSpec): Column {
    const { entities } = this.setting;
    if (spec.dtype === this.plan.series.entity.dtype) return entities;
    return identifiers({ ...this.plan.series.entity, dtype: spec.dtype }, entities.length);
  }

  /** A side table keeps the clean grid that the entities' readings are joined to. It only has its own nulls. */
  private has(name: Stress): boolean {
    const { table, recipe } = this;
    return (
      recipe.stresses.includes(name) && allows(table, name) && Boolean(table.time && (table.entity ?? name === "nulls"))
    );
  }

  private noise(purpose: string, { index }: Strand, column = ""): Noise {
    return noiseFor(this.plan.dataset.seed, purpose, this.table.name, index, column);
  }

  private note(kind: Window["kind"], strand: Strand, { start, end }: Span, column?: string): void {
    const at = (slot: number): number => this.setting.start + slot * this.plan.clock.step;
    this.setting.windows.push({
      kind,
      table: this.table.name,
      entity: strand.name,
      column,
      start: at(start),
      end: at(end),
    });
  }

  private part(values: Float64Array, { index }: Strand): Float64Array {
    return values.subarray(index * this.slots, (index + 1) * this.slots);
  }

  /** Which of the grid's slots are delivered, in the order in which they arrive. */
  private slotsOf(strand: Strand): number[] {
    // The first entity keeps every reading, so that a rule is also seen with none missing.
    const hasGaps = this.has("gap") && (strand.index > 0 || this.strands.length === 1);
    const gaps = hasGaps ? stress.gapsFor(this.plan.clock, strand.episodes, this.noise("gap", strand)) : [];
    for (const gap of gaps) this.note("gap", strand, gap);
    let slots = [...rowRange(0, this.slots)];
    if (hasGaps) slots = slots.filter((slot) => !gaps.some(({ start, end }) => slot >= start && slot < end));
    if (this.has("duplicates")) slots = stress.withDuplicates(slots, this.noise("duplicates", strand));
    if (this.has("out_of_order")) slots = stress.withDelays(slots, this.noise("out_of_order", strand));
    return slots;
  }

  private times(): Float64Array {
    const { clock } = this.plan;
    const times = new Float64Array(this.slots * this.strands.length);
    for (let row = 0; row < times.length; row++) times[row] = this.setting.start + (row % this.slots) * clock.step;
    for (const strand of this.has("jitter") ? this.strands : []) {
      stress.addJitter(this.part(times, strand), clock, this.noise("jitter", strand));
    }
    return times;
  }

  private signal(spec: ColumnSpec): Column {
    const { clock, dataset } = this.plan;
    const signal = (Object.hasOwn(dataset.signals, spec.name) && dataset.signals[spec.name]) || {};
    const coding = codingFor(spec, signal);
    const values = new Float64Array(this.slots * this.strands.length);
    for (const strand of this.strands) {
      const [part, noise, { episodes }] = [this.part(values, strand), this.noise("signal", strand, spec.name), strand];
      fillSignal(part, coding.range, signal, { clock, local: this.setting.local, episodes }, noise);
      const note = (kind: Window["kind"], span: Span): void => this.note(kind, strand, span, spec.name);
      ((coding.range.choices ?? signal.shape === "counter") ? [] : episodes).forEach((episode, index) => {
        const direction = directionIn(index, noise);
        if (direction !== 0) note(direction > 0 ? "high" : "low", episode);
      });
      if (this.has("planted") && coding.isMeasure) {
        const planting = this.noise("planted", strand, spec.name);
        const flatline = stress.plantFlatline(part, clock, strand.index, planting);
        note("flatline", flatline);
        note("out_of_range", stress.plantOutOfRange(part, coding.range, clock, flatline, planting));
      }
      if (!this.has("nulls") || !spec.nullable) continue;
      const atEnds = strand.index % 4 === Math.min(2, this.strands.length - 1);
      for (const run of stress.nullRunsFor(clock, episodes, atEnds, this.noise("nulls", strand, spec.name))) {
        part.fill(NaN, run.start, run.end);
        note("nulls", run);
      }
    }
    return coding.column(values);
  }
}

export function generate(plan: Plan, recipe: Recipe): Dataset {
  const { clock } = plan;
  const change = recipe.profile === "edge" && plan.stresses.includes("dst") ? clock.change : undefined;
  const crossesChange = change !== undefined && recipe.stresses.includes("dst");
  const start = change ? (crossesChange ? change.start : change.quietStart) : clock.start;
  const local = localTimes(clock, start, change ? clock.zone : clock.basicZone);
  const windows: Window[] = crossesChange ? [{ kind: "dst", start: change.at, end: change.at + HOUR }] : [];
  const setting = { start, local, windows, entities: identifiers(plan.series.entity, plan.dataset.entities) };
  const tables = plan.tables.map(
    (table) => [table.name, new TableMaker(plan, table, recipe, setting).frame()] as const,
  );
  return { tables: new Map(tables), windows };
}
