import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect, types } from "node:util";
import { shippedFile } from "../../../installation.js";
import type { RaisedException, SourceLocation } from "../../../values/observation.js";

/** A reason why no verdict can be given. `message` continues "The candidate ..." and holds no data; `detail` may. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly detail?: string,
    readonly location?: SourceLocation,
  ) {
    super(message);
  }

  static causedBy(what: string, error: unknown): Failure {
    if (error instanceof Failure) return error;
    const { type, message, location } = exceptionOf(error);
    return new Failure(`${what} (${type}).`, `${type}: ${message}`, location ?? undefined);
  }
}

export const isProjectFile = (path: string): boolean =>
  isAbsolute(path) && !path.includes("/node_modules/") && !path.startsWith(`${shippedFile()}/`);

const STACK_FRAME = /^\s+at (?:async )?(?:.*? \()?((?:file:\/\/)?\/.*?):(\d+):\d+\)?$/gm;

/** The innermost line of the user's own code that an error was made under. */
export function locate(error: unknown): SourceLocation | undefined {
  const stack = types.isNativeError(error) ? String(error.stack) : "";
  // The message comes first, and its lines may be data that looks like a frame.
  const message = types.isNativeError(error) ? String(error.message) : "";
  for (const [, place = "", line] of stack.replace(message, "").matchAll(STACK_FRAME)) {
    const file = place.startsWith("file:") ? fileURLToPath(place) : place;
    if (isProjectFile(file)) return { file, line: Number(line) };
  }
  return undefined;
}

export const classNameOf = (value: object): string =>
  (Object.getPrototypeOf(value) as object | null)?.constructor?.name || "Object";

/** Anything can be thrown. Its type is its class, never a `name` that could hold data. */
function exceptionOf(thrown: unknown): RaisedException {
  if (typeof thrown !== "object" || thrown === null)
    return { module: "", type: typeof thrown, message: String(thrown) };
  const message =
    types.isNativeError(thrown) || thrown instanceof Error
      ? String(thrown.message)
      : inspect(thrown, { depth: 4, sorted: true, breakLength: Infinity });
  return { module: "", type: classNameOf(thrown), message, location: locate(thrown) };
}

const IMPORT_CODES =
  /^(ERR_)?(MODULE_NOT_FOUND|REQUIRE_ESM|REQUIRE_ASYNC_MODULE|DLOPEN_FAILED|PACKAGE_PATH_NOT_EXPORTED)$/;

/** An exception that is the target's behaviour. One that says nothing of its meaning is thrown as a `Failure`. */
export function describeException(thrown: unknown): RaisedException {
  if (thrown instanceof Failure) throw thrown;
  if (thrown instanceof Error && "code" in thrown && IMPORT_CODES.test(String(thrown.code))) {
    throw Failure.causedBy("failed on an import", thrown);
  }
  return exceptionOf(thrown);
}
