// A dataset must be the same on every platform and in every version of Node, so it is made with integer arithmetic
// and + - * / alone, which IEEE 754 fixes. Math.sin and Math.pow are not fixed, and neither is a library's generator.

/** A number in [0, 1) for each index. Having no state, it lets one stress change nothing that another draws. */
export type Noise = (index: number) => number;

function mix(state: number, word: number): number {
  let hash = Math.imul(state ^ word, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

export function noiseFor(...key: (string | number)[]): Noise {
  const state = Buffer.from(JSON.stringify(key)).reduce(mix, 1);
  return (index) => (mix(mix(state, index), state) >>> 0) / 0x1_0000_0000;
}

/** A whole number from `low` to `high`. */
export const between = (low: number, high: number, draw: number): number => low + Math.floor(draw * (high - low + 1));

/** A smooth wave with period 1, from 0 at whole numbers to 1 at the halves. */
export function wave(phase: number): number {
  const rise = 1 - Math.abs(2 * (phase - Math.floor(phase)) - 1);
  return rise * rise * (3 - 2 * rise);
}
