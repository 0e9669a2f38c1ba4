import { createHash } from "node:crypto";
import { Random } from "fast-check";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** A 31-bit number that depends on every part. */
export const seedOf = (...parts: unknown[]): number =>
  createHash("sha256").update(JSON.stringify(parts)).digest().readUInt32LE() >>> 1;

export const randomFor = (...parts: unknown[]): Random => new Random(xoroshiro128plus(seedOf(...parts)));

export const chance = (random: Random, probability: number): boolean => random.next(20) < probability * 2 ** 20;

export const pick = <T>(random: Random, items: readonly T[]): T =>
  items[random.nextInt(0, Math.max(0, items.length - 1))]!;

export const eitherSign = (random: Random): bigint => (random.nextBoolean() ? 1n : -1n);

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let index = result.length - 1; index > 0; index--) {
    const other = random.nextInt(0, index);
    [result[index], result[other]] = [result[other]!, result[index]!];
  }
  return result;
}
