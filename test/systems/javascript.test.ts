import { beforeAll, expect, test } from "vitest";
import { call, checkCases, functions, given, systems, type Checked } from "./support.js";

const TYPES = `
export const SKUS = ["tea", "mug"] as const;
export type Sku = (typeof SKUS)[number];
export enum Speed { Slow = "slow", Fast = "fast" }
interface Named { sku: Sku }
export interface Line extends Named { count: number; speed?: Speed }
export interface Counter { add(by: bigint): bigint; reset: (keys: Map<string, boolean>) => void }
`;

const CART = `
import type { Counter, Line, Sku } from "./types.js";

export class Cart {
  lines = new Map<Sku, number>();
  #down = false;
  constructor(private readonly log: string[] = []) {}
  get size(): number { return this.lines.size; }
  applyFault(event: { action: string }): void { this.#down = event.action === "activate"; }
  async add(line: Line): Promise<void> {
    if (this.#down) throw new RangeError("down");
    this.note(line.sku);
    this.lines.set(line.sku, line.count);
  }
  remove(sku: Sku): boolean { return this.lines.delete(sku); }
  clear(): this { this.lines.clear(); return this; }
  protected note(text: string): void { this.log.push(text); }
}
export class Tidied extends Cart {
  private cache = Math.random();
  override remove(renamed: Sku): boolean { return super.remove(renamed); }
}
export class DropsFast extends Cart {
  override async add(line: Line): Promise<void> {
    if (line.speed !== "fast" || this.size === 0) await super.add(line);
  }
}
export class StaysDown extends Cart {
  override applyFault(event: { action: string }): void { if (event.action === "activate") super.applyFault(event); }
}
export class Wider extends Cart {
  override remove(sku: Sku, quietly = false): boolean { return super.remove(sku); }
}
export class Hangs extends Cart {
  override remove(sku: Sku): boolean { for (;;) this.size; }
}
class Vault { #secret = 1; read() { return this.#secret; } }
export class Hides extends Cart { vault = new Vault(); }
const one = new Cart();
export const singleton = () => one;

export function counter(): Counter {
  let total = 0n;
  return { add: (by) => (total += by * 2n), reset(keys) { if (keys.get("a")) total = 0n; } };
}
export function lossyCounter(): Counter {
  let total = 0;
  return { add: (by) => BigInt((total += Number(by) * 2)), reset(keys) { if (keys.get("a")) total = 0; } };
}

export function median(values: number[]): number { return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0; }
export function textMedian(values: number[]): number { return values.toSorted()[values.length >> 1] ?? 0; }
export function sumTo(n: number) { let sum = 0; for (let i = 1; i <= n; i++) sum += i; return sum; }
export function gauss(n: number) { return n < 1 ? 0 : (Math.floor(n) * (Math.floor(n) + 1)) / 2; }
`;

const PLAIN = `
class Stack {
  items = [];
  /** @param {string} item */
  push(item) { return this.items.push(item); }
  pop() { return this.items.pop(); }
}
class Queue extends Stack { pop() { return this.items.shift(); } }
module.exports = { Stack, Queue };
`;

const STACK = `
class Stack:
    def __init__(self): self.items = []
    def push(self, item: str) -> int:
        self.items.append(item)
        return len(self.items)
    def pop(self): return self.items.pop() if self.items else None
`;

const FAULTS = { faults: [{ name: "db" }] };
const against = (name: string) => ["./cart.ts:Cart", `./cart.ts:${name}`] as const;
const ADD = call("add", { sku: "tea", count: 1 });

let run: Checked;
beforeAll(async () => {
  run = await checkCases(
    { "types.ts": TYPES, "cart.ts": CART, "stack.cjs": PLAIN, "stack.py": STACK },
    {
      agrees: systems(...against("Tidied"), { ...FAULTS, performance: { max_candidate_seconds: 5, samples: 1 } }),
      state: systems(...against("DropsFast")),
      recovery: systems(...against("StaysDown"), FAULTS),
      interface: systems(...against("Wider")),
      closure: systems("./cart.ts:counter", "./cart.ts:lossyCounter"),
      jsdoc: systems("./stack.cjs:Stack", "./stack.cjs:Queue", { state: false }),
      across: systems("stack:Stack", "./stack.cjs:Stack"),
      hangs: given(...against("Hangs"), [ADD, call("remove", "tea"), ADD], {}, { timeout_seconds: 1 }),
      hidden: systems(...against("Hides")),
      shared: systems(...against("singleton")),
      median: functions("./cart.ts:median", "./cart.ts:textMedian"),
      loops: functions("./cart.ts:sumTo", "./cart.ts:gauss"),
    },
  );
}, 300_000);

test("private members and parameters' names are no difference", () => {
  expect(run.of("agrees").system).toMatchObject({
    status: "no_divergence_observed",
    recovery_parity: true,
    performance: { within_budget: true },
  });
  expect(run.of("agrees").system!.operations.map(({ name }) => name)).toEqual(["add", "remove", "clear"]);
});

test("arguments come from imported interfaces, enums and constants", () => {
  expect(run.of("state").system!.sequence).toEqual(["add", "add"]);
  expect(run.shown("state")).toContain('"speed": "fast"');
});

test("an async method that does not recover", () => {
  expect(run.of("recovery").system).toMatchObject({
    sequence: ["db:activate", "db:deactivate", "add"],
    recovery_parity: false,
  });
});

test("a new parameter changes the interface", () => {
  expect(run.of("interface").system!.interface!.changed).toEqual(["remove"]);
});

test("a closure's methods have the types of its factory's result", () => {
  expect(run.of("closure").system!.steps).toMatchObject([
    { event: "add", reference: "returned", candidate: "returned" },
  ]);
});

test("JSDoc gives the types of plain JavaScript", () => {
  expect(run.of("jsdoc").system!.sequence).toEqual(["push", "push", "pop"]);
});

test("a Python class agrees with its JavaScript port", () => {
  expect(run.of("across").status).toBe("passed");
});

test.each([
  ["hangs", /^At step 2 \(remove\), the candidate .*timed out/],
  ["hidden", /state that cannot be observed: a Vault whose state is hidden/],
  ["shared", /returned the same object twice/],
])("%s is inconclusive", (name, message) => {
  expect(run.errorOf(name)).toMatch(message);
});

test("a plain function's arguments come from its types", () => {
  expect(run.shown("median")).toMatch(/values = \[-?\d+, -?\d+\]/);
});

test("a number that bounds a loop stays small, and the report says so", () => {
  expect(run.of("loops")).toMatchObject({ status: "passed", notes: [expect.stringContaining("n up to 1000")] });
});
