import type { Random } from "fast-check";
import { clamp } from "../../values/numbers.js";
import { isNumeric, isTemporal, type Value } from "../../values/value.js";
import { chance, pick, shuffled } from "../chance.js";
import { ascending, patterned, solve, streaks } from "../patterns.js";
import { addNulls, CALM, Picker, swarmOf, type Swarm } from "../picker.js";
import { rowsOf, type Draft, type Table, type TablePlan } from "./plan.js";

const SCATTERED_SHARE = 0.18;
const FOCUSED_SHARE = 0.2;
const SCATTERS: Swarm[] = [
  ["edge"],
  ["hint"],
  ["exact"],
  ["exact", "exact", "hint"],
  ["ordinary"],
  ["ordinary", "hint"],
  ["ordinary", "wide"],
];
/** Frames longer than this are drawn now and then, so that a high `max_rows` does not slow every example. */
const USUAL_ROWS = 64;

export function rowCount({ schema: { min_rows: least, max_rows: most } }: TablePlan, random: Random): number {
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

const isLabel = ({ domain: { simplest } }: Picker): boolean => typeof simplest === "string";

/** Draws the cells of one frame afresh. They are in their domains, and may still break the rules between them. */
export class TableMaker {
  readonly pickers: Picker[][];

  constructor(
    private readonly plans: readonly TablePlan[],
    constants: readonly Value[][],
  ) {
    const names = new Set<Value>(this.plans.flatMap(({ fields }) => fields.map(({ name }) => name)));
    this.pickers = this.plans.map(({ fields }) =>
      fields.map(({ domain, name }) => new Picker(domain, name, constants, names)),
    );
  }

  any(at: number, earlier: Draft, random: Random): Table {
    const plan = this.plans[at]!;
    const [rows, roll] = [rowCount(plan, random), random.nextDouble()];
    const many = Math.max(rows, Math.min(plan.schema.max_rows, USUAL_ROWS / 2));
    if (roll < SCATTERED_SHARE) return this.scattered(at, many, pick(random, SCATTERS), earlier, random);
    if (roll < SCATTERED_SHARE + FOCUSED_SHARE) return this.focused(at, pick(random, [rows, many]), earlier, random);
    return this.colliding(at, rows, earlier, random);
  }

  /** A few rows that are likely to get through filters and joins. */
  small(at: number, earlier: Draft, random: Random): Table {
    const { min_rows, max_rows } = this.plans[at]!.schema;
    return this.scattered(at, clamp(random.nextInt(1, 3), min_rows, max_rows), CALM, earlier, random);
  }

  /** One or two columns follow a pattern while the rest hold still, so that it all happens inside one group. */
  private focused(at: number, rows: number, earlier: Draft, random: Random): Table {
    const pickers = this.pickers[at]!;
    const focus = [pick(random, pickers), pick(random, pickers)];
    const table = pickers.map((picker, column) => {
      if (focus.includes(picker) && !isLabel(picker)) return patterned(picker, random, rows);
      if (picker === focus[0] && random.nextBoolean()) return streaks(picker, random, rows);
      const rises =
        this.plans[at]!.fields[column]!.unique || (isTemporal(picker.domain.simplest) && random.nextBoolean());
      if (rises) return ascending(picker, random, rows);
      const cells = [picker.value(random, CALM)];
      this.shareKeys(cells, at, column, earlier, random);
      return new Array<Value>(rows).fill(cells[0]!);
    });
    const length = Math.min(...table.map((cells) => cells.length));
    return table.map((cells) => cells.slice(0, length));
  }

  /** Each column has its own mix of pools, runs and nulls, and may echo another. */
  private colliding(at: number, rows: number, earlier: Draft, random: Random): Table {
    const plan = this.plans[at]!;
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
  private scattered(at: number, rows: number, swarm: Swarm, earlier: Draft, random: Random): Table {
    const pickers = this.pickers[at]!;
    const table = pickers.map((picker, column) => {
      const cells = Array.from({ length: rows }, () => picker.value(random, swarm));
      this.shareKeys(cells, at, column, earlier, random);
      return cells;
    });
    const amounts = [...pickers.keys()].filter(
      (column) => isNumeric(pickers[column]!.domain.simplest) && !this.plans[at]!.fields[column]!.unique,
    );
    if (amounts.length > 1 && swarm !== CALM && swarm.includes("ordinary")) {
      for (const column of shuffled(random, amounts).slice(0, 2)) {
        const other = pick(random, amounts.toSpliced(amounts.indexOf(column), 1));
        solve(table[column]!, table[other]!, pickers[column]!, random);
      }
    }
    return table;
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
}
