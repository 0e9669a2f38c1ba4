import type { Input } from "../../values/input.js";
import type { Value } from "../../values/value.js";
import { randomFor } from "../chance.js";
import { distinctInputs } from "../key.js";
import type { Blueprint } from "./blueprint.js";
import { inputOf, type Draft, type Field } from "./plan.js";
import { repair } from "./rules.js";

type Fill = (field: Field, row: number) => Value | undefined;

const EDGES_PER_FRAME = 4;
const EDGE_FRAMES = 8;
const NULL_FRAMES = 8;
/** Floats that trouble an aggregate or a sort only when they meet in one group. */
const FLOAT_MIXES = [
  [1, NaN, null],
  [Infinity, -Infinity],
];

/** Small inputs that every run tries. With `examplesOnly`, just those that hold the columns' own `examples`. */
export function edgeInputs({ plans, rules }: Blueprint, examplesOnly: boolean): Input[] {
  const fields = plans.flatMap((plan) => plan.fields);
  const made = (rows: number | number[], fill: Fill): Draft =>
    plans.map((plan, at) => {
      const length = Math.min(plan.schema.max_rows, typeof rows === "number" ? rows : rows[at]!);
      return plan.fields.map((field) =>
        Array.from({ length }, (_, row) => {
          const cell = fill(field, row);
          return cell === undefined ? (field.domain.nth(row) ?? field.domain.simplest) : cell;
        }),
      );
    });
  const nullIf = (field: Field, wanted: boolean) => (wanted && field.domain.nullable ? null : undefined);
  const standard = (): Draft[] => [
    ...[1, 0, 3].map((rows) => made(rows, () => undefined)),
    ...(plans.length > 1
      ? plans.map((_, empty) =>
          made(
            plans.map((_, at) => (at === empty ? 0 : 2)),
            () => undefined,
          ),
        )
      : []),
    made(2, ({ domain }) => domain.simplest),
    made(1, (field) => nullIf(field, true)),
    ...fields
      .filter(({ domain }) => domain.nullable)
      .slice(0, NULL_FRAMES)
      .map((chosen) => made(2, (field, row) => nullIf(field, field === chosen && row === 1))),
    ...fields
      .filter(({ domain }) => domain.contains(Infinity))
      .slice(0, NULL_FRAMES)
      .flatMap((chosen) =>
        FLOAT_MIXES.filter((mix) => mix.every((cell) => chosen.domain.contains(cell))).map((mix) =>
          made(mix.length, (field, row) =>
            field === chosen ? mix[row] : field.unique ? undefined : field.domain.simplest,
          ),
        ),
      ),
    ...Array.from({ length: EDGE_FRAMES }, (_, frame) =>
      made(EDGES_PER_FRAME, ({ domain }, row) => domain.edges()[frame * EDGES_PER_FRAME + row]),
    ),
  ];
  const examples = fields.flatMap((chosen) =>
    chosen.domain.examples.map((example) => {
      // Keys of the same name get the example too, so that a foreign key does not have to give it up.
      const takes = (field: Field) =>
        field === chosen || (field.name === chosen.name && field.domain.contains(example));
      return made(1, (field) => (takes(field) ? example : undefined));
    }),
  );
  const random = randomFor("edges");
  const valid = [...(examplesOnly ? [] : standard()), ...examples].filter(
    (draft) => repair(draft, rules, random).length === 0,
  );
  return distinctInputs(valid.map((draft) => inputOf(plans, draft, "edge")));
}
