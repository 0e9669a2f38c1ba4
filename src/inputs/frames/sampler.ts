import type { Random } from "fast-check";
import { ParityError } from "../../errors.js";
import type { Input } from "../../values/input.js";
import { clamp } from "../../values/numbers.js";
import type { Value } from "../../values/value.js";
import { chance, once, pick } from "../chance.js";
import { addNulls, CALM, Picker, swarmOf, type Swarm } from "../picker.js";
import type { Ruler, Sampler } from "../space.js";
import type { Blueprint } from "./blueprint.js";
import {
  allRows,
  draftOf,
  inputOf,
  keepRows,
  rowsOf,
  tableOf,
  type Draft,
  type Table,
  type TablePlan,
} from "./plan.js";
import { rulerFor } from "./ruler.js";
import { repair, type Rule } from "./rules.js";

const ATTEMPTS = 200;
const SCATTERED_SHARE = 0.2;
const SCATTERS: Swarm[] = [["hint"], ["hint"], ["ordinary"], ["ordinary", "hint"], ["ordinary", "wide"]];
/** Frames longer than this are drawn now and then, so that a high `max_rows` does not slow every example. */
const USUAL_ROWS = 64;

function rowCount({ schema: { min_rows: least, max_rows: most } }: TablePlan, random: Random): number {
  const roll = random.nextInt(0, 99);
  if (most - least > USUAL_ROWS && roll < 6)
    return roll === 0 ? most : least + Math.floor((most - least) ** (0.5 + random.nextDouble() / 2));
  const top = Math.min(most, least + USUAL_ROWS);
  if (roll >= 92) return top;
  return clamp(
    roll < 30 ? random.nextInt(1, 4) : roll < 50 ? random.nextInt(3, 10) : random.nextInt(least, top),
    least,
    most,
  );
}

export class FrameSampler implements Sampler {
  readonly ruler?: Ruler;
  private readonly plans: TablePlan[];
  private readonly pickers: Picker[][];
  private readonly fixtures: (() => Table | undefined)[];

  constructor(
    private readonly blueprint: Blueprint,
    constants: readonly Value[][],
  ) {
    this.plans = blueprint.plans;
    const names = new Set<Value>(this.plans.flatMap(({ fields }) => fields.map(({ name }) => name)));
    this.pickers = this.plans.map(({ fields }) =>
      fields.map(({ domain, name }) => new Picker(domain, name, constants, names)),
    );
    this.fixtures = this.plans.map((plan) =>
      once(() => (plan.fixture?.rows ? tableOf(plan, plan.fixture) : undefined)),
    );
    this.ruler = rulerFor(blueprint, (random) => this.draw(random, true));
  }

