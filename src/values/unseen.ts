import type { Opaque } from "./value.js";

/** An input after a command has changed it. The protocol says that it did, and not how. */
export const UNSEEN: Opaque = { kind: "opaque", type: "changed", text: "the command does not say how" };
