import { accessSync, constants } from "node:fs";
import { delimiter, resolve } from "node:path";
import { ParityError } from "../errors.js";

const REASON_LINES = 25;

export interface ToolOptions {
  cwd?: string;
  input?: string;
  env?: Record<string, string | undefined>;
}

export interface ToolResult {
  ok: boolean;
  stdout: string;
  /** What the tool said, without credentials. */
  reason: string;
}

/** Drops the user, password and query of each address. Tokens travel in all three. */
export const withoutCredentials = (text: string): string =>
  text.replace(/(\/\/)[^/\s]*@/g, "$1").replace(/(https?:\/\/[^\s?]*)\?[^\s`'")]*/g, "$1");

export async function tryTool(file: string, args: readonly string[], options: ToolOptions = {}): Promise<ToolResult> {
  const { execa } = await import("execa");
  const env = { NO_COLOR: "1", FORCE_COLOR: undefined, ...options.env };
  const result = await execa(file, args, { ...options, input: options.input ?? "", env, reject: false });
  const said =
    result.code === "ENOENT"
      ? `${file} is not installed.`
      : result.stderr || result.stdout || (result.originalMessage ?? `${file} stopped without saying why.`);
  const reason = withoutCredentials(said).trim().split("\n").slice(-REASON_LINES).join("\n");
  return { ok: !result.failed, stdout: result.stdout, reason };
}

/** The tool's output. If it fails, the error is `failure` followed by the tool's own reason. */
export async function runTool(
  failure: string,
  file: string,
  args: readonly string[],
  options?: ToolOptions,
): Promise<string> {
  const { ok, stdout, reason } = await tryTool(file, args, options);
  if (!ok) throw new ParityError(`${failure}:\n${reason}`);
  return stdout;
}

export const searchPath = (): string[] => (process.env.PATH ?? "").split(delimiter).filter(Boolean);

export const onPath = (name: string): string | undefined =>
  searchPath()
    .map((folder) => resolve(folder, name))
    .find(isExecutable);

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
