import { expect, test } from "vitest";
import { diff } from "../../src/api/index.js";

class Counter {
  count: unknown = 0;
  add() {
    this.count = (this.count as number) + 1;
  }
}

class Hides extends Counter {
  override add() {
    this.count = this.count === 0 ? 1 : { pending: new Promise(() => undefined) };
  }
}

test.each([
  ["reference", Hides, Counter],
  ["candidate", Counter, Hides],
])("a live %s that fails is named with its own step", async (side, reference, candidate) => {
  const sequence = Array.from({ length: 4 }, () => ({ operation: "add" }));
  const result = await diff(reference, candidate, { sequence, artifact_dir: false });
  expect(result.suite.cases[0]!.errors[0]!.message).toContain(`At step 2 (add), the ${side}`);
});
