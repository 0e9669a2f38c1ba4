import type { Binding } from "../../../values/input.js";
import type { Json } from "../../../values/json.js";
import { arrowAdapter, type ArrowLibrary } from "../calling/arrow-tables.js";
import { Failure } from "../calling/failure.js";
import { FunctionSubject, type FunctionOptions } from "../calling/function-subject.js";
import { toRows, type Adapter } from "../calling/to-js.js";
import { findImport } from "../loader/resolve.js";
import { describeCode, modules, resolveTarget } from "./loading.js";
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

async function adapterNamed(name: string, file: string): Promise<Adapter> {
  if (name === "rows") return toRows;
  if (name !== "arrow")
    throw new Failure(`asks for the "${name}" adapter, but a JavaScript target takes rows or arrow.`);
  const projectCopy = findImport("apache-arrow", file);
  return arrowAdapter(projectCopy ? ((await modules.import(projectCopy)) as ArrowLibrary) : undefined);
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
  const found = await resolveTarget(request.target);
  const name = request.adapter === "auto" ? "rows" : request.adapter;
  const given = { adapter: await adapterNamed(name, found.file) };
  session.subject = new FunctionSubject(found.call, { ...(await optionsOf(session, request)), inputs: () => given });
  return { ...describeCode(session, found), adapter: request.frames ? name : undefined };
}
