import type { KeySpec, Relationship } from "../../config/bundle.js";
import { ParityError } from "../../errors.js";
import { cast } from "../../values/cast.js";
import { plural } from "../../values/format.js";
import type { Value } from "../../values/value.js";
import { chance, pick, shuffled } from "../chance.js";
import { allRows, dropRows, keepRows, rowsOf, type Draft, type TablePlan } from "./plan.js";
import { indexOf, keyAt, uniqueRule, type Rule } from "./rules.js";

/** Some columns of one input. */
class Key {
  readonly at: number;
  readonly plan: TablePlan;
  readonly label: string;
  private readonly columns: number[];

  constructor(
    plans: readonly TablePlan[],
    readonly spec: KeySpec,
  ) {
    this.at = plans.findIndex(({ name }) => name === spec.input);
    this.plan = plans[this.at]!;
    this.columns = spec.columns.map((name) => indexOf(this.plan, name));
    this.label = `${spec.input}.${spec.columns.join("+")}`;
    const missing = spec.columns[this.columns.indexOf(-1)];
    if (missing !== undefined)
      throw new ParityError(`A relationship names the column "${missing}", which the input "${spec.input}" lacks.`);
  }

  cells = (draft: Draft, row: number): Value[] => this.columns.map((column) => draft[this.at]![column]![row]!);
  text = (draft: Draft, row: number): string => keyAt(draft[this.at]!, this.columns, row);
  /** The rows whose key holds no null. */
  whole = (draft: Draft): number[] => allRows(draft[this.at]!).filter((row) => !this.cells(draft, row).includes(null));
  present = (draft: Draft): Set<string> => new Set(this.whole(draft).map((row) => this.text(draft, row)));

  /** Sets a row's key, if these columns can hold it. */
  set(draft: Draft, row: number, cells: Value[]): boolean {
    const fields = this.columns.map((column) => this.plan.fields[column]!);
    const typed = cells.map((cell, index) => cast(cell, fields[index]!.type.arrow));
    if (!typed.every((cell, index) => cell !== undefined && fields[index]!.domain.contains(cell))) return false;
    this.columns.forEach((column, index) => (draft[this.at]![column]![row] = typed[index]!));
    return true;
  }
}

function foreignKey(child: Key, parent: Key, allowNulls: boolean): Rule {
  const offenders = (draft: Draft): number[] => {
    const present = parent.present(draft);
    return allRows(draft[child.at]!).filter((row) =>
      child.cells(draft, row).includes(null) ? !allowNulls : !present.has(child.text(draft, row)),
    );
  };
  return {
    description: `every ${child.label} is a ${parent.label}`,
    survivesRemoval: false,
    holds: (draft) => offenders(draft).length === 0,
    orphans: (draft) => draft.map((_, at) => (at === child.at ? offenders(draft) : [])),
    mend(draft, random) {
      const used = child.present(draft);
      const parents = parent.whole(draft);
      const unused = shuffled(
        random,
        parents.filter((row) => !used.has(parent.text(draft, row))),
      );
      // Equal keys stay equal, so that the layout that was drawn survives.
      const chosen = new Map<string, number>();
      for (const row of parents.length > 0 ? offenders(draft) : []) {
        const was = child.text(draft, row);
        if (!chosen.has(was))
          chosen.set(was, (chance(random, 0.6) ? unused.pop() : undefined) ?? pick(random, parents));
        const own = child.cells(draft, row);
        if (child.set(draft, row, parent.cells(draft, chosen.get(was)!)) || own.includes(null)) continue;
        parent.set(draft, chosen.get(was)!, own);
      }
      dropRows(draft[child.at]!, offenders(draft));
    },
  };
}

function overlap(left: Key, right: Key, wanted: number): Rule {
  const shared = (draft: Draft): string[] => {
    const present = right.present(draft);
    return [...left.present(draft)].filter((key) => present.has(key));
  };
  return {
    description: `${left.label} and ${right.label} share ${plural(wanted, "key")}`,
    survivesRemoval: false,
    holds: (draft) => shared(draft).length >= wanted,
    mend(draft, random) {
      const seen = new Set<string>();
      const rows = [left, right].map(({ at, plan }) => {
        plan.fields.forEach(({ domain }, column) => {
          while (draft[at]![column]!.length < wanted) draft[at]![column]!.push(domain.ordinary(random));
        });
        return shuffled(random, allRows(draft[at]!));
      });
      for (let index = 0; index < wanted; index++) {
        const [here, there] = [rows[0]![index]!, rows[1]![index]!];
        for (let attempt = 0; attempt < 20; attempt++) {
          const [from, source, to, target] = attempt % 2 ? [right, there, left, here] : [left, here, right, there];
          const fresh = from.spec.columns.map((name) => from.plan.fields[indexOf(from.plan, name)]!.domain);
          if (attempt > 1)
            from.set(
              draft,
              source,
              fresh.map((domain) => (attempt % 4 > 1 ? domain.ordinary(random) : domain.edge(random))),
            );
          const cells = from.cells(draft, source);
          if (!cells.includes(null) && !seen.has(from.text(draft, source)) && to.set(draft, target, cells)) break;
        }
        seen.add(left.text(draft, here));
      }
    },
  };
}

function equalCounts(plans: readonly TablePlan[], names: readonly string[]): Rule {
  const places = names.map((name) => plans.findIndex((plan) => plan.name === name));
  const least = (draft: Draft): number => Math.min(...places.map((at) => rowsOf(draft[at]!)));
  return {
    description: `${names.join(" and ")} have equal numbers of rows`,
    survivesRemoval: false,
    holds: (draft) => places.every((at) => rowsOf(draft[at]!) === least(draft)),
    orphans: (draft) => draft.map((table, at) => (places.includes(at) ? allRows(table).slice(least(draft)) : [])),
    mend(draft) {
      const rows = Math.max(least(draft), ...places.map((at) => plans[at]!.schema.min_rows));
      for (const at of places) {
        const have = rowsOf(draft[at]!);
        if (have > 0)
          keepRows(
            draft[at]!,
            Array.from({ length: rows }, (_, row) => row % have),
          );
      }
    },
  };
}

export function relationshipRules(plans: readonly TablePlan[], relationship: Relationship): Rule[] {
  switch (relationship.kind) {
    case "equal_row_count":
      return [equalCounts(plans, relationship.inputs)];
    case "foreign_key":
      return [
        foreignKey(new Key(plans, relationship.child), new Key(plans, relationship.parent), relationship.allow_nulls),
      ];
    case "key_overlap":
      return [overlap(new Key(plans, relationship.left), new Key(plans, relationship.right), relationship.min_shared)];
    case "cardinality": {
      const sides = relationship.relationship.split("_to_");
      const keys = [new Key(plans, relationship.left), new Key(plans, relationship.right)];
      return keys
        .filter((_, side) => sides[side] === "one")
        .map(({ plan, at, spec }) => uniqueRule(plan, at, spec.columns));
    }
  }
}
