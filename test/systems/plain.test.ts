import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { Project } from "../support/cli.js";
import { checkCases, functions, type Checked } from "./support.js";

const ORDER = `
from __future__ import annotations
import dataclasses, enum, typing

class Tier(enum.Enum):
    BASIC = 1
    GOLD = 2

@dataclasses.dataclass
class Order:
    tier: Tier
    prices: list[int]
    coupon: str | None = None

@dataclasses.dataclass
class Tree:
    value: int
    children: list[Tree]
`;

const OLD = `${ORDER}
def total(order: Order) -> int:
    return sum(order.prices) - (5 if order.tier is Tier.GOLD and order.coupon == "VIP" else 0)
def depth(tree: Tree) -> int:
    return 1 + max(map(depth, tree.children), default=0)
def merge(left: dict[str, int], right: dict[str, int]) -> dict[str, int]:
    return {**left, **right}
def top(values: list[int]) -> list[int]:
    return sorted(values)[:2]
def clip(text: str, *, width: int = 10) -> str:
    return text[:width]
def triangle(n: int) -> int:
    return sum(range(n + 1))
def ship(price: int, count: int) -> int:
    total = price + 35 * count
    if total >= 25_000:
        return total
    return total + 499
def grade(tier: Tier, rush: bool, wrap: typing.Literal["a", "b"] | None = None) -> int:
    return tier.value + rush
def fee(amount, rate):
    return amount * rate if amount < 5000 else 0
class Counter:
    def __init__(self): self.count = 0
    def bump(self) -> None: self.count += 1
`;

const NEW = `${ORDER}
def total(order: Order) -> int:
    return sum(order.prices) - (5 if order.coupon == "VIP" else 0) * isinstance(order.tier, Tier)
def depth(tree: Tree) -> int:
    return 1 + (depth(tree.children[0]) if tree.children else 0)
def merge(left, right):
    return {**right, **left}
def top(values):
    values.sort()
    return values[:2]
def clip(text, *, width=12):
    return text[:width]
def triangle(n):
    return max(n, 0) * (n + 1) // 2
def ship(price, count):
    total = price + 35 * count
    return total if total > 25_000 else total + 499
def grade(tier, rush, wrap=None):
    return rush + tier.value
def fee(amount, rate):
    return amount * rate if amount <= 5000 else 0
class Counter:
    def __init__(self): self.count = 0
    def bump(self) -> None: self.count = min(self.count + 1, 2)
`;

const pair = (name: string, rest = {}) =>
  functions(`old:${name}`, `new:${name}`, { generation: { max_examples: 1000 }, ...rest });

let run: Checked;
beforeAll(async () => {
  run = await checkCases(
    { "old.py": OLD, "new.py": NEW },
    {
      ...Object.fromEntries(
        ["total", "depth", "merge", "top", "clip", "triangle", "ship", "grade"].map((name) => [name, pair(name)]),
      ),
      declared: pair("fee", { arguments: [{ dtype: "int64", minimum: 0 }], static_kwargs: { rate: 2 } }),
      untyped: pair("fee"),
    },
  );
}, 300_000);

describe("plain functions", () => {
  test.each([
    ["total", /order = Order\{"tier": Tier\(BASIC=1\), "prices": \[1\], "coupon": "VIP"\}/],
    ["merge", /left = \{"a": [12]\}\n +right = \{"a": [12]\}/],
    ["top", /only the candidate changes the input[^]*values = \[(2, 1|1, 0)\]/],
    ["clip", /text = "a{11}"\n/],
    ["declared", /amount = 5000\n/],
  ])("%s shrinks to its smallest witness", (name, witness) => {
    expect(run.of(name).status).toBe("failed");
    expect(run.shown(name)).toMatch(witness);
  });

  test("the threshold of a computed amount is found, though only a branch gives it away", () => {
    expect(run.shown("ship")).toMatch(/Reference returned: »25000«\s+Candidate returned: »25499«/);
  });

  test("a small domain is tried whole, and each call once", () => {
    expect(run.of("grade")).toMatchObject({
      status: "passed",
      examples_run: 2 * 2 * 4,
      notes: [expect.stringContaining("every combination")],
    });
  });

  test("a recursive type is generated", () => {
    expect(run.shown("depth")).toMatch(/Reference returned: »3«\s+Candidate returned: »2«/);
  });

  test("a number that bounds a loop stays small", () => {
    expect(run.of("triangle")).toMatchObject({ status: "passed", notes: [expect.stringContaining("n up to 1000")] });
  });

  test("a parameter with no type is an error", () => {
    expect(run.errorOf("untyped")).toContain("amount has no type annotation");
  });
});

describe("parity diff", () => {
  test("compares two functions, or two classes, with no config", async () => {
    const project = new Project({ "old.py": OLD, "new.py": NEW });
    const differing = await project.run(["diff", "old:merge", "new.py:merge", "--max-examples", "200"]);
    expect(differing.code).toBe(1);
    // The key at which they differ came from the arguments, which the evidence has to remember.
    expect(await project.run(["replay", /parity replay (\S+)/.exec(differing.stdout)![1]!])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("the difference is still there"),
    });
    const classes = await project.run(["diff", "old:Counter", "new:Counter", "--max-examples", "20"]);
    expect(classes.stdout).toContain("Sequence: bump → bump → bump.");
    expect(await project.run(["diff", "old:merge"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--against"),
    });
  });

  test("compares a function with itself at a git ref", async () => {
    const project = new Project({ "pkg/__init__.py": OLD });
    const git = (...args: string[]) =>
      execa("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], { cwd: project.root });
    for (const args of [
      ["init", "-b", "main"],
      ["add", "."],
      ["commit", "-m", "Start"],
    ])
      await git(...args);
    project.write({ "pkg/__init__.py": NEW });
    const codeOf = async (name: string) =>
      (await project.run(["diff", `pkg:${name}`, "--against", "main", "--max-examples", "200"])).code;
    expect([await codeOf("merge"), await codeOf("triangle")]).toEqual([1, 0]);
  });
});
