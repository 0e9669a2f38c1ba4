// Lets Parity call a program, through version 1 of its command protocol. It needs the npm package apache-arrow.
//
// Edit `execute`. As written, it gives the program each input as a JSON array of rows on stdin, and reads JSON from its
// stdout.
import { tableFromIPC } from "apache-arrow";
import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { machine, type } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

/** A path from this file's folder, or a name on PATH. While it is empty, the adapter returns its input. */
const PROGRAM = "{{program}}";
const RUNTIME_NAME = "{{runtime}}";
const RUNTIME_VERSION = "{{runtimeVersion}}";
/** The exit status with which the program refuses an input. Any other failure means "could not tell". */
const REFUSAL_STATUS = 1;

/** The application's own exception, which Parity compares with the other side's. Reports show its `name`. */
class Raised extends Error {
  constructor(name, message) {
    super(message);
    this.name = name;
  }
}

const beside = resolve(import.meta.dirname, PROGRAM);
const program = existsSync(beside) ? beside : PROGRAM;

/** Rows as JSON. A 64-bit integer keeps all its digits, and a date or a datetime is milliseconds since 1970. */
function rowsAsJson(table) {
  const isBare = (cell) => typeof cell === "bigint" || typeof cell === "number";
  const field = ([name, cell]) => `${JSON.stringify(name)}:${isBare(cell) ? cell : JSON.stringify(cell)}`;
  return `[${Array.from(table, (row) => `{${Array.from(row, field)}}`)}]`;
}

/** `tables` holds an Arrow table for each input, by name. It returns JSON text, in which an array of rows is a frame. */
function execute(tables, args, kwargs) {
  const input = rowsAsJson(Object.values(tables)[0]);
  if (!PROGRAM) return input;
  const flags = [...args.map(String), ...Object.entries(kwargs).map(([name, value]) => `--${name}=${value}`)];
  const { status, signal, stdout, stderr, error } = spawnSync(program, flags, { input, maxBuffer: Infinity });
  if (status === REFUSAL_STATUS) throw new Raised("Error", String(stderr).trim());
  if (status !== 0) throw error ?? new Error(`${PROGRAM} ended with ${signal ?? status}: ${stderr}`);
  return stdout;
}

// The rest is the protocol.

function call({ inputs, output, static_args, static_kwargs }) {
  const tables = Object.fromEntries(inputs.items.map(({ name, path }) => [name, tableFromIPC(readFileSync(path))]));
  const started = performance.now();
  const json = execute(tables, static_args, static_kwargs);
  const seconds = (performance.now() - started) / 1000;
  writeFileSync(output.json, json);
  return { duration_seconds: seconds, output: { kind: "json" } };
}

function answer(request) {
  const response = {
    protocol_version: 1,
    outcome: "returned",
    duration_seconds: 0,
    exception: null,
    mutated_inputs: [],
    return_type: null,
    output: null,
    runtime: {
      executor: "command",
      runtime_name: RUNTIME_NAME,
      runtime_version: RUNTIME_VERSION,
      platform_system: type(),
      platform_machine: machine(),
      distributions: [],
    },
  };
  try {
    if (request.operation === "inspect" && PROGRAM.includes("/")) accessSync(beside, constants.X_OK);
    return { ...response, ...(request.operation === "execute" && call(request)) };
  } catch (error) {
    const exception = { module: RUNTIME_NAME, type: error.name, message: error.message, details: {} };
    return { ...response, outcome: error instanceof Raised ? "raised" : "error", exception };
  }
}

for await (const name of createInterface({ input: process.stdin })) {
  const folder = join(process.argv.at(-1), name);
  const request = JSON.parse(readFileSync(join(folder, "request.json"), "utf8"));
  writeFileSync(join(folder, "response.tmp"), JSON.stringify(answer(request)));
  renameSync(join(folder, "response.tmp"), join(folder, "response.json"));
}
