import type { ObserveOptions, Target } from "../../targets/target.js";
import { LARGE_ROWS } from "../../targets/worker/frame-groups.js";
import type { Input } from "../../values/input.js";
import { toJson, type FrameEncoder } from "../../values/json.js";
import type { Observation } from "../../values/observation.js";
import { isFrame } from "../../values/value.js";

/** Past this many inputs, those that were asked about longest ago are dropped. */
const MAX_INPUTS = 50_000;

const frameKey: FrameEncoder = ({ columns, rows }) => [
  rows,
  ...columns.map((column) => [
    column.name,
    column.type.name,
    column.type.categories?.map((category) => toJson(category)) ?? null,
    column.cells.map((cell) => toJson(cell, frameKey)),
  ]),
];

const isSmall = ({ values }: Input): boolean => values.every((value) => !isFrame(value) || value.rows < LARGE_ROWS);

/** What the reference has answered. It holds for as long as nothing that the reference may have read has changed. */
export class Answers {
  private readonly scopes = new Map<string, number>();
  private readonly known = new Map<string, Observation[]>();

  /**
   * Makes a target answer from memory where it can. Within one run the second call on an input gets the second answer
   * that was ever given, so the stability check still compares two real calls.
   */
  attach(target: Target, scope: string): void {
    if (!this.scopes.has(scope)) this.scopes.set(scope, this.scopes.size);
    const [observe, asked] = [target.observe.bind(target), new Map<string, number>()];
    target.observe = async (inputs: readonly Input[], options: ObserveOptions = {}) => {
      const { trace, native, ...measuring } = options;
      if (Object.keys(measuring).length > 0 || !inputs.every(isSmall)) return observe(inputs, options);
      const start = `${this.scopes.get(scope)} ${native === true} `;
      const slots = inputs.map(({ values }) => {
        const key = start + JSON.stringify(values.map((value) => toJson(value, frameKey)));
        const turn = asked.get(key) ?? 0;
        asked.set(key, turn + 1);
        return { answers: this.answersTo(key), turn };
      });
      const missing = [...slots.keys()].filter((at) => !slots[at]!.answers[slots[at]!.turn]);
      // The same array is encoded only once for both sides.
      const unknown = missing.length === inputs.length ? inputs : missing.map((at) => inputs[at]!);
      const observed = missing.length > 0 ? await observe(unknown, options) : [];
      missing.forEach((at, index) => (slots[at]!.answers[slots[at]!.turn] = observed[index]!));
      return slots.map(({ answers, turn }) => answers[turn]!);
    };
  }

  private answersTo(key: string): Observation[] {
    const answers = this.known.get(key) ?? [];
    this.known.delete(key);
    this.known.set(key, answers);
    if (this.known.size > MAX_INPUTS) this.known.delete(this.known.keys().next().value!);
    return answers;
  }
}
