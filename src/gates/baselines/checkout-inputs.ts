import { createHash, createHmac } from "node:crypto";
import type { InputSpace } from "../../inputs/space.js";
import { FramePacker } from "../../targets/worker/frames.js";
import type { Column } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import { toJson } from "../../values/json.js";
import { keyOf, rowKey } from "../../values/order.js";
import { isFrame, type Value } from "../../values/value.js";

/** One of the checkout's inputs, and a row of it. */
export type CellAddress = [input: number, row: number];

/** The inputs that any run of a case can make again without a search: its fixtures, then its edge cases. */
export class CheckoutInputs {
  private listed?: Input[];
  private secret?: Buffer;

  constructor(private readonly space: Pick<InputSpace, "given" | "edges">) {}

  get all(): Input[] {
    return (this.listed ??= [...this.space.given, ...this.space.edges([])]);
  }

  isGiven = (input: Input): boolean => this.space.given.includes(input);

  column(input: number, value: number, column: number): Column | undefined {
    const frame = this.all[input]?.values[value];
    return isFrame(frame) ? frame.columns[column] : undefined;
  }

  /** Where each of these cells first stands in the same column of one of the inputs, by the cell's key. */
  find(value: number, column: number, cells: readonly Value[]): Map<string, CellAddress> {
    const wanted = new Set(cells.map(keyOf));
    const found = new Map<string, CellAddress>();
    for (let input = 0; input < this.all.length; input++) {
      const source = this.column(input, value, column);
      for (let row = 0; source && row < source.length && wanted.size > 0; row++) {
        const key = keyOf(source.cell(row));
        if (wanted.delete(key)) found.set(key, [input, row]);
      }
    }
    return found;
  }

  /**
   * Tells an input again, under the same fixtures. It is keyed by their content, so that whoever lacks them cannot
   * try guesses against it. With no fixture there is nothing to key it by, and so no fingerprint.
   */
  fingerprint(input: Input): string | undefined {
    const { given } = this.space;
    if (given.length === 0) return undefined;
    this.secret ??= digestOf(given);
    // The fixtures are in the key already, and may be too large to spell out.
    const content = given.includes(input) ? String(given.indexOf(input)) : rowKey(input.values);
    return createHmac("sha256", this.secret).update(content).digest("hex").slice(0, 32);
  }
}

function digestOf(inputs: readonly Input[]): Buffer {
  const packer = new FramePacker();
  const values = inputs.map((input) => input.values.map((value) => toJson(value, packer.add)));
  const { body, blobs } = packer.message({ values });
  return blobs.reduce((hash, blob) => hash.update(blob), createHash("sha256").update(JSON.stringify(body))).digest();
}
