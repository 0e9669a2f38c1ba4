// This file imports nothing, so that it can be shipped both as an ES module and as CommonJS.

interface MatcherResult {
  pass: boolean;
  message(): string;
}

declare global {
  // Vitest's assertions extend this interface too.
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace jest {
    // eslint-disable-next-line @typescript-eslint/no-unused-vars, @typescript-eslint/no-empty-object-type
    interface Matchers<R, T = {}> {
      /** The result of a Parity call has passed. With `.not`, it has found a difference: "could not tell" fails both. */
      toHaveParity(): R;
    }
  }
}

function toHaveParity(this: { isNot?: boolean }, received: unknown): MatcherResult {
  const { status, passed, explanation } = Object(received) as Record<string, unknown>;
  if (typeof passed !== "boolean" || typeof explanation !== "string") {
    const hint =
      typeof (Object(received) as PromiseLike<unknown>).then === "function" ? " Await it, or use .resolves." : "";
    throw new TypeError(`toHaveParity() needs the result of a Parity call such as verify().${hint}`);
  }
  const isUndecided = status === "error" || status === "inconclusive";
  const start = this.isNot && !isUndecided ? "Expected a difference, and Parity found none.\n\n" : "";
  return { pass: isUndecided ? this.isNot === true : passed, message: () => `${start}${explanation}` };
}

/** For `expect.extend(matchers)`, in Vitest or Jest. */
export const matchers: { toHaveParity(this: { isNot?: boolean }, received: unknown): MatcherResult } = { toHaveParity };
