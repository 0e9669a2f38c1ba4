// The same comparison as a plain fast-check script, in one process.
import fc from "fast-check";
import assert from "node:assert/strict";
import { totals as candidate } from "./candidate.ts";
import { totals as reference } from "./reference.ts";

const order = fc.record({
  order_id: fc.integer({ min: 1, max: 1_000_000 }),
  region: fc.option(fc.string({ maxLength: 10 })),
  quantity: fc.integer({ min: 0, max: 100 }),
  price: fc.double({ min: 0, max: 10_000, noNaN: true }),
});

fc.assert(
  fc.property(fc.array(order, { maxLength: 30, size: "max" }), (orders) => {
    assert.deepEqual(candidate(orders), reference(orders));
  }),
  { numRuns: 1000, seed: 1 },
);
