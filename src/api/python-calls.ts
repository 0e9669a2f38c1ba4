import type { SideName } from "../config/side.js";
import type { Table } from "../config/toml.js";
import type { Message } from "../targets/worker/messages.js";
import type { Worker } from "../targets/worker/process.js";
import { rowMaps } from "../values/frame.js";
import { fromJson, toJson, type FrameEncoder, type Json } from "../values/json.js";
import type { Value } from "../values/value.js";
import type { Conducted } from "./conduct.js";

/** A call comes from Parity's own package, so its shape is trusted. The user's options in it are not. */
interface Call {
  name: "check" | "check_migration" | "verify" | "diff";
  paths: string[];
  options: Table;
  fixtures: Record<string, Json>;
  attached: SideName[];
}

const rowsOf: FrameEncoder = (frame) => rowMaps(frame).map((row) => toJson(row, rowsOf));

async function fixturesOf(message: Message, { fixtures }: Call): Promise<Map<string, Value>> {
  const entries = Object.entries(fixtures);
  const frames = entries.length > 0 ? (await import("../targets/worker/frames.js")).unpackFrames(message) : undefined;
  return new Map(entries.map(([name, json]) => [name, fromJson(json, frames)]));
}

async function runPython(message: Message, call: Call, attach: () => Worker): Promise<Conducted> {
  const [{ runLive }, fixtures] = await Promise.all([import("./live/case.js"), fixturesOf(message, call)]);
  return runLive(call.options, () => ({ keys: call.options, fixtures, attached: call.attached, attach }));
}

export async function answer(message: Message, attach: () => Worker): Promise<Message> {
  const call = message.body as unknown as Call;
  const [first = "", second = ""] = call.paths;
  const reply = (result: unknown): Message => ({ body: { result }, blobs: [] });
  switch (call.name) {
    case "check":
      return reply(await (await import("./check.js")).checkConfig(first, call.options));
    case "check_migration":
      return reply(await (await import("./migration.js")).checkManifest(first, second, call.options));
    case "verify":
      return reply((await runPython(message, call, attach)).verdict);
    case "diff": {
      const { diffResult, systemCase } = await import("./diff.js");
      const conducted = await runPython(message, { ...call, options: systemCase(call.options) }, attach);
      return reply(diffResult(conducted, (value) => ({ $: "value", v: toJson(value, rowsOf) })));
    }
  }
}