  draw(random: Random, isSmall = false): Input {
    let broken: Rule[] = [];
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const fromFixture = !isSmall && this.plans.some(({ fixture }) => fixture) && chance(random, 0.35);
      const draft: Draft = [];
      for (const at of this.plans.keys())
        draft.push((fromFixture && this.fixtureRows(at, random)) || this.freshTable(at, draft, random, isSmall));
      if (fromFixture) this.edit(draft, random);
      broken = repair(draft, this.blueprint.rules, random);
      if (broken.length === 0) return inputOf(this.plans, draft, "search", fromFixture);
    }
    const demands = broken.map(({ description }) => description).join(", and ");
    throw new ParityError(
      `No input satisfies the schema: Parity could not make one in which ${demands}. Loosen one of these.`,
    );
  }

  vary(input: Input, random: Random): Input {
    const draft = draftOf(this.plans, input);
    draft.forEach((table, at) => this.confine(table, at, random));
    this.edit(draft, random);
    const isValid = repair(draft, this.blueprint.rules, random).length === 0;
    return isValid ? inputOf(this.plans, draft, "search", input.origin === "private") : this.draw(random);
  }

  private freshTable(at: number, earlier: Draft, random: Random, isSmall = false): Table {
    const plan = this.plans[at]!;
    const { min_rows: least, max_rows: most } = plan.schema;
    if (isSmall) return this.scatteredTable(at, clamp(random.nextInt(1, 3), least, most), CALM, earlier, random);
    const rows = rowCount(plan, random);
    if (chance(random, SCATTERED_SHARE)) {
      const many = Math.max(rows, Math.min(most, USUAL_ROWS / 2));
      return this.scatteredTable(at, many, pick(random, SCATTERS), earlier, random);
    }
    const [wildness, nullness, swarm] = [pick(random, [0.2, 0.5, 1]), pick(random, [0, 0.3, 0.3, 1]), swarmOf(random)];
    const table: Table = [];
    plan.fields.forEach(({ unique }, column) => {
      const own = !chance(random, wildness) ? CALM : random.nextBoolean() ? swarm : swarmOf(random);
      const cells = this.pickers[at]![column]!.series(random, rows, own, unique);
      this.echoColumn(cells, at, column, table, random);
      this.shareKeys(cells, at, column, earlier, random);
      table.push(cells);
    });
    plan.fields.forEach(({ domain }, column) => {
      if (!domain.nullable || !chance(random, nullness)) return;
      const [cells, groups] = [table[column]!, pick(random, table)];
      if (groups === cells || chance(random, 0.85)) return addNulls(cells, random);
      const group = pick(random, groups);
      for (const row of cells.keys()) if (groups[row] === group) cells[row] = null;
    });
    if (chance(random, 0.2)) this.repeatRows(table, random);
    return table;
  }

  /** Each cell drawn on its own, so that many combinations occur and some row meets several conditions at once. */
  private scatteredTable(at: number, rows: number, swarm: Swarm, earlier: Draft, random: Random): Table {
    return this.pickers[at]!.map((picker, column) => {
      const cells = Array.from({ length: rows }, () => picker.value(random, swarm));
      this.shareKeys(cells, at, column, earlier, random);
      return cells;
    });
  }

  /** Makes a column follow an earlier one of its type, as an end follows a start. */
  private echoColumn(cells: Value[], at: number, column: number, table: Table, random: Random): void {
    if (column === 0) return;
    const [{ fields }, other] = [this.plans[at]!, random.nextInt(Math.max(0, column - 3), column - 1)];
    const picker = this.pickers[at]![column]!;
    if (fields[other]!.type.name !== fields[column]!.type.name || fields[other]!.unique || !chance(random, 0.35))
      return;
    const equal = pick(random, [0.1, 0.5]);
    table[other]!.forEach((cell, row) => {
      if (picker.domain.contains(cell)) cells[row] = chance(random, equal) ? cell : picker.near(cell, random);
    });
  }

  /** Takes values from an earlier frame's column of the same name, or at times of the same type, so that joins match. */
  private shareKeys(cells: Value[], at: number, column: number, earlier: Draft, random: Random): void {
    const { name, type, domain } = this.plans[at]!.fields[column]!;
    const alike = earlier.flatMap((table, before) =>
      this.plans[before]!.fields.flatMap((field, index) =>
        field.type.name === type.name ? [{ field, cells: table[index]! }] : [],
      ),
    );
    if (alike.length === 0) return;
    const named = alike.filter(
      ({ field }) =>
        field.name === name ||
        (name.length > 1 && (field.name.endsWith(`_${name}`) || name.endsWith(`_${field.name}`))),
    );
    if (!chance(random, named.length > 0 ? 0.85 : 0.4)) return;
    const pool = pick(random, named.length > 0 && chance(random, 0.9) ? named : alike).cells.filter(
      (cell) => cell !== null && domain.contains(cell),
    );
    const [share, slips, few] = [
      pick(random, [0.6, 0.9, 1]),
      pick(random, [0, 0, 0.5]),
      pool.slice(0, pick(random, [2, 4, Infinity])),
    ];
    for (const row of pool.length > 0 ? cells.keys() : []) {
      if (!chance(random, share)) continue;
      const key = pick(random, few);
      cells[row] = chance(random, slips) ? this.pickers[at]![column]!.near(key, random) : key;
    }
  }

  /** Copies rows over others, whole or but for one column. */
  private repeatRows(table: Table, random: Random): void {
    const spared = random.nextBoolean() ? pick(random, table) : undefined;
    for (let row = 1; row < rowsOf(table); row++) {
      if (!chance(random, 0.4)) continue;
      const source = random.nextBoolean() ? row - 1 : random.nextInt(0, row - 1);
      for (const cells of table) if (cells !== spared) cells[row] = cells[source]!;
    }
  }

  private fixtureRows(at: number, random: Random): Table | undefined {
    const whole = this.fixtures[at]!();
    if (!whole) return undefined;
    const [table, have] = [[...whole], rowsOf(whole)];
    const [count, start, isStretch] = [
      rowCount(this.plans[at]!, random),
      random.nextInt(0, have - 1),
      random.nextBoolean(),
    ];
    const length = isStretch ? Math.min(count, have) : count;
    keepRows(
      table,
      Array.from({ length }, (_, row) => (isStretch ? (start + row) % have : random.nextInt(0, have - 1))),
    );
    this.confine(table, at, random);
    return table;
  }

  /** A fixture may hold what its declared schema does not allow. */
  private confine(table: Table, at: number, random: Random): void {
    this.plans[at]!.fields.forEach(({ domain }, column) => {
      table[column] = table[column]!.map((cell) => (domain.contains(cell) ? cell : domain.ordinary(random)));
    });
  }

  private edit(draft: Draft, random: Random): void {
    for (let edits = random.nextInt(1, 4); edits > 0; edits--) {
      const at = random.nextInt(0, draft.length - 1);
      const table = draft[at]!;
      if (rowsOf(table) === 0) {
        draft[at] = this.freshTable(at, draft.slice(0, at), random);
        continue;
      }
      const [row, column, kind] = [
        pick(random, allRows(table)),
        random.nextInt(0, table.length - 1),
        random.nextInt(0, 9),
      ];
      if (kind === 0) keepRows(table, allRows(table).toSpliced(row, random.nextInt(1, 3)));
      else if (kind <= 2) keepRows(table, allRows(table).toSpliced(pick(random, [row, 0, Infinity]), 0, row));
      if (kind <= 1) continue;
      const [picker, cells] = [this.pickers[at]![column]!, table[column]!];
      if (kind === 3) table[column] = picker.series(random, cells.length, swarmOf(random));
      else if (kind === 4) cells[row] = pick(random, cells);
      else if (kind === 5 && picker.domain.nullable) cells[row] = null;
      else cells[row] = kind % 2 ? picker.value(random, swarmOf(random)) : picker.near(cells[row]!, random);
    }
  }
}
