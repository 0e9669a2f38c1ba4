import { describe, expect, test } from "vitest";
import { caseSchema } from "../../src/config/case.js";
import { argumentSpace } from "../../src/inputs/arguments/space.js";
import { randomFor } from "../../src/inputs/chance.js";
import { sequenceSpace } from "../../src/inputs/sequences/space.js";
import type { InputSpace, StillDiffers } from "../../src/inputs/space.js";
import type { TargetInfo } from "../../src/targets/target.js";
import {
  earlierResult,
  eventsOf,
  labelOf,
  resultValue,
  sequenceInput,
  type Operation,
} from "../../src/values/events.js";
import type { Input } from "../../src/values/input.js";
import { rowKey } from "../../src/values/order.js";
import type { Value } from "../../src/values/value.js";
import { call, functions, systems, type Table } from "./support.js";

const info = { runtime: { name: "CPython" }, files: [], constants: [], callables: [{ name: "f", parameters: [] }] };
const infos = { reference: info as unknown as TargetInfo, candidate: info as unknown as TargetInfo };
const specOf = (table: Table) => caseSchema.parse({ name: "case", ...table });
const sequences = (system: Table) => sequenceSpace(specOf(systems("a:A", "b:B", system)), infos);

const SMALL = { dtype: "int64", minimum: 1, maximum: 60 };
const ARGUMENTS = [
  { dtype: "set", items: { dtype: "string", regex: "[a-c]{2}" }, min_length: 2, max_length: 4 },
  { dtype: "dict", keys: SMALL, values: { dtype: "float64", minimum: 0, maximum: 1, nullable: true } },
  { dtype: "struct", fields: { day: { dtype: "date" }, note: { dtype: "string", optional: true } } },
  { ...SMALL, optional: true },
];

const SPACES: Record<string, InputSpace> = {
  arguments: argumentSpace(specOf(functions("a:f", "b:f", { arguments: ARGUMENTS })), infos),
  sequences: sequences({
    max_steps: 12,
    operations: [
      { name: "load", args: ARGUMENTS },
      { name: "find", args: [{ dtype: "string" }], kwargs: { limit: SMALL } },
    ],
    faults: [{ name: "db", parameters: { delay: SMALL } }],
  }),
};

function drawn(space: InputSpace, seed: number, count = 150): Input[] {
  const [sampler, random] = [space.sampler!([[7n, "ab", 0.5]]), randomFor(seed)];
  return Array.from({ length: count }, () => sampler.draw(random)).flatMap((input) => [
    input,
    sampler.vary(input, random),
  ]);
}

function oracle(differs: (input: Input) => boolean): { test: StillDiffers; tried: Input[] } {
  const tried: Input[] = [];
  return { tried, test: (candidates) => (tried.push(...candidates), Promise.resolve(candidates.findIndex(differs))) };
}

describe.each(Object.entries(SPACES))("%s", (_, space) => {
  test("edges, draws and their relatives are in the space", () => {
    expect([...space.edges([]), ...drawn(space, 1)].filter((input) => !space.contains!(input))).toEqual([]);
  });

  test("one seed gives the same inputs, and another seed others", () => {
    const keys = (seed: number) => drawn(space, seed, 10).map(({ values }) => rowKey(values));
    expect(keys(2)).toEqual(keys(2));
    expect(keys(2)).not.toEqual(keys(3));
  });

  test("shrinking never leaves the space", async () => {
    for (const start of drawn(space, 4, 1)) {
      const length = rowKey(start.values).length;
      const { test: differs, tried } = oracle(({ values }) => rowKey(values).length > length / 2);
      await space.shrink(start, differs);
      expect(tried.filter((input) => !space.contains!(input))).toEqual([]);
    }
  });
});

test("an argument refers only to an earlier step", () => {
  const distances = drawn(SPACES.sequences!, 5).flatMap((input) =>
    eventsOf(input).flatMap((event, index) =>
      ((event as Operation).args ?? []).flatMap((value) =>
        earlierResult(value) ? index + 1 - earlierResult(value)!.step : [],
      ),
    ),
  );
  expect(distances.length).toBeGreaterThan(10);
  expect(Math.min(...distances)).toBe(1);
});

