import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect, types } from "node:util";
import { shippedFile } from "../../../installation.js";
import {
  COMPUTED_CLASS,
  exceptionText,
  type RaisedException,
  type SourceLocation,
} from "../../../values/observation.js";
import { classNameOf, isComputed } from "./class-names.js";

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
    const exception = exceptionOf(error);
    return new Failure(`${what} (${exception.type}).`, exceptionText(exception), exception.location ?? undefined);
  }
}

export const isProjectFile = (path: string): boolean =>
  isAbsolute(path) && !path.includes("/node_modules/") && !path.startsWith(`${shippedFile()}/`);

const STACK_FRAME = /^\s+at (?:async )?(?:.*? \()?((?:file:\/\/)?\/.*?):(\d+):\d+\)?$/gm;

/** The lines that an error was made under, innermost first. */
function stackOf(error: unknown): SourceLocation[] {
  if (!types.isNativeError(error)) return [];
  // The message comes first, and its lines may be data that looks like a frame.
  const frames = String(error.stack).replace(String(error.message), "").matchAll(STACK_FRAME);
  return Array.from(frames, ([, place = "", line]) => ({
    file: place.startsWith("file:") ? fileURLToPath(place) : place,
    line: Number(line),
  }));
}

const isOwnLine = ({ file }: SourceLocation): boolean => isProjectFile(file);

/** The innermost line of the user's own code that an error was made under. */
export const locate = (error: unknown): SourceLocation | undefined => stackOf(error).find(isOwnLine);

/** Its class. Code that defines no classes tells its errors apart by giving a built-in one a `name`. */
function typeOf(error: object): string {
  const name = classNameOf(error);
  const isRenamed =
    error instanceof Error && Object.hasOwn(error, "name") && Reflect.get(globalThis, name) === error.constructor;
  return isRenamed ? String(error.name) : name;
}

/** Anything can be thrown. */
function exceptionOf(thrown: unknown): RaisedException {
  if (typeof thrown !== "object" || thrown === null)
    return { module: "", type: typeof thrown, message: String(thrown) };
  const message =
    types.isNativeError(thrown) || thrown instanceof Error
      ? String(thrown.message)
      : inspect(thrown, { depth: 4, sorted: true, breakLength: Infinity });
  const [type, stack] = [typeOf(thrown), stackOf(thrown)];
  const files = stack.map(({ file }) => file);
  const named = isComputed(type, thrown, files) ? { type: COMPUTED_CLASS, computed_type: type } : { type };
  return { module: "", ...named, message, location: stack.find(isOwnLine) };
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
