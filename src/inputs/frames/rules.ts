import type { Random } from "fast-check";
import { uniqueKeysOf, type Constraint } from "../../config/columns.js";
import { plural } from "../../values/format.js";
import { sortOrder, keyOf } from "../../values/order.js";
import type { Value } from "../../values/value.js";
import { chance, pick } from "../chance.js";
import { allRows, dropRows, keepRows, rowsOf, type Draft, type Table, type TablePlan } from "./plan.js";
import { rowOrder, type SortedBy } from "./sorting.js";

/** Something that must hold across rows, columns or frames. */
export interface Rule {
  /** Completes "Parity could not make an input in which ...". */
  description: string;
  /** Taking rows away cannot break it. */
  survivesRemoval: boolean;
  holds(draft: Draft): boolean;
  /** Moves the draft towards holding. It may break another rule. */
  mend(draft: Draft, random: Random): void;
  /** The rows that have to go, in each frame, now that others have gone. */
  orphans?(draft: Draft): number[][];
}

const REDRAWS = 10;

export const indexOf = (plan: TablePlan, name: string): number => plan.fields.findIndex((field) => field.name === name);

export const keyAt = (table: Table, columns: readonly number[], row: number): string =>
  columns.length === 1 ? keyOf(table[columns[0]!]![row]!) : columns.map((column) => keyOf(table[column]![row]!)).join();

/** Null counts as a value here: a second one might be outside what the user meant. */
export function uniqueRule(plan: TablePlan, at: number, names: readonly string[]): Rule {
  const columns = names.map((name) => indexOf(plan, name));
  const roomiest = columns.reduce((best, column) =>
    plan.fields[column]!.domain.size > plan.fields[best]!.domain.size ? column : best,
  );
  return {
    description: `${columns.map((column) => plan.fields[column]!.subject).join(" with ")} is unique`,
    survivesRemoval: true,
    holds: (draft) =>
      new Set(allRows(draft[at]!).map((row) => keyAt(draft[at]!, columns, row))).size === rowsOf(draft[at]!),
    mend(draft, random) {
      const [table, seen, stuck] = [draft[at]!, new Set<string>(), [] as number[]];
      let counter = 0;
      for (const row of allRows(table)) {
        const mustStay = rowsOf(table) - stuck.length <= plan.schema.min_rows;
        const attempts = REDRAWS + (mustStay ? rowsOf(table) * 4 : 0);
        let key = keyAt(table, columns, row);
        for (let attempt = 0; seen.has(key) && attempt < attempts; attempt++) {
          const column = attempt < 3 || chance(random, 0.5) ? roomiest : pick(random, columns);
          const [{ domain }, cells] = [plan.fields[column]!, table[column]!];
          if (attempt < 2) cells[row] = domain.near(cells[row - 1] ?? null, random);
          else if (attempt < REDRAWS) cells[row] = attempt % 2 ? domain.ordinary(random) : domain.wide(random);
          else cells[row] = domain.nth(counter++ % domain.size) ?? domain.ordinary(random);
          key = keyAt(table, columns, row);
        }
        if (seen.has(key)) stuck.push(row);
        seen.add(key);
      }
      if (stuck.length > 0) dropRows(table, stuck);
    },
  };
}

const OPERATORS = { lt: [-1], le: [-1, 0], eq: [0], ge: [0, 1], gt: [1] };