test("200 events shrink to the 4 guilty ones in at most 80 runs, wherever those are", async () => {
  const [guilty, random] = [["a", "b", "c", "d"], randomFor("places")];
  for (let round = 0; round < 30; round++) {
    const places = new Set<number>();
    while (places.size < guilty.length) places.add(random.nextInt(0, 199));
    const left = [...guilty];
    const space = sequences({
      sequence: Array.from({ length: 200 }, (_, at) => call(places.has(at) ? left.shift()! : "noise")),
    });
    const labelsOf = (input: Input) => eventsOf(input).map(labelOf);
    const { test: differs, tried } = oracle((input) => guilty.every((name) => labelsOf(input).includes(name)));
    expect(labelsOf(await space.shrink(space.given[1]!, differs))).toEqual(guilty);
    expect(tried.length).toBeLessThanOrEqual(80);
  }
});

test("waits that add up become one wait", async () => {
  const space = sequences({
    operations: [{ name: "tick", args: [SMALL] }, { name: "read" }],
    sequence: [call("tick", 12), call("tick", 9), call("tick", 11), call("read")],
  });
  const waitOf = (input: Input) =>
    eventsOf(input).reduce((sum, event) => sum + Number((event as Operation).args[0] ?? 0), 0);
  const { test: differs } = oracle((input) => waitOf(input) >= 30 && eventsOf(input).map(labelOf).at(-1) === "read");
  expect(eventsOf(await space.shrink(space.given[1]!, differs))).toMatchObject([
    { args: [30n] },
    { operation: "read" },
  ]);
});

test("an id that one operation makes is often taken through the others in turn", () => {
  const id = { name: "order", dtype: "string" };
  const space = sequences({
    max_steps: 30,
    operations: [{ name: "place" }, ...["pay", "ship", "refund"].map((name) => ({ name, args: [id] }))],
  });
  const completesLifeCycle = (input: Input): boolean => {
    const events = eventsOf(input) as Operation[];
    const callsOn = (step: number) => events.filter(({ args: [order = null] }) => earlierResult(order)?.step === step);
    return events.some(
      ({ operation }, at) =>
        operation === "place" &&
        /pay.*ship.*refund.*refund/.test(
          callsOn(at + 1)
            .map(labelOf)
            .join(),
        ),
    );
  };
  expect(drawn(space, 6, 500).filter(completesLifeCycle).length).toBeGreaterThan(25);
});

test("shrinking drops an event that only moves the difference to another key", async () => {
  const evicted = (events: Operation[], refreshes: boolean): Value | undefined => {
    const keys = new Set<Value>();
    for (const { operation, args } of events.slice(0, -1)) {
      if ((operation === "get" || refreshes) && keys.delete(args[0]!)) keys.add(args[0]!);
      if (operation === "put") keys.add(args[0]!);
    }
    return keys.size === 5 ? [...keys][0] : undefined;
  };
  const differs = (input: Input): boolean => {
    const events = eventsOf(input) as Operation[];
    const [right, wrong, asked] = [evicted(events, true), evicted(events, false), events.at(-1)];
    return asked?.operation === "get" && right !== wrong && right === asked.args[0];
  };
  const sequence = "+a +b +c +d ?b +a +e ?c".split(" ").map(([sign, key]) => call(sign === "+" ? "put" : "get", key));
  const operations = ["put", "get"].map((name) => ({ name, args: [{ dtype: "string" }] }));
  const space = sequences({ sequence, operations });
  expect(differs(space.given[1]!)).toBe(true);
  expect(eventsOf(await space.shrink(space.given[1]!, oracle(differs).test))).toHaveLength(7);
});

test("earlier results that are only a shared key become one literal, which frees the steps that made them", async () => {
  const user = { name: "user", dtype: "string" };
  const pin = { name: "pin", dtype: "int64", minimum: 1, maximum: 99 };
  const space = sequences({ operations: [{ name: "status" }, { name: "login", args: [user, pin] }] });
  const result = resultValue({ step: 1, pick: 0, otherwise: "a" });
  const start = sequenceInput(
    [[], [result, 7n], [result, 7n]].map((args) => ({ operation: args.length ? "login" : "status", args, kwargs: [] })),
    { origin: "generated", source: "given" },
  );
  const differs = (input: Input): boolean => {
    const events = eventsOf(input) as Operation[];
    const users = events.filter(({ args }) => args[1] === 7n).map(({ args }) => args[0]!);
    // Both must be the status, or both the same other name, and "a" is taken.
    return users.length === 2 && rowKey([users[0]!]) === rowKey([users[1]!]) && users[0] !== "a";
  };
  expect(eventsOf(await space.shrink(start, oracle(differs).test)).map(labelOf)).toEqual(["login", "login"]);
});
