import { info, warning } from "@actions/core";
import { randomUUID } from "node:crypto";

/** Prints text that a user had a part in. The runner would otherwise obey a workflow command anywhere in it. */
export function print(text: string): void {
  const token = randomUUID();
  info(`::stop-commands::${token}\n${text.trimEnd()}\n::${token}::`);
}

/** For what goes with the verdict but is no part of it: when it fails, the step warns and carries on. */
export async function attempt<T>(what: string, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    warning(`Parity could not ${what}: ${(error as Error).message}`);
    return undefined;
  }
}
