import type { Random } from "fast-check";
import { ParityError } from "../../errors.js";
import type { Input } from "../../values/input.js";
import type { Value } from "../../values/value.js";
import { chance, pick } from "../chance.js";
import { once } from "../once.js";
import { swarmOf } from "../picker.js";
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
import { rowCount, TableMaker } from "./tables.js";

const ATTEMPTS = 200;

export class FrameSampler implements Sampler {
  readonly ruler?: Ruler;
  private readonly plans: TablePlan[];
  private readonly tables: TableMaker;
  private readonly fixtures: (() => Table | undefined)[];

  constructor(
    private readonly blueprint: Blueprint,
    constants: readonly Value[][],
  ) {
    this.plans = blueprint.plans;
    this.tables = new TableMaker(this.plans, constants);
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
        draft.push(
          (fromFixture && this.fixtureRows(at, random)) || this.tables[isSmall ? "small" : "any"](at, draft, random),
        );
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
        draft[at] = this.tables.any(at, draft.slice(0, at), random);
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
      const [picker, cells] = [this.tables.pickers[at]![column]!, table[column]!];
      if (kind === 3) table[column] = picker.series(random, cells.length, swarmOf(random));
      else if (kind === 4) cells[row] = pick(random, cells);
      else if (kind === 5 && picker.domain.nullable) cells[row] = null;
      else cells[row] = kind % 2 ? picker.value(random, swarmOf(random)) : picker.near(cells[row]!, random);
    }
  }
}
