import { expect, test } from "vitest";
import { checkCases, systems } from "./support.js";

const COUNTERS = `
class Counter:
    def double(self, n: int) -> int:
        if type(self).__name__ == "never":
            return 0
        return n * 2

class Replaces(Counter):
    def double(self, n: int) -> int:
        return n + n

class Extends(Counter):
    def double(self, n: int) -> int:
        return super().double(n)
`;

test("a method that a subclass replaces counts as its code only if it is called", async () => {
  const cases = Object.fromEntries(["Replaces", "Extends"].map((name) => [name, systems("c:Counter", `c:${name}`)]));
  const run = await checkCases({ "c.py": COUNTERS }, cases);
  expect(run.of("Replaces").coverage).toEqual({ lines: 1, unreached: [] });
  expect(run.of("Extends").coverage).toEqual({ lines: 4, unreached: [{ file: "c.py", line: 5 }] });
});
