import type { Json } from "../../../values/json.js";
import { Failure } from "../calling/failure.js";
import { fromJs, hasMethod } from "../calling/from-js.js";
import { projectLibrary, resolveTarget } from "./loading.js";
import type { Reply, Session } from "./session.js";

interface GeneratorRequest {
  target: string;
  count: number;
  seed: number;
}

interface FastCheck {
  sample(source: object, options: object): unknown[];
}

/** A fast-check arbitrary is sampled by the project's own copy of the library. */
async function examplesIn(
  source: object,
  file: string,
  { count, seed }: GeneratorRequest,
): Promise<AsyncIterable<unknown> | unknown[]> {
  const library = hasMethod(source, "canShrinkWithoutContext") && (await projectLibrary<FastCheck>("fast-check", file));
  return library ? library.sample(source, { numRuns: count, seed }) : (source as AsyncIterable<unknown>);
}

export async function generate(session: Session, request: GeneratorRequest): Promise<Reply> {
  const { call, file } = await resolveTarget(request.target);
  const examples: Json[] = [];
  try {
    for await (const example of await examplesIn((await call()) as object, file, request)) {
      session.mark();
      const value = fromJs(example, { rows: true, undefinedIsNull: true, numbersAreFloats: true });
      if (examples.push(session.encode(value)) === request.count) break;
    }
  } catch (error) {
    throw Failure.causedBy("failed", error);
  }
  return { examples };
}
