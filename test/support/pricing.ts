import { Project } from "./cli.js";

/** Orders with no agreed fee cost 5. */
export const OLD = "export const run = (rows) => rows.map(({ id, agreed }) => ({ id, fee: agreed ?? 5 }));";

/** The same, but for an agreed fee of zero. */
export const NEW = OLD.replace("??", "||");

export const CONFIG = `# Fees, before and after.
[[cases]]
name = "fees"
reference.target = "./old.mjs:run"
candidate.target = "./new.mjs:run" # the rewrite
generation.max_examples = 60
performance.enabled = false
schema.columns = [
  { name = "id", dtype = "int32", nullable = false, minimum = 1 },
  { name = "agreed", dtype = "int32", minimum = 0, maximum = 50 },
]
`;

/** A project with one fault. It is in JavaScript, whose workers start quickly. */
export const pricing = (files: Record<string, string> = {}): Project =>
  new Project({ "old.mjs": OLD, "new.mjs": NEW, "parity.toml": CONFIG, ...files });
