import type { Frame } from "../values/frame.js";
import type { Input } from "../values/input.js";
import { toJson, type Json } from "../values/json.js";

const cellsAsJson = ({ columns }: Frame): Json => columns.map((column) => column.cells.map((cell) => toJson(cell)));

/** Equal for two inputs of a case only when no target could tell them apart, even by the sign of a zero. */
export const keyOfInput = ({ scope, values }: Input): string =>
  JSON.stringify([scope, values.map((value) => toJson(value, cellsAsJson))]);

export const distinctInputs = (inputs: readonly Input[]): Input[] => [
  ...new Map(inputs.map((input) => [keyOfInput(input), input])).values(),
];
