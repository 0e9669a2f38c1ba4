import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { asRows } from "../../compare/row-objects.js";
import { ParityError } from "../../errors.js";
import { inMebibytes, LIMITS } from "../../limits.js";
import { frameToIpc } from "../../values/arrow/ipc.js";
import { readArrow } from "../../values/fixtures/arrow.js";
import { parse } from "../../values/fixtures/text/json.js";
import type { Frame } from "../../values/frame.js";
import type { Binding } from "../../values/input.js";
import { fromJson, type Json } from "../../values/json.js";
import { toFloat } from "../../values/numbers.js";
import { isList, isMap, listOf, type Value } from "../../values/value.js";
import type { CommandProcess } from "./command-process.js";
import { plainJson, PROTOCOL_VERSION, responseSchema, type Operation, type Response } from "./protocol.js";

export interface Call {
  operation: Operation;
  binding: Binding;
  frames: Frame[];
  args: Json[];
  kwargs: Record<string, Json>;
  distributions: string[];
  seconds: number;
}

/** How long a response that is not yet whole JSON is given to become so. */
const WRITING_MS = [0, 10, 200];

const broken = (how: string, detail?: string): ParityError =>
  new ParityError(`broke the command protocol: ${how}.`, detail);

export const inputNames = ({ kind, names }: Binding): string[] =>
  kind === "positional" ? names.map((_, index) => String(index)) : names;

function requestText(call: Call, folder: string, paths: string[]): string {
  const fixed = JSON.stringify({
    protocol_version: PROTOCOL_VERSION,
    operation: call.operation,
    endpoint: { kind: "command", record_distributions: call.distributions },
    inputs: {
      kind: call.binding.kind,
      items: inputNames(call.binding).map((name, index) => ({ name, path: paths[index] })),
    },
    output: { arrow: join(folder, "output.arrow"), json: join(folder, "output.json") },
  });
  const kwargs: Value = {
    kind: "map",
    entries: Object.entries(call.kwargs).map(([name, json]) => [name, fromJson(json)]),
  };
  return `${fixed.slice(0, -1)},"static_args":${plainJson(fromJson(call.args))},"static_kwargs":${plainJson(kwargs)}}`;
}

/** Reading a pipe or a device in a file's place would never end. */
function checked(folder: string, name: string, limit: number): string {
  const stats = statSync(join(folder, name), { throwIfNoEntry: false });
  if (!stats?.isFile()) throw broken(`it wrote no file ${name}`);
  if (stats.size > limit)
    throw new ParityError(`wrote more than ${inMebibytes(limit)} to ${name}, which is Parity's limit.`);
  return join(folder, name);
}

const readText = (folder: string, name: string): string =>
  readFileSync(checked(folder, name, LIMITS.outputValueBytes), "utf8").replace(/^\uFEFF/, "");

async function readResponse(folder: string, [wait, ...later] = WRITING_MS): Promise<Response> {
  if (wait) await sleep(wait);
  const text = readText(folder, "response.json");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    if (later.length > 0) return readResponse(folder, later);
    throw broken("response.json is not JSON. Write it under another name, and then rename it", text.slice(0, 500));
  }
  const { data, error } = responseSchema.safeParse(json);
  if (data) return data;
  const [{ path, message }] = error.issues as [(typeof error.issues)[number]];
  throw broken(`${["response.json", ...path].join(": ")}: ${message.replace(/^Invalid \w+: /, "")}`);
}

/** A number with a fraction is a float, however many digits it was printed with. */
function withFloats(value: Value): Value {
  if (isList(value)) return listOf(value.items.map(withFloats));
  if (isMap(value)) return { kind: "map", entries: value.entries.map(([key, item]) => [key, withFloats(item)]) };
  return typeof value === "object" && value?.kind === "decimal" ? toFloat(value) : value;
}

async function readOutput(folder: string, { output }: Response): Promise<Value> {
  if (!output) throw broken('its outcome is "returned", but its output is null');
  if (output.kind === "arrow") {
    const path = checked(folder, "output.arrow", LIMITS.outputFrameBytes);
    return readArrow(path, { label: "output.arrow" }).catch((error: ParityError) => {
      throw new ParityError(`returned something that Parity cannot read. ${error.message}`, error.detail);
    });
  }
  const text = readText(folder, "output.json");
  try {
    const value = withFloats(parse(text, "output.json"));
    return (isList(value) && asRows(value)) || value;
  } catch {
    throw broken(`output.json is not JSON, or is nested more than ${LIMITS.nesting} levels deep`, text.slice(0, 500));
  }
}

/** One call of the protocol. `value` is set when `execute` returned. */
export async function exchange(
  command: CommandProcess,
  number: number,
  call: Call,
): Promise<Response & { value?: Value }> {
  const padded = (count: number): string => String(count).padStart(8, "0");
  const folder = join(command.folder, `call-${padded(number)}-${randomUUID().replaceAll("-", "")}`);
  const paths = call.frames.map((_, index) => join(folder, `input-${padded(index)}.arrow`));
  mkdirSync(folder, { mode: 0o700 });
  call.frames.forEach((frame, index) => writeFileSync(paths[index]!, frameToIpc(frame), { mode: 0o600 }));
  writeFileSync(join(folder, "request.json"), requestText(call, folder, paths), { mode: 0o600 });
  await command.call(folder, join(folder, "response.json"), call.seconds, `"${call.operation}"`);
  const response = await readResponse(folder);
  const { outcome, exception, mutated_inputs: mutated } = response;
  if (outcome !== "returned" && !exception) throw broken(`its outcome is "${outcome}", but its exception is null`);
  if (outcome === "returned" && exception) throw broken('its outcome is "returned", but it has an exception');
  if (mutated.some((name) => !inputNames(call.binding).includes(name)))
    throw broken("mutated_inputs names something that is no input");
  const value = call.operation === "execute" && outcome === "returned" ? await readOutput(folder, response) : undefined;
  return { ...response, value };
}
