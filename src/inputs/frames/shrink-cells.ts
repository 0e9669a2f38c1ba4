import type { Input } from "../../values/input.js";
import { sortOrder, distinct, keyOf } from "../../values/order.js";
import { isNumeric, type Value } from "../../values/value.js";
import { simplifyValue } from "../shrink/values.js";
import type { StillDiffers } from "../space.js";
import { traitOf } from "../traits.js";
import type { Blueprint } from "./blueprint.js";
import type { Field } from "./plan.js";
import { cellsAt, firstDiffering, placesOf, Variants, withColumn, type Place } from "./variants.js";

type Declared = Place & { field: Field };

const same = (left: Value, right: Value): boolean =>
  typeof left === "object" && typeof right === "object" ? keyOf(left) === keyOf(right) : Object.is(left, right);

/** Simplifies the cells of a witness: many columns at once, then a column, then equal values together, then one cell. */
export class CellShrinker {
  private readonly places: Declared[];
  private readonly variants: Variants;

  constructor(
    blueprint: Blueprint,
    private best: Input,
    private readonly stillDiffers: StillDiffers,
  ) {
    this.places = placesOf(blueprint, best).filter((place): place is Declared => place.field !== undefined);
    this.variants = new Variants(blueprint, best);
  }

  async run(): Promise<Input> {
    await this.flatten(this.places);
    for (const place of this.places) await this.renumber(place);
    for (const place of this.places) {
      const kin = this.kinOf(place);
      for (const value of distinct(this.cells(place))) {
        if (kin.length > 1) await this.simplify(kin, value);
        await this.simplify([place], value);
      }
      for (const row of this.cells(place).keys()) {
        const value = this.cells(place)[row]!;
        if (this.cells(place).filter((cell) => same(cell, value)).length > 1) await this.simplify([place], value, row);
      }
    }
    await this.moveAmountsLeft();
    return this.best;
  }

  private cells(place: Place): readonly Value[] {
    return cellsAt(this.best, place);
  }

  /** The columns that may have to change with this one, since they hold some of the same values. */
  private kinOf(place: Declared): Declared[] {
    const own = new Set(
      this.cells(place)
        .filter((cell) => cell !== null && !same(cell, place.field.domain.simplest))
        .map(keyOf),
    );
    return this.places.filter((other) => other === place || this.cells(other).some((cell) => own.has(keyOf(cell))));
  }

  private rewritten(
    places: readonly Declared[],
    change: (cell: Value, row: number, field: Field) => Value | undefined,
  ): Input | undefined {
    let input = this.best;
    for (const place of places) {
      const before = this.cells(place);
      const cells = before.map((cell, row) => change(cell, row, place.field));
      if (cells.some((cell, row) => cell === undefined || (cell !== before[row] && !place.field.domain.contains(cell))))
        return undefined;
      if (cells.some((cell, row) => !same(cell!, before[row]!))) input = withColumn(input, place, cells as Value[]);
    }
    return input !== this.best && this.variants.isValid(input) ? input : undefined;
  }

  private async attempt(candidates: (Input | undefined)[]): Promise<number> {
    const found = await firstDiffering(candidates, this.stillDiffers);
    this.best = candidates[found] ?? this.best;
    return found;
  }

  /** Most columns have no part in a fault, so they are cleared by halves. */
  private async flatten(places: Declared[]): Promise<void> {
    const plain = this.rewritten(places, (_, row, { domain, unique }) => (unique ? domain.nth(row) : domain.simplest));
    if ((await this.attempt([plain])) === 0 || places.length < 2) return;
    await this.flatten(places.slice(0, places.length >> 1));
    await this.flatten(places.slice(places.length >> 1));
  }

  /** Replaces values by the simplest ones, in a way that keeps their order and which of them are equal. */
  private async renumber(place: Declared): Promise<void> {
    const candidates = [this.kinOf(place), [place]].map((places) => {
      const values = distinct(places.flatMap((each) => this.cells(each))).sort(sortOrder);
      const ranks = new Map(values.map((value, rank) => [keyOf(value), rank]));
      return this.rewritten(places, (cell) => (cell === null ? null : place.field.domain.nth(ranks.get(keyOf(cell))!)));
    });
    await this.attempt(candidates);
  }

  private async simplify(places: Declared[], start: Value, onlyRow?: number): Promise<void> {
    const isChosen = (cell: Value, row: number): boolean => same(cell, start) && (onlyRow ?? row) === row;
    const chosen = new Map(places.map((place) => [place.field, this.cells(place).map(isChosen)]));
    const owner = places.find(({ field }) => chosen.get(field)!.includes(true));
    if (!owner) return;
    await simplifyValue(owner.field.domain, start, (values) =>
      this.attempt(
        values.map((value) => this.rewritten(places, (cell, row, field) => (chosen.get(field)![row] ? value : cell))),
      ),
    );
  }

  /** When a sum or a product is at fault either amount will do. Settling on the first keeps the signature steady. */
  private async moveAmountsLeft(): Promise<void> {
    const amounts = this.places.filter(
      (place) => this.cells(place).length === 1 && isNumeric(place.field.domain.simplest),
    );
    const isOdd = (place: Declared): boolean => !same(this.cells(place)[0]!, place.field.domain.simplest);
    for (const [index, late] of amounts.entries()) {
      const value = this.cells(late)[0]!;
      for (const early of isOdd(late) && traitOf(value) !== "null"
        ? amounts.slice(Math.max(0, index - 4), index)
        : []) {
        const { domain } = early.field;
        const tries = [...domain.fit(value).slice(0, 1), ...domain.edges().slice(0, 2)].filter(
          (cell) => traitOf(cell) === traitOf(value),
        );
        const moved = tries.map((cell) =>
          this.rewritten([early, late], (_, __, field) => (field === early.field ? cell : field.domain.simplest)),
        );
        if ((await this.attempt(moved)) < 0) continue;
        await this.simplify([early], this.cells(early)[0]!);
        break;
      }
    }
  }
}
