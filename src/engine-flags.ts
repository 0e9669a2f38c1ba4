const LATER_TIERS = ["--invocation-count-for-maglev=4000", "--invocation-count-for-turbofan=20000"];
const BY_RELEASE: Record<string, string[]> = { 20: ["--interrupt-budget=1000000"], 22: LATER_TIERS, 24: LATER_TIERS };

/**
 * Node hands a function to its optimising compilers so early that a short run spends up to a quarter of its processor
 * time there, for code that then never runs. Node refuses a flag that it does not know, so each release is named.
 */
export const ENGINE_FLAGS = BY_RELEASE[parseInt(process.versions.node)] ?? [];
