import { beforeAll, describe, expect, test } from "vitest";
import { SHOP } from "./python-shop.js";
import { call, checkCases, given, systems, type Checked } from "./support.js";

const [PUT, TAKE] = [call("put", "secret-key", 5), call("take", "secret-key")];
const FAULTS = { faults: [{ name: "db", actions: ["activate", "recover"] }] };
const against = (name: string) => ["shop:Store", `shop:${name}`] as const;
const meters = (name: string) =>
  ["shop:Meter", `shop:${name}`, [call("add", 1.5), call("add", 1.25)] as never] as const;
const STATE_IS_KNOWN = { known_differences: [{ kind: "state", reason: "Taken items stay listed." }] };

let run: Checked;
beforeAll(async () => {
  run = await checkCases(
    { "shop.py": SHOP },
    {
      agrees: systems(...against("Retyped"), { side_effects: "shop:outbox", ...FAULTS }),
      interface: systems(...against("Renamed")),
      state: systems(...against("KeepsTaken")),
      "no-state": systems(...against("KeepsTaken"), { state: false }),
      effects: systems(...against("Chatty"), { side_effects: "shop:outbox", ...FAULTS }),
      recovery: systems(...against("StaysDown"), FAULTS),
      shrunk: given(...against("KeepsTaken"), [call("put", "b"), PUT, { fault: "db" }, TAKE, call("take", "b")]),
      known: given(...against("KeepsTaken"), [PUT, TAKE], {}, STATE_IS_KNOWN),
      "behind-known": given(
        ...against("KeepsTakenAndMiscounts"),
        [PUT, TAKE, call("put", "b"), call("put", "c"), call("take", "c")],
        {},
        STATE_IS_KNOWN,
      ),
      rich: systems("shop:Rich", "shop:RichAgain"),
      big: systems("shop:Rich", "shop:RichByOne"),
      tolerance: given(...meters("Rounded"), { normalize: "shop:third" }, { comparison: { atol: 0.001 } }),
      "exact-state": given(...meters("Drifts"), { normalize: "shop:third" }, { comparison: { atol: 0.001 } }),
      compare: given(...meters("Rounded"), { compare: "shop:roughly" }),
      "compare-differs": given(...meters("Rounded"), { compare: "shop:exactly" }),
      handles: systems("shop:Journal", "shop:CommitsTwice"),
      results: systems("shop:Sessions", "shop:NeverCloses"),
      hangs: given(...against("Hangs"), [PUT, TAKE, PUT], {}, { timeout_seconds: 1 }),
      crashes: given(...against("Crashes"), [PUT, PUT, TAKE]),
      "slow-steps": given(
        ...against("Slow"),
        Array(8).fill(PUT),
        {},
        { timeout_seconds: 1, generation: { search: false, stability_repeats: 1 } },
      ),
      factory: systems(...against("broken")),
      shared: systems(...against("singleton")),
      "shared-data": systems(...against("SharesData")),
      unobservable: systems(...against("Leaks")),
      flaky: given(...against("Flaky"), [PUT, TAKE]),
      absent: given(...against("Retyped"), [PUT, call("drop")]),
      arity: given(...against("Retyped"), [call("take", 1, 2)]),
      "only-faults": given(...against("Retyped"), [{ fault: "db" }]),
      "all-raise": given(...against("Retyped"), [TAKE]),
      untyped: systems("shop:Meter", "shop:Rounded"),
      over: given(...against("Slow"), [PUT], { performance: { max_slowdown: 2, samples: 2 } }),
      within: given(...against("SlowToBuild"), [PUT], {
        performance: { max_candidate_seconds: 0.015, samples: 3, warmup: 0 },
      }),
    },
  );
}, 300_000);

describe("the five checks", () => {
  test("sides that differ only in their annotations agree", () => {
    expect(run.of("agrees").system).toMatchObject({
      status: "no_divergence_observed",
      equivalent: null,
      interface: { matches: true },
      recovery_parity: true,
      replay_verified: null,
    });
    expect(run.of("agrees").coverage!.unreached).toEqual([]);
  });

  test("names and signatures are compared before any event", () => {
    expect(run.of("interface").system!.interface).toEqual({
      matches: false,
      missing: [],
      added: ["extra"],
      changed: ["put", "take"],
    });
  });

  test("state shows a fault at once, and outcomes show it later", () => {
    expect(run.of("state").system).toMatchObject({ status: "divergent", equivalent: false, sequence: ["put", "take"] });
    expect(run.of("state").failures[0]!.mismatches[0]).toMatchObject({
      kind: "state",
      path: "$[2].take.state.items.<key 1>",
    });
    expect(run.of("no-state").failures[0]).toMatchObject({ input_rows: 3, mismatches: [{ kind: "outcome" }] });
  });

  test("a side effect during a fault", () => {
    expect(run.of("effects").system).toMatchObject({
      mismatches: [{ kind: "side_effects", step: 2, event: "put" }],
      fault_schedule: [{ step: 1, fault: "db", action: "activate" }],
      fault_schedule_replayed: true,
    });
  });

  test("a system that does not recover", () => {
    const { sequence, steps, recovery_parity } = run.of("recovery").system!;
    expect([sequence, recovery_parity]).toEqual([["db:activate", "db:recover", "put"], false]);
    expect(steps[2]).toMatchObject({ candidate: "raised ConnectionError", recovery_phase: true, outcome_match: false });
  });
});