function comparisonRule(plan: TablePlan, at: number, constraint: Constraint & { kind: "row_comparison" }): Rule {
  const columns = [indexOf(plan, constraint.left), indexOf(plan, constraint.right)] as const;
  const [left, right] = [plan.fields[columns[0]]!, plan.fields[columns[1]]!];
  const fits = (a: Value, b: Value): boolean =>
    a === null || b === null || OPERATORS[constraint.operator].includes(Math.sign(sortOrder(a, b)));
  const offenders = (table: Table) =>
    allRows(table).filter((row) => !fits(table[columns[0]]![row]!, table[columns[1]]![row]!));

  function mended(a: Value, b: Value, random: Random): [Value, Value] | undefined {
    if (fits(b, a) && left.domain.contains(b) && right.domain.contains(a)) return [b, a];
    for (let attempt = 0; attempt < REDRAWS * 3; attempt++) {
      const [keepsLeft, isClose] = [random.nextBoolean(), attempt < REDRAWS];
      const [{ domain }, kept] = keepsLeft ? [right, a] : [left, b];
      const same = domain.fit(kept).find((value) => sortOrder(value, kept) === 0);
      const other =
        same !== undefined && (constraint.operator === "eq" || chance(random, 0.15))
          ? same
          : isClose
            ? domain.near(same ?? kept, random)
            : attempt % 2
              ? domain.edge(random)
              : domain.wide(random);
      [a, b] = keepsLeft ? [a, other] : [other, b];
      if (fits(a, b)) return [a, b];
    }
    return undefined;
  }

  return {
    description: `${left.subject} ${constraint.operator} ${right.subject} holds`,
    survivesRemoval: true,
    holds: (draft) => offenders(draft[at]!).length === 0,
    mend(draft, random) {
      const table = draft[at]!;
      const [lefts, rights] = [table[columns[0]]!, table[columns[1]]!];
      for (const row of offenders(table))
        [lefts[row], rights[row]] = mended(lefts[row]!, rights[row]!, random) ?? [lefts[row]!, rights[row]!];
      dropRows(table, offenders(table));
    },
  };
}

/** Only one order can be had by moving whole rows. A further one moves its own columns alone. */
function sortedRule(plan: TablePlan, at: number, constraint: SortedBy, movesRows: boolean): Rule {
  const columns = constraint.columns.map((name) => indexOf(plan, name));
  const keysIn = (table: Table) => columns.map((column) => table[column]!);
  const order = (table: Table) => rowOrder(keysIn(table), constraint);
  return {
    description: `the rows are sorted by ${columns.map((column) => plan.fields[column]!.subject).join(", ")}`,
    survivesRemoval: true,
    holds(draft) {
      const compare = order(draft[at]!);
      return allRows(draft[at]!).every((row) => row === 0 || compare(row - 1, row) <= 0);
    },
    mend(draft) {
      const table = draft[at]!;
      const rows = allRows(table).sort(order(table));
      if (movesRows) keepRows(table, rows);
      else for (const column of columns) table[column] = rows.map((row) => table[column]![row]!);
    },
  };
}

export function tableRules(plan: TablePlan, at: number): Rule[] {
  const { min_rows, max_rows, constraints } = plan.schema;
  const sorts = constraints.filter((constraint) => constraint.kind === "sorted_by");
  return [
    ...constraints
      .filter((constraint) => constraint.kind === "row_comparison")
      .map((each) => comparisonRule(plan, at, each)),
    ...uniqueKeysOf(plan.schema).map((names) => uniqueRule(plan, at, names)),
    ...sorts.map((constraint, index) => sortedRule(plan, at, constraint, index === 0)),
    {
      description: `${plan.name} has at least ${plural(min_rows, "row")}`,
      survivesRemoval: min_rows === 0,
      holds: (draft) => rowsOf(draft[at]!) >= min_rows,
      mend(draft, random) {
        plan.fields.forEach(({ domain }, column) => {
          const cells = draft[at]![column]!;
          while (cells.length < min_rows) cells.push(domain.ordinary(random));
        });
      },
    },
    {
      description: `${plan.name} has at most ${plural(max_rows, "row")}`,
      survivesRemoval: true,
      holds: (draft) => rowsOf(draft[at]!) <= max_rows,
      mend: (draft) => keepRows(draft[at]!, allRows(draft[at]!).slice(0, max_rows)),
    },
  ];
}

const PASSES = 6;

/** Mends a draft in place. Gives the rules that were still breaking at the end: none when it is valid. */
export function repair(draft: Draft, rules: readonly Rule[], random: Random): Rule[] {
  let broken: Rule[] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    broken = [];
    for (const rule of rules) {
      if (rule.holds(draft)) continue;
      rule.mend(draft, random);
      broken.push(rule);
    }
    if (broken.length === 0) break;
  }
  return broken;
}
