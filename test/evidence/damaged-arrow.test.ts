import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { frameFromIpc, frameToIpc } from "../../src/values/arrow/ipc.js";
import { listOf } from "../../src/values/value.js";
import { table } from "../support/results.js";

it.each(["file", "stream"] as const)(
  "an Arrow %s with any one byte damaged is read or refused, and never hangs",
  (form) => {
    const sound = frameToIpc(table({ id: [1n, 2n], name: ["a", null], tags: [listOf([1.5]), null] }), form);
    const outcomes = new Set<string>();
    const readAll = (): void => {
      for (const damaged of [...sound.keys()].flatMap((at) => [0, 0x7f, 0xff].map((byte) => sound.with(at, byte)))) {
        try {
          frameFromIpc(damaged);
          outcomes.add("read");
        } catch {
          outcomes.add("refused");
        }
      }
    };
    // A test's own timeout cannot stop a loop that never yields.
    runInNewContext("readAll()", { readAll }, { timeout: 100_000 });
    expect([...outcomes].sort()).toEqual(["read", "refused"]);
  },
);
