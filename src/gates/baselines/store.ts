import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Shard } from "../../campaign/results.js";
import { plainName } from "../../config/case.js";
import { signatureSchema } from "../../config/known-differences.js";
import { digestOf } from "../../environments/cache.js";
import { ParityError } from "../../errors.js";
import { parseDocument, readBounded, writeWhole } from "../../evidence/files.js";
import { LIMITS } from "../../limits.js";
import { namedDifferenceSchema } from "../../report/baseline.js";
import { everyShard, formatShard, shardSchema } from "../merge/shard.js";
import { recipeSchema } from "./recipe.js";

const seed = z.string().regex(/^-?\d+$/, "is no seed");

/** The last resort: the search that first drew the input. It draws others once the code's constants change. */
const searchSchema = z.object({
  kind: z.literal("search"),
  seed,
  examples: z.int().min(1),
  stream: z.object({ seed, number: z.int().min(1), length: z.int().min(1) }).optional(),
  fingerprint: z.string().optional(),
});

const entrySchema = z.object({
  case: plainName,
  signature: signatureSchema,
  symptom: z.string(),
  mismatch: namedDifferenceSchema,
  /** A digest of which code the reference was. */
  reference: z.string(),
  witness: z.union([recipeSchema, searchSchema]),
});

/** For each way in which an input differed: a digest of the two, and the number of cells. */
const seenSchema = z.record(z.string(), z.int());

export const baselinePartSchema = z.object({
  version: z.literal(1, "is not 1, so another version of Parity wrote it"),
  /** From the root of the repository. */
  config: z.string(),
  lane: plainName.nullable(),
  shard: shardSchema,
  commit: z
    .string()
    .regex(/^[0-9a-f]{40,64}$/, "is no commit")
    .optional(),
  /** For each case, digests of its settings and of its installed packages when it last ran. */
  setups: z.record(z.string(), z.object({ settings: z.string(), runtimes: z.string() })),
  entries: z.array(entrySchema),
  /** For each case that has entries. */
  seen: z.record(z.string(), seenSchema),
  /** Entries that this shard saw the end of, which the others may still carry. */
  dropped: z.array(z.string()),
});

export type Entry = z.output<typeof entrySchema>;
export type Seen = z.output<typeof seenSchema>;
export type Search = z.output<typeof searchSchema>;

/** What one shard of a run saves for one lane. */
export type Part = z.output<typeof baselinePartSchema>;
export type Setup = Part["setups"][string];
export type Owner = Pick<Part, "config" | "lane">;

/** A lane's baseline. `notes` say where it came from, or what was wrong with it. */
export interface Baseline extends Owner, Pick<Part, "commit" | "setups" | "entries" | "seen"> {
  notes: string[];
}

export const idOf = (entry: Entry): string => digestOf(entrySchema.parse(entry));

const stemOf = (lane: string | null) => (lane === null ? "baseline" : `baseline-${lane}`);

export const partName = (lane: string | null, { index, count }: Shard): string =>
  `${stemOf(lane)}.${index}-of-${count}.json`;

const partsIn = (folder: string, lane: string | null): string[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.replace(/\.\d+-of-\d+\.json$/, "/") === `${stemOf(lane)}/`)
    .sort();

function readPart(folder: string, name: string, { config, lane }: Owner): Part {
  const bytes = readBounded(join(folder, name), LIMITS.documentBytes, name);
  const part = parseDocument(bytes, baselinePartSchema, name);
  if (part.config !== config || part.lane !== lane) throw new ParityError(`${name} is of another config or lane.`);
  return part;
}

/** Joins the parts that a folder holds. A part that cannot be used excuses nothing, and is reported. */
export function readBaseline(folder: string, { config, lane }: Owner): Baseline {
  const owner = { config, lane };
  const subject = owner.lane === null ? "baseline" : `baseline of lane ${owner.lane}`;
  const [parts, notes]: [Part[], string[]] = [[], []];
  const names = partsIn(folder, owner.lane);
  for (const name of names) {
    try {
      parts.push(readPart(folder, name, owner));
    } catch (error) {
      if (!(error instanceof ParityError)) throw error;
      notes.push(`A file of the ${subject} was not used. ${error.message.split("\n")[0]}`);
    }
  }
  const [first] = parts;
  if (!first)
    return {
      ...owner,
      setups: {},
      entries: [],
      seen: {},
      notes: [...notes, `There is no ${subject}, so every finding is new.`],
    };
  const lost = everyShard(first.shard.count).filter((shard) => !names.includes(partName(owner.lane, shard)));
  if (lost.length > 0) notes.push(`The ${subject} lacks what shard ${lost.map(formatShard).join(", ")} found.`);
  if (first.commit) notes.push(`The ${subject} is from commit ${first.commit.slice(0, 12)}.`);
  const dropped = new Set(parts.flatMap((part) => part.dropped));
  const entries = joinEntries(parts.flatMap((part) => part.entries).filter((one) => !dropped.has(idOf(one))));
  const seen = new Map<string, Seen>();
  for (const [name, counts] of parts.flatMap((part) => Object.entries(part.seen)))
    seen.set(name, { ...seen.get(name), ...counts });
  return { ...owner, commit: first.commit, setups: first.setups, entries, seen: Object.fromEntries(seen), notes };
}

/** One entry for each finding: the first, unless only a later one can be rebuilt without a search. */
export function joinEntries(entries: readonly Entry[]): Entry[] {
  const joined = new Map<string, Entry>();
  for (const entry of entries) {
    const key = `${entry.case} ${entry.signature}`;
    if ((joined.get(key)?.witness.kind ?? "search") === "search") joined.set(key, entry);
  }
  return [...joined.values()];
}

/** Parts from a run with another number of shards are removed: this one carries on what they held. */
export function writePart(folder: string, part: Part): void {
  writeWhole(join(folder, partName(part.lane, part.shard)), JSON.stringify(part));
  const outdated = partsIn(folder, part.lane).filter((name) => !name.endsWith(`-of-${part.shard.count}.json`));
  for (const name of outdated) rmSync(join(folder, name), { force: true });
}
