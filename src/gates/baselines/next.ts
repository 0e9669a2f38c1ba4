import type { RunOptions } from "../../campaign/options.js";
import type { Suite } from "../../config/suite.js";
import { entryMaker } from "./entries.js";
import { seenIn, seenUnder } from "./seen.js";
import type { Fate, SortedCase } from "./sort.js";
import { idOf, joinEntries, type Baseline, type Entry, type Part } from "./store.js";
import { setupOf } from "./then.js";

interface Run {
  suite: Suite;
  /** The config as it is written. The entries of its cases that did not run are carried on. */
  whole: Suite;
  options: RunOptions;
  commit?: string;
}

/** An entry that was borne out stays as it is, so that every shard saves the same one. */
function entriesAfter({ result, watch, fates }: SortedCase, { suite, options }: Run): Entry[] {
  const isKept = (entry: Entry, fate: Fate) =>
    "reason" in fate ? fate.kept : fate.state === "known" && watch.ranAsStored(entry);
  const kept = [...fates].flatMap(([entry, fate]) => (isKept(entry, fate) ? entry : []));
  const fresh = result.findings.filter(
    ({ signature, acceptedBy }) => !acceptedBy && !kept.some((entry) => entry.signature === signature),
  );
  return fresh.length === 0 ? kept : [...kept, ...fresh.map(entryMaker(result, watch, suite, options))];
}

/** A case that could not be judged, or did not run, keeps what was seen of it before. */
function seenAfter(before: Part["seen"], ran: readonly SortedCase[], entries: readonly Entry[]): Part["seen"] {
  const wanted = new Set(entries.flatMap((entry) => [true, false].map((each) => seenUnder(entry.case, each))));
  const seen = new Map(Object.entries(before).filter(([name]) => wanted.has(name)));
  for (const { result, watch, isExploring } of ran) {
    const name = seenUnder(result.spec.name, isExploring);
    if (wanted.has(name) && result.errors.length === 0) seen.set(name, seenIn(result, watch));
  }
  return Object.fromEntries(seen);
}

/** What this run leaves for the next, in one lane. */
export function nextPart(baseline: Baseline, cases: readonly SortedCase[], run: Run): Part {
  const { config, lane, entries, seen } = baseline;
  const { suite, whole, options, commit } = run;
  const ran = cases.filter(({ result }) => result.lane === lane);
  const loaded = ran.filter(({ result }) => result.sides);
  const setups = { ...baseline.setups };
  for (const { result } of loaded) setups[result.spec.name] = setupOf(result, suite);
  const idle = entries.filter(
    (one) =>
      !ran.some(({ result }) => result.spec.name === one.case) && whole.cases.some(({ name }) => name === one.case),
  );
  const next = joinEntries([...ran.flatMap((each) => entriesAfter(each, run)), ...idle]);
  const kept = new Set(next.map(idOf));
  const dropped = entries.map(idOf).filter((id) => !kept.has(id));
  const shard = options.shard ?? { index: 1, count: 1 };
  return { version: 1, config, lane, shard, commit, setups, entries: next, seen: seenAfter(seen, ran, next), dropped };
}
