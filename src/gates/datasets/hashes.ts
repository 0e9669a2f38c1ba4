import type { Profile } from "../../config/dataset.js";
import type { Suite } from "../../config/suite.js";
import { brokenPins } from "../../inputs/datasets/catalog.js";
import { catalogsOf } from "./select.js";

export interface DatasetHashes {
  name: string;
  hashes: Partial<Record<Profile, string>>;
  /** One for each pinned hash that is not the data's. */
  problems: string[];
}

export async function hashDatasets(suite: Suite): Promise<DatasetHashes[]> {
  const found: DatasetHashes[] = [];
  for await (const { name, spec, catalog } of catalogsOf(suite)) {
    const hashes = Object.fromEntries(catalog.entries.map((entry) => [entry.profile, entry.hash()]));
    found.push({ name, hashes, problems: brokenPins(catalog, spec) });
  }
  return found;
}
