import { warning } from "@actions/core";
import { copyFileSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Shard } from "../../campaign/results.js";
import { digestOf, inScratch } from "../../environments/cache.js";
import {
  idOf,
  joinEntries,
  partName,
  readBaseline,
  writePart,
  type Baseline,
  type Owner,
  type Part,
} from "../../gates/baselines/store.js";
import { everyShard, shardText } from "../../gates/merge/shard.js";
import type { Event } from "../event.js";
import type { Inputs } from "../inputs.js";
import { attempt } from "../log.js";

/** The toolkit finds an entry only under the path that it was saved from, and this one is the same on every runner. */
const TRANSFER = ".parity-baseline-transfer";

async function throughTransfer<T>(work: () => Promise<T>): Promise<T> {
  const clear = () => rmSync(TRANSFER, { recursive: true, force: true });
  clear();
  return work().finally(clear);
}

/** Entries cannot be changed, so each run saves new ones and the newest are restored. */
export class BaselineCache {
  constructor(
    private readonly inputs: Inputs,
    private readonly event: Event,
  ) {}

  private prefixOf({ config, lane }: Owner): string {
    const { "baseline-name": name, "python-version": python, against } = this.inputs;
    return `parity-baseline-v1-${process.platform}-${digestOf([config, lane, name, python, against])}-`;
  }

  private slot = (owner: Owner, runId: string, { index, count }: Shard) =>
    `${this.prefixOf(owner)}${runId}-${index}-of-${count}-`;

  /** Puts the newest entry under `prefix` into `folder`, and says which run and shard saved it. */
  private fetch(prefix: string, owner: Owner, folder: string) {
    return throughTransfer(async () => {
      const { restoreCache } = await import("@actions/cache");
      const key = await restoreCache([TRANSFER], prefix, [prefix]);
      const [, runId, index, count] = /-(\d+)-(\d+)-of-(\d+)-\d+$/.exec(key ?? "") ?? [];
      if (runId === undefined) return undefined;
      const shard = shardText.parse(`${index}/${count}`);
      const name = partName(owner.lane, shard);
      if (!lstatSync(join(TRANSFER, name), { throwIfNoEntry: false })?.isFile()) throw new Error(`${key} holds none.`);
      mkdirSync(folder, { recursive: true });
      copyFileSync(join(TRANSFER, name), join(folder, name));
      return { runId, shard };
    });
  }

  /** The newest part tells how many shards its run had, which need not be as many as this one has. */
  restore(owner: Owner): Promise<Baseline> {
    return inScratch(async (folder) => {
      const fetch = (prefix: string) => attempt("restore the baseline", () => this.fetch(prefix, owner, folder));
      const newest = await fetch(this.prefixOf(owner));
      for (const shard of newest ? everyShard(newest.shard.count) : []) {
        if (shard.index !== newest!.shard.index) await fetch(this.slot(owner, newest!.runId, shard));
      }
      return readBaseline(folder, owner);
    });
  }

  /** Another run, such as the nightly one, may have saved while this one ran. What it added is carried on. */
  async save(own: Part): Promise<void> {
    const { entries: latest } = await this.restore(own);
    const part = {
      ...own,
      entries: joinEntries([...own.entries, ...latest.filter((one) => !own.dropped.includes(idOf(one)))]),
    };
    const key = this.slot(part, this.event.runId, part.shard) + this.event.attempt;
    const id = await attempt("save the baseline", () =>
      throughTransfer(async () => {
        writePart(TRANSFER, part);
        return (await import("@actions/cache")).saveCache([TRANSFER], key);
      }),
    );
    if (id === -1) {
      warning("The baseline was not saved. Is the cache down or read-only, or do two jobs share a baseline-name?");
    }
  }
}
