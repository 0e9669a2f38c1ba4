// What the user's code costs: its time, or the memory that it adds. Conversions are off the meter.
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Observation } from "../../../values/observation.js";
import type { Value } from "../../../values/value.js";
import type { Measure } from "../../target.js";
import { Failure } from "../calling/failure.js";
import type { Invoke, Subject } from "../calling/function-subject.js";
import { enableProbes } from "../loader/probes.js";

const RESET_PEAK = "5";
/** V8 hands freed pages back from another thread. */
const SWEEP_MS = 10;

const statusBytes = (field: string): number =>
  Number(new RegExp(`${field}:\\s*(\\d+) kB`).exec(readFileSync("/proc/self/status", "utf8"))![1]) * 1024;

/** A call that reuses what an earlier one freed would seem to need nothing. */
async function returnFreeMemory(): Promise<void> {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as () => void;
  collect();
  collect();
  await sleep(SWEEP_MS);
}

/** An observation whose value is the reading: nanoseconds of all calls together, or bytes of the hungriest. */
export async function measure(subject: Subject, values: Value[], { of, calls }: Measure): Promise<Observation> {
  if (!subject.rehearse) throw new Failure("is of a kind that cannot be timed.");
  let reading = 0;
  const clock: Invoke = async (call) => {
    const started = performance.now();
    await call();
    reading += (performance.now() - started) * 1e6;
  };
  const gauge: Invoke = async (call) => {
    await returnFreeMemory();
    writeFileSync("/proc/self/clear_refs", RESET_PEAK);
    const before = statusBytes("VmRSS");
    await call();
    reading = Math.max(reading, statusBytes("VmHWM") - before);
  };
  enableProbes(false);
  try {
    for (let call = 0; call < calls; call++) {
      const exception = await subject.rehearse(values, of === "time" ? clock : gauge);
      if (exception) return { outcome: "raised", exception };
    }
  } finally {
    enableProbes(true);
  }
  return { outcome: "returned", value: BigInt(Math.round(reading)) };
}
