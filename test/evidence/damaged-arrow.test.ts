import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { frameFromIpc, frameToIpc } from "../../src/values/arrow/ipc.js";
import { listOf } from "../../src/values/value.js";
import { table } from "../support/results.js";

it.each(["file", "stream"] as const)(
  "an Arrow %s with any one byte damaged is read or refused, and never hangs",
  (form) => {
    const sound = frameToIpc(table({ id: [1n, 2n], name: ["a", null], tags: [listOf([1.5]), null] }), form);
    const hung: number[] = [];
    for (let at = 0; at < sound.length && hung.length === 0; at++) {
      for (const byte of [0, 0x7f, 0xff]) {
        try {
          // A test's own timeout cannot stop a loop that never yields.
          runInNewContext("read()", { read: () => frameFromIpc(sound.with(at, byte)) }, { timeout: 5000 });
        } catch (error) {
          if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") hung.push(at);
        }
      }
    }
    expect(hung).toEqual([]);
  },
);
