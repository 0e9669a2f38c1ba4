import { execa, type Options } from "execa";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inject } from "vitest";
import { bundle } from "./bundle.js";

/** What Parity ships, made from `src/` as it is now. PARITY_BUNDLE names a folder to use in its place. */
export const BUNDLE = process.env.PARITY_BUNDLE ?? bundle();
export const CLI = join(BUNDLE, "index.js");

export interface Run {
  code: number | undefined;
  stdout: string;
  stderr: string;
  /** Both streams. */
  output: string;
}

/** Runs the bundled command line as on a laptop. Pass `env: { CI: "true" }` to run it as in CI. */
export async function parity(args: string[], options: Options = {}): Promise<Run> {
  const env = { CI: "false", FORCE_COLOR: undefined, COLUMNS: "160", ...options.env };
  const run = await execa(process.execPath, [CLI, ...args], { reject: false, stdin: "ignore", ...options, env });
  const [stdout, stderr] = [String(run.stdout), String(run.stderr)];
  return { code: run.exitCode, stdout, stderr, output: `${stdout}\n${stderr}` };
}

/** A temporary folder, removed when all tests have ended. */
export class Project {
  readonly root = realpathSync(mkdtempSync(join(inject("scratch"), "project-")));

  constructor(files: Record<string, string | Uint8Array> = {}) {
    this.write(files);
  }

  path(...parts: string[]): string {
    return join(this.root, ...parts);
  }

  write(files: Record<string, string | Uint8Array>): this {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
    }
    return this;
  }

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  json(name: string): any {
    return JSON.parse(this.read(name));
  }

  run(args: string[], options: Options = {}): Promise<Run> {
    return parity(args, { cwd: this.root, ...options });
  }

  /** `parity check`, with its JSON report. */
  async check(args: string[] = [], options: Options = {}): Promise<Run & { report: any }> {
    const run = await this.run(["check", "--json", "report.json", ...args], options);
    return { ...run, report: this.json("report.json") };
  }
}
