interface MatcherResult {
    pass: boolean;
    message(): string;
}
declare global {
    namespace jest {
        interface Matchers<R, T = {}> {
            /** The result of a Parity call has passed. With `.not`, it has found a difference: "could not tell" fails both. */
            toHaveParity(): R;
        }
    }
}
/** For `expect.extend(matchers)`, in Vitest or Jest. */
export declare const matchers: {
    toHaveParity(this: {
        isNot?: boolean;
    }, received: unknown): MatcherResult;
};
export {};
