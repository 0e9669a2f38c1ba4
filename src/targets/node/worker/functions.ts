import type { Binding } from "../../../values/input.js";
import type { Json } from "../../../values/json.js";
import type { ArrowLibrary } from "../calling/arrow-tables.js";
import { Failure } from "../calling/failure.js";
import { FunctionSubject, type FunctionOptions } from "../calling/function-subject.js";
import { describeCode, projectLibrary, resolveTarget } from "./loading.js";
import type { Reply, Session } from "./session.js";

export interface FunctionRequest {
  target: string;
  canonicalizer?: string;
  adapter: string;
  frames: boolean;
  binding: Binding;
  args: Json[];
  kwargs: Record<string, Json>;
  watch: boolean;
  undefined_is_null?: boolean;
}

async function withArrow(options: FunctionOptions, file: string): Promise<FunctionOptions> {
  const { arrowAdapter, frameFromTable } = await import("../calling/arrow-tables.js");
  const library = await projectLibrary<ArrowLibrary>("apache-arrow", file);
  const given = { adapter: arrowAdapter(library) };
  const readTable = (table: object) => frameFromTable(table, library);
  return { ...options, inputs: () => given, output: { ...options.output, readTable } };
}

/** What a request says about how to call its function, frames aside. */
export async function optionsOf(session: Session, request: FunctionRequest): Promise<FunctionOptions> {
  return {
    binding: request.binding,
    args: request.args.map(session.decode),
    kwargs: Object.fromEntries(Object.entries(request.kwargs).map(([name, json]) => [name, session.decode(json)])),
    watch: request.watch,
    canonicalizer: request.canonicalizer ? (await resolveTarget(request.canonicalizer)).call : undefined,
    output: { rows: request.frames, undefinedIsNull: request.undefined_is_null },
  };
}

export async function load(session: Session, request: FunctionRequest): Promise<Reply> {
  const adapter = request.adapter === "auto" ? "rows" : request.adapter;
  if (adapter !== "rows" && adapter !== "arrow") {
    throw new Failure(`asks for the "${adapter}" adapter, but a JavaScript target takes rows or arrow.`);
  }
  const [found, options] = [await resolveTarget(request.target), await optionsOf(session, request)];
  session.subject = new FunctionSubject(
    found.call,
    adapter === "arrow" ? await withArrow(options, found.file) : options,
  );
  return {
    ...describeCode(session, found),
    adapter,
    inline_frames: adapter === "rows",
  };
}
