/**
 * Node 20 hands a function to its optimising compiler so early that a short run spends a quarter of its processor time
 * there, for code that then never runs. Later releases have a cheap tier in between, and no such flag.
 */
export const ENGINE_FLAGS = process.versions.node.startsWith("20.") ? ["--interrupt-budget=1000000"] : [];
