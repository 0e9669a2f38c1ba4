import parseDiff from "parse-diff";
import type { SourceLocation } from "../../values/observation.js";
import type { Client } from "./client.js";

/** How the lines of each file moved between two commits. */
export class Changes {
  private readonly files: Map<string, { from: string; chunks: parseDiff.Chunk[] }>;

  constructor(files: readonly { filename: string; previous_filename?: string; patch?: string }[] = []) {
    this.files = new Map(
      files.map(({ filename, previous_filename: from = filename, patch }) => [
        filename,
        { from, chunks: parseDiff(patch)[0]?.chunks ?? [] },
      ]),
    );
  }

  /** Comparing needs only `contents: read`, and serves pushes and merge queues as well as pull requests. */
  static async between({ octokit, repo }: Client, from: string, to: string): Promise<Changes> {
    if (from === to) return new Changes();
    const basehead = `${from}...${to}`;
    const { data } = await octokit.rest.repos.compareCommitsWithBasehead({ ...repo, basehead, per_page: 1 });
    return new Changes(data.files);
  }

  adds({ file, line }: SourceLocation): boolean {
    const chunks = this.files.get(file)?.chunks ?? [];
    return chunks.some(({ changes }) => changes.some((change) => change.type === "add" && change.ln === line));
  }

  /** Where a line of the later commit was in the earlier one. An added line gives the place where it went in. */
  before({ file, line }: SourceLocation): SourceLocation {
    const { from = file, chunks = [] } = this.files.get(file) ?? {};
    let shift = 0;
    for (const change of chunks.flatMap(({ changes }) => changes)) {
      if (change.content.startsWith("\\")) continue;
      if (change.type === "add" && change.ln < line) shift--;
      if (change.type === "del" && change.ln <= line + shift) shift++;
    }
    return { file: from, line: Math.max(1, line + shift) };
  }
}
