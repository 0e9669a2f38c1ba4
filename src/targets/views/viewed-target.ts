import { datasetNumber } from "../../inputs/datasets/registry.js";
import { viewFor } from "../../inputs/datasets/view.js";
import { plural } from "../../values/format.js";
import type { Input } from "../../values/input.js";
import { toFloat } from "../../values/numbers.js";
import type { Observation } from "../../values/observation.js";
import { isFrame, isList, isMap, isNumeric, type Value } from "../../values/value.js";
import { TargetFailure, type OpenTarget, type Target, type TargetContext } from "../target.js";

function rowsIn(value: Value): number {
  if (isFrame(value)) return value.rows;
  return isList(value) ? value.items.length : isMap(value) ? value.entries.length : Number(value !== null);
}

/** A candidate that is short differs. A reference that is short would let both be, and prove too little. */
function checkLength({ spec, side }: TargetContext, input: Input, observation: Observation): void {
  const expected = spec.dataset?.expect_rows;
  if (expected === undefined || side !== "reference" || datasetNumber(input.values) === undefined) return;
  const rows = observation.outcome === "returned" ? rowsIn(observation.value) : 0;
  if (rows >= expected) return;
  const gave =
    observation.outcome === "returned" ? `returned ${plural(rows, "row")}` : `raised ${observation.exception.type}`;
  throw new TargetFailure(`The reference ${gave} on the ${input.scope} dataset, and expect_rows is ${expected}.`);
}

/** Opens a side of any kind, which is then given its frames in the units, order and layout that it asks for. */
export async function openViewedTarget(context: TargetContext, open: OpenTarget): Promise<Target> {
  const { spec, side, binding } = context;
  const view = viewFor(spec, spec[side], side);
  const kind = view.names.length > binding.names.length && binding.kind === "single" ? "positional" : binding.kind;
  const target = await open({ ...context, binding: { kind, names: view.names } });
  const { identity, constants } = target.info;
  // The side's thresholds are in its own units, and the search draws in the declared ones.
  const inDeclaredUnits = view.conversions.flatMap(({ scale, offset }) =>
    constants.map((group) => group.map((value) => (isNumeric(value) ? (toFloat(value) - offset) / scale : value))),
  );
  return {
    info: { ...target.info, identity: identity && identity + view.key, constants: [...constants, ...inDeclaredUnits] },
    close: () => target.close(),
    async observe(inputs, options) {
      const viewed = inputs.map((input) => ({ ...input, values: view.of(input.values) }));
      const observations = await target.observe(viewed, options).catch((error: unknown) => {
        if (!(error instanceof TargetFailure) || !error.input) throw error;
        throw new TargetFailure(error.message, error.detail, error.location, inputs[viewed.indexOf(error.input)]);
      });
      if (options?.measure) return observations;
      observations.forEach((observation, index) => checkLength(context, inputs[index]!, observation));
      return observations;
    },
  };
}