describe("a finding", () => {
  test("is shrunk, replayed and shown side by side", () => {
    const lengths = { original_length: 5, minimized_length: 2 };
    expect(run.of("shrunk").system).toMatchObject({
      ...lengths,
      replay_attempts: 2,
      replay_matches: 2,
      replay_verified: true,
    });
    expect(run.shown("shrunk")).toMatch(
      /Event +Reference +Candidate\n +1 +put\("a"\) +null +null\n +2 +take\("a"\) +1 +1 +✗ state/,
    );
  });

  test("can be replayed from its evidence, until it is mended", async () => {
    const replay = () => run.project.run(["replay", run.of("recovery").failures[0]!.artifact!]);
    expect(await replay()).toMatchObject({ code: 1, stdout: expect.stringContaining("fault db recover") });
    run.project.write({ "shop.py": SHOP.replace("self._down or event", "event") });
    expect((await replay()).code).toBe(0);
  });

  test("keeps its values out of the report", () => {
    expect(run.shown("hangs")).toContain("secret-key");
    expect(run.project.read("report.json")).not.toContain("secret-key");
  });

  test("may be a known difference, which hides no later step", () => {
    expect(run.of("known")).toMatchObject({ status: "passed", known_differences: [{ state: "seen" }] });
    expect(run.of("behind-known").failures[0]!.mismatches[0]!.kind).toBe("outcome");
  });
});

describe("values", () => {
  test("keep their meaning: sets, tuples, decimals, dataclasses, cycles and big integers", () => {
    expect([run.of("rich").status, run.of("big").system!.sequence]).toEqual(["passed", ["grow"]]);
    expect(run.of("rich").system!.operations).toContainEqual(
      expect.objectContaining({ name: "add", returned: expect.toSatisfy(Boolean) }),
    );
  });

  test("tolerances, normalize and compare apply to results, and never to state", () => {
    const statuses = ["tolerance", "exact-state", "compare", "compare-differs"].map((name) => run.of(name).status);
    expect(statuses).toEqual(["passed", "failed", "passed", "failed"]);
    expect(run.of("exact-state").failures[0]!.mismatches[0]!.kind).toBe("state");
  });

  test("an object that only the system can make is handed back to it, and `return self` is no difference", () => {
    expect(run.of("handles").system!.sequence).toEqual(["begin", "write", "commit", "commit"]);
  });

  test("an argument can be what an earlier async step returned", () => {
    expect(run.of("results").system!.sequence).toEqual(["open", "close", "close"]);
    expect(run.shown("results")).toContain("close(<from step 1");
  });
});

describe("what cannot be judged is inconclusive", () => {
  test.each([
    ["hangs", /^At step 2 \(take\), the candidate \(shop.py:\d+\) timed out/],
    ["crashes", /^At step 3 \(take\), the candidate exited with status 3/],
    ["factory", /failed in its factory \(RuntimeError\)/],
    ["shared", /returned the same object twice/],
    ["shared-data", /start in different states/],
    ["unobservable", /^Before step 1, the candidate has state that cannot be observed: a _io.TextIOWrapper/],
    ["flaky", /candidate .*is unstable/],
    ["absent", /^At step 2 \(drop\), neither system has this operation/],
    ["arity", /^At step 1 \(take\), neither system's operation takes these arguments/],
    ["only-faults", /sequence has no operation/],
    ["all-raise", /Both sides raised/],
    ["untyped", /add.amount has no type annotation/],
  ])("%s", (name, message) => {
    expect(run.errorOf(name)).toMatch(message);
    expect(run.of(name).system!.status).toBe("inconclusive");
  });

  test("but the timeout is for one step, not for the sequence", () => {
    expect(run.of("slow-steps").status).toBe("passed");
  });
});

describe("a performance budget", () => {
  test("fails the case and leaves the system's status alone", () => {
    const { status, system } = run.of("over");
    expect([status, system!.status, system!.performance!.within_budget]).toEqual([
      "failed",
      "no_divergence_observed",
      false,
    ]);
    expect(system!.performance!.candidate_samples).toHaveLength(2);
  });

  test("does not count construction", () => {
    expect(run.of("within").system!.performance).toMatchObject({ within_budget: true, events: 1 });
  });
});
