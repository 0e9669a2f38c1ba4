import type { ChildProcess } from "node:child_process";
import { onExit } from "signal-exit";

const groups = new Set<number>();
let stopWatching: (() => void) | undefined;

function killGroup(pid: number): void {
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // Nothing is left in it.
  }
}

/**
 * Takes charge of a child that was spawned `detached`, so that it and all that it starts end when it does or when
 * Parity does. Returns the function that ends them now.
 */
export function supervise(child: ChildProcess): () => void {
  const { pid } = child;
  if (pid === undefined) return () => undefined;
  groups.add(pid);
  stopWatching ??= onExit(() => groups.forEach(killGroup));
  const end = (): void => {
    if (groups.delete(pid)) killGroup(pid);
    if (groups.size > 0) return;
    stopWatching?.();
    stopWatching = undefined;
  };
  child.once("exit", end);
  return end;
}
