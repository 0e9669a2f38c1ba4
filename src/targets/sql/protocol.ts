import type { Json } from "../../values/json.js";
import type { Measure } from "../target.js";

/** One statement of a `.sql` file. Its `text` is the `parts` with `$name` between them, for each of the `names`. */
export interface Statement {
  file: string;
  line: number;
  text: string;
  parts: string[];
  names: string[];
}

/** What `sql.run` needs beside its inputs. A worker holds no query, so the cases of a pack can share one. */
export interface Job {
  /** The table that each of an input's values becomes. */
  names: string[];
  setup: Statement[];
  /** The last one gives the result. */
  query: Statement[];
  parameters: Record<string, Json>;
  /** Keeps the one input's database under this key. An input that is already kept is sent without its values. */
  keep?: string;
  measure?: Measure;
}

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;
